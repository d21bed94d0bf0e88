/** Builds an engine from the ports that the host provided, and ties its life to a scope. */
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import * as Random from "effect/Random"
import * as Scheduler from "effect/Scheduler"
import type * as Scope from "effect/Scope"
import { InvalidInput, type StorageError } from "../model/errors.ts"
import { AgentRunner } from "../ports/AgentRunner.ts"
import { Executor, type ExecutorService } from "../ports/Executor.ts"
import { Notifier } from "../ports/Notifier.ts"
import { Storage } from "../ports/Storage.ts"
import type { Prompts } from "../prompts/Prompts.ts"
import type { Host } from "./activities/Activity.ts"
import { Engine } from "./Engine.ts"
import * as LocalExecutor from "./executor/LocalExecutor.ts"
import { makeMask } from "./mask.ts"
import type { Config, Runtime } from "./Runtime.ts"

export interface EngineOptions extends Config {
  readonly prompts: Partial<Prompts> | undefined
  readonly secrets: ReadonlyArray<string>
}

const findExecutor = Effect.fnUntraced(function* (
  prompts: Partial<Prompts> | undefined
): Effect.fn.Return<ExecutorService, InvalidInput> {
  const given = (yield* Effect.serviceOption(Executor)).valueOrUndefined
  const runner = (yield* Effect.serviceOption(AgentRunner)).valueOrUndefined
  if (given) return given
  if (runner) return yield* Effect.provideService(LocalExecutor.make({ prompts }), AgentRunner, runner)
  const message = "Reeve has no agent to run. Provide an AgentRunner, or set concurrency to 0 to only serve calls."
  return yield* new InvalidInput({ message })
})

export const makeEngine = Effect.fnUntraced(function* (
  { prompts, secrets, ...config }: EngineOptions,
  toolsFor: Host["toolsFor"]
): Effect.fn.Return<Engine, InvalidInput | StorageError, Storage | Scope.Scope> {
  const storage = yield* Storage
  const executor = config.concurrency === 0 ? null : yield* findExecutor(prompts)
  const notifier = (yield* Effect.serviceOption(Notifier)).valueOrUndefined
  const clock = yield* Clock.Clock
  const dispatcher = (yield* Scheduler.Scheduler).makeDispatcher()
  const runFork = Effect.runForkWith(yield* Effect.context<never>())
  const fibers = new Set<Fiber.Fiber<unknown>>()
  // An id is this process's random mark and a counter, which is unique, short and cheap.
  const mark = (yield* Random.nextIntBetween(36 ** 9, 36 ** 10 - 1)).toString(36)
  let count = 0

  const runtime: Runtime = {
    ...config,
    processId: `proc_${mark}`,
    storage,
    executor,
    isLocal: executor !== null && (yield* Effect.serviceOption(Executor))._tag === "None",
    notifier,
    mask: makeMask([secrets, storage.secrets, executor?.secrets, notifier?.secrets].flatMap((some) => some ?? [])),
    now: () => Math.floor(clock.currentTimeMillisUnsafe()),
    newId: (prefix) => `${prefix}_${mark}${(count++).toString(36)}`,
    defer: (task) => dispatcher.scheduleTask(task, 0),
    forkKept: runFork,
    fork(effect) {
      const fiber = runFork(effect)
      if (fiber.pollUnsafe() !== undefined) return fiber
      fibers.add(fiber)
      fiber.addObserver(() => fibers.delete(fiber))
      return fiber
    }
  }
  const engine = new Engine(runtime, toolsFor)
  yield* engine.open
  const interruptAll = Effect.sync(() => fibers.forEach((fiber) => fiber.interruptUnsafe()))
  yield* Effect.addFinalizer(() => Effect.andThen(engine.handOver, interruptAll))
  return engine
})
