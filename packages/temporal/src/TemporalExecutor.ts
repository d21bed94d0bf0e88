/** The `Executor` that hands each task to one of the `TemporalWorker`s of a task queue. */
import {
  type Channel,
  decoder,
  Executor,
  type ExecutorService,
  type InvalidInput,
  type RunResult,
  type Task
} from "@reeve/core"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Layer from "effect/Layer"
import * as Queue from "effect/Queue"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import { hostname } from "node:os"
import { connectionFields, type ConnectionOptions, type TemporalError } from "./connection.ts"
import { cancel, closed, enqueue } from "./internal/executions.ts"
import { type RollCall, rollCallQueue, stopMillis } from "./internal/protocol.ts"
import { relay } from "./internal/relay.ts"
import { type Line, makeSwitchboard } from "./internal/switchboard.ts"
import { connect, type Temporal } from "./internal/temporal.ts"

export interface Options extends ConnectionOptions {
  /** How long a worker may be out of touch before its tasks count as dead: 15 unless given, and from 3 to 3,600. */
  readonly heartbeatTimeoutSeconds?: number | undefined
}

const check = decoder(
  Schema.Struct({
    ...connectionFields,
    heartbeatTimeoutSeconds: Schema.optional(Schema.Int.check(Schema.isBetween({ minimum: 3, maximum: 3_600 })))
  }),
  "The Temporal options"
)

const rollCallMillis = 3_000
const withdrawMillis = 2_000

/** Temporal's own list of a queue's pollers keeps dead workers for minutes and drops busy ones, so we ask the workers. */
function reasonToWait(temporal: Temporal): Effect.Effect<string> {
  const queue = `the Temporal task queue "${temporal.taskQueue}"`
  const away = "Waiting for Temporal, which cannot be reached."
  return temporal
    .request(rollCallQueue(temporal.taskQueue), "present" satisfies keyof RollCall, null, rollCallMillis)
    .pipe(
      Effect.match({
        onSuccess: (answered) =>
          answered
            ? `Waiting for a free worker on ${queue}.`
            : `No worker answers on ${queue}. This run waits until one is started.`,
        onFailure: ({ message, retryable }) => (retryable ? away : `Waiting for Temporal: ${message}`)
      }),
      Effect.timeoutOrElse({ duration: 2 * rollCallMillis, orElse: () => Effect.succeed(away) })
    )
}

/** Shows that a task is alive until its worker can, and while it is queued logs why, whenever the reason changes. */
function untilStarted(line: Line, { report }: Channel, reason: Effect.Effect<string>): Effect.Effect<void> {
  let said = ""
  const explain = Effect.flatMap(reason, (now) => (now === said ? Effect.void : report.output("system", (said = now))))
  const explaining = Effect.raceFirst(Deferred.await(line.taken), Effect.forever(Effect.delay(explain, "2 seconds")))
  const beating = Effect.forever(Effect.delay(report.heartbeat, "500 millis"))
  return Effect.raceFirst(Effect.andThen(explaining, Deferred.await(line.heard)), beating)
}

export const make = Effect.fnUntraced(function* (
  options: Options = {}
): Effect.fn.Return<ExecutorService, InvalidInput | TemporalError, Scope.Scope> {
  const { heartbeatTimeoutSeconds = 15 } = yield* Effect.fromResult(check(options))
  const timeoutMillis = heartbeatTimeoutSeconds * 1000
  const temporal = yield* connect(options, `${process.pid}@${hostname()}`)
  const switchboard = yield* makeSwitchboard(temporal)
  // Queued tasks share one roll call, so it must not be interrupted with the task that happened to begin it.
  const rollCall = Effect.forkIn(reasonToWait(temporal), yield* Effect.scope)
  const reason = Effect.flatMap(yield* Effect.cachedWithTTL(Effect.uninterruptible(rollCall), "5 seconds"), Fiber.join)

  const reap = (runId: string): Effect.Effect<void> =>
    cancel(temporal, runId).pipe(
      Effect.andThen(closed(temporal, runId)),
      Effect.timeout(stopMillis + timeoutMillis),
      Effect.ignore({ log: "Warn", message: `Could not make sure that the run ${runId} has ended.` })
    )

  const run = Effect.fnUntraced(function* (task: Task, channel: Channel) {
    const { runId, after } = task
    const line = yield* switchboard.open(runId)
    line.outbox.write({ type: "task", task })
    yield* Effect.forkScoped(untilStarted(line, channel, reason))
    // How the activity closed queues behind the worker's own messages, so a result that it sent comes first.
    yield* (after === null ? Effect.void : reap(after)).pipe(
      Effect.andThen(enqueue(temporal, task, { runId, engineQueue: switchboard.queue, timeoutMillis })),
      Effect.andThen(closed(temporal, runId)),
      Effect.catch(({ message }) =>
        Effect.succeed<RunResult>({ type: "error", message: `Temporal refused the task: ${message}`, retryable: true })
      ),
      Effect.flatMap((result) => Queue.offer(line.messages, { type: "ended", result })),
      Effect.forkScoped
    )
    const relaying = yield* Effect.forkScoped(relay(line, channel))
    const stop = Effect.suspend(() => {
      line.outbox.write({ type: "stop" })
      return Deferred.isDoneUnsafe(line.taken)
        ? Effect.ignore(Effect.timeout(Fiber.await(relaying), stopMillis))
        : Effect.andThen(line.close, Effect.ignore(Effect.timeout(cancel(temporal, runId), withdrawMillis)))
    })
    return yield* Effect.onInterrupt(Fiber.join(relaying), () => stop)
  }, Effect.scoped)

  // Only a worker knows its agent. One that cannot report cost refuses a turn that has a budget, before it spends.
  return { run, reap, reportsCost: () => true, secrets: options.apiKey ? [options.apiKey] : [] }
})

export const layer = (options?: Options): Layer.Layer<Executor, InvalidInput | TemporalError> =>
  Layer.effect(Executor, make(options))
