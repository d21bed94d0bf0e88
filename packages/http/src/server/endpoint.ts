/** Serves one endpoint: authenticates, reads the input, carries out the operation as its caller, and replies. */
import { Caller, InvalidInput, type Reeve, type ReeveError } from "@reeve/core"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as HttpRouter from "effect/http/HttpRouter"
import { HttpServerRequest, ParsedSearchParams } from "effect/http/HttpServerRequest"
import * as HttpServerResponse from "effect/http/HttpServerResponse"
import * as Metric from "effect/Metric"
import type * as Scope from "effect/Scope"
import * as Struct from "effect/Struct"
import { keyParameters } from "../api/Api.ts"
import type { CallName, Endpoint, Input, Output, StreamName } from "../api/endpoints.ts"
import { endOfStream } from "../api/shapes.ts"
import { awaitAnswer } from "../operations/asking.ts"
import { perform } from "../operations/calls.ts"
import { withoutReadOnly } from "../operations/readOnly.ts"
import { inputDecoder, type Parts } from "../operations/input.ts"
import { openFeed } from "../operations/streams.ts"
import { callerOf, untilRevoked } from "./authentication.ts"
import { readJson } from "./body.ts"
import type { Holds } from "./Holds.ts"
import type { Once } from "./Idempotency.ts"
import type { Settings } from "./options.ts"
import { json, orErrorResponse, type Response } from "./replies.ts"
import { eventStream } from "./sse.ts"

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
      const metric = byStatus.get(status) ?? Metric.withAttributes(durations, { operation, status: String(status) })
      byStatus.set(status, metric)
      return Metric.update(metric, Number(clock.monotonicTimeNanosUnsafe() - start) / 1e9)
    })
  })
}

function performOnce({ services, once }: Site, name: CallName, input: Parts, key: string) {
  // A directive's id makes its creation safe to do again, even after a server died halfway through.
  const isCreation = name === "createDirective"
  return once({
    key,
    request: [name, input.params, input.payload],
    isSafeToRedo: isCreation,
    carryOut: (id) =>
      perform(name, services, isCreation ? { payload: { ...input.payload, id: input.payload["id"] ?? id } } : input)
  })
}

function answered({ services }: Site, { payload, query }: Input<"askQuestion">, asked: Output<"askQuestion">) {
  return Effect.map(
    awaitAnswer(services.questions, payload, asked, { onlyUntilDeadline: true, waitSeconds: query.wait }),
    (result) => json(result, result.timedOut ? 408 : 200)
  )
}

function call(site: Site, endpoint: Endpoint): Handle {
  const name = endpoint.name as CallName
  const decode = inputDecoder(endpoint)
  const hasBody = endpoint.method === "POST" || endpoint.method === "PUT"
  return Effect.fnUntraced(function* (request) {
    const payload = hasBody ? withoutReadOnly(name, yield* readJson(request)) : null
    const parts = { params: yield* HttpRouter.params, query: yield* ParsedSearchParams, payload }
    const input = yield* Effect.fromResult(decode(parts))
    const key = endpoint.method === "POST" ? request.headers["idempotency-key"] : undefined
    const result = yield* key === undefined ? perform(name, site.services, input) : performOnce(site, name, input, key)
    if (name !== "askQuestion") return json(result)
    return yield* answered(site, input as Input<"askQuestion">, result as Output<"askQuestion">)
  })
}

function stream({ services, holds, settings }: Site, endpoint: Endpoint): Handle {
  const decode = inputDecoder(endpoint)
  return Effect.fnUntraced(function* ({ headers }, identify) {
    const lastId = endpoint.query && headers["last-event-id"]
    if (lastId && lastId !== endOfStream && !/^\d{1,15}$/.test(lastId)) {
      return yield* new InvalidInput({ message: "Last-Event-ID must be the id of a message of this stream." })
    }
    // A reconnecting EventSource repeats its first URL, so the header is the more recent of the two.
    const resumed = lastId && lastId !== endOfStream && { after: lastId }
    const query = { ...Struct.omit(yield* ParsedSearchParams, keyParameters), ...resumed }
    const input = yield* Effect.fromResult(decode({ params: yield* HttpRouter.params, query, payload: null }))
    const feed = yield* openFeed(endpoint.name as StreamName, services, input)
    if (lastId === endOfStream) return HttpServerResponse.empty()
    yield* holds.take
    const revoked = untilRevoked(yield* Caller, identify, settings.heartbeatSeconds)
    return yield* eventStream(feed, Effect.raceFirst(holds.closing, revoked), settings.heartbeatSeconds)
  })
}

export const serveEndpoint = (site: Site, endpoint: Endpoint): Route =>
  authenticated(site, endpoint.name, endpoint.isStream, (endpoint.isStream ? stream : call)(site, endpoint))
