/** Masks the secrets that Reeve knows in all that the services give back: replies, streams and errors. */
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { Mask } from "../engine/mask.ts"
import type { ReeveError } from "../model/errors.ts"
import { wrapped } from "./wrapping.ts"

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
  return wrapped<S>(
    service,
    (call) => Effect.mapBoth(call, { onSuccess, onFailure }),
    (stream) => Stream.mapError(Stream.map(stream, onSuccess), onFailure)
  )
}
