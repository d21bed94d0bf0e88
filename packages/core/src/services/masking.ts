/** Masks the secrets that Reeve knows in all that the services give back: replies, streams and errors. */
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { Mask } from "../engine/mask.ts"
import type { ReeveError } from "../model/errors.ts"

type Method = (...args: Array<unknown>) => Effect.Effect<unknown, ReeveError> | Stream.Stream<unknown, ReeveError>

/** The error is made anew, since its stack repeats its message. */
function maskError(mask: Mask, error: ReeveError): ReeveError {
  const message = mask.text(error.message)
  if (message === error.message) return error
  const Kind = error.constructor as new (fields: object) => ReeveError
  return new Kind({ message, ...(error._tag === "StorageError" && { retryable: error.retryable }) })
}

export function masked<S extends object>(mask: Mask, service: S): S {
  if (!mask.hasSecrets) return service
  const onSuccess = (reply: unknown): unknown => mask.deep(reply)
  const onFailure = (error: ReeveError): ReeveError => maskError(mask, error)
  const methods = Object.entries(service as Record<string, Method>).map(([name, method]) => [
    name,
    (...args: Array<unknown>) => {
      const result = method(...args)
      return Stream.isStream(result)
        ? Stream.mapError(Stream.map(result, onSuccess), onFailure)
        : Effect.mapBoth(result, { onSuccess, onFailure })
    }
  ])
  return Object.fromEntries(methods) as S
}
