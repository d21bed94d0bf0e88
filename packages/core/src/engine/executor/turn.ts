/** One agent turn: get its folder ready, write its prompt, run the agent, and keep its work. */
import * as Effect from "effect/Effect"
import type { WorkspaceError } from "../../model/errors.ts"
import type { Place } from "../../model/repository.ts"
import type { RunResult } from "../../model/results.ts"
import type { Outcome } from "../../model/run.ts"
import type { AgentTask, Site } from "../../ports/Executor.ts"
import type { WorkspaceService } from "../../ports/Workspace.ts"
import type { AnyBrief, WorkerBrief } from "../../prompts/Brief.ts"
import { render } from "../../prompts/Prompts.ts"
import { type Job, preparationOf } from "./commands.ts"
import { needWorkspace } from "./Ports.ts"

function runAgent(
  { ports, channel }: Job,
  work: AgentTask,
  brief: AnyBrief,
  folder: string | null
): Effect.Effect<RunResult & Outcome> {
  const { request, timeoutSeconds } = work
  if (request.budgetUsd !== null && !ports.runner.reportsCost(request.role)) {
    const message = `maxTotalCostUsd is set, but the ${request.role}'s agent cannot report its cost. Remove the limit, or change the agent.`
    return Effect.succeed({ type: "error", message, retryable: false, costUsd: 0 })
  }
  const { report, tools } = channel
  const turn = ports.runner.run({ ...request, prompt: render(ports.prompts, brief), folder, report, tools })
  if (timeoutSeconds === null) return turn
  const late = { type: "error", message: `It took longer than ${timeoutSeconds} seconds.`, retryable: true } as const
  return Effect.timeoutOrElse(turn, { duration: timeoutSeconds * 1000, orElse: () => Effect.succeed(late) })
}

const checkpoint = (job: Job, workspace: WorkspaceService, place: Place): Effect.Effect<void> =>
  Effect.catch(workspace.checkpoint(place), ({ message }) =>
    job.channel.report.output("system", `No checkpoint was saved: ${message}`)
  )

function commitMessage(
  { name, conflict, isCompletion }: WorkerBrief,
  { message }: { readonly message: string }
): string {
  if (conflict) return `Merge ${conflict.source}`
  const body = message.split("<COMPLETION_GATE>")[0]?.slice(0, 2_000).toWellFormed().replaceAll("\0", "").trim()
  return `${isCompletion ? "Mend the merged result" : name}\n\n${body}`.trim()
}

const runWorker = Effect.fnUntraced(function* (
  job: Job,
  work: AgentTask,
  site: Site,
  asked: WorkerBrief
): Effect.fn.Return<RunResult, WorkspaceError> {
  const { place } = site
  const workspace = yield* needWorkspace(job.ports.workspace)
  const { folder, conflict } = yield* workspace.prepare(preparationOf(job, site))
  yield* job.channel.placed(folder)
  const recovery = asked.recovery && { ...asked.recovery, remains: yield* workspace.inspect(place) }
  const brief = { ...asked, conflict, recovery }
  const save = checkpoint(job, workspace, place)
  const saving = Effect.forever(Effect.delay(Effect.uninterruptible(save), work.checkpointSeconds * 1000))
  const outcome = yield* Effect.raceFirst(runAgent(job, work, brief, folder), saving).pipe(
    Effect.onInterrupt(() => save)
  )
  if (outcome.type !== "finished") return yield* Effect.as(save, outcome)
  return yield* workspace.commit(place, commitMessage(brief, outcome)).pipe(
    Effect.match({
      onSuccess: (committed): RunResult => ({ ...outcome, work: committed, conflicts: conflict?.files }),
      // The turn was paid for, even though its work could not be kept.
      onFailure: ({ message, retryable }): RunResult => ({
        type: "error",
        message,
        retryable,
        costUsd: outcome.costUsd
      })
    })
  )
})

/** A judge reads the very commit that it judges. A planner or supervisor gets a copy that is thrown away. */
const runReader = Effect.fnUntraced(function* (job: Job, work: AgentTask, site: Site) {
  const { brief, commit } = work
  const workspace = yield* needWorkspace(job.ports.workspace)
  if (brief.role !== "judge" || commit === null) {
    return yield* runAgent(job, work, brief, yield* workspace.view(site.place, site.sources))
  }
  const changes = yield* workspace.changes(
    site.place,
    commit,
    work.request.step.stepType === "completion" ? "base" : "start"
  )
  const folder = yield* workspace.checkout(preparationOf(job, site), commit)
  return yield* runAgent(job, work, { ...brief, changes }, folder)
}, Effect.scoped)

export function runTurn(job: Job, work: AgentTask): Effect.Effect<RunResult, WorkspaceError> {
  const { site, brief } = work
  if (site === null) return runAgent(job, work, brief, null)
  return brief.role === "worker" ? runWorker(job, work, site, brief) : runReader(job, work, site)
}
