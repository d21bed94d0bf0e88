/** Keeps this process's lease alive, claims the directives that are due, and notices what other processes change. */
import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import * as Schedule from "effect/Schedule"
import * as Stream from "effect/Stream"
import type { StorageError } from "../model/errors.ts"
import type { Hint, Standing } from "../ports/Storage.ts"
import type { Cell } from "./Cell.ts"
import type { Cells } from "./Cells.ts"
import type { Runtime } from "./Runtime.ts"
import type { Slots } from "./Slots.ts"

const claimBatch = 200
/** Between claims while other processes want work too, so that what was claimed has time to fill the slots. */
const claimPauseMillis = 20
/** Shares of a lease. `grace` is the time that the others get to renew theirs, after an outage, before any is taken for dead. */
const lease = { renewal: 0.25, retry: 0.025, outOfTouch: 0.6, grace: 0.2 }

export class Leases {
  /** A closing engine claims nothing more, and one that has given up its lease does not renew it. */
  closing = false
  released = false
  readonly #runtime: Runtime
  readonly #cells: Cells
  readonly #slots: Slots
  readonly #refresh: (cell: Cell) => void
  readonly #alarm = Latch.makeUnsafe()
  #nextClaimAt = 0
  #renewedAt: number | null = null
  #claimsFrom = 0

  constructor(runtime: Runtime, cells: Cells, slots: Slots, refresh: (cell: Cell) => void) {
    this.#runtime = runtime
    this.#cells = cells
    this.#slots = slots
    this.#refresh = refresh
  }

  /** Makes sure that due directives are looked for no later than this. */
  claimBy(at: number): void {
    if (at >= this.#nextClaimAt) return
    this.#nextClaimAt = at
    this.#alarm.openUnsafe()
  }

  hear(hint: Hint & { type: "commit" }): void {
    const cell = this.#cells.find(hint.directiveId)
    if (hint.claimable) this.claimBy(0)
    if (cell === undefined || hint.version <= cell.version) return
    cell.hinted = Math.max(cell.hinted, hint.version)
    if (this.#isFollowed(cell)) this.#refresh(cell)
  }

  #isFollowed({ holder, watchers }: Cell): boolean {
    return holder === this.#runtime.processId || watchers.size > 0
  }

  readonly renew: Effect.Effect<void, StorageError> = Effect.suspend(() => {
    const { storage, processId, policy, directiveIds } = this.#runtime
    if (this.released) return Effect.void
    const offered = directiveIds === null && !this.closing ? Math.min(this.#slots.free, claimBatch) : 0
    return Effect.map(storage.renew(processId, Math.ceil(policy.leaseSeconds * 1000), offered), (standing) =>
      this.#heed(standing)
    )
  })

  #heed({ held, freeElsewhere }: Standing): void {
    const { processId, directiveIds, now, policy } = this.#runtime
    if (this.#isOutOfTouch) this.#claimsFrom = now() + policy.leaseSeconds * 1000 * lease.grace
    this.#renewedAt = now()
    for (const id of held) if (this.#cells.find(id)?.holder !== processId) this.#adopt(id)
    // A process that was told which directives to run is the one that should run them.
    this.#slots.freeElsewhere = this.#slots.toShed = directiveIds === null ? freeElsewhere : 0
    let left = this.#slots.toShed
    for (const cell of this.#slots.waiting()) {
      if (left === 0) break
      if (cell.holder !== processId || cell.state?.index.running.size !== 0) continue
      this.#refresh(cell)
      left--
    }
  }

  #adopt(id: string): void {
    const cell = this.#cells.take(id)
    cell.stale = cell.claimed = true
    this.#refresh(cell)
  }

  /** After so long without a renewal the database may have been away, and the leases of live processes run out too. */
  get #isOutOfTouch(): boolean {
    const { now, policy } = this.#runtime
    return this.#renewedAt !== null && now() - this.#renewedAt > policy.leaseSeconds * 1000 * lease.outOfTouch
  }

  readonly #claim: Effect.Effect<void> = Effect.suspend(() => {
    const { storage, processId, directiveIds, now, policy } = this.#runtime
    this.#nextClaimAt = now() + policy.pollSeconds * 1000
    if (this.closing || this.#isOutOfTouch) return Effect.void
    if (now() < this.#claimsFrom) return Effect.sync(() => this.claimBy(this.#claimsFrom))
    // Alone, a process takes all that is due, since only the directives that it holds share its slots fairly.
    const shares = this.#slots.freeElsewhere > 0
    const limit = shares ? Math.min(this.#slots.free, claimBatch) : claimBatch
    return Effect.matchEffect(storage.claim({ processId, directiveIds, now: now(), limit }), {
      onFailure: () => Effect.void,
      onSuccess: (claimed) =>
        Effect.sync(() => {
          for (const id of claimed.directiveIds) this.#adopt(id)
          if (limit > 0 && claimed.directiveIds.length >= limit) this.claimBy(shares ? now() + claimPauseMillis : 0)
          this.claimBy(claimed.nextWakeAt ?? Infinity)
        })
    })
  })

  /** Hints may be lost, so the directives that this process holds or watches are compared with storage now and then. */
  readonly #compare: Effect.Effect<void> = Effect.suspend(() => {
    const followed = [...this.#cells.inUse()].filter((cell) => this.#isFollowed(cell) && !cell.busy)
    if (followed.length === 0) return Effect.void
    const before = followed.map(({ version, holder }) => ({ version, holder }))
    return Effect.match(this.#runtime.storage.heads(followed.map(({ id }) => id)), {
      onFailure: () => {},
      onSuccess: (heads) => {
        const byId = new Map(heads.map((head) => [head.directiveId, head]))
        followed.forEach((cell, index) => {
          const head = byId.get(cell.id)
          const hasMoved = cell.busy || cell.version !== before[index]?.version || cell.holder !== before[index].holder
          if (hasMoved || (head?.version === cell.version && head.holder === cell.holder) || !this.#isFollowed(cell)) {
            return
          }
          cell.stale = true
          this.#refresh(cell)
        })
      }
    })
  })

  /** Runs until it is interrupted. */
  run(onHint: (hint: Hint) => void): Effect.Effect<void> {
    const { storage, executor, policy, now } = this.#runtime
    const leaseMillis = policy.leaseSeconds * 1000
    const renewing = Effect.retry(this.renew, Schedule.spaced(leaseMillis * lease.retry)).pipe(
      Effect.ignore,
      Effect.delay(leaseMillis * lease.renewal),
      Effect.forever
    )
    const claiming = Effect.suspend(() => {
      if (this.#nextClaimAt <= now()) return Effect.andThen(this.#claim, Effect.yieldNow)
      this.#alarm.closeUnsafe()
      return Effect.asVoid(Effect.timeoutOption(this.#alarm.await, this.#nextClaimAt - now()))
    }).pipe(Effect.forever)
    const comparing = Effect.forever(Effect.delay(this.#compare, policy.pollSeconds * 1000))
    const hearing = Stream.runForEachArray(storage.hints, (hints) => Effect.sync(() => hints.forEach(onHint)))
    const loops = executor === null ? [comparing, hearing] : [comparing, hearing, renewing, claiming]
    return Effect.all(loops, { concurrency: "unbounded", discard: true })
  }
}
