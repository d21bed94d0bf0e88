/** Conformance: leases, and the claiming of directives that are due. */
import * as Effect from "effect/Effect"
import type { StorageError } from "../../model/errors.ts"
import type { ClaimQuery, StorageService } from "../../ports/Storage.ts"
import { change, epoch, eventually, load, longMillis, put, race, same, shortMillis, times, type Cases } from "./kit.ts"

const query = (processId: string, fields: Partial<ClaimQuery> = {}): ClaimQuery => ({
  processId,
  now: epoch,
  limit: 100,
  directiveIds: null,
  ...fields
})

const claim = (
  store: StorageService,
  processId: string,
  fields: Partial<ClaimQuery> = {}
): Effect.Effect<ReadonlyArray<string>, StorageError> =>
  Effect.map(store.claim(query(processId, fields)), (claimed) => claimed.directiveIds)

/** Creates a directive for each wake time. */
const schedule = (store: StorageService, wakes: Record<string, number | null>): Effect.Effect<void, StorageError> =>
  put(store, ...Object.entries(wakes).map(([id, wakeAt]) => change(id, 0, { wakeAt })))

export const claims: Cases = {
  *"a claim takes what is due, longest due first, up to its limit"(store) {
    yield* schedule(store, { a: epoch, b: 0, c: epoch - 1, d: 9, later: epoch + 1, parked: null })
    yield* store.renew("p", longMillis)
    same(yield* claim(store, "p", { limit: 0 }), [], "a claim with no room")
    same(yield* claim(store, "p", { limit: 3 }), ["b", "d", "c"], "the first claim")
    same(yield* claim(store, "p"), ["a"], "the second claim")
    same(yield* claim(store, "p"), [], "the third claim")
    same(yield* claim(store, "p", { now: epoch + 1 }), ["later"], "a later claim")
    const loaded = yield* load(store, "d")
    same([loaded?.holder, loaded?.version, loaded?.wakeAt], ["p", 1, 9], "the holder, version and wake time")
  },

  *"a claim tells the next wake time"(store) {
    const next = (fields: Partial<ClaimQuery>): Effect.Effect<number | null, StorageError> =>
      Effect.map(store.claim(query("p", fields)), (claimed) => claimed.nextWakeAt)
    yield* store.renew("p", longMillis)
    same(yield* next({}), null, "with no directives")
    yield* schedule(store, { due: epoch, soon: epoch + 5, late: epoch + 9, parked: null })
    same(yield* next({ limit: 0 }), epoch + 5, "with no room")
    same(yield* next({}), epoch + 5, "with two to come")
    same(yield* next({ directiveIds: ["late", "parked"] }), epoch + 9, "among named directives")
    yield* put(store, change("soon", 1, { wakeAt: null }))
    same(yield* next({}), epoch + 9, "once the first is parked")
    same(yield* next({ now: epoch + 9 }), null, "once all are due")
  },

  *"a claim can be confined to named directives"(store) {
    yield* schedule(store, { a: 1, b: 3, c: 2, later: epoch + 1 })
    yield* store.renew("p", longMillis)
    same(yield* claim(store, "p", { directiveIds: [] }), [], "naming none")
    same(yield* claim(store, "p", { directiveIds: ["b", "c", "later", "missing"], limit: 1 }), ["c"], "with a limit")
    same(yield* claim(store, "p", { directiveIds: ["b", "b", "c", "later"] }), ["b"], "naming the rest")
  },

  *"a process that is not alive claims nothing"(store) {
    yield* schedule(store, { a: 0 })
    same(yield* claim(store, "p"), [], "with no lease")
    yield* store.renew("p", longMillis)
    yield* store.renew("p", 0)
    same(yield* claim(store, "p"), [], "with a lease that was given up")
    yield* store.renew("p", shortMillis)
    yield* Effect.sleep(shortMillis * 3)
    same(yield* claim(store, "p"), [], "with a lease that ran out")
    yield* store.renew("p", longMillis)
    same(yield* claim(store, "p"), ["a"], "with a new lease")
  },

  *"a live holder keeps its directives, whatever the engine's clock says, until it gives up"(store, other) {
    yield* store.renew("p", shortMillis)
    yield* store.renew("p", longMillis)
    yield* other.renew("q", longMillis)
    yield* put(store, change("a", 0, { holder: "p", wakeAt: 0 }), change("b", 0, { holder: "unknown", wakeAt: 0 }))
    yield* Effect.sleep(shortMillis * 3)
    same(yield* claim(other, "q", { now: epoch * 2 }), ["b"], "while the holder is alive")
    yield* store.renew("p", 0)
    same(yield* claim(other, "q"), ["a"], "once it has given up")
  },

  *"a lease runs out, and the old holder's commits are then refused"(store, other) {
    yield* other.renew("q", longMillis)
    yield* store.renew("p", shortMillis)
    yield* put(store, change("a", 0, { holder: "p", wakeAt: 0 }), change("b", 0, { holder: "p", wakeAt: epoch + 1 }))
    yield* eventually(claim(other, "q", { now: 1 }), ["a"], "a claim after the lease")
    yield* store.renew("p", longMillis)
    same(
      yield* store.commit([change("a", 1, { expectedHolder: "p", holder: "p" })]),
      [false],
      "the old holder's commit"
    )
    yield* put(other, change("a", 1, { processId: "q", expectedHolder: "q" }))
  },

  *"a renewal tells what the process holds, and how many slots the other live ones have free"(store, other) {
    yield* other.renew("q", longMillis, 3)
    yield* other.renew("r", longMillis, 4)
    yield* other.renew("gone", longMillis, 50)
    yield* other.renew("gone", 0)
    yield* put(store, change("mine", 0, { holder: "p", wakeAt: 0 }), change("theirs", 0, { holder: "q", wakeAt: 0 }))
    yield* schedule(store, { free: 0 })
    same(yield* store.renew("p", longMillis, 9), { held: ["mine"], freeElsewhere: 7 }, "the standing")
    yield* other.renew("q", longMillis, 0)
    same((yield* store.renew("p", longMillis, 9)).freeElsewhere, 4, "the free slots after another renewal")
  },

  *"racing claims share out the directives, each to one process"(store, other) {
    const ids = times(300, (index) => `d${index}`)
    yield* put(store, ...ids.map((id, index) => change(id, 0, { wakeAt: index, holder: index % 2 ? "dead" : null })))
    const shares = yield* race([store, other], 6, (each, index) =>
      Effect.gen(function* () {
        yield* each.renew(`p${index}`, longMillis)
        const share = (yield* Effect.all(times(12, () => claim(each, `p${index}`, { limit: 5 })))).flat()
        const strays = (yield* each.heads(share)).filter((head) => head.holder !== `p${index}`)
        same(strays, [], "claimed directives that another process holds")
        return share
      })
    )
    const rest = yield* claim(store, "p0", { limit: ids.length })
    same([...shares.flat(), ...rest].sort(), ids.toSorted(), "the claimed directives")
  },

  *"of a claim and a commit that race for a directive, one wins"(store, other) {
    yield* store.renew("p", longMillis)
    yield* other.renew("q", longMillis)
    for (const id of times(20, (index) => `d${index}`)) {
      yield* schedule(store, { [id]: 0 })
      const commit = store.commit([change(id, 1, { holder: "p", wakeAt: 0 })])
      const [claimed, [applied]] = yield* Effect.all([claim(other, "q"), commit], { concurrency: 2 })
      same([claimed, (yield* load(store, id))?.holder], applied ? [[], "p"] : [[id], "q"], "the claim and the holder")
    }
  }
}
