/** Which processes are alive, and the claiming of directives that none of them holds. */
import type { ClaimQuery, Claimed, Standing, StorageService } from "@reeve/core"
import * as Effect from "effect/Effect"
import type { Fragment } from "effect/sql/Statement"
import type { Dialect, Query } from "./Dialect.ts"
import { hasEnded, identify } from "./machine.ts"

/** A process that may be dead, with a null `pid` when its lease has run out; or, with no `id`, the next wake time. */
type Finding =
  | readonly [id: string, expiresAt: number, pid: number | null, started: string | null]
  | readonly [id: null, nextWakeAt: number, pid: null, started: null]

export function leases({
  sql,
  now,
  lockClaim,
  oneOf,
  rows,
  page,
  call
}: Dialect): Pick<StorageService, "renew" | "claim"> {
  const self = identify()
  const alive = sql`SELECT id FROM reeve_processes WHERE expires_at > ${now}`
  const named = ({ directiveIds }: ClaimQuery): Fragment =>
    directiveIds === null ? sql`` : sql`AND id ${oneOf(directiveIds)}`
  // `+ 0` keeps a claim for named directives off the index of all that are due.
  const wakeAt = ({ directiveIds }: ClaimQuery): Fragment => (directiveIds === null ? sql`wake_at` : sql`wake_at + 0`)
  const inOrder = ({ directiveIds }: ClaimQuery): Dialect["rows"] => (directiveIds === null ? page : rows)

  const survey = (query: ClaimQuery): Query<ReadonlyArray<Finding>> =>
    inOrder(query)(sql`
      SELECT id, expires_at, CASE WHEN expires_at > ${now} THEN pid END AS pid, started FROM reeve_processes
      WHERE expires_at <= ${now} OR (machine = ${self.machine} AND id <> ${query.processId})
      UNION ALL
      SELECT NULL, wake_at, NULL, NULL FROM (
        SELECT wake_at FROM reeve_directives
        WHERE ${wakeAt(query)} > ${query.now} ${named(query)} ORDER BY ${wakeAt(query)} LIMIT 1
      ) AS soonest`)

  const take = (query: ClaimQuery): Query<ReadonlyArray<readonly [id: string, wakeAt: number]>> =>
    inOrder(query)(sql`
      WITH due AS MATERIALIZED (
        SELECT id FROM reeve_directives d
        WHERE ${wakeAt(query)} <= ${query.now} ${named(query)}
          AND (holder IS NULL OR holder NOT IN (${alive}))
          AND ${query.processId} IN (${alive})
          ${lockClaim(sql`ORDER BY ${wakeAt(query)} LIMIT ${query.limit}`)}
      )
      UPDATE reeve_directives SET holder = ${query.processId} WHERE id IN (SELECT id FROM due) RETURNING id, wake_at`)

  const claim = Effect.fnUntraced(function* (query: ClaimQuery) {
    let nextWakeAt: number | null = null
    for (const [id, time, pid, started] of yield* survey(query)) {
      if (id === null) nextWakeAt = time
      // Naming the lease that was seen spares one that has been renewed since.
      else if (pid === null || hasEnded(pid, started)) {
        yield* rows(sql`DELETE FROM reeve_processes WHERE id = ${id} AND expires_at = ${time}`)
      }
    }
    const taken = query.limit === 0 ? [] : yield* take(query)
    const directiveIds = taken.toSorted((left, right) => left[1] - right[1]).map(([id]) => id)
    return { directiveIds, nextWakeAt } satisfies Claimed
  })

  const renew = (processId: string, leaseMillis: number, freeSlots: number): Query<unknown> =>
    leaseMillis === 0
      ? rows(sql`DELETE FROM reeve_processes WHERE id = ${processId}`)
      : rows(sql`
          INSERT INTO reeve_processes (id, expires_at, free_slots, machine, pid, started)
          VALUES (${processId}, ${now} + ${leaseMillis}, ${freeSlots}, ${self.machine}, ${self.pid}, ${self.started})
          ON CONFLICT (id) DO UPDATE
          SET expires_at = excluded.expires_at, free_slots = excluded.free_slots,
            machine = excluded.machine, pid = excluded.pid, started = excluded.started`)

  // The clock is read in a subquery, since Postgres will not bound an index scan by a function that changes.
  const standing = (processId: string): Query<Standing> =>
    page<readonly [held: string | null, freeSlots: number]>(sql`
      SELECT id, 0 AS free_slots FROM reeve_directives WHERE wake_at <= (SELECT ${now}) AND holder = ${processId}
      UNION ALL
      SELECT NULL, free_slots FROM reeve_processes WHERE expires_at > ${now} AND id <> ${processId}`).pipe(
      Effect.map((found) => ({
        held: found.flatMap(([id]) => id ?? []),
        freeElsewhere: found.reduce((sum, [, freeSlots]) => sum + freeSlots, 0)
      }))
    )

  return {
    claim: (query) => call(claim(query)),
    renew: (processId, leaseMillis, freeSlots = 0) =>
      call(Effect.andThen(renew(processId, leaseMillis, freeSlots), standing(processId)))
  }
}
