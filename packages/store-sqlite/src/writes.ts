/**
 * Commits and output. A commit is a row inserted into a view, whose trigger applies it, so that a small group is a single
 * statement with no transaction around it. The view is temporary: it belongs to the connection, and not to the format.
 */
import type { Commit, OutputBatch } from "@reeve/core"
import { versionAfter, type Query } from "@reeve/store-sql"
import * as Arrays from "effect/Array"
import * as Effect from "effect/Effect"
import type { SqlClient } from "effect/sql/SqlClient"

/** Epoch milliseconds. */
export const now = "(unixepoch('subsec') * 1000)"

const columns = `id, process_id, expected_version, expected_holder, version, holder, wake_at, status, progress, events,
  owner_id, created_at, description, snapshot, items`

const valuesOf = (commit: Commit): Array<unknown> => [
  commit.directiveId,
  commit.processId,
  commit.expectedVersion,
  commit.expectedHolder,
  versionAfter(commit),
  commit.holder,
  commit.wakeAt,
  commit.status,
  commit.progress,
  commit.events?.body ?? null,
  commit.ownerId,
  commit.createdAt,
  commit.description,
  commit.snapshot,
  commit.items.length === 0 ? null : JSON.stringify(commit.items)
]

const isExpected = `id = NEW.id AND version = NEW.expected_version AND holder IS NEW.expected_holder
  AND (reserved_by IS NULL OR reserved_by = NEW.process_id OR reserved_until <= ${now})`

/** Follows the writing of a directive's own row. A commit that wrote none is passed over, and so is not returned. */
const journal = `
  SELECT RAISE(IGNORE) WHERE changes() = 0;
  INSERT INTO reeve_journal (directive_id, last, body) SELECT NEW.id, NEW.version, NEW.events WHERE NEW.events NOTNULL;`

const hasExtras = "(coalesce(NEW.description, NEW.snapshot, NEW.items) NOTNULL)"

const extras = `
  INSERT OR REPLACE INTO reeve_descriptions (directive_id, body) SELECT NEW.id, NEW.description WHERE NEW.description NOTNULL;
  INSERT OR REPLACE INTO reeve_snapshots (directive_id, last, body)
  SELECT NEW.id, NEW.version, NEW.snapshot WHERE NEW.snapshot NOTNULL;
  INSERT INTO reeve_items (directive_id, key, owner_id, kind, status, created_at, body)
  SELECT NEW.id, value ->> 'key', NEW.owner_id, value ->> 'kind', value ->> 'status', value ->> 'createdAt', value ->> 'body'
  FROM json_each(NEW.items) WHERE NEW.items NOTNULL
  ON CONFLICT DO UPDATE SET kind = excluded.kind, status = excluded.status, created_at = excluded.created_at, body = excluded.body;`

const create = `
  INSERT INTO reeve_directives (id, owner_id, created_at, version, progress, status, holder, wake_at)
  SELECT NEW.id, NEW.owner_id, NEW.created_at, NEW.version, NEW.progress, NEW.status, NEW.holder, NEW.wake_at
  WHERE NEW.expected_holder ISNULL ON CONFLICT DO NOTHING;`

const advance = `
  UPDATE reeve_directives SET reserved_by = NULL, reserved_until = NULL, version = NEW.version, progress = NEW.progress
  WHERE ${isExpected};`

// SQLite rewrites the index entries of every column that is set, changed or not, so these are set apart.
const move = `
  UPDATE reeve_directives SET status = NEW.status, holder = NEW.holder, wake_at = NEW.wake_at
  WHERE id = NEW.id AND (status, holder, wake_at) IS NOT (NEW.status, NEW.holder, NEW.wake_at);`

const onCommit = (name: string, when: string, body: string): string =>
  `CREATE TEMP TRIGGER IF NOT EXISTS ${name} INSTEAD OF INSERT ON reeve_commits WHEN ${when} BEGIN ${body} END`

/** To be run on the connection before its first commit. */
export const commitView: ReadonlyArray<string> = [
  `CREATE TEMP VIEW IF NOT EXISTS reeve_commits (${columns}) AS SELECT ${columns.replaceAll(/\w+/g, "NULL")}`,
  onCommit("reeve_create", "NEW.expected_version = 0", create + journal + extras),
  onCommit("reeve_advance", `NEW.expected_version > 0 AND ${hasExtras}`, advance + journal + extras + move),
  // Most commits have none, and a statement opens its table and indexes even to add nothing.
  onCommit("reeve_append", `NEW.expected_version > 0 AND NOT ${hasExtras}`, advance + journal + move)
]

/** A statement has up to `fewRows`, or exactly `manyRows`, which bounds how many are ever prepared. */
const fewRows = 16
const manyRows = 64
const row = `(${columns.replaceAll(/\w+/g, "?")})`

/** By its number of rows. Each gives the directives whose commits were applied. */
const inserts = new Map(
  [...Arrays.range(1, fewRows), manyRows].map((rows) => [
    rows,
    `INSERT INTO reeve_commits VALUES ${Array(rows).fill(row).join()} RETURNING id`
  ])
)

export function commit(sql: SqlClient, commits: ReadonlyArray<Commit>): Query<ReadonlyArray<boolean>> {
  const insert = (some: ReadonlyArray<Commit>): Query<ReadonlyArray<boolean>> => {
    const values = ([] as Array<unknown>).concat(...some.map(valuesOf))
    return Effect.map(sql.unsafe(inserts.get(some.length) ?? "", values).values, (applied) =>
      some.map(({ directiveId }) => applied.length === some.length || applied.some(([id]) => id === directiveId))
    )
  }
  if (commits.length <= fewRows) return commits.length === 0 ? Effect.succeed([]) : insert(commits)
  const parts = Arrays.chunksOf(commits, manyRows).flatMap((some) =>
    some.length === manyRows ? [some] : Arrays.chunksOf(some, fewRows)
  )
  return sql.withTransaction(Effect.map(Effect.forEach(parts, insert), Arrays.flatten))
}

const addOutput = `
  INSERT INTO reeve_output (directive_id, run_id, last, body) SELECT id, ?, ?, ? FROM reeve_directives WHERE id = ?
  ON CONFLICT DO NOTHING`

export const appendOutput = (sql: SqlClient, batches: ReadonlyArray<OutputBatch>): Query<void> =>
  sql.withTransaction(
    Effect.forEach(
      batches,
      ({ directiveId, runId, last, body }) => sql.unsafe(addOutput, [runId, last, body, directiveId]),
      { discard: true }
    )
  )
