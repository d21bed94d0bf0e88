/**
 * The engine's loop: apply the commands that have gathered, fill the free slots, commit it all in one group, and only
 * then reply and let the activities follow. While a group is in flight the next one gathers, with no timer.
 */
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { Moment } from "../machines/Moment.ts"
import { dueNotice, needsHolder, nextDue, wantsSlot } from "../machines/schedule.ts"
import type { State } from "../machines/state/State.ts"
import { type ReeveError, StorageError } from "../model/errors.ts"
import type { Fact } from "../model/facts.ts"
import type { Commit } from "../ports/Storage.ts"
import { type Cell, discard, type Envelope, finish } from "./Cell.ts"
import { type Custody, encodeCommit, noteCommit } from "./journal/encode.ts"
import { foldLoaded, loadCell } from "./journal/load.ts"
import { type Fate, persistently, pursue } from "./journal/persist.ts"
import { applyEnvelope, applyOwn, canStand, fireTimers, newRound, type Round } from "./Round.ts"
import type { Runtime } from "./Runtime.ts"
import type { Slots } from "./Slots.ts"

const largestGroup = 256
/** A group of this size leaves without waiting, so that the database works on it while this process prepares the next. */
const earlyGroup = 64
const groupsInFlight = 4

/** How long a directive rests after a commit or a command that failed for good, so that it cannot spin. */
const restMillis = 1_000

export interface Listener {
  /** The cell's state is durable. `facts` were just committed here; after a reload anything else may have changed too. */
  settled(cell: Cell, facts: ReadonlyArray<Fact>, reloaded: boolean): void
  /** The cell cannot be read. */
  failed(cell: Cell, error: ReeveError): void
}

interface Pending {
  readonly round: Round
  readonly commit: Commit
}

const isOpen = ({ done, confirmed }: Envelope): boolean => !done && !confirmed

const needsLatest = (envelope: Envelope): boolean =>
  isOpen(envelope) && envelope.command === null && !envelope.tolerates(undefined)

export class CommitLoop {
  /** A closing engine starts no run, and holds a directive only to send its notices. */
  closing = false
  /** Its activities have ended, so the runs of the directives that it holds go back in line. */
  handingOver = false
  halted = false
  readonly #runtime: Runtime
  readonly #slots: Slots
  readonly #listener: Listener
  readonly #dirty = new Set<Cell>()
  #inFlight = 0
  #scheduled = false

  constructor(runtime: Runtime, slots: Slots, listener: Listener) {
    this.#runtime = runtime
    this.#slots = slots
    this.#listener = listener
  }

  /** Has the cell looked at in the next round. One that is busy is looked at when it settles. */
  touch(cell: Cell): void {
    if (!cell.busy) this.#dirty.add(cell)
    this.schedule()
  }

  isTouched(cell: Cell): boolean {
    return this.#dirty.has(cell)
  }

  schedule(): void {
    if (this.#scheduled) return
    this.#scheduled = true
    this.#runtime.defer(() => {
      this.#scheduled = false
      if (this.halted) return
      if (this.#inFlight === 0 || (this.#inFlight < groupsInFlight && this.#dirty.size >= earlyGroup)) this.#turn()
    })
  }

  /** Whether this process may run the directive's activities. */
  mayHold({ id, holder }: Cell): boolean {
    const { executor, directiveIds, processId } = this.#runtime
    return executor !== null && (holder === processId || (holder === null && (directiveIds?.includes(id) ?? true)))
  }

  #turn(): void {
    const { now, newId, policy, defaults, notifier, executor } = this.#runtime
    // A process that runs nothing cannot know whether the ones that do have a notifier.
    const notifies = notifier !== undefined || executor === null
    const moment: Moment = { now: now(), newId, policy, defaults, notifies, caller: null, supervised: false }
    const rounds = new Map<Cell, Round>()
    for (const cell of this.#dirty) {
      if (rounds.size >= largestGroup) break
      this.#dirty.delete(cell)
      if (this.#mustLoad(cell)) this.#load(cell, 0)
      else this.#apply(rounds, cell, moment)
    }
    this.#fillSlots(rounds, moment)
    const group = [...rounds.values()].flatMap((round) => this.#close(round, moment.now) ?? [])
    if (group.length > 0) this.#send(group)
    if (this.#dirty.size > 0) this.schedule()
  }

  /** A new directive's commit needs no load, since it fails if the id is taken. Nor does a command on a known one. */
  #mustLoad(cell: Cell): boolean {
    if (cell.stale || cell.hinted > cell.version) return true
    const { state, queue } = cell
    if (state !== null) return queue.length > 0 && queue.every(needsLatest)
    const first = queue.find(isOpen)
    return first !== undefined && first.command?.type !== "create"
  }

  /** Runs the machines for a cell. A bug in them fails the one command, and costs the cell its state. */
  #guard(rounds: Map<Cell, Round>, cell: Cell, envelope: Envelope | null, step: (round: Round) => void): boolean {
    const round = rounds.getOrInsertComputed(cell, newRound)
    cell.busy = true
    try {
      step(round)
      return true
    } catch (defect) {
      rounds.delete(cell)
      this.#runtime.fork(Effect.logError(`A command on directive "${cell.id}" failed.`, defect))
      if (envelope) finish(envelope, Exit.die(defect))
      this.#redo(round, envelope?.caller ? 0 : restMillis)
      return false
    }
  }

  #apply(rounds: Map<Cell, Round>, cell: Cell, moment: Moment): void {
    if (!this.#guard(rounds, cell, null, (round) => fireTimers(round, moment))) return
    const { queue } = cell
    for (const envelope of queue) {
      if (!envelope.done && !this.#guard(rounds, cell, envelope, (round) => applyEnvelope(round, envelope, moment))) {
        cell.queue = queue
        return
      }
    }
    cell.queue = []
    if (this.handingOver && cell.state && cell.holder === this.#runtime.processId) {
      this.#guard(rounds, cell, null, (round) => applyOwn(round, { type: "handOver" }, moment))
    }
    this.#enlist(cell)
  }

  #enlist(cell: Cell): void {
    if (cell.state && !this.closing && this.mayHold(cell) && wantsSlot(cell.state)) {
      this.#slots.want(cell, cell.state.ownerId)
    }
  }

  #fillSlots(rounds: Map<Cell, Round>, moment: Moment): void {
    const slots = this.#slots
    const isAmple = slots.canServe && slots.suffice
    while (slots.canServe && !this.closing) {
      const cell = slots.next()
      // One that is passed over gets back in line when it settles.
      if (!cell?.state || !this.mayHold(cell)) continue
      const { state } = cell
      if (!rounds.has(cell) && (cell.holder === null || cell.busy || cell.stale || this.#dirty.has(cell))) continue
      this.#guard(rounds, cell, null, (round) => {
        do {
          if (!applyOwn(round, { type: "startNext", freeSlots: slots.free }, moment)) return
          slots.free--
          round.started++
        } while (isAmple && slots.free > 0 && state.index.queued > 0)
        this.#enlist(cell)
      })
    }
  }

  #custody(cell: Cell, state: State, now: number): Custody {
    const needed = needsHolder(state, now)
    const isWorking = (state.index.running.size > 0 && cell.holder !== null) || dueNotice(state, now) !== undefined
    const holds = needed && (isWorking || !(this.closing || this.#sheds(cell, state)))
    const holder = this.mayHold(cell) ? (holds ? this.#runtime.processId : null) : cell.holder
    return { holder, wakeAt: needed || holder !== null ? 0 : nextDue(state, now) }
  }

  /** A directive that only waits for a slot here is left for a process that has one. */
  #sheds(cell: Cell, state: State): boolean {
    const slots = this.#slots
    return slots.free === 0 && state.index.running.size === 0 && this.mayHold(cell) && slots.toShed-- > 0
  }

  /** Makes a round's commit, or answers at once when there is nothing to write. */
  #close(round: Round, now: number): Pending | undefined {
    const { cell, facts, replies } = round
    const custody = cell.state && this.#custody(cell, cell.state, now)
    const moved = custody && (custody.holder !== cell.holder || custody.wakeAt !== cell.wakeAt)
    if (cell.state && custody && (facts.length > 0 || moved || cell.reserved)) {
      cell.sent = replies.map(({ envelope }) => envelope)
      return { round, commit: encodeCommit(cell, cell.state, facts, custody, this.#runtime.processId, now) }
    }
    if (replies.every(canStand)) this.#settle(cell, [], false, round)
    else {
      cell.queue = [...replies.map(({ envelope }) => envelope), ...cell.queue]
      this.#load(cell, 0)
    }
    return undefined
  }

  #send(group: ReadonlyArray<Pending>): void {
    const { storage, fork } = this.#runtime
    this.#inFlight++
    const onFailure = (error: StorageError): void => {
      for (const { round } of group) this.#giveUpOn(round.cell.sent, error, "may yet take effect")
      for (const cell of [...this.#dirty, ...group.map(({ round }) => round.cell)]) {
        this.#giveUpOn(cell.queue, error, "had no effect")
      }
    }
    const done = (applied: ReadonlyArray<boolean>): void => {
      this.#inFlight--
      group.forEach((pending, index) => {
        if (applied[index]) this.#meet(pending, { type: "committed", since: null })
        else fork(Effect.map(pursue(this.#runtime, pending.commit, onFailure), (fate) => this.#meet(pending, fate)))
      })
      if (this.#dirty.size > 0 || this.#slots.canServe) this.schedule()
    }
    // When the group is refused as a whole, each commit is tried alone, so that bad data fails only its own directive.
    const committing = persistently(storage.commit(group.map(({ commit }) => commit)), onFailure)
    fork(Effect.match(committing, { onSuccess: done, onFailure: () => done([]) }))
  }

  #meet({ round, commit }: Pending, fate: Fate): void {
    const { cell } = round
    cell.sent = []
    if (fate.type === "committed") {
      noteCommit(cell, commit)
      if (fate.since) foldLoaded(cell, fate.since, fate.since.journal.slice(1))
      // The slots go back so that the activities can take them: a run that was ended meanwhile never starts.
      this.#slots.free += round.started
      this.#settle(cell, round.facts, fate.since !== null, round)
      return
    }
    if (fate.type === "lost") cell.conflicts++
    else {
      this.#runtime.fork(Effect.logError(`Storage refused a change to directive "${cell.id}": ${fate.error.message}`))
      // Reads that only shared the round are made again.
      const commands = round.replies.filter(({ envelope }) => envelope.command !== null)
      for (const { envelope } of commands.length > 0 ? commands : round.replies) finish(envelope, Exit.fail(fate.error))
    }
    this.#redo(round, fate.type === "lost" ? 0 : restMillis)
  }

  #settle(cell: Cell, facts: ReadonlyArray<Fact>, reloaded: boolean, round: Round | null): void {
    cell.busy = false
    this.#enlist(cell)
    const mustHandOver = this.handingOver && cell.holder === this.#runtime.processId && cell.state?.index.running.size
    if (reloaded || mustHandOver || cell.queue.length > 0 || cell.hinted > cell.version || cell.stale) this.touch(cell)
    if (this.#slots.canServe) this.schedule()
    this.#listener.settled(cell, facts, reloaded)
    for (const { envelope, exit } of round?.replies ?? []) finish(envelope, exit)
  }

  /** Forgets what a round did, and has its commands decided again on what storage holds. */
  #redo({ cell, replies, started }: Round, afterMillis: number): void {
    this.#slots.free += started
    cell.queue = [...replies.map(({ envelope }) => envelope), ...cell.queue]
    discard(cell)
    this.#load(cell, afterMillis)
    this.schedule()
  }

  #load(cell: Cell, afterMillis: number): void {
    cell.busy = true
    let waiting: ReadonlyArray<Envelope> = []
    const load = Effect.suspend(() => {
      waiting = [...cell.queue]
      cell.hinted = 0
      cell.stale = false
      return loadCell(this.#runtime, cell)
    })
    const onFailure = (error: StorageError): void => {
      for (const envelope of cell.queue) if (envelope.command === null) finish(envelope, Exit.fail(error))
      this.#giveUpOn(cell.queue, error, "had no effect")
    }
    const loading = Effect.match(persistently(load, onFailure), {
      onSuccess: () => {
        for (const envelope of waiting) envelope.confirmed = true
        this.#settle(cell, [], true, null)
      },
      onFailure: (error) => {
        Object.assign(cell, { busy: false, stale: true })
        for (const envelope of cell.queue.splice(0)) finish(envelope, Exit.fail(error))
        this.#listener.failed(cell, error)
      }
    })
    this.#runtime.fork(afterMillis > 0 ? Effect.delay(loading, afterMillis) : loading)
  }

  /** Callers do not wait for ever on a database that is away. The engine's own commands do. */
  #giveUpOn(envelopes: ReadonlyArray<Envelope>, { message }: StorageError, effect: string): void {
    const { now, policy } = this.#runtime
    for (const envelope of envelopes) {
      const { caller, command, queuedAt } = envelope
      if (caller === null || caller.run || queuedAt + policy.storagePatienceSeconds * 1000 > now()) continue
      const text = command === null ? message : `${message} The command ${effect}.`
      finish(envelope, Exit.fail(new StorageError({ message: text, retryable: true })))
    }
  }
}
