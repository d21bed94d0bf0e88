/** Reeve's API as a web-standard handler, for any framework that speaks `Request` and `Response`. */
import type { Reeve } from "@reeve/core/promise"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as HttpEffect from "effect/http/HttpEffect"
import * as Layer from "effect/Layer"
import * as Scope from "effect/Scope"
import { makeApp, redaction } from "./app.ts"
import type { ServerOptions } from "./options.ts"

export interface Handler extends AsyncDisposable {
  (request: Request): Promise<Response>
  /** Ends its streams and long polls, which the host's server would wait for. Closing Reeve does it too. */
  close(): Promise<void>
}

export async function createHandler(
  reeve: Pick<Reeve, "context" | "scope">,
  options: ServerOptions = {}
): Promise<Handler> {
  const scope = Scope.forkUnsafe(reeve.scope)
  const close = (): Promise<void> => Effect.runPromise(Scope.close(scope, Exit.void))
  const [app, redacted] = await Effect.runPromiseWith(reeve.context)(
    Scope.provide(Effect.all([makeApp(options), Layer.build(redaction)]), scope)
  )
  const handle = HttpEffect.toWebHandlerWith<never, Effect.Services<typeof app.respond>>(
    Context.merge(reeve.context, redacted)
  )(app.respond)
  return Object.assign((request: Request) => handle(request), { close, [Symbol.asyncDispose]: close })
}
