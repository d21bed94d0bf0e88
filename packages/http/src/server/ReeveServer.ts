/** Reeve's API for programs that use Effect: on a port of its own, or among a host's routes. */
import { createServer, type Server } from "node:http"
import * as NodeHttpServer from "@effect/platform-node/NodeHttpServer"
import { InvalidInput, type Reeve, type Storage } from "@reeve/core"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as HttpMiddleware from "effect/http/HttpMiddleware"
import * as HttpRouter from "effect/http/HttpRouter"
import * as HttpServerResponse from "effect/http/HttpServerResponse"
import * as HttpStaticServer from "effect/http/HttpStaticServer"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import { type App, makeApp, redaction } from "./app.ts"
import type { ServerOptions } from "./options.ts"

export interface Options extends ServerOptions {
  /** `127.0.0.1` unless given. */
  readonly host?: string | undefined
  /** Any free port unless given. */
  readonly port?: number | undefined
  /** A folder with a single-page application, served with no key at every path that is not the API's. */
  readonly staticFiles?: string | undefined
  /** Logs one line for each request, without its query. */
  readonly logRequests?: boolean | undefined
}

export class Address extends Context.Service<Address, { readonly url: string }>()("@reeve/http/Address") {}

type Needs = Reeve.Provided | Storage

/** How long a closing server lets its requests finish. */
const graceMillis = 3_000

const mount = ({ paths, respond }: App): Layer.Layer<never, never, HttpRouter.HttpRouter> =>
  HttpRouter.addAll(paths.map((path) => HttpRouter.route("*", path, respond)))

/** Reeve's routes on the host's `HttpRouter`. Pass it, or a merge of it, to `HttpRouter.serve`. */
export const routes = (options: ServerOptions = {}): Layer.Layer<never, InvalidInput, Needs | HttpRouter.HttpRouter> =>
  Layer.merge(Layer.unwrap(Effect.map(makeApp(options), mount)), redaction)

/** Another site that framed the page could trick a person into clicking an approval. */
const unframed = HttpRouter.middleware(Effect.map(HttpServerResponse.setHeader("x-frame-options", "SAMEORIGIN")))

const withFiles = Effect.fnUntraced(function* (app: App, root: string) {
  const platform = yield* Layer.build(NodeHttpServer.layerHttpServices)
  const files = HttpStaticServer.layer({ root, spa: true, prefix: app.prefix || undefined, cacheControl: "no-cache" })
  const router = yield* HttpRouter.toHttpEffect(Layer.merge(mount(app), Layer.provide(files, unframed.layer))).pipe(
    Effect.provideContext(platform),
    Effect.mapError(({ message }) => new InvalidInput({ message: `staticFiles cannot be served. ${message}` }))
  )
  return Effect.catch(router, () => app.respond)
})

/** Node keeps a connection that falls idle after `close`, so they are closed as they do, and at last by force. */
const closeConnections = (socket: Server): Effect.Effect<void> =>
  Effect.callback<void>((resume) => {
    const idle = setInterval(() => socket.closeIdleConnections(), 10)
    const force = setTimeout(() => socket.closeAllConnections(), graceMillis)
    socket.close(() => {
      clearInterval(idle)
      clearTimeout(force)
      resume(Effect.void)
    })
  })

/** Listens until the scope closes. Closing ends the streams and long polls at once, and lets other requests finish. */
export const serve = Effect.fnUntraced(function* ({
  host = "127.0.0.1",
  port = 0,
  staticFiles,
  logRequests = false,
  ...options
}: Options = {}): Effect.fn.Return<Address["Service"], InvalidInput, Needs | Scope.Scope> {
  const app = yield* makeApp(options)
  const respond = staticFiles === undefined ? app.respond : yield* withFiles(app, staticFiles)
  const cannotListen = (reason: string) => new InvalidInput({ message: `Cannot listen on ${host}:${port}. ${reason}` })
  if (!Number.isInteger(port) || port < 0 || port > 65_535) return yield* cannotListen("A port is from 0 to 65535.")
  const socket = createServer()
  const server = yield* NodeHttpServer.make(() => socket, { host, port }).pipe(
    Effect.mapError(({ cause }) => cannotListen(cause instanceof Error ? cause.message : String(cause)))
  )
  yield* Effect.provide(logRequests ? server.serve(respond, HttpMiddleware.logger) : server.serve(respond), redaction)
  yield* Effect.addFinalizer(() => Effect.andThen(app.drain, closeConnections(socket)))
  return { url: `http://${server.address.toString()}${app.prefix}` }
})

export const layer = (options: Options = {}): Layer.Layer<Address, InvalidInput, Needs> =>
  Layer.effect(Address, serve(options))
