/** Conformance: the stream of hints. A store may lose one now and then, but not on a quiet, healthy connection. */
import * as Effect from "effect/Effect"
import * as Equal from "effect/Equal"
import * as Stream from "effect/Stream"
import type { Hint, StorageService } from "../../ports/Storage.ts"
import { batch, change, eventually, load, put, same, times, type Cases } from "./kit.ts"

/** Follows `listener`, and returns once hints from `writer` reach it. `hears` then waits for the given ones. */
const follow = Effect.fnUntraced(function* (listener: StorageService, writer: StorageService) {
  const heard: Array<Hint> = []
  yield* Effect.forkScoped(Stream.runForEach(listener.hints, (hint) => Effect.sync(() => heard.push(hint))))
  const probe = Effect.flatMap(load(writer, "probe"), (loaded) => put(writer, change("probe", loaded?.version ?? 0)))
  const connected = Effect.map(probe, () => heard.length > 0)
  yield* eventually(connected, true, "whether any hint arrives")
  const hears = (...expected: ReadonlyArray<Hint>): ReturnType<typeof eventually> => {
    const missing = Effect.sync(() => expected.filter((hint) => !heard.some(Equal.equals(hint))))
    return eventually(missing, [], "the hints that did not arrive")
  }
  return { heard, hears }
})

const committed = (directiveId: string, version: number, claimable: boolean, ownerId = "owner"): Hint => ({
  type: "commit",
  directiveId,
  ownerId,
  version,
  claimable
})

/** For every store, since one that gives no hints must still keep the stream open. */
export const hints: Cases = {
  *"the stream of hints does not end by itself"(store, other) {
    const follower = yield* Effect.forkScoped(Stream.runDrain(other.hints))
    yield* put(store, change("a", 0))
    yield* Effect.sleep("200 millis")
    same(follower.pollUnsafe() === undefined, true, "whether the stream is still open")
  }
}

export const optionalHints: Cases = {
  *"every subscriber hears of another instance's commits and output"(store, other) {
    const followers = [yield* follow(other, store), yield* follow(other, store)]
    yield* put(store, change("due", 0, { wakeAt: 5, events: batch(3) }), change("parked", 0))
    yield* put(store, change("held", 0, { holder: "p", wakeAt: 0 }))
    yield* store.appendOutput([{ directiveId: "held", runId: "run", ...batch(1) }])
    for (const { hears } of followers) {
      yield* hears(committed("due", 3, true), committed("parked", 1, false), committed("held", 1, false))
      yield* hears({ type: "output", directiveId: "held", runId: "run" })
    }
  },

  *"a directive that is let go is hinted, and a refused commit is not"(store, other) {
    yield* put(store, change("a", 0, { holder: "p", wakeAt: 0 }))
    const { heard, hears } = yield* follow(other, store)
    yield* store.commit([change("refused", 4)])
    yield* put(store, change("a", 1, { events: null, expectedHolder: "p", wakeAt: 0 }))
    yield* hears(committed("a", 1, true))
    const wrong = heard.filter((hint) => hint.directiveId === "refused")
    same(wrong, [], "hints of the refused commit")
  },

  *"a big group is hinted whole"(store, other) {
    const { hears } = yield* follow(other, store)
    const ownerId = `"é" ${"🙂".repeat(40)}`
    const ids = times(300, (index) => `d${index}`)
    yield* put(store, ...ids.map((id) => change(id, 0, { ownerId })))
    yield* hears(...ids.map((id) => committed(id, 1, false, ownerId)))
  }
}
