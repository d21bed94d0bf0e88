/** Commits and output. Each group is one statement, whose parameters are its columns as binary arrays. */
import * as PgTypes from "@effect/sql-pg/PgTypes"
import type { Commit, OutputBatch } from "@reeve/core"
import { isCreation, versionAfter, type Query } from "@reeve/store-sql"
import * as Effect from "effect/Effect"
import * as Order from "effect/Order"
import * as Result from "effect/Result"
import type { SqlClient } from "effect/sql/SqlClient"
import type { Statement } from "effect/sql/Statement"

const { text, int4, float8 } = PgTypes.OID

/** A column of nulls is sent as one null, which `unnest` pads out again. */
function column<A>(rows: ReadonlyArray<A>, type: number, read: (row: A) => string | number | null): PgTypes.Parameter {
  const values = rows.map(read)
  return Result.getOrThrow(PgTypes.array(values.some((value) => value !== null) ? values : null, type))
}

/** The first arguments of both `reeve_commit_one` and `reeve_commit`. */
const leadingFields: ReadonlyArray<readonly [type: number, read: (commit: Commit) => string | number | null]> = [
  [text, (commit) => commit.directiveId],
  [text, (commit) => commit.processId],
  [int4, (commit) => commit.expectedVersion],
  [text, (commit) => commit.expectedHolder],
  [int4, versionAfter],
  [text, (commit) => commit.holder],
  [float8, (commit) => commit.wakeAt],
  [text, (commit) => commit.status],
  [text, (commit) => commit.progress],
  [text, (commit) => commit.events?.body ?? null],
  [text, (commit) => commit.ownerId]
]

/** The arguments of `reeve_commit`. */
function commitColumns(commits: ReadonlyArray<Commit>): Array<PgTypes.Parameter> {
  // One statement cannot write a key twice, so only the last item with each key is sent.
  const items = commits.flatMap((commit, index) =>
    commit.items.length === 0
      ? []
      : [...new Map(commit.items.map((item) => [item.key, { commit, index, item }])).values()]
  )
  return [
    ...leadingFields.map(([type, read]) => column(commits, type, read)),
    column(commits, float8, (commit) => (isCreation(commit) ? commit.createdAt : null)),
    column(commits, text, (commit) => commit.description),
    column(commits, text, (commit) => commit.snapshot),
    column(items, int4, ({ index }) => index + 1),
    column(items, text, ({ commit }) => commit.directiveId),
    column(items, text, ({ item }) => item.key),
    column(items, text, ({ commit }) => commit.ownerId),
    column(items, text, ({ item }) => item.kind),
    column(items, text, ({ item }) => item.status),
    column(items, float8, ({ item }) => item.createdAt),
    column(items, text, ({ item }) => item.body)
  ]
}

const callOf = (name: string, arity: number, rest = ""): string =>
  `SELECT ${name}(${Array.from({ length: arity }, (_, index) => `$${index + 1}`).join(",")}${rest})`
const commitGroup = callOf("reeve_commit", commitColumns([]).length)
const commitOne = callOf("reeve_commit_one", leadingFields.length, ",NULL".repeat(5))
const commitOneWithItem = callOf("reeve_commit_one", leadingFields.length + 5)

const isSimple = (commit: Commit): boolean =>
  !isCreation(commit) &&
  commit.events !== null &&
  commit.description === null &&
  commit.snapshot === null &&
  commit.items.length <= 1

function alone(sql: SqlClient, only: Commit): Statement<unknown> {
  const values = leadingFields.map(([, read]) => read(only))
  const [item] = only.items
  if (item === undefined) return sql.unsafe(commitOne, values)
  return sql.unsafe(commitOneWithItem, [...values, item.key, item.kind, item.status, item.createdAt, item.body])
}

/** The commits that were applied. The statement is prepared, unless the client is set not to. */
export function commit(sql: SqlClient, commits: ReadonlyArray<Commit>): Query<ReadonlySet<Commit>> {
  const sorted = commits.toSorted((left, right) => Order.String(left.directiveId, right.directiveId))
  const only = sorted.length === 1 ? sorted.find(isSimple) : undefined
  const statement = only ? alone(sql, only) : sql.unsafe(commitGroup, commitColumns(sorted))
  return Effect.map(statement.values, (rows) => {
    const applied = rows[0]?.[0] as ReadonlyArray<boolean>
    return new Set(sorted.filter((_, index) => applied[index]))
  })
}

// The lock makes a purge wait for this output or precede it, and does not hold up commits.
const addOutput = `
  INSERT INTO reeve_output (directive_id, run_id, last, body)
  SELECT b.* FROM unnest($1, $2, $3, $4) AS b (directive_id, run_id, last, body),
    LATERAL (SELECT FROM reeve_directives WHERE id = b.directive_id FOR KEY SHARE) AS present
  ON CONFLICT DO NOTHING`

export function appendOutput(sql: SqlClient, batches: ReadonlyArray<OutputBatch>): Query<void> {
  // In one order everywhere, so that two processes that repeat the same batches cannot deadlock.
  const sorted = batches.toSorted(
    (left, right) =>
      Order.String(left.directiveId, right.directiveId) ||
      Order.String(left.runId, right.runId) ||
      left.last - right.last
  )
  const columns = [
    column(sorted, text, (batch) => batch.directiveId),
    column(sorted, text, (batch) => batch.runId),
    column(sorted, int4, (batch) => batch.last),
    column(sorted, text, (batch) => batch.body)
  ]
  return Effect.asVoid(sql.unsafe(addOutput, columns).valuesUnprepared)
}
