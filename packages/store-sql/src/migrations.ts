/** Brings a database to the format that this code reads, and refuses one that is past it. */
import { StorageError } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Migrator from "effect/sql/Migrator"
import { SqlClient } from "effect/sql/SqlClient"
import { isSqlError, type SqlError } from "effect/sql/SqlError"

/** The statements that make each format from the one before. A released entry never changes. */
export type Formats = ReadonlyArray<ReadonlyArray<string>>

type Opening<A> = Effect.Effect<A, SqlError | StorageError>

/** Whether the database is in an earlier format than the last of `formats`. It only reads. */
export const needsMigration = (sql: SqlClient, formats: Formats): Opening<boolean> =>
  Effect.gen(function* () {
    const tables = yield* sql.onDialectOrElse({
      pg: () => sql`SELECT 1 WHERE to_regclass('reeve_migrations') IS NOT NULL`,
      orElse: () => sql`SELECT 1 FROM sqlite_schema WHERE name = 'reeve_migrations'`
    }).values
    if (tables.length === 0) return true
    const [row] = yield* sql`SELECT max(migration_id) FROM reeve_migrations`.values
    const format = Number(row?.[0])
    if (format <= formats.length) return format < formats.length
    const message = `The database is in format ${format}, and this version of Reeve reads up to format ${formats.length}. Upgrade Reeve.`
    return yield* new StorageError({ message, retryable: false })
  })

/** Safe to run from several processes at once. On a database that is up to date it takes no lock. */
export const migrate = (sql: SqlClient, formats: Formats): Opening<void> =>
  Effect.gen(function* () {
    if (!(yield* needsMigration(sql, formats))) return
    const migrations = formats.map((statements, index): Migrator.ResolvedMigration => {
      const run = Effect.forEach(statements, (statement) => sql.unsafe(statement).unprepared)
      return [index + 1, `format_${index + 1}`, Effect.succeed(run)]
    })
    yield* Migrator.make({})({ table: "reeve_migrations", loader: Effect.succeed(migrations) }).pipe(
      Effect.provideService(SqlClient, sql.withoutTransforms()),
      Effect.catchTag("MigrationError", (error) => (isSqlError(error.cause) ? error.cause : Effect.die(error)))
    )
    // A newer Reeve may have been the one that migrated it.
    yield* needsMigration(sql, formats)
  })
