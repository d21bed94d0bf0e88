/**
 * Moves everything from one storage to another as a stream of records. Journals and logs go as they are. Listings, the
 * inbox and snapshots are worked out again from the journal, so nothing arrives that the engine could not read.
 */
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import * as Stream from "effect/Stream"
import { needsHolder, nextDue } from "../../machines/schedule.ts"
import { replay } from "../../machines/state/evolve.ts"
import { decoder } from "../../model/decode.ts"
import { Conflict, InvalidInput, type StorageError } from "../../model/errors.ts"
import { Count, DirectiveId } from "../../model/fields.ts"
import { type Batch, type Commit, type Range, Storage, type StorageService } from "../../ports/Storage.ts"
import { type Cell, newCell } from "../Cell.ts"
import { supervisorKey } from "../supervisorSettings.ts"
import { encodeCommit, noteCommit } from "./encode.ts"
import { entryOf } from "./load.ts"

const format = 1
const page = 200
const importer = "import"

const batch = { directiveId: DirectiveId, last: Count, body: Schema.String }

const TransferRecord = Schema.Union([
  Schema.Struct({ type: Schema.Literal("start"), format: Count }),
  Schema.Struct({ type: Schema.Literal("events"), ...batch }),
  Schema.Struct({ type: Schema.Literal("output"), runId: Schema.String, ...batch }),
  /** Closes a directive's records. Until then no engine runs it. */
  Schema.Struct({ type: Schema.Literal("directive"), directiveId: DirectiveId, version: Count }),
  Schema.Struct({ type: Schema.Literal("supervisor"), ownerId: Schema.String, settings: Schema.String }),
  Schema.Struct({ type: Schema.Literal("end") })
])
export type TransferRecord = typeof TransferRecord.Type

const decodeRecord = decoder(TransferRecord, "The record")

type Records = Stream.Stream<TransferRecord, StorageError>

const batchesOf = (
  read: (range: Range) => Effect.Effect<ReadonlyArray<Batch>, StorageError>
): Stream.Stream<Batch, StorageError> =>
  Stream.paginate(0, (after) =>
    Effect.map(read({ after, before: null, limit: page, newestFirst: false }), (found) => [
      found,
      Option.fromUndefinedOr(found.length < page ? undefined : found.at(-1)?.last)
    ])
  )

function directiveRecords(storage: StorageService, directiveId: string, owners: Set<string>): Records {
  const runIds: Array<string> = []
  let version = 0
  const events = Stream.map(
    batchesOf((range) => storage.journal(directiveId, range)),
    (found): TransferRecord => {
      for (const fact of entryOf(found).facts) {
        if (fact.type === "directive_created") owners.add(fact.ownerId)
        if (fact.type === "run_started") runIds.push(fact.runId)
      }
      version = found.last
      return { type: "events", directiveId, last: found.last, body: found.body }
    }
  )
  const output = Stream.flatMap(
    Stream.suspend(() => Stream.fromArray(runIds)),
    (runId) =>
      Stream.map(
        batchesOf((range) => storage.output(directiveId, runId, range)),
        ({ last, body }): TransferRecord => ({ type: "output", directiveId, runId, last, body })
      )
  )
  // One that was purged since it was listed has no records.
  const closing = Stream.suspend((): Records =>
    version === 0 ? Stream.empty : Stream.succeed({ type: "directive", directiveId, version })
  )
  return events.pipe(Stream.concat(output), Stream.concat(closing))
}

/** Every owner's directives, logs and supervisor settings. Stop the engines first: later changes are left behind. */
export const exportAll: Stream.Stream<TransferRecord, StorageError, Storage> = Stream.unwrap(
  Effect.gen(function* () {
    const storage = yield* Storage
    const ids = new Set<string>()
    for (let offset = 0; ; offset += 10 * page) {
      const { listings } = yield* storage.list({ ownerId: null, status: null, limit: 10 * page, offset })
      for (const { directiveId } of listings) ids.add(directiveId)
      if (listings.length < 10 * page) break
    }
    const owners = new Set(["default"])
    const settings = Stream.flatMap(
      Stream.suspend(() => Stream.fromIterable(owners)),
      (ownerId) =>
        Stream.fromArrayEffect(
          Effect.map(storage.readValue(ownerId, supervisorKey), (found): Array<TransferRecord> =>
            found === null ? [] : [{ type: "supervisor", ownerId, settings: found }]
          )
        )
    )
    return Stream.succeed<TransferRecord>({ type: "start", format }).pipe(
      Stream.concat(Stream.flatMap(Stream.fromIterable(ids), (id) => directiveRecords(storage, id, owners))),
      Stream.concat(settings),
      Stream.concat(Stream.succeed<TransferRecord>({ type: "end" }))
    )
  })
)

export interface ImportReport {
  readonly imported: number
  /** Those that the storage already had in full. */
  readonly alreadyThere: number
}

type Failure = InvalidInput | Conflict | StorageError

const invalid = (message: string): InvalidInput => new InvalidInput({ message })

class Import {
  readonly report = { imported: 0, alreadyThere: 0 }
  stage: "start" | "body" | "end" = "start"
  readonly #storage: StorageService
  #cell: Cell | null = null
  /** The version that the storage had of the directive before. */
  #stored = 0

  constructor(storage: StorageService) {
    this.#storage = storage
  }

  #commit(cell: Cell, commit: Commit): Effect.Effect<boolean, StorageError> {
    noteCommit(cell, commit)
    return Effect.map(this.#storage.commit([commit]), ([applied]) => applied === true)
  }

  /** What is there already is compared and passed over, so an import that was cut off can be run again. */
  readonly #events = Effect.fnUntraced(
    { self: this },
    function* (
      this: Import,
      { directiveId, last, body }: TransferRecord & { type: "events" }
    ): Effect.fn.Return<void, Failure> {
      if (this.#cell?.id !== directiveId) {
        this.#cell = newCell(directiveId)
        this.#stored = (yield* this.#storage.heads([directiveId]))[0]?.version ?? 0
      }
      const cell = this.#cell
      const commit = yield* Effect.try({
        try() {
          const entry = entryOf({ last, body })
          const state = (cell.state = replay(cell.state, entry))
          if (state.id !== directiveId || state.sequence !== last) {
            throw new Error(`Events up to ${last} are missing or out of order.`)
          }
          return {
            ...encodeCommit(cell, state, entry.facts, { holder: null, wakeAt: null }, importer, entry.at),
            events: { last, body }
          }
        },
        catch: (cause) => invalid(`The events of directive "${directiveId}" cannot be read. ${String(cause)}`)
      })
      const differs = new Conflict({
        message: `The database already has a different directive "${directiveId}". Nothing of it was changed.`
      })
      if (cell.version >= this.#stored) return (yield* this.#commit(cell, commit)) ? undefined : yield* differs
      const [there] = yield* this.#storage.journal(directiveId, {
        after: cell.version,
        before: null,
        limit: 1,
        newestFirst: false
      })
      if (there?.body !== body) return yield* differs
      noteCommit(cell, commit)
    }
  )

  readonly #close = Effect.fnUntraced(
    { self: this },
    function* (
      this: Import,
      { directiveId, version }: TransferRecord & { type: "directive" }
    ): Effect.fn.Return<void, Failure> {
      const cell = this.#cell
      if (cell?.id !== directiveId || cell.state === null || cell.version !== version) {
        return yield* invalid(`Some events of directive "${directiveId}" are missing.`)
      }
      const now = yield* Clock.currentTimeMillis
      const wakeAt = needsHolder(cell.state, now) ? 0 : nextDue(cell.state, now)
      // This is refused, harmlessly, if an engine has taken the directive up since an earlier import.
      if (wakeAt !== null) {
        yield* this.#commit(cell, encodeCommit(cell, cell.state, [], { holder: null, wakeAt }, importer, now))
      }
      this.report[this.#stored >= version ? "alreadyThere" : "imported"]++
      this.#cell = null
    }
  )

  take(record: TransferRecord): Effect.Effect<unknown, Failure> {
    if ((record.type === "start") !== (this.stage === "start") || this.stage === "end") {
      return Effect.fail(
        invalid(this.stage === "start" ? "This is not an export of Reeve's." : "The export goes on past its end.")
      )
    }
    this.stage = record.type === "end" ? "end" : "body"
    switch (record.type) {
      case "start":
        return record.format > format
          ? Effect.fail(invalid(`The export has format ${record.format}, from a newer Reeve. Upgrade first.`))
          : Effect.void
      case "events":
        return this.#events(record)
      case "output":
        return this.#storage.appendOutput([record])
      case "directive":
        return this.#close(record)
      case "supervisor":
        return this.#storage.swapValue(record.ownerId, supervisorKey, null, record.settings)
      case "end":
        return Effect.void
    }
  }
}

/** Adds an export's records, each as parsed JSON, to the storage. It replaces nothing that is there. */
export const importAll = Effect.fnUntraced(function* <E, R>(
  records: Stream.Stream<unknown, E, R>
): Effect.fn.Return<ImportReport, E | Failure, R | Storage> {
  const job = new Import(yield* Storage)
  yield* Stream.runForEach(Stream.zipWithIndex(records), ([raw, index]) =>
    Effect.fromResult(decodeRecord(raw)).pipe(
      Effect.mapError(({ message }) =>
        invalid(index === 0 ? "This is not an export of Reeve's." : `Record ${index + 1} is not valid. ${message}`)
      ),
      Effect.flatMap((record) => job.take(record))
    )
  )
  if (job.stage === "end") return job.report
  return yield* invalid(
    `The export is cut short after ${job.report.imported + job.report.alreadyThere} directives. Import a whole one to go on.`
  )
})
