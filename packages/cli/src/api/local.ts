/** Reeve's services straight on the database, with an engine that runs nothing. */
import { existsSync } from "node:fs"
import { type InvalidInput, Reeve, type Storage, type StorageError, type WorkspaceError } from "@reeve/core"
import { GitWorkspace } from "@reeve/git"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import { isUrl, type PlaceFlags } from "../commands/flags.ts"
import { usageError } from "../exit.ts"
import { placeOf, storageOn } from "../host/place.ts"
import type { Address } from "./Api.ts"
import type { Needs } from "./connect.ts"

export function localLayer(
  flags: PlaceFlags,
  needs: Needs
): Layer.Layer<Reeve.Provided | Storage, InvalidInput | StorageError | WorkspaceError> {
  const { db, dataDir } = placeOf(flags)
  const isMissing = !needs.creates && !isUrl(db) && !existsSync(db)
  if (isMissing && flags.db !== undefined) throw usageError(`There is no database at ${db}.`)
  return Reeve.layer({ concurrency: 0, supervisor: { enabled: needs.supervisor ?? false } }).pipe(
    // Before the first run there is nothing to read, and reading is no reason to make a file.
    Layer.provideMerge(storageOn(isMissing ? ":memory:" : db)),
    Layer.provide(GitWorkspace.layer({ dataDir })),
    Layer.provideMerge(Layer.succeed(Logger.LogToStderr, true))
  )
}

/** Serves the database to this process alone, for as long as `use` takes. */
export async function onDatabase<A>(
  flags: PlaceFlags,
  needs: Needs,
  use: (address: Address) => Promise<A>
): Promise<A> {
  const { apiKeys, newApiKey, ReeveServer } = await import("@reeve/http")
  const key = newApiKey()
  // Whoever can open the database can name any repository in it.
  return ReeveServer.serve({ authenticate: apiKeys([{ key }]), allowPaths: ["/"], allowRemotes: ["*"] }).pipe(
    Effect.flatMap(({ url }) => Effect.promise(() => use({ url, key }))),
    Effect.scoped,
    Effect.provide(localLayer(flags, needs)),
    Effect.runPromise
  )
}
