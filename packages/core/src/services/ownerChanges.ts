/**
 * Follows all of an owner's directives. Hints say which have changed. Since they may be lost or absent, the newest
 * directives, those at work, those that wait for a person and those seen lately are polled as well.
 */
import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import * as Stream from "effect/Stream"
import { closed, type Engine } from "../engine/Engine.ts"
import { collect, journalOf, readOn } from "../engine/journal/read.ts"
import { eventView } from "../machines/views/history.ts"
import type { Caller } from "../model/caller.ts"
import type { ReeveError } from "../model/errors.ts"
import type { Event } from "../model/event.ts"
import { defaultPageSize } from "../model/fields.ts"
import { throughOutages } from "./following.ts"
import { progressIn } from "./listings.ts"

const polledPerStatus = 200
const pollsApart = 4
/** A reader that falls further behind than this many directives misses the changes of the longest unread. */
const remembered = 10_000

function remember(map: Map<string, number>, key: string, value: number): void {
  map.delete(key)
  map.set(key, value)
  if (map.size > remembered) map.delete(map.keys().next().value ?? key)
}

export function ownerChanges(engine: Engine, caller: Caller): Stream.Stream<Event, ReeveError> {
  const { ownerId } = caller
  const { storage, policy, now } = engine.runtime
  return Stream.unwrap(
    Effect.gen(function* () {
      const since = now()
      /** For each directive, the last sequence number that was read, and the highest that is known of. */
      const [read, unread] = [new Map<string, number>(), new Map<string, number>()]
      const news = Latch.makeUnsafe()
      const hear = (id: string, version: number): void => {
        if (version <= (unread.get(id) ?? read.get(id) ?? 0)) return
        remember(unread, id, version)
        news.openUnsafe()
      }
      const stop = engine.listen((hint) => {
        if (hint.type === "commit" && hint.ownerId === ownerId) hear(hint.directiveId, hint.version)
      })
      yield* Effect.addFinalizer(() => Effect.sync(stop))

      const poll = Effect.gen(function* () {
        for (const status of [null, "planning", "active", "paused"]) {
          const { listings } = yield* storage.list({
            ownerId,
            status,
            limit: status ? polledPerStatus : defaultPageSize,
            offset: 0
          })
          for (const listing of listings) {
            const { sequence, updatedAt } = progressIn(listing)
            if (Date.parse(updatedAt) >= since) hear(listing.directiveId, sequence)
            else if (!read.has(listing.directiveId)) remember(read, listing.directiveId, sequence)
          }
        }
        for (const { directiveId, version } of yield* storage.heads([...read.keys()].slice(-4 * polledPerStatus))) {
          hear(directiveId, version)
        }
      })

      /** A directive met for the first time is read from the first of its events that came after the stream began. */
      const startOf = (id: string): Effect.Effect<number, ReeveError> =>
        Effect.map(
          collect(journalOf(storage, id), { after: 0, before: null, limit: 1, newestFirst: true }, ({ at, sequence }) =>
            at < since ? sequence : null
          ),
          ([sequence]) => sequence ?? 0
        )

      let pollAt = 0
      const next = Effect.gen(function* () {
        if (engine.isClosed) return yield* closed()
        if (now() >= pollAt) {
          yield* poll
          pollAt = now() + policy.pollSeconds * pollsApart * 1000
        }
        news.closeUnsafe()
        const [entry] = unread
        if (entry === undefined) return yield* Effect.as(Effect.timeoutOption(news.await, pollAt - now()), [])
        const [id, version] = entry
        const after = read.get(id) ?? (yield* startOf(id))
        const events = (yield* readOn(journalOf(storage, id), after)).map((recorded) => eventView(id, recorded, caller))
        const last = events.at(-1)?.sequence ?? Math.max(version, after)
        const highest = unread.get(id) ?? 0
        unread.delete(id)
        remember(read, id, last)
        hear(id, highest)
        return events
      })
      return Stream.fromIterableEffectRepeat(throughOutages(next))
    })
  )
}
