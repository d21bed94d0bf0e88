/**
 * Where directives are kept. A store knows no rule of Reeve's: every `body` is JSON text that it hands back unchanged.
 * `storageConformance` in `@reeve/core/testing` proves an implementation.
 */
import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import type * as Stream from "effect/Stream"
import type { StorageError } from "../model/errors.ts"

/** Consecutive events of one directive, or entries of one run's log. `last` is the number of the last of them. */
export interface Batch {
  readonly last: number
  readonly body: string
}

/** A question, approval or blocked step, kept where it can be found without loading its directive. */
export interface Item {
  /** Unique within its directive. Writing a key again replaces the item. */
  readonly key: string
  readonly kind: string
  readonly status: string
  readonly createdAt: number
  readonly body: string
}

/** One directive's change. It is applied whole or not at all. */
export interface Commit {
  readonly directiveId: string
  readonly ownerId: string
  /** The process that commits. */
  readonly processId: string
  /** The number of events that it was decided on. 0 creates the directive. */
  readonly expectedVersion: number
  /** The holder that it was decided on, alive or not. */
  readonly expectedHolder: string | null
  /** The process that runs its activities from now on. */
  readonly holder: string | null
  /** The new events; their `last` is the new version. Null when only the holder or `wakeAt` changes. */
  readonly events: Batch | null
  /** When it next needs a holder, in epoch milliseconds: 0 for now, null for never. */
  readonly wakeAt: number | null
  readonly status: string
  readonly createdAt: number
  /** The part of its listing that seldom changes. Null keeps the stored one. */
  readonly description: string | null
  /** The part of its listing that changes with every commit. */
  readonly progress: string
  readonly items: ReadonlyArray<Item>
  /** The state at the new version, which replaces any earlier snapshot. */
  readonly snapshot: string | null
}

export interface Head {
  readonly directiveId: string
  readonly version: number
  readonly holder: string | null
}

export interface Loaded extends Head {
  readonly createdAt: number
  readonly wakeAt: number | null
  /** Given only when loading from version 0. `last` is the version that it was taken at. */
  readonly snapshot: Batch | null
  /** Every batch past the snapshot or `after`, up to `version`, oldest first. */
  readonly journal: ReadonlyArray<Batch>
}

export interface LoadOptions {
  /** A version that the caller already has, or 0. */
  readonly after: number
  /**
   * Before reading, keeps other processes from committing to the directive until this one has, or `millis` have passed.
   * It has no effect while another process's reservation stands. This is how the loser of a conflict gets its turn.
   */
  readonly reserve?: { readonly processId: string; readonly millis: number } | undefined
}

/** The batches whose `last` is above `after` and below `before`: at most `limit`, from the given end. */
export interface Range {
  readonly after: number
  readonly before: number | null
  readonly limit: number
  readonly newestFirst: boolean
}

export interface ListQuery {
  /** Null for every owner's. */
  readonly ownerId: string | null
  readonly status: string | null
  readonly limit: number
  readonly offset: number
}

export interface Listing {
  readonly directiveId: string
  readonly description: string
  readonly progress: string
}

export interface ItemQuery {
  readonly ownerId: string
  readonly status: string
  readonly kind: string | null
  readonly directiveIds: ReadonlyArray<string> | null
  readonly limit: number
  readonly offset: number
}

export interface OutputBatch extends Batch {
  readonly directiveId: string
  readonly runId: string
}

export interface Standing {
  /** The directives that the process holds and whose `wakeAt` has come. A claim whose reply was lost comes to light here. */
  readonly held: ReadonlyArray<string>
  /** The free slots that the other live processes last offered. */
  readonly freeElsewhere: number
}

export interface ClaimQuery {
  readonly processId: string
  /** The engine's clock, which `wakeAt` is compared with. Leases expire by the store's own clock. */
  readonly now: number
  readonly limit: number
  /** Null for any directive. */
  readonly directiveIds: ReadonlyArray<string> | null
}

export interface Claimed {
  readonly directiveIds: ReadonlyArray<string>
  /** The earliest `wakeAt` that is later than `now`. */
  readonly nextWakeAt: number | null
}

/** Says that a directive has new events, or that a run has new output. */
export type Hint =
  | {
      readonly type: "commit"
      readonly directiveId: string
      readonly ownerId: string
      readonly version: number
      /** True when it has no holder and its `wakeAt` is set. */
      readonly claimable: boolean
    }
  | { readonly type: "output"; readonly directiveId: string; readonly runId: string }

type Call<A> = Effect.Effect<A, StorageError>

export interface StorageService {
  /**
   * Applies the commits, each for a different directive, durably and in one round trip. The result says for each whether
   * it was applied. One is not when its version or holder is not the expected one, or another process has reserved the
   * directive; that leaves the others alone. After a failure, all of them have had their effect or none has.
   */
  commit(commits: ReadonlyArray<Commit>): Call<ReadonlyArray<boolean>>
  /** A consistent reading of one directive, or null when there is none. */
  load(directiveId: string, options: LoadOptions): Call<Loaded | null>
  journal(directiveId: string, range: Range): Call<ReadonlyArray<Batch>>
  /** Leaves out those that do not exist. */
  heads(directiveIds: ReadonlyArray<string>): Call<ReadonlyArray<Head>>
  /** Newest first, by `createdAt` and then id. `total` counts all that match. */
  list(query: ListQuery): Call<{ readonly listings: ReadonlyArray<Listing>; readonly total: number }>
  /** The items' bodies, oldest first, by `createdAt` and then key. */
  items(query: ItemQuery): Call<ReadonlyArray<string>>
  /** Deletes a directive with its journal, snapshot, items and output. */
  purge(directiveId: string): Call<void>
  /** A batch that is already there, or whose directive is not, is ignored. */
  appendOutput(batches: ReadonlyArray<OutputBatch>): Call<void>
  output(directiveId: string, runId: string, range: Range): Call<ReadonlyArray<Batch>>
  /**
   * Marks a process as alive for `leaseMillis`, with `freeSlots` (0 unless given) to offer. With a lease of 0 it gives up,
   * and all that it holds can be claimed.
   */
  renew(processId: string, leaseMillis: number, freeSlots?: number): Call<Standing>
  /**
   * Makes the process the holder of directives whose `wakeAt` has come and whose holder is null or not alive, longest
   * due first. No two processes get the same one, and a process that is not alive itself gets none.
   */
  claim(query: ClaimQuery): Call<Claimed>
  /** A small value that belongs to an owner rather than a directive. */
  readValue(ownerId: string, key: string): Call<string | null>
  /** Replaces `expected` by `value`, where null is no value. False when the stored one was not `expected`. */
  swapValue(ownerId: string, key: string, expected: string | null, value: string | null): Call<boolean>
  /**
   * Changes made through other instances of the store; its own may come too. Hints may be lost or repeated, and a store
   * may give none at all, since the engine also polls. The stream ends only when it is interrupted.
   */
  readonly hints: Stream.Stream<Hint>
  /**
   * Runs in the caller's fiber before each call to a service. A store has it if a caller can hold something that the
   * store needs, such as its only connection, so that the call is refused rather than left waiting for itself.
   */
  readonly admit?: Call<void> | undefined
  /** The files that hold its data, which runners keep from their agents. */
  readonly files?: ReadonlyArray<string> | undefined
  /** Values to mask in logs, events and replies, such as the database's password. */
  readonly secrets?: ReadonlyArray<string> | undefined
}

export class Storage extends Context.Service<Storage, StorageService>()("@reeve/core/Storage") {}
