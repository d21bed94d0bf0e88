/** Runs a command for people on a server's services or on the database's, which have one shape. */
import { type InboxItem, limits, Reeve, type ReeveError } from "@reeve/core"
import { makeClient, type Services } from "@reeve/http/client"
import * as Effect from "effect/Effect"
import type { PlaceFlags } from "../commands/flags.ts"
import { type CliError, usageError } from "../exit.ts"
import { isLocal, type Needs, serverAddress } from "./connect.ts"
import { localLayer } from "./local.ts"

export type Call<A = void> = Effect.Effect<A, ReeveError | CliError>

export const withServices = (flags: PlaceFlags, use: (services: Services) => Call, needs: Needs = {}): Promise<void> =>
  Effect.runPromise(
    isLocal(flags)
      ? Effect.provide(Effect.flatMap(Reeve.services, use), localLayer(flags, needs))
      : use(makeClient(serverAddress()))
  )

export const wholeInbox = Effect.fnUntraced(function* ({
  directives
}: Services): Effect.fn.Return<Array<InboxItem>, ReeveError> {
  const all: Array<InboxItem> = []
  for (let offset = 0; all.length === offset; offset += limits.pageSize) {
    all.push(...(yield* directives.inbox({ limit: limits.pageSize, offset })))
  }
  return all
})

/** The directive that was named, or else the one in the environment, or else the newest. */
export function directiveOrLatest({ directives }: Services, id: string | undefined): Call<string> {
  const named = id ?? process.env["REEVE_DIRECTIVE_ID"]
  if (named) return Effect.succeed(named)
  return Effect.flatMap(directives.list({ limit: 1 }), ({ directives: [latest] }) =>
    latest ? Effect.succeed(latest.id) : Effect.fail(usageError("There are no directives yet."))
  )
}
