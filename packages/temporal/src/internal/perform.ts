/** On a worker: one task, from taking it off the queue to sending its result. */
import type { ExecutorService, Mask, RunResult, Task } from "@reeve/core"
import type { Context } from "@temporalio/activity"
import * as Cause from "effect/Cause"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { makeChannel, type Pending } from "./channel.ts"
import { openLink } from "./link.ts"
import type { Offer } from "./protocol.ts"
import type { Temporal } from "./temporal.ts"

export interface Host {
  readonly name: string
  readonly temporal: Temporal
  readonly executor: ExecutorService
  readonly mask: Mask
}

/** A repository's address is the one that the engine gave, and other workers need it whole. */
const masked = (mask: Mask, result: RunResult): RunResult =>
  result.type === "surveyed" ? { ...result, detected: mask.deep(result.detected) } : mask.deep(result)

/** However it ends, the task's processes are gone and its work is saved before the activity closes. */
export const perform = Effect.fnUntraced(function* (
  { name, temporal, executor, mask }: Host,
  offer: Offer,
  activity: Context
) {
  yield* Effect.sync(() => activity.heartbeat()).pipe(Effect.repeat(Schedule.spaced("500 millis")), Effect.forkScoped)
  const arrived = Deferred.makeUnsafe<Task>()
  const stopped = Deferred.makeUnsafe<void>()
  const pending: Pending = new Map()
  const link = yield* openLink(temporal, offer, (message) => {
    if (message.type === "task") Deferred.doneUnsafe(arrived, Effect.succeed(message.task))
    else if (message.type === "stop") Deferred.doneUnsafe(stopped, Effect.void)
    else pending.get(message.id)?.(message)
  })
  const channel = makeChannel(link, pending, mask)

  const working = Deferred.await(arrived).pipe(
    Effect.tap(() => channel.report.output("system", `Running on the worker ${name}.`)),
    Effect.flatMap((task) => executor.run(task, channel)),
    Effect.catchCause((cause) =>
      Effect.succeed<RunResult>({ type: "error", message: Cause.pretty(cause), retryable: true })
    )
  )
  // Unless this worker is closing, a cancellation means that no engine is listening any more.
  const cancelled = Effect.promise(() => activity.cancelled.catch(() => {})).pipe(
    Effect.tap(() =>
      activity.cancellationDetails?.workerShutdown ? Effect.void : Deferred.succeed(link.lost, undefined)
    )
  )
  const cutOff = Effect.raceAll([Deferred.await(stopped), Deferred.await(link.lost), cancelled]).pipe(
    Effect.map((): RunResult => ({ type: "died", message: `The worker ${name} was stopped.` }))
  )
  const result = yield* Effect.raceFirst(working, cutOff)
  link.outbox.write({ type: "ended", result: masked(mask, result) })
  yield* Effect.raceFirst(link.outbox.emptied, Deferred.await(link.lost))
}, Effect.scoped)
