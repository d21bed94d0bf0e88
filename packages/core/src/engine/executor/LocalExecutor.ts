/** The executor that runs tasks in this process. A worker on another machine runs its tasks through one too. */
import * as Effect from "effect/Effect"
import type { WorkspaceError } from "../../model/errors.ts"
import type { RunResult } from "../../model/results.ts"
import { few } from "../../model/text.ts"
import { AgentRunner } from "../../ports/AgentRunner.ts"
import type { ExecutorService, Site, Work } from "../../ports/Executor.ts"
import { Verifier } from "../../ports/Verifier.ts"
import { Workspace, type WorkspaceService } from "../../ports/Workspace.ts"
import { defaultPrompts, type Prompts } from "../../prompts/Prompts.ts"
import { detectIn, runChecks } from "./checks.ts"
import { type Job, preparationOf } from "./commands.ts"
import { needWorkspace, type Ports } from "./Ports.ts"
import { runTurn } from "./turn.ts"

/** A conflict that is found already resolved, as after a person took over, needs no agent. */
const merge = Effect.fnUntraced(function* (
  job: Job,
  workspace: WorkspaceService,
  site: Site
): Effect.fn.Return<RunResult, WorkspaceError> {
  const { report, placed } = job.channel
  yield* report.output("system", `Merging ${few(site.sources.map(({ stepName }) => stepName)) || "nothing"}.`)
  for (;;) {
    const { folder, conflict } = yield* workspace.prepare(preparationOf(job, site))
    yield* placed(folder)
    const work = yield* workspace.commit(
      site.place,
      conflict ? `Merge ${conflict.source}` : "Complete the merged result"
    )
    if (work.type === "unresolved") yield* report.output("system", `Conflict in ${few(work.files)}.`)
    if (conflict === null || work.type === "unresolved") return { type: "merged", work }
  }
})

const onWorkspace = Effect.fnUntraced(function* (
  job: Job,
  work: Exclude<Work, { type: "agent" | "check" }>
): Effect.fn.Return<RunResult, WorkspaceError> {
  const workspace = yield* needWorkspace(job.ports.workspace)
  const say = (text: string): Effect.Effect<void> => job.channel.report.output("system", text)
  switch (work.type) {
    case "merge":
      return yield* merge(job, workspace, work.site)
    case "survey": {
      const repository = work.repository ?? (yield* workspace.open(work.source))
      const detected = job.ports.verifier
        ? yield* detectIn(workspace, repository)
        : { verifiers: [], setupCommand: null }
      return { type: "surveyed", repository, detected }
    }
    case "publish": {
      const { branch, prUrl } = yield* workspace.publish(work.publication)
      yield* say(`The result is on ${branch}.${prUrl ? ` ${prUrl}` : ""}`)
      return { type: "published", branch, prUrl }
    }
    case "cleanup": {
      const report = yield* workspace.cleanUp(work.cleanup)
      const lines = [
        ...report.removed.map((name) => `Removed ${name}`),
        ...report.kept.map(({ name, reason }) => `Kept ${name}: ${reason}`)
      ]
      yield* say(lines.join("\n") || "There was nothing to remove.")
      return { type: "cleaned", report }
    }
  }
})

function perform(job: Job): Effect.Effect<RunResult> {
  const { work } = job.task
  const result =
    work.type === "agent" ? runTurn(job, work) : work.type === "check" ? runChecks(job, work) : onWorkspace(job, work)
  return Effect.catch(result, ({ message, retryable }) =>
    Effect.succeed<RunResult>({ type: "error", message, retryable, costUsd: 0 })
  )
}

export const make = Effect.fnUntraced(function* (
  options: { readonly prompts?: Partial<Prompts> | undefined } = {}
): Effect.fn.Return<ExecutorService, never, AgentRunner> {
  const runner = yield* AgentRunner
  const workspace = yield* Effect.map(Effect.serviceOption(Workspace), (found) => found.valueOrUndefined)
  const verifier = yield* Effect.map(Effect.serviceOption(Verifier), (found) => found.valueOrUndefined)
  const ports: Ports = { runner, workspace, verifier, prompts: { ...defaultPrompts, ...options.prompts } }
  const reap = (runId: string): Effect.Effect<void> =>
    Effect.andThen(runner.reap?.(runId) ?? Effect.void, verifier?.reap?.(runId) ?? Effect.void)
  return {
    run(task, channel) {
      const job = { ports, task, channel }
      return task.after === null ? perform(job) : Effect.flatMap(reap(task.after), () => perform(job))
    },
    reap,
    reportsCost: (role) => runner.reportsCost(role),
    secrets: [runner, workspace, verifier].flatMap((port) => port?.secrets ?? [])
  }
})
