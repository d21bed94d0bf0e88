/** What every route behind a key does around its handler: finds the caller, words a failure, and times the response. */
import { Caller, type Reeve, type ReeveError } from "@reeve/core"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type * as HttpRouter from "effect/http/HttpRouter"
import { HttpServerRequest, ParsedSearchParams } from "effect/http/HttpServerRequest"
import * as Metric from "effect/Metric"
import type * as Scope from "effect/Scope"
import { keyParameters } from "../api/Api.ts"
import { callerOf } from "./authentication.ts"
import type { Holds } from "./Holds.ts"
import type { Once } from "./Idempotency.ts"
import type { Settings } from "./options.ts"
import { orErrorResponse, type Response } from "./replies.ts"

/** What all of a server's routes share. */
export interface Site {
  readonly settings: Settings
  /** Already confined to the allowed repositories, and counted by `holds`. */
  readonly services: Reeve.Services
  readonly holds: Holds
  readonly once: Once
}

type RequestServices = HttpServerRequest | ParsedSearchParams | HttpRouter.RouteContext | Scope.Scope

/** `identify` authenticates the request again. */
export type Handle = (
  request: HttpServerRequest,
  identify: Effect.Effect<Caller, ReeveError>
) => Effect.Effect<Response, ReeveError, RequestServices>
export type Route = Effect.Effect<Response, never, RequestServices>

const durations = Metric.histogram("reeve_http_request_seconds", {
  description: "The time until a response began.",
  boundaries: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10, 60]
})

/** No body is read, and no input looked at, until the caller is known. */
export function authenticated(site: Site, operation: string, takesKeyInQuery: boolean, handle: Handle): Route {
  const byStatus = new Map<number, typeof durations>()
  const respond = Effect.gen(function* () {
    const request = yield* HttpServerRequest
    const search = takesKeyInQuery ? yield* ParsedSearchParams : {}
    const key = keyParameters.map((name) => search[name]).find((value) => typeof value === "string") ?? null
    const identify = callerOf(site.services.runs, site.settings.authenticate, request, key)
    const caller = yield* identify
    return yield* Effect.provideService(handle(request, identify), Caller, caller)
  }).pipe(orErrorResponse)
  return Clock.clockWith((clock) => {
    const start = clock.monotonicTimeNanosUnsafe()
    return Effect.tap(respond, ({ status }) => {
      const metric = byStatus.getOrInsertComputed(status, () =>
        Metric.withAttributes(durations, { operation, status: String(status) })
      )
      return Metric.update(metric, Number(clock.monotonicTimeNanosUnsafe() - start) / 1e9)
    })
  })
}
