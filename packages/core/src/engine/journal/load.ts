/** Brings a cell up to what storage holds, from its own state, a snapshot or the start of the journal. */
import * as Effect from "effect/Effect"
import { replay } from "../../machines/state/evolve.ts"
import { restoreSnapshot } from "../../machines/state/snapshot.ts"
import { budgetItem } from "../../machines/views/requests.ts"
import { StorageError } from "../../model/errors.ts"
import type { Entry } from "../../model/facts.ts"
import type { Batch, Loaded, StorageService } from "../../ports/Storage.ts"
import { type Cell, discard } from "../Cell.ts"
import type { Runtime } from "../Runtime.ts"
import { budgetKey } from "./encode.ts"

/** Long enough to load a large directive, and short enough that a process which dies meanwhile holds up little. */
const reservationMillis = 2_000

const pageOfBatches = 1_000

export const entryOf = ({ body }: Batch): Entry => JSON.parse(body) as Entry

export function foldLoaded(cell: Cell, { holder, wakeAt, version }: Loaded, journal: ReadonlyArray<Batch>): void {
  for (const batch of journal) {
    cell.state = replay(cell.state, entryOf(batch))
    cell.weight += batch.body.length
    cell.tail = batch
  }
  if (cell.state?.sequence !== version) throw new Error(`Its journal has ${cell.state?.sequence} events of ${version}.`)
  Object.assign(cell, { holder, wakeAt, version })
  if (journal.length === 0 && cell.version > cell.snapshotVersion) return
  cell.listed.clear()
  for (const { id } of cell.state.index.stuck) cell.listed.add(id)
  if (budgetItem(cell.state)) cell.listed.add(budgetKey)
}

const wholeJournal = Effect.fnUntraced(function* (storage: StorageService, { directiveId, version }: Loaded) {
  const batches: Array<Batch> = []
  for (;;) {
    const range = { after: batches.at(-1)?.last ?? 0, before: version + 1, limit: pageOfBatches, newestFirst: false }
    const page = yield* storage.journal(directiveId, range)
    batches.push(...page)
    if (page.length < pageOfBatches) return batches
  }
})

export const loadCell = Effect.fnUntraced(function* (
  { storage, processId }: Runtime,
  cell: Cell
): Effect.fn.Return<void, StorageError> {
  // One lost commit is bad luck. After two, another process is committing faster than this one can catch up.
  cell.reserved ||= cell.conflicts >= 2
  const reserve = cell.reserved ? { processId, millis: reservationMillis } : undefined
  let loaded = yield* storage.load(cell.id, { after: cell.version, reserve })
  if (loaded !== null && cell.state !== null && loaded.createdAt !== cell.state.createdAt) {
    // It was purged, and another was created under its id.
    discard(cell)
    loaded = yield* storage.load(cell.id, { after: 0, reserve })
  }
  if (loaded === null) {
    discard(cell)
    Object.assign(cell, { stale: false, holder: null, wakeAt: null, hinted: 0, conflicts: 0, reserved: false })
    return
  }
  const found = loaded
  const unreadable = (cause: unknown): StorageError => {
    discard(cell)
    const message = `Directive "${cell.id}" cannot be read. It may have been written by a newer Reeve. ${String(cause)}`
    return new StorageError({ message, retryable: false, cause })
  }
  const { snapshot } = found
  if (snapshot !== null) {
    const state = yield* Effect.orElseSucceed(
      Effect.try({ try: () => restoreSnapshot(snapshot.body), catch: unreadable }),
      () => null
    )
    if (state) Object.assign(cell, { state, snapshotVersion: snapshot.last, weight: snapshot.body.length })
  }
  const journal = snapshot !== null && cell.state === null ? yield* wholeJournal(storage, found) : found.journal
  yield* Effect.try({ try: () => foldLoaded(cell, found, journal), catch: unreadable })
})
