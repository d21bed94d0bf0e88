/** The Temporal SDK as effects: a connection, calls on standalone activities, and serving a task queue. */
import {
  type ActivityClient,
  ActivityExecutionFailedError,
  Client,
  Connection,
  isGrpcServiceError,
  isRetryableError
} from "@temporalio/client"
import { DefaultLogger, IllegalStateError, NativeConnection, Runtime, Worker } from "@temporalio/worker"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import type * as Scope from "effect/Scope"
import { randomUUID } from "node:crypto"
import { type ConnectionOptions, TemporalError } from "../connection.ts"

const connectMillis = 10_000
/** The gRPC statuses CANCELLED, DEADLINE_EXCEEDED and INTERNAL, which a server gives as it goes down. */
const goingDown: ReadonlyArray<number> = [1, 4, 13]

interface Service {
  readonly taskQueue: string
  readonly activities: object
  readonly slots: number
  /** How long closing waits for running activities, once they have been told. */
  readonly closeMillis: number
}

export interface Temporal {
  readonly taskQueue: string
  /** One call, which interruption aborts. It is not tried again. */
  call<A>(use: (activities: ActivityClient) => Promise<A>): Effect.Effect<A, TemporalError>
  /** Has whoever serves a queue run a short activity. Null when nobody answered in time. */
  request<A>(
    taskQueue: string,
    activity: string,
    input: unknown,
    limitMillis: number
  ): Effect.Effect<{ readonly reply: A } | null, TemporalError>
  /** Runs a queue's activities until the scope closes. */
  serve(service: Service): Effect.Effect<void, TemporalError, Scope.Scope>
}

export const whileAway = Schedule.jittered(Schedule.spaced("250 millis"))

function failureOf(thrown: unknown): TemporalError {
  let cause = thrown
  while (cause instanceof Error && cause.cause instanceof Error && !isGrpcServiceError(cause)) cause = cause.cause
  const retryable = isGrpcServiceError(cause) && (isRetryableError(cause) || goingDown.includes(cause.code))
  return new TemporalError({ message: cause instanceof Error ? cause.message : String(cause), retryable })
}

const attempt = <A>(run: (signal: AbortSignal) => Promise<A>): Effect.Effect<A, TemporalError> =>
  Effect.tryPromise({ try: run, catch: failureOf })

/** Left to itself the SDK takes over SIGINT and SIGTERM, and would cut an engine off before it has saved its work. */
function installRuntime(): void {
  try {
    Runtime.install({ shutdownSignals: [], logger: new DefaultLogger("ERROR") })
  } catch (thrown) {
    // A process has one runtime, and the host's own stands.
    if (!(thrown instanceof IllegalStateError)) throw thrown
  }
}

const closing = <A extends { close(): Promise<void> }>(
  open: () => Promise<A>
): Effect.Effect<A, TemporalError, Scope.Scope> =>
  Effect.acquireRelease(attempt(open), (opened) => Effect.ignore(attempt(() => opened.close())))

const requireStandalone = Effect.fnUntraced(function* (connection: Connection, namespace: string) {
  const { namespaceInfo } = yield* attempt(() =>
    connection.withDeadline(Date.now() + connectMillis, () =>
      connection.workflowService.describeNamespace({ namespace })
    )
  )
  if (namespaceInfo?.capabilities?.standaloneActivities) return
  const message = "It has no standalone activities. Use Temporal Server 1.31 or newer, with activity.enableStandalone."
  return yield* new TemporalError({ message, retryable: false })
})

/** A worker rides out an outage by itself. One that ends, as when its credentials are refused, is replaced. */
const keepServing = Effect.fnUntraced(function* (taskQueue: string, create: () => Promise<Worker>) {
  const run = (worker: Worker): Effect.Effect<void, TemporalError> =>
    Effect.callback((resume) => {
      const ended = worker.run().then(
        () => resume(Effect.void),
        (thrown) => resume(Effect.fail(failureOf(thrown)))
      )
      return Effect.promise(() => {
        if (worker.getState() === "RUNNING") worker.shutdown()
        return ended
      })
    })
  const again = (error: TemporalError): Effect.Effect<void> =>
    Effect.logError(`Serving the Temporal task queue "${taskQueue}" failed, and starts again: ${error.message}`).pipe(
      Effect.andThen(Effect.sleep("5 seconds")),
      Effect.andThen(Effect.flatMap(attempt(create), run)),
      Effect.catch(again)
    )
  yield* Effect.forkScoped(Effect.catch(run(yield* attempt(create)), again), { startImmediately: true })
})

export const connect = Effect.fnUntraced(function* (
  options: ConnectionOptions,
  identity: string
): Effect.fn.Return<Temporal, TemporalError, Scope.Scope> {
  const { address = "127.0.0.1:7233", namespace = "default", taskQueue = "reeve", dataConverter = {} } = options
  const { apiKey, tls = apiKey !== undefined } = options
  const server = { address, tls, ...(apiKey === undefined ? {} : { apiKey }) }
  const explain = Effect.mapError(
    ({ message, retryable }: TemporalError) =>
      new TemporalError({
        message: `Could not use the namespace "${namespace}" of Temporal at ${address}. ${message}`,
        retryable
      })
  )
  // With no interceptors the SDK does not retry, which it would go on doing after a call was interrupted.
  const connection = yield* closing(async () =>
    Connection.lazy({
      ...server,
      metadata: { "temporal-namespace": namespace },
      interceptors: [],
      channelArgs: { "grpc.initial_reconnect_backoff_ms": 250, "grpc.max_reconnect_backoff_ms": 1_000 }
    })
  ).pipe(
    Effect.tap((opened) => requireStandalone(opened, namespace)),
    explain
  )
  installRuntime()
  const native = yield* explain(closing(() => NativeConnection.connect(server)))
  const client = new Client({ connection, namespace, identity, dataConverter })
  const call: Temporal["call"] = (use) =>
    attempt((signal) => client.withAbortSignal(signal, () => use(client.activity)))

  return {
    taskQueue,
    call,
    request: <A>(queue: string, activity: string, input: unknown, limitMillis: number) =>
      call((activities) =>
        activities
          .execute<A>(activity, {
            id: randomUUID(),
            taskQueue: queue,
            args: [input],
            scheduleToCloseTimeout: Math.ceil(limitMillis),
            retry: { maximumAttempts: 1 }
          })
          .then(
            (reply) => ({ reply }),
            (thrown) => (thrown instanceof ActivityExecutionFailedError ? null : Promise.reject(thrown))
          )
      ),
    serve: ({ taskQueue: queue, activities, slots, closeMillis }) =>
      keepServing(queue, () =>
        Worker.create({
          connection: native,
          namespace,
          identity,
          dataConverter,
          taskQueue: queue,
          activities,
          maxConcurrentActivityTaskExecutions: slots,
          // A cancellation arrives as the reply to a heartbeat.
          maxHeartbeatThrottleInterval: "1 second",
          shutdownForceTime: closeMillis
        })
      )
  }
})
