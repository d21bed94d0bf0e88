/** On the engine: starts, watches and cancels the activity that stands for a run in Temporal. */
import type { RunResult, Task } from "@reeve/core"
import {
  ActivityExecutionAlreadyStartedError,
  ActivityExecutionFailedError,
  ActivityNotFoundError,
  TimeoutFailure
} from "@temporalio/client"
import * as Effect from "effect/Effect"
import type { TemporalError } from "../connection.ts"
import { type Offer, taskActivity } from "./protocol.ts"
import { type Temporal, whileAway } from "./temporal.ts"

/** Any engine can name the activity of any run, which is how one cancels what another left. */
const idOf = ({ taskQueue }: Temporal, runId: string): string => `${taskQueue}/${runId}`

const persistently = <A>(call: Effect.Effect<A, TemporalError>): Effect.Effect<A, TemporalError> =>
  Effect.retry(call, { schedule: whileAway, while: ({ retryable }) => retryable })

function summaryOf({ directiveId, work }: Task): string {
  return `${work.type === "agent" ? work.request.role : work.type} of ${directiveId}`
}

export function enqueue(temporal: Temporal, task: Task, offer: Offer): Effect.Effect<unknown, TemporalError> {
  const starting = temporal.call((activities) =>
    activities
      .start(taskActivity, {
        id: idOf(temporal, task.runId),
        taskQueue: temporal.taskQueue,
        args: [offer],
        summary: summaryOf(task),
        // The journal decides what is tried again, and how long a run may take.
        retry: { maximumAttempts: 1 },
        idReusePolicy: "REJECT_DUPLICATE",
        startToCloseTimeout: "365 days",
        heartbeatTimeout: offer.timeoutMillis
      })
      // An earlier try went through, and its reply was lost.
      .catch((thrown) => (thrown instanceof ActivityExecutionAlreadyStartedError ? null : Promise.reject(thrown)))
  )
  return persistently(starting)
}

function reasonFor(thrown: unknown): string {
  if (thrown instanceof ActivityNotFoundError) return "Temporal no longer knows of its task."
  if (!(thrown instanceof ActivityExecutionFailedError)) throw thrown
  if (thrown.cause instanceof TimeoutFailure) return "Its worker stopped sending heartbeats."
  return `Its task ended in Temporal: ${thrown.cause?.message ?? thrown.message}`
}

/** Waits until a run's activity has closed, and gives the result to report if its worker has sent none. */
export function closed(temporal: Temporal, runId: string): Effect.Effect<RunResult, TemporalError> {
  const waiting = temporal.call((activities) =>
    activities
      .getHandle(idOf(temporal, runId))
      .result()
      .then(() => "Its worker lost touch with the engine.", reasonFor)
  )
  return Effect.map(persistently(waiting), (message) => ({ type: "died", message }))
}

/** Temporal refuses to cancel an activity that has closed or never was, and then there is nothing to do. */
export function cancel(temporal: Temporal, runId: string): Effect.Effect<void> {
  const asking = temporal.call((activities) =>
    activities.getHandle(idOf(temporal, runId)).cancel("Reeve no longer wants this run.")
  )
  return Effect.ignore(persistently(asking))
}
