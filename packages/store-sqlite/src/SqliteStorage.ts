/**
 * Reeve's `Storage` in a SQLite file, with WAL and `synchronous=FULL`. Processes on one machine can share the file. It
 * gives no hints, so they find each other's changes by polling.
 */
import * as SqliteClient from "@effect/sql-sqlite-node/SqliteClient"
import { Storage, StorageError, type StorageService } from "@reeve/core"
import { describeFailure, detached, makeStorage, migrate, needsMigration, type Query } from "@reeve/store-sql"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Option from "effect/Option"
import * as Predicate from "effect/Predicate"
import * as Reactivity from "effect/reactivity/Reactivity"
import * as Schedule from "effect/Schedule"
import { activeTransactionConnection, SqlClient } from "effect/sql/SqlClient"
import { isSqlError, type SqlError } from "effect/sql/SqlError"
import type { Statement } from "effect/sql/Statement"
import * as Stream from "effect/Stream"
import { mkdirSync, writeFileSync } from "node:fs"
import { dirname, resolve } from "node:path"
import { formats } from "./formats.ts"
import { appendOutput, commit, commitView, now } from "./writes.ts"

export interface Options {
  /** Made if it is missing, with its folder, for this user only. `:memory:` keeps nothing. */
  readonly filename: string
}

/** BUSY, LOCKED, NOMEM, IOERR, FULL, CANTOPEN and PROTOCOL. */
const passingCodes = new Set([5, 6, 7, 10, 13, 14, 15])

function toStorageError(error: SqlError): StorageError {
  const { cause } = error.reason
  const code = Predicate.hasProperty(cause, "errcode") ? Number(cause.errcode) & 0xff : 0
  const retryable = error.isRetryable || passingCodes.has(code)
  return new StorageError({ message: `SQLite failed: ${describeFailure(error)}`, retryable, cause: error })
}

// SQLite's own wait for a lock would block the event loop, so the waiting is done here.
const lockWait = Schedule.jittered(Schedule.spaced("2 millis")).pipe(Schedule.upTo({ duration: "3 seconds" }))

const isLocked = (error: unknown): boolean => isSqlError(error) && error.reason._tag === "LockTimeoutError"

const translated = (error: SqlError | StorageError): StorageError => (isSqlError(error) ? toStorageError(error) : error)

const call = <A>(query: Effect.Effect<A, SqlError | StorageError>): Effect.Effect<A, StorageError> =>
  detached(
    Effect.catch(query, (error) =>
      isLocked(error)
        ? Effect.mapError(Effect.retry(query, { schedule: lockWait, while: isLocked }), translated)
        : translated(error)
    )
  )

const rows = <Row>(statement: Statement<unknown>): Query<ReadonlyArray<Row>> =>
  statement.values as Query<ReadonlyArray<Row>>

const open = Effect.fnUntraced(function* (sql: SqlClient): Effect.fn.Return<StorageService, StorageError> {
  // First, so that a database which is refused keeps its journal mode too.
  yield* call(needsMigration(sql, formats))
  yield* call(Effect.andThen(sql`PRAGMA journal_mode = WAL`, sql`PRAGMA synchronous = FULL`))
  yield* call(migrate(sql, formats))
  yield* call(Effect.forEach(commitView, (statement) => sql.unsafe(statement)))
  // A database in memory has no name.
  const [main] = yield* call(rows<[file: string]>(sql`SELECT file FROM pragma_database_list WHERE name = 'main'`))
  const files = main?.[0] ? ["", "-wal", "-shm", "-journal"].map((end) => main[0] + end) : []
  const storage = makeStorage({
    sql,
    call,
    now: sql.literal(now),
    // A write has the whole database to itself.
    lockClaim: (picking) => picking,
    oneOf: (values) => sql`IN (SELECT value FROM json_each(${JSON.stringify(values)}))`,
    rows,
    page: rows,
    commit: (commits) => call(commit(sql, commits)),
    appendOutput: (batches) => call(appendOutput(sql, batches)),
    hints: Stream.never
  })
  return { ...storage, files }
})

const groupsPerCheckpoint = 64
const mostLogPages = 4_000

/**
 * Checkpoints by the number of groups, where SQLite would go by pages. Small groups then keep the log short, and syncing
 * a log that is written over costs less than syncing one that grows. Large ones do not each pay a checkpoint's three syncs.
 */
function checkpointing(sql: SqlClient, store: StorageService): StorageService {
  const checkpoint = Effect.ignore(detached(sql`PRAGMA main.wal_checkpoint(PASSIVE)`))
  let groups = 0
  return {
    ...store,
    commit: (commits) =>
      ++groups % groupsPerCheckpoint === 0 ? Effect.tap(store.commit(commits), checkpoint) : store.commit(commits)
  }
}

/** SQLite gives its `-wal` and `-shm` files the permissions of this one. */
function createPrivately(path: string): string {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 })
  try {
    // An existing file is left unopened: closing it would drop the locks of this process's other connections.
    writeFileSync(path, "", { flag: "wx", mode: 0o600 })
  } catch (error) {
    if (!Predicate.hasProperty(error, "code") || error.code !== "EEXIST") throw error
  }
  return path
}

/** Opens the file, and creates or migrates Reeve's tables in it. */
export const layer = ({ filename }: Options): Layer.Layer<Storage, StorageError> =>
  Effect.try({
    try: () => (filename === ":memory:" ? filename : createPrivately(resolve(filename))),
    catch: (cause) => new StorageError({ message: describeFailure(cause), retryable: false, cause })
  }).pipe(
    Effect.flatMap((path) => SqliteClient.make({ filename: path, disableWAL: true, busyTimeout: 0 })),
    Effect.catchTag(
      "SqlError",
      (cause) => new StorageError({ message: describeFailure(cause), retryable: false, cause })
    ),
    // A large group then keeps its changed pages, and the undo log of its triggers, in memory.
    Effect.tap((sql) => call(Effect.andThen(sql`PRAGMA cache_size = -8192`, sql`PRAGMA temp_store = MEMORY`))),
    Effect.tap((sql) => call(sql.unsafe(`PRAGMA wal_autocheckpoint = ${mostLogPages}`))),
    Effect.flatMap((sql) => Effect.map(open(sql), (store) => checkpointing(sql, store))),
    Effect.mapError(
      ({ message, retryable, cause }) =>
        new StorageError({ message: `Could not open the database "${filename}". ${message}`, retryable, cause })
    ),
    Layer.effect(Storage),
    Layer.provide(Reactivity.layer)
  )

const insideTransaction =
  "Reeve was called inside a transaction, which holds the only connection of the SqliteClient that they share. " +
  "Make the call after the transaction, for example with sql.afterCommit."

/** A fiber that outlives the transaction that it was forked in holds nothing. */
const outsideTransaction = (sql: SqlClient): Effect.Effect<void, StorageError> =>
  Effect.flatMap(Effect.serviceOption(sql.transactionService), (transaction) =>
    Option.isNone(transaction)
      ? Effect.void
      : Effect.matchEffect(activeTransactionConnection(transaction.value), {
          onFailure: () => Effect.void,
          onSuccess: () => new StorageError({ message: insideTransaction, retryable: false })
        })
  )

/** Keeps Reeve's tables in the host's own database, and puts its connection in WAL mode with `synchronous=FULL`. */
export const layerFromClient: Layer.Layer<Storage, StorageError, SqlClient> = Layer.effect(
  Storage,
  SqlClient.use((sql) =>
    SqliteClient.TypeId in sql
      ? Effect.map(open(sql), (store) => ({ ...store, admit: outsideTransaction(sql) }))
      : new StorageError({
          message: `SqliteStorage needs a SqlClient from @effect/sql-sqlite-node, and was given one for "${sql.driver}".`,
          retryable: false
        })
  )
)
