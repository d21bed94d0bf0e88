/** The `Storage` port over a SQL database. Each reading is one statement, and so is consistent without a transaction. */
import type { Batch, ItemQuery, ListQuery, Loaded, LoadOptions, Range, StorageService } from "@reeve/core"
import * as Effect from "effect/Effect"
import type { Fragment } from "effect/sql/Statement"
import type { Dialect, Query } from "./Dialect.ts"
import { leases } from "./leases.ts"
import { byAge } from "./tables.ts"

type LoadedRow =
  | readonly [part: "head", version: number, holder: string | null, createdAt: number, wakeAt: number | null]
  | readonly [part: "snapshot" | "journal", last: number, body: string, createdAt: null, wakeAt: null]

type ListedRow =
  | readonly [total: number | bigint, directiveId: string, description: string, progress: string]
  | readonly [total: number | bigint, directiveId: null, description: null, progress: null]

function toLoaded(directiveId: string, rows: ReadonlyArray<LoadedRow>): Loaded | null {
  const head = rows.find((row) => row[0] === "head")
  if (head === undefined) return null
  const [, version, holder, createdAt, wakeAt] = head
  let snapshot: Batch | null = null
  const journal: Array<Batch> = []
  for (const [part, last, body] of rows) {
    if (part === "snapshot") snapshot = { last, body }
    else if (part === "journal") journal.push({ last, body })
  }
  journal.sort((left, right) => left.last - right.last)
  return { directiveId, version, holder, createdAt, wakeAt, snapshot, journal }
}

const load = Effect.fnUntraced(function* ({ sql, now, rows }: Dialect, id: string, { after, reserve }: LoadOptions) {
  if (reserve !== undefined) {
    yield* rows(sql`
      UPDATE reeve_directives SET reserved_by = ${reserve.processId}, reserved_until = ${now} + ${reserve.millis}
      WHERE id = ${id} AND (reserved_by IS NULL OR reserved_by = ${reserve.processId} OR reserved_until <= ${now})`)
  }
  const snapshot = sql`FROM reeve_snapshots WHERE directive_id = ${id}`
  const start = after === 0 ? sql`coalesce((SELECT last ${snapshot}), 0)` : after
  const found = yield* rows<LoadedRow>(sql`
    SELECT 'head', version, holder, created_at, wake_at FROM reeve_directives WHERE id = ${id}
    ${after === 0 ? sql`UNION ALL SELECT 'snapshot', last, body, NULL, NULL ${snapshot}` : sql``}
    UNION ALL SELECT 'journal', last, body, NULL, NULL FROM reeve_journal WHERE directive_id = ${id} AND last > ${start}`)
  return toLoaded(id, found)
})

/** `source` is a table of batches and the `WHERE` that picks one log in it. */
const batches = ({ sql, page }: Dialect, source: Fragment, range: Range): Query<ReadonlyArray<Batch>> =>
  page<[last: number, body: string]>(sql`
    SELECT last, body FROM ${source} AND last > ${range.after}
    ${range.before === null ? sql`` : sql`AND last < ${range.before}`}
    ORDER BY last ${range.newestFirst ? sql`DESC` : sql`ASC`} LIMIT ${range.limit}`).pipe(
    Effect.map((found) => found.map(([last, body]) => ({ last, body })))
  )

function list({ sql, page, call }: Dialect, query: ListQuery): ReturnType<StorageService["list"]> {
  const ofOwner = query.ownerId === null ? sql`` : sql`AND owner_id = ${query.ownerId}`
  const inStatus = query.status === null ? sql`` : sql`AND status = ${query.status}`
  const scope = query.ownerId === null ? "" : `:${query.ownerId}`
  const listed = page<ListedRow>(sql`
    SELECT total, id, coalesce((SELECT body FROM reeve_descriptions WHERE directive_id = page.id), 'null'), progress
    FROM (SELECT coalesce(sum(directives), 0) AS total FROM reeve_counts WHERE scope = ${scope} ${inStatus}) AS counted
    LEFT JOIN (
      SELECT id, created_at, progress FROM reeve_directives WHERE ${sql.literal(byAge)} ${ofOwner} ${inStatus}
      ORDER BY created_at DESC, id DESC LIMIT ${query.limit} OFFSET ${query.offset}
    ) AS page ON TRUE
    ORDER BY created_at DESC, id DESC`)
  return Effect.map(call(listed), (found) => ({
    total: Number(found[0]?.[0]),
    listings: found.flatMap(([, directiveId, description, progress]) =>
      directiveId === null ? [] : { directiveId, description, progress }
    )
  }))
}

function items({ sql, oneOf, rows, page }: Dialect, query: ItemQuery): Query<ReadonlyArray<string>> {
  const among = query.directiveIds === null ? sql.literal(byAge) : sql`directive_id ${oneOf(query.directiveIds)}`
  const read = query.directiveIds === null ? page : rows
  return read<[body: string]>(sql`
    SELECT body FROM reeve_items
    WHERE ${among} AND owner_id = ${query.ownerId} AND status = ${query.status}
    ${query.kind === null ? sql`` : sql`AND kind = ${query.kind}`}
    ORDER BY created_at, key, directive_id LIMIT ${query.limit} OFFSET ${query.offset}`).pipe(
    Effect.map((found) => found.map(([body]) => body))
  )
}

function values({ sql, rows, call }: Dialect): Pick<StorageService, "readValue" | "swapValue"> {
  const at = (ownerId: string, key: string): Fragment => sql`owner_id = ${ownerId} AND key = ${key}`
  const readValue: StorageService["readValue"] = (ownerId, key) =>
    call(rows<[value: string]>(sql`SELECT value FROM reeve_values WHERE ${at(ownerId, key)}`)).pipe(
      Effect.map((found) => found[0]?.[0] ?? null)
    )
  return {
    readValue,
    swapValue(ownerId, key, expected, value) {
      if (expected === null && value === null) return Effect.map(readValue(ownerId, key), (stored) => stored === null)
      const change =
        expected === null
          ? sql`INSERT INTO reeve_values (owner_id, key, value) VALUES (${ownerId}, ${key}, ${value}) ON CONFLICT DO NOTHING`
          : sql`${value === null ? sql`DELETE FROM reeve_values` : sql`UPDATE reeve_values SET value = ${value}`}
                WHERE ${at(ownerId, key)} AND value = ${expected}`
      return Effect.map(call(rows(sql`${change} RETURNING 1`)), (changed) => changed.length === 1)
    }
  }
}

/** The store over a database that `migrate` has brought up to date. */
export function makeStorage(dialect: Dialect): StorageService {
  const { sql, oneOf, rows, call, commit, appendOutput, hints } = dialect
  return {
    ...leases(dialect),
    ...values(dialect),
    commit,
    appendOutput,
    hints,
    load: (directiveId, options) => call(load(dialect, directiveId, options)),
    journal: (directiveId, range) =>
      call(batches(dialect, sql`reeve_journal WHERE directive_id = ${directiveId}`, range)),
    output: (directiveId, runId, range) =>
      call(batches(dialect, sql`reeve_output WHERE directive_id = ${directiveId} AND run_id = ${runId}`, range)),
    heads: (directiveIds) =>
      rows<[id: string, version: number, holder: string | null]>(
        sql`SELECT id, version, holder FROM reeve_directives WHERE id ${oneOf(directiveIds)}`
      ).pipe(
        Effect.map((found) => found.map(([directiveId, version, holder]) => ({ directiveId, version, holder }))),
        call
      ),
    list: (query) => list(dialect, query),
    items: (query) => call(items(dialect, query)),
    purge: (directiveId) => call(Effect.asVoid(rows(sql`DELETE FROM reeve_directives WHERE id = ${directiveId}`)))
  }
}
