/** Does the same thing around every method of a service. */
import * as Effect from "effect/Effect"
import type * as Stream from "effect/Stream"
import type { ReeveError } from "../model/errors.ts"

type Call = Effect.Effect<unknown, ReeveError>
type Feed = Stream.Stream<unknown, ReeveError>
type Method = (...args: Array<unknown>) => Call | Feed

/** `R` is what the methods are known to give once they are wrapped. */
export function wrapped<R>(service: object, onCall: (call: Call) => unknown, onStream: (stream: Feed) => unknown): R {
  const methods = Object.entries(service as Record<string, Method>).map(([name, method]) => [
    name,
    (...args: Array<unknown>) => {
      const result = method(...args)
      return Effect.isEffect(result) ? onCall(result) : onStream(result)
    }
  ])
  return Object.fromEntries(methods) as R
}
