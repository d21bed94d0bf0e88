/** Turns the signals that ask a process to end into something to wait for. */
import { constants } from "node:os"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"

const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const

/**
 * Gives a wait for the first signal, as the exit code by which shells report it. A second Ctrl-C ends the process at
 * once, unless it comes so soon that it is the same one, passed on by a wrapper such as `npm run`.
 */
export const catchSignals: Effect.Effect<Effect.Effect<number>, never, Scope.Scope> = Effect.gen(function* () {
  const first = yield* Deferred.make<number>()
  let firstAt = Infinity
  const onSignal = (signal: (typeof signals)[number]): void => {
    const exitCode = 128 + constants.signals[signal]
    if (signal === "SIGINT" && performance.now() - firstAt > 1000) process.exit(exitCode)
    firstAt = Math.min(firstAt, performance.now())
    Deferred.doneUnsafe(first, Effect.succeed(exitCode))
  }
  for (const signal of signals) process.on(signal, onSignal)
  yield* Effect.addFinalizer(() => Effect.sync(() => signals.forEach((signal) => process.off(signal, onSignal))))
  return Deferred.await(first)
})
