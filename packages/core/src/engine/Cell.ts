/** A cell is one directive as this process knows it: its state, what storage last said of it, and who waits on it. */
import type * as Exit from "effect/Exit"
import type * as Fiber from "effect/Fiber"
import type { Command } from "../machines/Command.ts"
import type { State } from "../machines/state/State.ts"
import type { Caller } from "../model/caller.ts"
import type { ReeveError } from "../model/errors.ts"
import type { Fact } from "../model/facts.ts"
import type { Batch } from "../ports/Storage.ts"

/** A command, or a read, on its way through the loop. */
export interface Envelope {
  readonly command: Command | null
  /** Null for the engine's own, which are never given up on. */
  readonly caller: Caller | null
  readonly supervised: boolean
  /** Worked out as soon as the command has been applied, and handed over once that is durable. May throw a rejection. */
  readonly reply: (state: State, facts: ReadonlyArray<Fact>) => unknown
  readonly resume: (exit: Exit.Exit<unknown, ReeveError>) => void
  /** A reply for which this holds may come from memory, without asking storage whether there is anything newer. */
  readonly tolerates: (reply: unknown) => boolean
  readonly queuedAt: number
  /** The state has been read from storage since the envelope was queued. */
  confirmed: boolean
  done: boolean
}

/** Called whenever the cell has a new durable state, or has found that it has none. */
export type Watcher = (cell: Cell, error: ReeveError | null) => void

export interface Cell {
  readonly id: string
  /** Ahead of storage while `busy` with a commit. */
  state: State | null
  /** The state has to be loaded before anything is decided on it. */
  stale: boolean
  /** It has just been claimed, perhaps from a process that died. */
  claimed: boolean
  /** A round is open on it, or a load or a commit is in flight. */
  busy: boolean
  version: number
  /** The highest version that a hint has spoken of. */
  hinted: number
  holder: string | null
  wakeAt: number | null
  snapshotVersion: number
  /** The latest batch of the journal, which saves readers who keep up from asking storage. */
  tail: Batch | null
  /** Roughly the memory that its state takes, in characters of journal. */
  weight: number
  /** Commits lost in a row. */
  conflicts: number
  /** This process has reserved the directive, and ends that with its next commit. */
  reserved: boolean
  /** The keys of the blocked steps and limits that storage lists as waiting. */
  readonly listed: Set<string>
  queue: Array<Envelope>
  /** The envelopes whose commit is in flight. */
  sent: ReadonlyArray<Envelope>
  readonly watchers: Set<Watcher>
  timer: { readonly at: number; readonly fiber: Fiber.Fiber<void> } | null
}

export const newCell = (id: string): Cell => ({
  id,
  state: null,
  stale: false,
  claimed: false,
  busy: false,
  version: 0,
  hinted: 0,
  holder: null,
  wakeAt: null,
  snapshotVersion: 0,
  tail: null,
  weight: 0,
  conflicts: 0,
  reserved: false,
  listed: new Set(),
  queue: [],
  sent: [],
  watchers: new Set(),
  timer: null
})

/** Drops a state that has run ahead of what storage will accept. */
export function discard(cell: Cell): void {
  cell.state = cell.tail = null
  cell.version = cell.snapshotVersion = cell.weight = 0
  cell.stale = true
}

export function finish(envelope: Envelope, exit: Exit.Exit<unknown, ReeveError>): void {
  if (envelope.done) return
  envelope.done = true
  envelope.resume(exit)
}
