/** Derives the Promise API from the Effect services, so that no call is written twice. */
import * as Cause from "effect/Cause"
import type * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Stream from "effect/Stream"
import { wrapped } from "../services/wrapping.ts"

/** Each effect becomes a promise, which rejects with the same tagged error, and each stream an async iterable. */
export type Promisified<S> = {
  readonly [K in keyof S]: S[K] extends (...args: infer Args) => Effect.Effect<infer A, unknown>
    ? (...args: Args) => Promise<A>
    : S[K] extends (...args: infer Args) => Stream.Stream<infer A, unknown>
      ? (...args: Args) => AsyncIterable<A>
      : never
}

/** `signal` interrupts every call that is made through the result. */
export function promisify<S extends object>(
  service: S,
  context: Context.Context<never>,
  signal?: AbortSignal
): Promisified<S> {
  const runFork = Effect.runForkWith(context)
  const toPromise = (effect: Effect.Effect<unknown, unknown>): Promise<unknown> =>
    new Promise((resolve, reject) => {
      runFork(effect, { signal }).addObserver((exit) => {
        if (Exit.isSuccess(exit)) resolve(exit.value)
        else reject(signal?.aborted ? signal.reason : Cause.squash(exit.cause))
      })
    })
  return wrapped<Promisified<S>>(service, toPromise, (stream) =>
    Stream.toAsyncIterableWith(signal ? Stream.interruptWhen(stream, aborted(signal)) : stream, context)
  )
}

const aborted = (signal: AbortSignal): Effect.Effect<void> =>
  Effect.callback((resume, ended) => {
    if (signal.aborted) resume(Effect.void)
    else signal.addEventListener("abort", () => resume(Effect.void), { signal: ended })
  })
