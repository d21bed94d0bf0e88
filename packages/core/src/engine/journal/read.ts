/** Reads a directive's journal and its runs' logs by the numbers of their entries, whatever batches they were stored in. */
import * as Effect from "effect/Effect"
import { type Recorded, recordedIn } from "../../machines/views/history.ts"
import { iso } from "../../machines/views/time.ts"
import type { StorageError } from "../../model/errors.ts"
import type { OutputEntry } from "../../model/run.ts"
import type { Batch, Range, StorageService } from "../../ports/Storage.ts"
import type { StoredEntry } from "../activities/OutputLog.ts"
import { entryOf } from "./load.ts"

/** A batch may hold one entry or thousands, so reading starts small and grows. */
const firstPage = 4
const longestPage = 256
/** A stream takes no more batches at once than this, and asks for no more once it has `streamCharacters`. */
const longestStreamPage = 64
const streamCharacters = 64 * 1024

interface Shelf<A> {
  read(range: Range): Effect.Effect<ReadonlyArray<Batch>, StorageError>
  open(batch: Batch): ReadonlyArray<A>
  numberOf(item: A): number
}

/** With `mentioning`, an id or a type of fact, the batches without it are passed over unopened. */
export const journalOf = (storage: StorageService, directiveId: string, mentioning = ""): Shelf<Recorded> => ({
  read: (range) => storage.journal(directiveId, range),
  open: (batch) => (batch.body.includes(mentioning) ? recordedIn(entryOf(batch), batch.last) : []),
  numberOf: ({ sequence }) => sequence
})

export const logOf = (storage: StorageService, directiveId: string, runId: string): Shelf<OutputEntry> => ({
  read: (range) => storage.output(directiveId, runId, range),
  open({ last, body }) {
    const entries = JSON.parse(body) as ReadonlyArray<StoredEntry>
    return entries.map(([kind, text, at], index) => ({
      position: last - entries.length + 1 + index,
      kind,
      text,
      createdAt: iso(at)
    }))
  },
  numberOf: ({ position }) => position
})

/** The first `limit` entries between `after` and `before`, from the given end, for which `pick` gives a value. */
export const collect = Effect.fnUntraced(function* <A, B>(
  shelf: Shelf<A>,
  { after, before, limit, newestFirst }: Range,
  pick: (item: A) => B | null
): Effect.fn.Return<Array<B>, StorageError> {
  const found: Array<B> = []
  // The batch that holds the entry just below `before` may itself end above it.
  const [edge] =
    newestFirst && before !== null
      ? yield* shelf.read({ after: Math.max(0, before - 2), before: null, limit: 1, newestFirst: false })
      : []
  let range: Range = { after, before: edge ? edge.last + 1 : null, limit: firstPage, newestFirst }
  for (;;) {
    const batches = yield* shelf.read(range)
    for (const batch of batches) {
      const items = shelf.open(batch)
      for (const item of newestFirst ? items.toReversed() : items) {
        const number = shelf.numberOf(item)
        if (!newestFirst && number >= (before ?? Infinity)) return found
        const value = number > after && number < (before ?? Infinity) ? pick(item) : null
        if (value !== null && found.push(value) >= limit) return found
      }
    }
    const last = batches.at(-1)?.last
    if (last === undefined || batches.length < range.limit) return found
    range = {
      ...range,
      ...(newestFirst ? { before: last } : { after: last }),
      limit: Math.min(range.limit * 4, longestPage)
    }
  }
})

/** The next entries past `after`. They end with a batch, so a reader who goes on from there opens each batch once. */
export const readOn = Effect.fnUntraced(function* <A>(
  shelf: Shelf<A>,
  after: number
): Effect.fn.Return<Array<A>, StorageError> {
  const found: Array<Batch> = []
  for (let limit = firstPage; limit <= longestStreamPage; limit *= 4) {
    const batches = yield* shelf.read({ after: found.at(-1)?.last ?? after, before: null, limit, newestFirst: false })
    found.push(...batches)
    if (batches.length < limit || found.reduce((sum, { body }) => sum + body.length, 0) >= streamCharacters) break
  }
  return found.flatMap((batch) => shelf.open(batch)).filter((item) => shelf.numberOf(item) > after)
})
