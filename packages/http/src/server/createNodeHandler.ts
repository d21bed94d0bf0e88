/** Reeve's API as a Node request listener, for Express and `node:http`. */
import type { IncomingMessage, ServerResponse } from "node:http"
import * as NodeHttpServer from "@effect/platform-node/NodeHttpServer"
import type { Reeve } from "@reeve/core/promise"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { HttpServerRequest } from "effect/http/HttpServerRequest"
import * as Predicate from "effect/Predicate"
import * as Scope from "effect/Scope"
import { makeApp, redaction } from "./app.ts"
import type { Authenticate } from "./authentication.ts"
import type { Handler } from "./createHandler.ts"
import type { ServerOptions } from "./options.ts"

export interface NodeOptions<Request> extends Omit<ServerOptions, "authenticate"> {
  readonly authenticate?: Authenticate<Request> | undefined
}

export interface NodeHandler<Request> extends Pick<Handler, "close">, AsyncDisposable {
  (request: Request, response: ServerResponse): void
}

/** Express cuts the path that a handler is mounted at from `url`, and `prefix` is the whole path. */
function withWholePath(request: HttpServerRequest): HttpServerRequest {
  const { source } = request
  return Predicate.hasProperty(source, "originalUrl") && typeof source.originalUrl === "string"
    ? request.modify({ url: source.originalUrl })
    : request
}

export async function createNodeHandler<Request extends IncomingMessage = IncomingMessage>(
  reeve: Pick<Reeve, "context" | "scope">,
  options: NodeOptions<Request> = {}
): Promise<NodeHandler<Request>> {
  const scope = Scope.forkUnsafe(reeve.scope)
  const close = (): Promise<void> => Effect.runPromise(Scope.close(scope, Exit.void))
  // `authenticate` is given only the requests that this handler was given.
  const listener = Effect.flatMap(makeApp(options as ServerOptions), ({ respond }) =>
    NodeHttpServer.makeHandler(Effect.updateService(respond, HttpServerRequest, withWholePath), {
      // Requests belong to the host's server, and are still answered after `close`.
      scope: Scope.makeUnsafe()
    })
  )
  const handle = await Effect.runPromiseWith(reeve.context)(
    listener.pipe(Scope.provide(scope), Effect.provide(redaction))
  )
  return Object.assign(handle, { close, [Symbol.asyncDispose]: close })
}
