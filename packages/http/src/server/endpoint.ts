/** Serves one endpoint: reads the input, carries out the operation as its caller, and replies. */
import { Caller, InvalidInput } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as HttpRouter from "effect/http/HttpRouter"
import { ParsedSearchParams } from "effect/http/HttpServerRequest"
import * as HttpServerResponse from "effect/http/HttpServerResponse"
import * as Struct from "effect/Struct"
import { keyParameters } from "../api/Api.ts"
import type { CallName, Endpoint, Input, Output, StreamName } from "../api/endpoints.ts"
import { endOfStream } from "../api/shapes.ts"
import { awaitAnswer } from "../operations/asking.ts"
import { perform } from "../operations/calls.ts"
import { withoutReadOnly } from "../operations/readOnly.ts"
import { inputDecoder, type Parts } from "../operations/input.ts"
import { openFeed } from "../operations/streams.ts"
import { untilRevoked } from "./authentication.ts"
import { readJson } from "./body.ts"
import { json } from "./replies.ts"
import { authenticated, type Handle, type Route, type Site } from "./route.ts"
import { eventStream } from "./sse.ts"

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
