/** All of Reeve's routes as one HTTP application, which each way of mounting it shares. */
import { type InvalidInput, Reeve, Storage } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as HttpRouter from "effect/http/HttpRouter"
import { HttpServerRequest } from "effect/http/HttpServerRequest"
import * as UrlParams from "effect/http/UrlParams"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import { apiPrefix, keyParameters } from "../api/Api.ts"
import { endpoints } from "../api/endpoints.ts"
import { serveMcp } from "../mcp/http.ts"
import { serveEndpoint } from "./endpoint.ts"
import { Holds } from "./Holds.ts"
import { makeOnce } from "./Idempotency.ts"
import { type ServerOptions, type Settings, settingsOf } from "./options.ts"
import { makeReference } from "./reference.ts"
import { errorResponse, json, type Response } from "./replies.ts"
import { confine } from "./repositories.ts"
import { authenticated, type Site } from "./route.ts"

export interface App {
  readonly respond: Effect.Effect<Response, never, HttpServerRequest | Scope.Scope>
  readonly prefix: Settings["prefix"]
  /** The paths that it answers, for a router that has others too. */
  readonly paths: ReadonlyArray<`/${string}`>
  /** Ends its streams and long polls, and refuses new ones. */
  readonly drain: Effect.Effect<void>
}

/** Names and memory keys travel in paths. A trailing slash is kept, or deleting the key "" would clear all memory. */
const routerConfig = {
  maxParamLength: 16_384,
  ignoreTrailingSlash: false,
  ignoreDuplicateSlashes: false,
  useSemicolonDelimiter: false,
  caseSensitive: true
}

const readinessMillis = 2_000

/** Keeps the keys of streams out of logs and spans. It must be in the context of the server, which makes those. */
export const redaction: Layer.Layer<never> = Layer.effect(
  UrlParams.CurrentRedactedNames,
  UrlParams.CurrentRedactedNames.useSync((names) => [...names, ...keyParameters])
)

const noSuchRoute = HttpServerRequest.useSync(({ method, url }) => {
  const path = url.replace(/[?#].*/s, "")
  const hint = /.\/$/.test(path) ? " No route ends in a slash: leave it out, or add the id that belongs there." : ""
  const message = `There is no route ${method} ${path.slice(0, 200)}.${hint}`
  return errorResponse({ code: "NotFound", message })
})

export const makeApp = Effect.fnUntraced(function* (
  options: ServerOptions
): Effect.fn.Return<App, InvalidInput, Reeve.Provided | Storage | Scope.Scope> {
  const settings = yield* settingsOf(options)
  const { prefix } = settings
  const storage = yield* Storage
  const local = yield* Reeve.services
  const holds = new Holds(settings.maxOpenPerOwner)
  const services = holds.around({ ...local, directives: yield* confine(local.directives, settings) })
  const site: Site = { settings, services, holds, once: yield* makeOnce(settings.idempotencySeconds) }
  yield* Effect.addFinalizer(() => holds.close)

  const unready = (message: string): Response => errorResponse({ code: "StorageError", message })
  const readiness = Effect.suspend(() =>
    holds.isClosing
      ? Effect.succeed(unready("The server is shutting down."))
      : Effect.match(Effect.timeout(storage.readValue("default", "readiness"), readinessMillis), {
          onSuccess: () => json({ status: "ready" }),
          onFailure: () => unready("The database is not available.")
        })
  )
  const reference = yield* makeReference(prefix)
  const open = {
    "/healthz": Effect.succeed(json({ status: "ok" })),
    "/readyz": readiness,
    "/openapi.json": reference.document,
    "/docs": reference.page
  }
  const mcp = authenticated(site, "mcp", false, serveMcp(site))
  const routes = [
    ...Object.values(endpoints).map((item) =>
      HttpRouter.route(item.method, `${prefix}${item.path}`, serveEndpoint(site, item))
    ),
    ...Object.entries(open).map(([path, respond]) => HttpRouter.route("GET", `/${(prefix + path).slice(1)}`, respond)),
    HttpRouter.route("*", `${prefix}/mcp`, mcp),
    HttpRouter.route("*", `${prefix}${apiPrefix}/mcp`, mcp)
  ]
  const router = yield* HttpRouter.toHttpEffect(HttpRouter.addAll(routes)).pipe(
    Effect.provideService(HttpRouter.RouterConfig, routerConfig)
  )

  return {
    respond: Effect.catch(router, () => noSuchRoute),
    prefix,
    paths: [`${apiPrefix}/*`, "/mcp", ...Object.keys(open)].map((path) => `/${(prefix + path).slice(1)}` as const),
    drain: holds.close
  }
})
