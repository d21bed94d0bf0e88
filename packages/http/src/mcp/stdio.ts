/** MCP over this process's standard input and output. */
import { Caller, type ReeveError } from "@reeve/core"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type { Services } from "../api/Services.ts"
import type { Client } from "../client/makeClient.ts"
import { serversFor } from "./server.ts"

const explain = (cause: Cause.Cause<ReeveError>): Effect.Effect<{ readonly message: string }> =>
  Effect.succeed(Cause.findErrorOption(cause).valueOrUndefined ?? { message: Cause.pretty(cause) })

const callerOf = (services: Services | Client): Effect.Effect<Caller, ReeveError> =>
  "caller" in services
    ? Effect.map(services.caller(), ({ ownerId, actorId, run }) => ({
        ownerId,
        actorId: actorId ?? undefined,
        run: run ?? undefined
      }))
    : Caller

const endOfInput = Effect.callback<void>((resume) => {
  for (const event of ["end", "close"]) process.stdin.once(event, () => resume(Effect.void))
})

/**
 * Serves until standard input ends. Over a client, the tools are those of its key or run token. Over the local services
 * they are the present `Caller`'s. Nothing else may write to standard output meanwhile.
 */
export const serveMcpStdio = Effect.fnUntraced(function* (services: Services | Client) {
  const making = serversFor((tool, input) => tool.call(services, input), explain)
  const servers = yield* Effect.provideService(making, Caller, yield* callerOf(services))
  const { serveStdio } = yield* Effect.promise(() => import("@modelcontextprotocol/server/stdio"))
  yield* Effect.acquireRelease(
    Effect.sync(() => serveStdio(servers)),
    (connection) => Effect.promise(() => connection.close())
  )
  yield* endOfInput
}, Effect.scoped)
