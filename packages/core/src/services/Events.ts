/** A directive's journal as events: the audit trail, and live streams of it. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { Engine } from "../engine/Engine.ts"
import { entryOf } from "../engine/journal/load.ts"
import { collect, journalOf, readOn } from "../engine/journal/read.ts"
import { eventView, recordedIn } from "../machines/views/history.ts"
import type { Caller } from "../model/caller.ts"
import type { ReeveError } from "../model/errors.ts"
import type { Event } from "../model/event.ts"
import type { Cursor } from "../model/fields.ts"
import { asOwner, type Call, callsOn, given, rangeOf, withCaller } from "./calls.ts"
import { follow, type StreamOptions } from "./following.ts"
import { ownerChanges } from "./ownerChanges.ts"

export interface EventsService {
  /** Newest first; with `after`, oldest first from that sequence number. */
  list(directiveId: string, cursor?: Cursor): Call<ReadonlyArray<Event>>
  /** The events past `after`, then live, with no gap or repeat. `after: 0` is the whole history; with none, only what is new. */
  stream(directiveId: string, options?: StreamOptions): Stream.Stream<Event, ReeveError>
  /** What happens from now on in any of the owner's directives. Each directive's events come in order. */
  streamAll(): Stream.Stream<Event, ReeveError>
}

export class Events extends Context.Service<Events, EventsService>()("@reeve/core/Events") {}

export function makeEvents(engine: Engine): EventsService {
  const { storage } = engine.runtime
  const calls = callsOn(engine)
  const next = Effect.fnUntraced(function* (id: string, caller: Caller, after: number) {
    const { sequence, tail } = yield* engine.watch(id, caller, ({ sequence }, tail) =>
      sequence > after ? { sequence, tail } : undefined
    )
    const latest = tail?.last === sequence ? recordedIn(entryOf(tail), sequence) : []
    const recorded =
      (latest[0]?.sequence ?? Infinity) > after + 1 ? yield* readOn(journalOf(storage, id), after) : latest
    return recorded
      .filter((each) => each.sequence > after && each.sequence <= sequence)
      .map((each) => eventView(id, each, caller))
  })

  return {
    list: (id, cursor) =>
      given(rangeOf(cursor), (range) =>
        Effect.flatMap(
          calls.read(id, (_state, caller) => caller),
          (caller) => collect(journalOf(storage, id), range, (recorded) => eventView(id, recorded, caller))
        )
      ),
    stream: (id, options) =>
      Stream.unwrap(
        withCaller((caller) =>
          given(rangeOf({ after: options?.after }), ({ after, newestFirst: fromNow }) =>
            Effect.map(
              engine.read(id, caller, ({ sequence }) => (fromNow ? sequence : after)),
              (start) =>
                follow(
                  start,
                  (last) => next(id, caller, last),
                  ({ sequence }) => sequence
                )
            )
          )
        )
      ),
    streamAll: () =>
      Stream.unwrap(asOwner("follow all directives", (caller) => Effect.succeed(ownerChanges(engine, caller))))
  }
}
