/** Turns results and failures into responses. */
import { isRejection, type ReeveError } from "@reeve/core"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as HttpServerResponse from "effect/http/HttpServerResponse"
import { type ErrorBody, statuses } from "../api/errors.ts"
import { ShuttingDown, shuttingDown, TooManyOpen } from "./Holds.ts"

export type Response = HttpServerResponse.HttpServerResponse

export const privately = { "cache-control": "no-store", "x-content-type-options": "nosniff" }

export const json = (body: unknown, status = 200): Response =>
  HttpServerResponse.jsonUnsafe(body, { status, headers: privately })

const advice: Partial<Record<ErrorBody["code"], Record<string, string>>> = {
  Unauthorized: { "www-authenticate": "Bearer" },
  TooManyOpen: { "retry-after": "1" },
  StorageError: { "retry-after": "1" }
}

export const errorResponse = (body: ErrorBody): Response =>
  HttpServerResponse.setHeaders(json(body, statuses[body.code]), advice[body.code] ?? {})

/** What a caller is told. The detail of a fault on the server's side is for its log alone. */
export function errorBodyOf(cause: Cause.Cause<ReeveError>): Effect.Effect<ErrorBody> {
  const error = Cause.findErrorOption(cause).valueOrUndefined
  if (error === undefined) {
    const message = "The request met a fault in the server. Its log has the cause."
    return Effect.as(Effect.logError("A request failed.", cause), { code: "InternalError", message })
  }
  const { _tag, message } = error
  if (error instanceof TooManyOpen) return Effect.succeed({ code: "TooManyOpen", message })
  if (isRejection(error) || error instanceof ShuttingDown) return Effect.succeed({ code: _tag, message })
  return Effect.as(Effect.logWarning(message), { code: _tag, message: "The database is not available. Try again." })
}

export const orErrorResponse = <R>(handle: Effect.Effect<Response, ReeveError, R>): Effect.Effect<Response, never, R> =>
  Effect.catchCause(handle, (cause) =>
    Cause.hasInterruptsOnly(cause)
      ? Effect.succeed(errorResponse({ code: "StorageError", message: shuttingDown().message }))
      : Effect.map(errorBodyOf(cause), errorResponse)
  )
