/**
 * A `Storage` in memory. Several engines can share one, and it outlives them. Leases and reservations follow the
 * caller's `Clock`, so they expire in virtual time. Every subscriber gets a hint for every commit and output batch.
 */
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Order from "effect/Order"
import * as PubSub from "effect/PubSub"
import * as Stream from "effect/Stream"
import { Storage } from "../ports/Storage.ts"
import type * as Port from "../ports/Storage.ts"
import { firstIndex, SortedSet } from "./SortedSet.ts"

interface Directive {
  readonly directiveId: string
  readonly ownerId: string
  readonly createdAt: number
  version: number
  holder: string | null
  wakeAt: number | null
  status: string
  description: string
  progress: string
  snapshot: Port.Batch | null
  reservation: { readonly processId: string; readonly until: number } | null
  readonly journal: Array<Port.Batch>
  readonly items: Map<string, Port.Item>
  readonly output: Map<string, Array<Port.Batch>>
}

const wakeOf = (directive: Directive): number => directive.wakeAt ?? Infinity

const longestDueFirst = (left: Directive, right: Directive): number =>
  wakeOf(left) - wakeOf(right) || Order.String(left.directiveId, right.directiveId)

const newestFirst = (left: Directive, right: Directive): number =>
  right.createdAt - left.createdAt || Order.String(right.directiveId, left.directiveId)

const oldestFirst = (left: Port.Item, right: Port.Item): number =>
  left.createdAt - right.createdAt || Order.String(left.key, right.key)

const headOf = ({ directiveId, version, holder }: Directive): Port.Head => ({ directiveId, version, holder })

const indexAfter = (batches: ReadonlyArray<Port.Batch>, last: number): number =>
  firstIndex(batches, (batch) => batch.last > last)

function within(batches: ReadonlyArray<Port.Batch>, range: Port.Range): Array<Port.Batch> {
  const start = indexAfter(batches, range.after)
  const end = range.before === null ? batches.length : indexAfter(batches, range.before - 1)
  return range.newestFirst
    ? batches.slice(Math.max(start, end - range.limit), end).reverse()
    : batches.slice(start, Math.min(end, start + range.limit))
}

const isReservedAgainst = ({ reservation }: Directive, processId: string, now: number): boolean =>
  reservation !== null && reservation.processId !== processId && reservation.until > now

const blank = ({ directiveId, ownerId, createdAt, status, progress }: Port.Commit): Directive => ({
  directiveId,
  ownerId,
  createdAt,
  version: 0,
  holder: null,
  wakeAt: null,
  status,
  description: "null",
  progress,
  snapshot: null,
  reservation: null,
  journal: [],
  items: new Map(),
  output: new Map()
})

class Tables {
  readonly directives = new Map<string, Directive>()
  readonly #leases = new Map<string, { readonly until: number; readonly freeSlots: number }>()
  readonly values = new Map<string, string>()
  /** The directives that have a `wakeAt`, by holder, so that a claim passes over no parked or running one. */
  readonly #waking = new Map<string | null, SortedSet<Directive>>()
  readonly #hint: (hint: Port.Hint) => void

  constructor(hint: (hint: Port.Hint) => void) {
    this.#hint = hint
  }

  commit(commit: Port.Commit, now: number): boolean {
    const { directiveId, events, holder, wakeAt } = commit
    const stored = this.directives.get(directiveId)
    if ((stored === undefined) !== (commit.expectedVersion === 0)) return false
    const directive = stored ?? blank(commit)
    if (directive.version !== commit.expectedVersion || directive.holder !== commit.expectedHolder) return false
    if (isReservedAgainst(directive, commit.processId, now)) return false

    this.directives.set(directiveId, directive)
    this.#schedule(directive, holder, wakeAt)
    directive.reservation = null
    directive.status = commit.status
    directive.progress = commit.progress
    directive.description = commit.description ?? directive.description
    if (events !== null) {
      directive.journal.push({ last: events.last, body: events.body })
      directive.version = events.last
    }
    const { ownerId, version } = directive
    if (commit.snapshot !== null) directive.snapshot = { last: version, body: commit.snapshot }
    for (const item of commit.items) directive.items.set(item.key, item)
    this.#hint({ type: "commit", directiveId, ownerId, version, claimable: holder === null && wakeAt !== null })
    return true
  }

  load(directiveId: string, { after, reserve }: Port.LoadOptions, now: number): Port.Loaded | null {
    const directive = this.directives.get(directiveId)
    if (directive === undefined) return null
    if (reserve !== undefined && !isReservedAgainst(directive, reserve.processId, now)) {
      directive.reservation = { processId: reserve.processId, until: now + reserve.millis }
    }
    const { createdAt, wakeAt } = directive
    const snapshot = after === 0 ? directive.snapshot : null
    const journal = directive.journal.slice(indexAfter(directive.journal, snapshot?.last ?? after))
    return { ...headOf(directive), createdAt, wakeAt, snapshot, journal }
  }

  /** Those that exist, each once. Null names them all. */
  named(directiveIds: ReadonlyArray<string> | null): Array<Directive> {
    if (directiveIds === null) return [...this.directives.values()]
    return [...new Set(directiveIds)].flatMap((id) => this.directives.get(id) ?? [])
  }

  list({ ownerId, status, limit, offset }: Port.ListQuery): { listings: Array<Port.Listing>; total: number } {
    const matches = this.named(null).filter(
      (each) => (ownerId === null || each.ownerId === ownerId) && (status === null || each.status === status)
    )
    const listings = matches
      .sort(newestFirst)
      .slice(offset, offset + limit)
      .map(({ directiveId, description, progress }) => ({ directiveId, description, progress }))
    return { listings, total: matches.length }
  }

  items({ ownerId, status, kind, directiveIds, limit, offset }: Port.ItemQuery): Array<string> {
    return this.named(directiveIds)
      .filter((directive) => directive.ownerId === ownerId)
      .flatMap((directive) => [...directive.items.values()])
      .filter((item) => item.status === status && (kind === null || item.kind === kind))
      .sort(oldestFirst)
      .slice(offset, offset + limit)
      .map((item) => item.body)
  }

  purge(directiveId: string): void {
    const directive = this.directives.get(directiveId)
    if (directive !== undefined) this.#schedule(directive, null, null)
    this.directives.delete(directiveId)
  }

  append({ directiveId, runId, last, body }: Port.OutputBatch): void {
    const output = this.directives.get(directiveId)?.output
    if (output === undefined) return
    const batches = output.getOrInsert(runId, [])
    const index = indexAfter(batches, last)
    if (batches[index - 1]?.last === last) return
    batches.splice(index, 0, { last, body })
    this.#hint({ type: "output", directiveId, runId })
  }

  renew(processId: string, leaseMillis: number, freeSlots: number, now: number): Port.Standing {
    this.#leases.delete(processId)
    const freeElsewhere = [...this.#leases.values()].reduce(
      (sum, lease) => sum + (lease.until > now ? lease.freeSlots : 0),
      0
    )
    if (leaseMillis > 0) this.#leases.set(processId, { until: now + leaseMillis, freeSlots })
    return {
      freeElsewhere,
      held: [...(this.#waking.get(processId)?.values() ?? [])].map(({ directiveId }) => directiveId)
    }
  }

  claim(query: Port.ClaimQuery, now: number): Port.Claimed {
    const isAlive = (processId: string | null): boolean =>
      processId !== null && (this.#leases.get(processId)?.until ?? -Infinity) > now
    const candidates = query.directiveIds === null ? this.#candidates(query, isAlive) : this.named(query.directiveIds)
    candidates.sort(longestDueFirst)
    const claimed = candidates
      .filter((directive) => wakeOf(directive) <= query.now && !isAlive(directive.holder))
      .slice(0, isAlive(query.processId) ? query.limit : 0)
    for (const directive of claimed) this.#schedule(directive, query.processId, directive.wakeAt)
    return {
      directiveIds: claimed.map((directive) => directive.directiveId),
      nextWakeAt: candidates.find((directive) => wakeOf(directive) > query.now)?.wakeAt ?? null
    }
  }

  /** For each holder, the next to fall due and, unless it is alive, as many of its longest due as can be claimed. */
  #candidates({ now, limit }: Port.ClaimQuery, isAlive: (holder: string | null) => boolean): Array<Directive> {
    const candidates: Array<Directive> = []
    for (const [holder, queue] of this.#waking) {
      const next = queue.find((directive) => wakeOf(directive) > now)
      if (next !== undefined) candidates.push(next)
      if (isAlive(holder)) continue
      const enough = candidates.length + limit
      for (const directive of queue.values()) {
        if (directive === next || candidates.length === enough) break
        candidates.push(directive)
      }
    }
    return candidates
  }

  #schedule(directive: Directive, holder: string | null, wakeAt: number | null): void {
    if (directive.holder === holder && directive.wakeAt === wakeAt) return
    const left = this.#waking.get(directive.holder)
    left?.delete(directive)
    if (left?.isEmpty) this.#waking.delete(directive.holder)
    directive.holder = holder
    directive.wakeAt = wakeAt
    if (wakeAt === null) return
    this.#waking.getOrInsertComputed(holder, () => new SortedSet(longestDueFirst)).add(directive)
  }
}

const valueKey = (ownerId: string, key: string): string => JSON.stringify([ownerId, key])

/** A new, empty store. */
export const make = (): Effect.Effect<Port.StorageService> =>
  Effect.map(PubSub.unbounded<Port.Hint>(), (hints): Port.StorageService => {
    const unsent: Array<Port.Hint> = []
    const tables = new Tables((hint) => unsent.push(hint))
    // Hints go out after the whole call has had its effect, since a subscriber may run at once.
    const call = <A>(apply: (now: number) => A): Effect.Effect<A> =>
      Effect.map(Clock.currentTimeMillis, (now) => {
        const result = apply(now)
        for (const hint of unsent.splice(0)) PubSub.publishUnsafe(hints, hint)
        return result
      })
    return {
      commit: (commits) => call((now) => commits.map((commit) => tables.commit(commit, now))),
      load: (directiveId, options) => call((now) => tables.load(directiveId, options, now)),
      journal: (directiveId, range) => call(() => within(tables.directives.get(directiveId)?.journal ?? [], range)),
      heads: (directiveIds) => call(() => tables.named(directiveIds).map(headOf)),
      list: (query) => call(() => tables.list(query)),
      items: (query) => call(() => tables.items(query)),
      purge: (directiveId) => call(() => tables.purge(directiveId)),
      appendOutput: (batches) => call(() => batches.forEach((batch) => tables.append(batch))),
      output: (directiveId, runId, range) =>
        call(() => within(tables.directives.get(directiveId)?.output.get(runId) ?? [], range)),
      renew: (processId, leaseMillis, freeSlots = 0) =>
        call((now) => tables.renew(processId, leaseMillis, freeSlots, now)),
      claim: (query) => call((now) => tables.claim(query, now)),
      readValue: (ownerId, key) => call(() => tables.values.get(valueKey(ownerId, key)) ?? null),
      swapValue: (ownerId, key, expected, value) =>
        call(() => {
          const name = valueKey(ownerId, key)
          if ((tables.values.get(name) ?? null) !== expected) return false
          if (value === null) tables.values.delete(name)
          else tables.values.set(name, value)
          return true
        }),
      hints: Stream.fromPubSub(hints)
    }
  })

/** A new, empty store each time that it is built. To share one between engines, use `make` and `Layer.succeed`. */
export const layer: Layer.Layer<Storage> = Layer.effect(Storage, make())
