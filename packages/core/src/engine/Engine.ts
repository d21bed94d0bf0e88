/** The engine as the services use it, and the wiring of its parts: loop, leases, activities and logs. */
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Latch from "effect/Latch"
import * as Result from "effect/Result"
import { attempt } from "../machines/attempt.ts"
import type { Command } from "../machines/Command.ts"
import { notFound } from "../machines/find.ts"
import { checkAccess } from "../machines/rights.ts"
import { nextDue } from "../machines/schedule.ts"
import type { State } from "../machines/state/State.ts"
import type { Caller } from "../model/caller.ts"
import { type ReeveError, StorageError } from "../model/errors.ts"
import type { Fact } from "../model/facts.ts"
import { isDirectiveId } from "../model/fields.ts"
import type { Batch, Hint } from "../ports/Storage.ts"
import { Activities } from "./activities/Activities.ts"
import type { Host } from "./activities/Activity.ts"
import { Notices } from "./activities/Notices.ts"
import { OutputLog } from "./activities/OutputLog.ts"
import { type Cell, type Envelope, finish, type Watcher } from "./Cell.ts"
import { Cells } from "./Cells.ts"
import { CommitLoop } from "./CommitLoop.ts"
import { Leases } from "./Leases.ts"
import type { Runtime } from "./Runtime.ts"
import { Slots } from "./Slots.ts"

/** How long a closing engine waits for its last commits and notices. */
const handOverMillis = 5_000
/** A timer for a later moment is set again after this long. */
const longestTimerMillis = 24 * 3600 * 1000

type Reply<A> = (state: State, facts: ReadonlyArray<Fact>) => A
type Call<A> = Effect.Effect<A, ReeveError>

const never = (): boolean => false
const always = (): boolean => true
const nothing = (): void => {}
const isUndefined = (value: unknown): boolean => value === undefined

export class Engine {
  readonly runtime: Runtime
  readonly #cells = new Cells()
  readonly #loop: CommitLoop
  readonly #leases: Leases
  readonly #activities: Activities | null
  readonly #notices: Notices
  readonly #listeners = new Set<(hint: Hint) => void>()
  readonly #idle = Latch.makeUnsafe()
  #closed = false

  constructor(runtime: Runtime, toolsFor: Host["toolsFor"]) {
    this.runtime = runtime
    const slots = new Slots(runtime.concurrency)
    const host: Host = {
      runtime,
      output: new OutputLog(runtime, ({ directiveId, runId }) =>
        this.#announce({ type: "output", directiveId, runId })
      ),
      post: (id, command, supervised = false, done = nothing) =>
        void this.#enqueue(id, command, null, supervised, nothing, done, always),
      toolsFor
    }
    this.#loop = new CommitLoop(runtime, slots, {
      settled: (cell, facts, reloaded) => this.#settled(cell, facts, reloaded),
      failed: (cell, error) => this.#failed(cell, error)
    })
    this.#leases = new Leases(runtime, this.#cells, slots, (cell) => this.#loop.touch(cell))
    this.#activities = runtime.executor && new Activities(host, runtime.executor, slots, () => this.#loop.schedule())
    this.#notices = new Notices(host)
  }

  /** Applies a command, and gives its reply once that is durable. Interrupting the wait withdraws one that is still queued. */
  submit<A>(
    directiveId: string,
    command: Command | null,
    caller: Caller | null,
    reply: Reply<A>,
    supervised = false
  ): Call<A> {
    return Effect.callback<A, ReeveError>((resume) => {
      const masked = caller?.run ? this.runtime.mask.deep(command) : command
      // The envelope's exit is that of `reply`.
      const done = (exit: Exit.Exit<unknown, ReeveError>): void => resume(exit as Exit.Exit<A, ReeveError>)
      const envelope = this.#enqueue(directiveId, masked, caller, supervised, reply, done, never)
      return Effect.sync(() => {
        envelope.done = true
      })
    })
  }

  /** Reads the latest durable state, whichever process wrote it. */
  read<A>(directiveId: string, caller: Caller | null, view: (state: State) => A): Call<A> {
    return this.submit(directiveId, null, caller, view)
  }

  /** Applies a command in turn with those already queued here. It is waited for only if another process holds the directive. */
  tell(directiveId: string, command: Command, caller: Caller): Call<void> {
    if (this.#cells.find(directiveId)?.holder !== this.runtime.processId) {
      return this.submit(directiveId, command, caller, nothing)
    }
    return Effect.sync(() => void this.#enqueue(directiveId, command, caller, false, nothing, nothing, always))
  }

  /** Waits for the first durable state of which `check` gives a value. It outlasts a database that is away. */
  watch<A>(
    directiveId: string,
    caller: Caller | null,
    check: (state: State, tail: Batch | null) => A | undefined
  ): Call<A> {
    return Effect.callback<A, ReeveError>((resume) => {
      let cell: Cell | undefined
      let envelope: Envelope | undefined
      const leave = (): void => {
        if (envelope) envelope.done = true
        if (cell?.watchers.delete(watcher)) this.#release(cell)
      }
      const watcher: Watcher = ({ state, tail }, error) => {
        const seen = error ? Result.fail(error) : attempt(() => check(checkAccess(state, directiveId, caller), tail))
        if (Result.isFailure(seen)) {
          leave()
          resume(Effect.fail(seen.failure))
        } else if (seen.success !== undefined) {
          leave()
          resume(Effect.succeed(seen.success))
        }
      }
      const enter = (exit: Exit.Exit<unknown, ReeveError>): void => {
        const error = Exit.findErrorOption(exit).valueOrUndefined
        const isOutage = error?._tag === "StorageError" && error.retryable
        if (Exit.isFailure(exit) && !isOutage) return resume(Exit.failCause(exit.cause))
        cell = this.#cells.take(directiveId)
        cell.watchers.add(watcher)
        if (!isOutage) watcher(cell, null)
      }
      envelope = this.#enqueue(directiveId, null, caller, false, (state) => check(state, null), enter, isUndefined)
      return Effect.sync(leave)
    })
  }

  /** Hears of commits and output, made here or hinted at by storage, until the returned function is called. */
  listen(listener: (hint: Hint) => void): () => void {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  /** Waits until the activities that were interrupted here have ended their processes and saved their work. */
  quiet(directiveId: string): Effect.Effect<void> {
    return this.#activities?.quiet(directiveId) ?? Effect.void
  }

  /** Has the directive read again, after a change that is not in its journal. */
  forget(directiveId: string): void {
    const cell = this.#cells.take(directiveId)
    cell.stale = true
    this.#loop.touch(cell)
  }

  #enqueue(
    id: string,
    command: Command | null,
    caller: Caller | null,
    supervised: boolean,
    reply: Reply<unknown>,
    resume: Envelope["resume"],
    tolerates: Envelope["tolerates"]
  ): Envelope {
    const envelope = {
      command,
      caller,
      supervised,
      reply,
      resume,
      tolerates,
      queuedAt: this.runtime.now(),
      confirmed: false,
      done: false
    }
    if (this.#closed) finish(envelope, Exit.fail(closed()))
    else if (!isDirectiveId(id)) finish(envelope, Exit.fail(notFound("directive", id)))
    else {
      const cell = this.#cells.take(id)
      cell.queue.push(envelope)
      this.#loop.touch(cell)
    }
    return envelope
  }

  #settled(cell: Cell, facts: ReadonlyArray<Fact>, reloaded: boolean): void {
    if (this.#closed) return
    const { id: directiveId, state, version, wakeAt, holder } = cell
    this.#activities?.follow(cell, facts)
    if (reloaded) this.#activities?.follow(cell, null)
    if (reloaded && cell.claimed && state) {
      cell.claimed = false
      this.#activities?.reapStopped(state)
    }
    this.#notices.follow(cell)
    this.#setTimer(cell)
    if (holder === null && wakeAt !== null && this.#loop.mayHold(cell)) this.#leases.claimBy(wakeAt)
    for (const watcher of cell.watchers) watcher(cell, null)
    if (state && facts.length > 0) {
      this.#announce({ type: "commit", directiveId, ownerId: state.ownerId, version, claimable: false })
    }
    this.#release(cell)
  }

  #failed(cell: Cell, error: ReeveError): void {
    this.runtime.fork(Effect.logError(error.message))
    for (const watcher of cell.watchers) watcher(cell, error)
    this.#release(cell)
  }

  #announce(hint: Hint): void {
    for (const listener of this.#listeners) listener(hint)
  }

  /** A directive that nobody holds has no timer: storage knows when it is due. One that is early is left to fire idly. */
  #setTimer(cell: Cell): void {
    const { now, fork, processId } = this.runtime
    const isHeld = cell.holder === processId
    const due = cell.state && isHeld ? nextDue(cell.state, now()) : null
    if (isHeld && (cell.timer?.at ?? Infinity) <= (due ?? Infinity)) return
    cell.timer?.fiber.interruptUnsafe()
    cell.timer = null
    if (due === null) return
    const fire = Effect.sync(() => {
      cell.timer = null
      this.#loop.touch(cell)
    })
    cell.timer = { at: due, fiber: fork(Effect.delay(fire, Math.min(Math.max(1, due - now()), longestTimerMillis))) }
  }

  #release(cell: Cell): void {
    const isHeld = cell.holder === this.runtime.processId
    if (isHeld || cell.busy || cell.queue.length > 0 || this.#loop.isTouched(cell)) return
    if (cell.watchers.size === 0) this.#cells.release(cell)
    if (this.#loop.closing && !this.#hasWork()) this.#idle.openUnsafe()
  }

  #hasWork(): boolean {
    for (const { holder, busy, queue } of this.#cells.inUse()) {
      if (holder === this.runtime.processId || busy || queue.length > 0) return true
    }
    return false
  }

  /** Takes a lease, which also shows that storage works. */
  readonly open: Effect.Effect<void, StorageError> = Effect.suspend(() =>
    this.#activities ? this.#leases.renew : Effect.void
  )

  /** Begins to claim directives, hear of changes and watch for silent agents. */
  start(): void {
    const { fork, now } = this.runtime
    fork(
      this.#leases.run((hint) => {
        if (hint.type === "commit") this.#leases.hear(hint)
        this.#announce(hint)
      })
    )
    const activities = this.#activities
    if (activities === null) return
    fork(
      Effect.forever(
        Effect.suspend(() => Effect.sleep(activities.endSilent((id) => this.#cells.find(id)?.state) - now()))
      )
    )
  }

  /** Interrupts the runs, which saves their work, and gives up the directives so that another process goes on at once. */
  readonly handOver: Effect.Effect<void> = Effect.gen({ self: this }, function* () {
    const { storage, processId } = this.runtime
    if (this.#closed) return
    this.#loop.closing = true
    this.#leases.closing = true
    if (this.#activities) yield* Effect.timeoutOption(this.#activities.stopAll, 6 * handOverMillis)
    this.#loop.handingOver = true
    for (const cell of this.#cells.inUse()) if (cell.holder === processId) this.#loop.touch(cell)
    this.#idle.closeUnsafe()
    if (this.#hasWork()) yield* Effect.timeoutOption(this.#idle.await, handOverMillis)
    this.halt()
    if (this.#activities) yield* Effect.ignore(Effect.timeoutOption(storage.renew(processId, 0), handOverMillis))
  })

  /** Stops deciding, interrupts what still runs, and fails every call that still waits. */
  halt(): void {
    this.#closed = true
    this.#loop.halted = true
    this.#leases.released = true
    this.#activities?.interruptAll()
    for (const cell of this.#cells.inUse()) {
      for (const envelope of [...cell.sent, ...cell.queue]) finish(envelope, Exit.fail(closed()))
      for (const watcher of cell.watchers) watcher(cell, closed())
    }
  }

  get isClosed(): boolean {
    return this.#closed
  }
}

export const closed = (): StorageError => new StorageError({ message: "This Reeve has been closed.", retryable: false })
