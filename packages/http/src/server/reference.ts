/** The OpenAPI document and its reference page. Both are made when first asked for, since the page's script is large. */
import { withoutRepeatedChoices } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as HttpRouter from "effect/http/HttpRouter"
import type { HttpServerRequest } from "effect/http/HttpServerRequest"
import * as HttpServerResponse from "effect/http/HttpServerResponse"
import * as HttpApiScalar from "effect/http-api/HttpApiScalar"
import * as OpenApi from "effect/http-api/OpenApi"
import * as Schema from "effect/Schema"
import * as Scope from "effect/Scope"
import * as Text from "effect/String"
import { Api } from "../api/Api.ts"
import { endpoints } from "../api/endpoints.ts"
import type { Settings } from "./options.ts"
import type { Response } from "./replies.ts"

const idempotencyKey: OpenApi.OpenAPISpecParameter = {
  name: "Idempotency-Key",
  in: "header",
  required: false,
  description: "A request that is repeated with the same key has one effect.",
  schema: { type: "string", minLength: 1, maxLength: 255 }
}

/** Adds what holds for every route alike. */
function completed(spec: OpenApi.OpenAPISpec): OpenApi.OpenAPISpec {
  for (const { name, method, path, payload } of Object.values(endpoints)) {
    const verb = method.toLowerCase() as Lowercase<typeof method>
    const operation = spec.paths[path.replaceAll(/:(\w+)/g, "{$1}")]?.[verb]
    if (operation === undefined) throw new Error(`The OpenAPI document lacks ${name}.`)
    operation.operationId = name
    operation.summary = Text.capitalize(Text.camelToSnake(name).replaceAll("_", " "))
    if (method === "POST") operation.parameters.push(idempotencyKey)
    if (payload && operation.requestBody) Object.assign(operation.requestBody, { required: !Schema.is(payload)({}) })
  }
  return withoutRepeatedChoices(spec)
}

/** The page holds all that it needs, and this keeps it from calling any other host. */
const policy = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'none'"

type Page = Effect.Effect<Response, never, HttpServerRequest | Scope.Scope>

export const makeReference = Effect.fnUntraced(function* (
  prefix: Settings["prefix"]
): Effect.fn.Return<{ readonly document: Page; readonly page: Page }, never, Scope.Scope> {
  const scope = yield* Effect.scope
  const api = Api.annotateMerge(
    OpenApi.annotations({
      servers: [{ url: prefix || "/" }],
      transform: (spec) => completed(spec as OpenApi.OpenAPISpec)
    })
  )
  const scalar = {
    withDefaultFonts: false,
    agent: { disabled: true },
    showDeveloperTools: "never",
    authentication: { preferredSecurityScheme: "bearer" }
  }
  const router = HttpRouter.toHttpEffect(HttpApiScalar.layer(api, { path: `${prefix}/docs`, scalar }))
  const page = yield* Effect.cached(Effect.uninterruptible(Scope.provide(router, scope)))
  return {
    document: yield* Effect.cached(Effect.sync(() => HttpServerResponse.jsonUnsafe(OpenApi.fromApi(api)))),
    page: Effect.flatten(page).pipe(
      Effect.map(HttpServerResponse.setHeader("content-security-policy", policy)),
      Effect.orDie
    )
  }
})
