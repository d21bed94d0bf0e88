/** Conformance: what a commit writes, when it is refused, and who wins a race. */
import * as Effect from "effect/Effect"
import type { Commit, StorageService } from "../../ports/Storage.ts"
import { batch, change, epoch, eventually, everyDirective, everything, item, load, longMillis } from "./kit.ts"
import { pending, put, race, same, shortMillis, times, whole, type Cases } from "./kit.ts"

/** Touches every part of a directive, so that a store which applies any of a refused commit is found out. */
const sweeping: Partial<Commit> = {
  holder: "intruder",
  wakeAt: 7,
  status: "failed",
  description: '"refused"',
  progress: '"refused"',
  snapshot: '"refused"',
  items: [item("refused")]
}

const refuses = Effect.fnUntraced(function* (store: StorageService, commit: Commit, what: string) {
  const before = yield* everything(store, commit.directiveId)
  same(yield* store.commit([{ ...commit, ...sweeping }]), [false], what)
  same(yield* everything(store, commit.directiveId), before, `the directive after ${what}`)
})

const reserve = (store: StorageService, processId: string, millis: number): ReturnType<StorageService["load"]> =>
  store.load("a", { after: 0, reserve: { processId, millis } })

export const commits: Cases = {
  *"a commit creates a directive that another instance loads"(store, other) {
    same(yield* load(store, "a"), null, "a directive that does not exist")
    yield* put(store, change("a", 0, { events: batch(3), holder: "p", wakeAt: epoch + 5 }))
    const head = { directiveId: "a", version: 3, holder: "p", createdAt: epoch, wakeAt: epoch + 5 }
    same(yield* load(other, "a"), { ...head, snapshot: null, journal: [batch(3)] }, "the new directive")
  },

  *"empty groups and lists are accepted"(store) {
    yield* put(store, change("a", 0, { items: [item("q")] }))
    same(yield* store.commit([]), [], "an empty group")
    yield* store.appendOutput([])
    same(yield* store.heads([]), [], "the heads of no directives")
    same(yield* store.items({ ...pending, directiveIds: [] }), [], "the items of no directives")
  },

  *"a commit with no events changes only the holder and the wake time"(store) {
    yield* put(store, change("a", 0))
    yield* put(store, change("a", 1, { events: null, holder: "p", wakeAt: 0, progress: "1" }))
    const rest = { directiveId: "a", version: 1, createdAt: epoch, snapshot: null, journal: [batch(1)] }
    same(yield* load(store, "a"), { ...rest, holder: "p", wakeAt: 0 }, "after taking it")
    yield* put(store, change("a", 1, { events: null, expectedHolder: "p", progress: "1" }))
    same(yield* load(store, "a"), { ...rest, holder: null, wakeAt: null }, "after letting it go")
  },

  *"a commit on another version is refused whole"(store) {
    yield* put(store, change("a", 0, { events: batch(2) }))
    yield* refuses(store, change("a", 0), "creating it again")
    yield* refuses(store, change("a", 1), "a stale version")
    yield* refuses(store, change("a", 3), "a version that is yet to come")
    yield* refuses(store, change("a", 1, { events: null }), "a stale version with no events")
    yield* refuses(store, change("missing", 1), "a directive that does not exist")
  },

  *"a commit on another holder is refused whole, alive or not"(store) {
    yield* put(store, change("held", 0, { holder: "p" }), change("free", 0))
    yield* refuses(store, change("held", 1), "expecting no holder")
    yield* refuses(store, change("held", 1, { expectedHolder: "q" }), "expecting another holder")
    yield* refuses(store, change("free", 1, { expectedHolder: "p" }), "expecting a holder where there is none")
    yield* refuses(store, change("new", 0, { expectedHolder: "p" }), "expecting a holder of a new directive")
    yield* put(store, change("held", 1, { processId: "q", expectedHolder: "p", holder: "p" }))
  },

  *"a conflict fails only itself, and results keep the group's order"(store) {
    yield* put(store, change("b", 0), change("d", 0), change("e", 0))
    const group = [change("e", 1), change("d", 0), change("c", 0), change("b", 5), change("a", 1)]
    const marked = group.map((commit) => ({ ...commit, items: [item(commit.directiveId)] }))
    same(yield* store.commit(marked), [true, false, true, false, false], "the results")
    const loaded = yield* Effect.forEach(["a", "b", "c", "d", "e"], (id) => load(store, id))
    const versions = loaded.map((directive) => directive?.version ?? null)
    same(versions, [null, 1, 1, 1, 2], "the versions")
    same(yield* store.items(pending), ['"c"', '"e"'], "the items")
  },

  *"a group that fails has all of its effect or none"(store) {
    // A database may refuse a NUL in text. One that takes it must apply the whole group.
    const group = [change("a", 0), change("b", 0, { items: [item("nul\u0000")] }), change("c", 0)]
    const succeeded = yield* Effect.isSuccess(store.commit(group))
    const { length } = yield* store.heads(["a", "b", "c"])
    same(length, succeeded || length > 0 ? 3 : 0, "the number of directives made")
  },

  *"one of many racing commits wins"(store, other) {
    for (const version of times(5, (index) => index)) {
      const results = yield* race([store, other], 8, (each, index) =>
        each.commit([change("a", version, { processId: `p${index}`, events: { last: version + 1, body: `${index}` } })])
      )
      const winners = results.flatMap(([applied], index) => (applied ? `${index}` : []))
      const stored = (yield* store.journal("a", { ...whole, after: version })).map(({ body }) => body)
      same(winners.length, 1, `the number of winners on version ${version}`)
      same(stored, winners, "the stored events")
    }
  },

  *"overlapping groups in opposite orders each finish, with one winner for each directive"(store, other) {
    const ids = times(100, (index) => `d${index}`)
    for (const version of times(6, (index) => index)) {
      const status = `status ${version}`
      const results = yield* race([store, other], 4, (each, index) => {
        const order = index < 2 ? ids : ids.toReversed()
        // Some repeat the creation, as a process does that never learnt its result.
        const group = order.map((id, place) => change(id, (place + index) % 7 === 0 ? 0 : version, { status }))
        return Effect.map(each.commit(group), (applied) => order.filter((_, place) => applied[place]))
      })
      same(results.flat().sort(), ids.toSorted(), `the winners on version ${version}`)
      same((yield* store.list({ ...everyDirective, status })).total, ids.length, "the total in the new status")
    }
    same((yield* store.list(everyDirective)).total, ids.length, "the total")
  },

  *"a reservation keeps other processes out until its own has committed"(store, other) {
    yield* put(store, change("a", 0), change("b", 0))
    same(yield* reserve(store, "p", longMillis), yield* load(store, "a"), "a reserving load")
    yield* refuses(other, change("a", 1, { processId: "q" }), "another process's commit")
    yield* put(other, change("b", 1, { processId: "q" }))
    yield* refuses(store, change("a", 9), "its own stale commit")
    yield* refuses(other, change("a", 1, { processId: "q" }), "another process's second try")
    yield* put(store, change("a", 1))
    yield* put(other, change("a", 2, { processId: "q" }))
  },

  *"a reservation does not displace one that stands"(store, other) {
    same(yield* reserve(other, "q", longMillis), null, "reserving a directive that does not exist")
    yield* put(store, change("a", 0))
    yield* reserve(store, "p", longMillis)
    same((yield* reserve(other, "q", longMillis))?.version, 1, "the second reserver's reading")
    yield* refuses(other, change("a", 1, { processId: "q" }), "the second reserver's commit")
    yield* put(store, change("a", 1))
  },

  *"a reservation runs out"(store, other) {
    yield* put(store, change("a", 0))
    yield* reserve(store, "p", shortMillis)
    yield* eventually(other.commit([change("a", 1, { processId: "q" })]), [true], "a commit after the reservation")
    yield* reserve(store, "p", shortMillis)
    yield* Effect.sleep(shortMillis * 3)
    yield* reserve(other, "q", longMillis)
    yield* refuses(store, change("a", 2), "a commit against the next reservation")
  }
}
