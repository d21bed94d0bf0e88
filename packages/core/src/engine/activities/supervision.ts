/** What a run needs from storage where the supervisor is concerned: whether it is on, and the blocked steps' logs. */
import * as Effect from "effect/Effect"
import { must, stepOf } from "../../machines/state/queries.ts"
import type { State } from "../../machines/state/State.ts"
import type { RunResult } from "../../model/results.ts"
import type { SupervisorSettings } from "../../model/review.ts"
import type { Task } from "../../ports/Executor.ts"
import { persistently } from "../journal/persist.ts"
import { collect, logOf } from "../journal/read.ts"
import type { Runtime } from "../Runtime.ts"
import { readSupervisor } from "../supervisorSettings.ts"

const logEntries = 200

export const supervisorOf = (runtime: Runtime, ownerId: string): Effect.Effect<SupervisorSettings> =>
  Effect.orElseSucceed(persistently(readSupervisor(runtime, ownerId)), () => ({
    ...runtime.supervisor,
    enabled: false
  }))

/** Whether a result could block its step. Only then is it worth asking whether the supervisor is on. */
export function mayBlock(result: RunResult, task: Task | null): boolean {
  if (result.type !== "finished") {
    return result.type === "error" || result.type === "died" || result.type === "budget" || result.type === "checked"
  }
  return (
    result.message.includes("<COMPLETION_GATE>") || (task?.work.type === "agent" && task.work.request.role === "judge")
  )
}

/** The latest run of each step under review, in the order that they are numbered. */
export const runsUnderReview = (state: State): Array<string | null> =>
  state.reviewing.map((id) => stepOf(state, must(state.reviews, id).stepId).runId)

/** Completes a supervisor's task with the owner's model and the end of each blocked step's own latest run. */
export const withEvidence = Effect.fnUntraced(function* (
  { storage }: Runtime,
  task: Task,
  runIds: ReadonlyArray<string | null>,
  { enabled: _enabled, ...model }: SupervisorSettings
): Effect.fn.Return<Task> {
  const { work } = task
  if (work.type !== "agent" || work.brief.role !== "supervisor") return task
  const room = Math.floor(work.brief.maxCharacters / 2 / runIds.length)
  const range = { after: 0, before: null, limit: logEntries, newestFirst: true }
  const logs = yield* Effect.forEach(runIds, (runId) =>
    persistently(collect(logOf(storage, task.directiveId, runId ?? ""), range, ({ text }) => text.slice(-room))).pipe(
      Effect.map((texts) => texts.toReversed().join("\n").slice(-room).toWellFormed()),
      Effect.orElseSucceed(() => "")
    )
  )
  const blocked = work.brief.blocked.map((step, index) => ({ ...step, log: logs[index] ?? "" }))
  return { ...task, work: { ...work, request: { ...work.request, model }, brief: { ...work.brief, blocked } } }
})
