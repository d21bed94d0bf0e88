/** Where the data is kept, and the storage on it. */
import { join, resolve, sep } from "node:path"
import type { Storage, StorageError } from "@reeve/core"
import { defaultDataDir } from "@reeve/git"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { isUrl, type PlaceFlags } from "../commands/flags.ts"
import { usageError } from "../exit.ts"

export interface Place {
  readonly dataDir: string
  /** A Postgres URL, or the absolute path of a SQLite file. */
  readonly db: string
}

export function placeOf(flags: PlaceFlags): Place {
  const dataDir = flags.dataDir ?? defaultDataDir()
  const db = flags.db ?? (process.env["REEVE_DB"] || join(dataDir, "reeve.db"))
  if (isUrl(db)) {
    if (/^postgres(ql)?:/i.test(db)) return { dataDir, db }
    throw usageError(`--db must be a file or a postgres:// URL, but starts with "${db.split("//")[0]}//".`)
  }
  if (resolve(db).startsWith(join(dataDir, "worktrees") + sep)) {
    throw usageError(`--db is inside ${join(dataDir, "worktrees")}, where agents work. Put it somewhere else.`)
  }
  return { dataDir, db: resolve(db) }
}

/** The database as it may be shown. */
export const withoutPassword = (db: string): string =>
  isUrl(db) ? db.replace(/^([^:]+:\/\/[^:/]*:).*@/, "$1PASSWORD@").replace(/([?&]password=)[^&]*/, "$1PASSWORD") : db

export const storageOn = (db: string): Layer.Layer<Storage, StorageError> =>
  Layer.unwrap(
    Effect.promise(async () =>
      isUrl(db)
        ? (await import("@reeve/store-pg")).PgStorage.layer({ url: db })
        : (await import("@reeve/store-sqlite")).SqliteStorage.layer({ filename: db })
    )
  )
