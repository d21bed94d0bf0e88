/** A worker: takes tasks from a Temporal task queue and runs them on its own agent, workspace and verifier. */
import { type AgentRunner, decoder, InvalidInput, LocalExecutor, makeMask, type Prompts } from "@reeve/core"
import { type Adapters, splitAdapters } from "@reeve/core/promise"
import { Context } from "@temporalio/activity"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as ManagedRuntime from "effect/ManagedRuntime"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import { hostname } from "node:os"
import { connectionFields, type ConnectionOptions, Name, type TemporalError } from "./connection.ts"
import { type Host, perform } from "./internal/perform.ts"
import { type Offer, type RollCall, rollCallQueue, stopMillis, taskActivity } from "./internal/protocol.ts"
import { connect } from "./internal/temporal.ts"

export interface Options extends ConnectionOptions {
  /** How many tasks this worker runs at once: 4 unless given. */
  readonly concurrency?: number | undefined
  /** Shown in runs' logs and in Temporal: `pid@hostname` unless given. */
  readonly name?: string | undefined
  /** Prompts are written where the agent runs, so a host's own are given here and not to the engine. */
  readonly prompts?: Partial<Prompts> | undefined
  /** Values to mask in all that leaves this worker, beyond those that its ports know of. */
  readonly secrets?: ReadonlyArray<string> | undefined
}

const check = decoder(
  Schema.Struct({
    ...connectionFields,
    concurrency: Schema.optional(Schema.Int.check(Schema.isBetween({ minimum: 1, maximum: 10_000 }))),
    name: Schema.optional(Name),
    prompts: Schema.optional(Schema.Unknown),
    secrets: Schema.optional(Schema.Array(Schema.String))
  }),
  "The worker's options"
)

const serve = Effect.fnUntraced(function* (
  options: Options
): Effect.fn.Return<void, InvalidInput | TemporalError, AgentRunner | Scope.Scope> {
  yield* Effect.fromResult(check(options))
  const { concurrency = 4, name = `${process.pid}@${hostname()}`, prompts, secrets = [], apiKey = "" } = options
  const executor = yield* LocalExecutor.make({ prompts })
  const temporal = yield* connect(options, name)
  const host: Host = { name, temporal, executor, mask: makeMask([...secrets, apiKey, ...(executor.secrets ?? [])]) }
  const run = Effect.runPromiseWith(yield* Effect.context<never>())

  async function runTask(offer: Offer): Promise<void> {
    const activity = Context.current()
    await run(perform(host, offer, activity))
    // Throwing its cancellation is how an activity comes to be shown as cancelled.
    if (activity.cancellationDetails?.cancelRequested) await activity.cancelled
  }
  const { taskQueue } = temporal
  const rollCall: RollCall = { present: async () => {} }
  yield* temporal.serve({ taskQueue: rollCallQueue(taskQueue), activities: rollCall, slots: 2, closeMillis: 5_000 })
  yield* temporal.serve({
    taskQueue,
    activities: { [taskActivity]: runTask },
    slots: concurrency,
    closeMillis: stopMillis
  })
})

/**
 * Works for as long as the layer lives, with the `Workspace` and `Verifier` that are provided, if any. Closing it saves
 * the work of its running tasks and hands them back.
 */
export const layer = (options: Options = {}): Layer.Layer<never, InvalidInput | TemporalError, AgentRunner> =>
  Layer.effectDiscard(serve(options))

export interface StartOptions extends Options, Pick<Adapters, "workspace" | "verifier" | "reportsCost"> {
  /** A function, or a runner such as `ClaudeCode.layer()`. */
  readonly agent: NonNullable<Adapters["agent"]>
}

export interface Running extends AsyncDisposable {
  /** Saves the work of its running tasks, hands them back, and disconnects. */
  close(): Promise<void>
}

/** The same worker, for programs that do not use Effect. */
export async function start(given: StartOptions): Promise<Running> {
  if (!given.agent) throw new InvalidInput({ message: "agent is required: a function, or an AgentRunner's layer." })
  const { ports, options } = splitAdapters(given)
  const runtime = ManagedRuntime.make(Layer.provide(layer(options), ports as Layer.Layer<AgentRunner, unknown>))
  const close = (): Promise<void> => runtime.dispose()
  await runtime.runPromise(Effect.void)
  return { close, [Symbol.asyncDispose]: close }
}
