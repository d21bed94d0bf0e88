/** Commits and output, as fixed statements sent straight to the connection of one transaction. */
import type { Commit, OutputBatch } from "@reeve/core"
import { isCreation, versionAfter, type Query } from "@reeve/store-sql"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { SqlClient } from "effect/sql/SqlClient"
import type { Connection } from "effect/sql/SqlConnection"

/** Epoch milliseconds. */
export const now = "(unixepoch('subsec') * 1000)"

const create = `
  INSERT INTO reeve_directives (id, owner_id, created_at, version, progress, status, holder, wake_at)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING`
const advance = "UPDATE reeve_directives SET reserved_by = NULL, reserved_until = NULL, version = ?, progress = ?"
const expected = `id = ? AND version = ? AND holder IS ?
  AND (reserved_by IS NULL OR reserved_by = ? OR reserved_until <= ${now})`
// SQLite rewrites the index entries of every column that is set, changed or not, so the usual commit sets none.
const advanceInPlace = `${advance} WHERE status = ? AND holder IS ? AND wake_at IS ? AND ${expected}`
const advanceAndMove = `${advance}, status = ?, holder = ?, wake_at = ? WHERE ${expected}`
const addEvents = "INSERT INTO reeve_journal (directive_id, last, body) VALUES (?, ?, ?)"
const putDescription = "INSERT OR REPLACE INTO reeve_descriptions (directive_id, body) VALUES (?, ?)"
const putSnapshot = "INSERT OR REPLACE INTO reeve_snapshots (directive_id, last, body) VALUES (?, ?, ?)"
const putItem = `
  INSERT OR REPLACE INTO reeve_items (directive_id, key, owner_id, kind, status, created_at, body)
  VALUES (?, ?, ?, ?, ?, ?, ?)`
const addOutput = `
  INSERT INTO reeve_output (directive_id, run_id, last, body) SELECT id, ?, ?, ? FROM reeve_directives WHERE id = ?
  ON CONFLICT DO NOTHING`

/** Whether the statement changed a row. */
const write = (connection: Connection, statement: string, values: ReadonlyArray<unknown>): Query<boolean> =>
  Effect.map(connection.executeRaw(statement, values), (result) => (result as { changes: number }).changes > 0)

function writeHead(connection: Connection, commit: Commit): Query<boolean> {
  const { directiveId, expectedVersion, expectedHolder } = commit
  const head = [versionAfter(commit), commit.progress, commit.status, commit.holder, commit.wakeAt]
  if (isCreation(commit)) {
    if (expectedHolder !== null) return Effect.succeed(false)
    return write(connection, create, [directiveId, commit.ownerId, commit.createdAt, ...head])
  }
  const values = [...head, directiveId, expectedVersion, expectedHolder, commit.processId]
  return Effect.flatMap(write(connection, advanceInPlace, values), (applied) =>
    applied ? Effect.succeed(true) : write(connection, advanceAndMove, values)
  )
}

const apply = Effect.fnUntraced(function* (connection: Connection, commit: Commit) {
  if (!(yield* writeHead(connection, commit))) return false
  const { directiveId, ownerId, events, description, snapshot } = commit
  if (events !== null) yield* write(connection, addEvents, [directiveId, events.last, events.body])
  if (description !== null) yield* write(connection, putDescription, [directiveId, description])
  if (snapshot !== null) yield* write(connection, putSnapshot, [directiveId, versionAfter(commit), snapshot])
  for (const { key, kind, status, createdAt, body } of commit.items) {
    yield* write(connection, putItem, [directiveId, key, ownerId, kind, status, createdAt, body])
  }
  return true
})

const together = <A>(
  sql: SqlClient,
  changes: ReadonlyArray<A>,
  run: (connection: Connection, change: A) => Query<boolean>
): Query<ReadonlyArray<boolean>> =>
  sql.withTransaction(
    Effect.contextWith((context: Context.Context<never>) => {
      const [connection] = Context.getUnsafe(context, sql.transactionService)
      return Effect.forEach(changes, (change) => run(connection, change))
    })
  )

export const commit = (sql: SqlClient, commits: ReadonlyArray<Commit>): Query<ReadonlyArray<boolean>> =>
  together(sql, commits, apply)

export const appendOutput = (sql: SqlClient, batches: ReadonlyArray<OutputBatch>): Query<void> =>
  Effect.asVoid(
    together(sql, batches, (connection, { directiveId, runId, last, body }) =>
      write(connection, addOutput, [runId, last, body, directiveId])
    )
  )
