import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Stream from "effect/Stream"
import { TestClock } from "effect/testing"
import { describe, expect, it } from "vitest"
import { Storage, type StorageService } from "../src/ports/Storage.ts"
import { change, times } from "../src/testing/conformance/kit.ts"
import * as MemoryStorage from "../src/testing/MemoryStorage.ts"
import { SortedSet } from "../src/testing/SortedSet.ts"
import { storageConformance } from "../src/testing/storageConformance.ts"

type Fault = (store: StorageService) => Partial<StorageService>

const suite = (fault: Fault) =>
  storageConformance(
    () => {
      const store = Effect.runSync(MemoryStorage.make())
      return Layer.succeed(Storage, { ...store, ...fault(store) })
    },
    { hints: true }
  )

describe("MemoryStorage", () => {
  for (const { name, run } of suite(() => ({}))) it(name, run)

  it("lets leases and reservations run out in virtual time", () =>
    Effect.gen(function* () {
      const store = yield* Storage
      const claim = store.claim({ processId: "q", now: 0, limit: 1, directiveIds: null })
      const commit = store.commit([change("b", 1, { processId: "q" })])
      yield* store.renew("p", 3_600_000)
      yield* store.renew("q", 7_200_000)
      yield* store.commit([change("a", 0, { holder: "p", wakeAt: 0 }), change("b", 0)])
      yield* store.load("b", { after: 0, reserve: { processId: "p", millis: 3_600_000 } })
      yield* TestClock.adjust(3_599_999)
      expect([(yield* claim).directiveIds, yield* commit]).toEqual([[], [false]])
      yield* TestClock.adjust(1)
      expect([(yield* claim).directiveIds, yield* commit]).toEqual([["a"], [true]])
    }).pipe(Effect.provide([MemoryStorage.layer, TestClock.layer()]), Effect.runPromise))
})

it("a SortedSet agrees with a sorted array across many chunks", () => {
  const set = new SortedSet<number>((left, right) => left - right)
  const model = new Set<number>()
  let seed = 1
  const next = () => (seed = (seed * 48271) % 2147483647) % 5000
  for (const value of times(20_000, next)) {
    if (model.delete(value)) set.delete(value)
    else {
      set.add(value)
      model.add(value)
    }
  }
  const sorted = [...model].sort((left, right) => left - right)
  expect([...set.values()]).toEqual(sorted)
  for (const bound of [-1, ...times(200, next), 5000]) {
    expect(set.find((value) => value > bound)).toBe(sorted.find((value) => value > bound))
  }
  for (const value of sorted) set.delete(value)
  expect(set.isEmpty).toBe(true)
})

const faults: Array<[fault: string, caughtBy: string, Fault]> = [
  [
    "ignores the expected holder",
    "a commit on another holder",
    (store) => ({
      commit: (commits) =>
        Effect.flatMap(store.heads(commits.map((commit) => commit.directiveId)), (heads) =>
          store.commit(commits.map((commit, index) => ({ ...commit, expectedHolder: heads[index]?.holder ?? null })))
        )
    })
  ],
  [
    "fails a whole group for one conflict",
    "a conflict fails only itself",
    (store) => ({ commit: (commits) => Effect.map(store.commit(commits), (all) => all.map(() => all.every(Boolean))) })
  ],
  [
    "checks the version before it writes, with no lock",
    "one of many racing commits",
    (store) => ({
      commit: Effect.fnUntraced(function* (commits) {
        const [head] = yield* store.heads([commits[0]!.directiveId])
        yield* Effect.yieldNow
        yield* store.commit(commits)
        return [(head?.version ?? 0) === commits[0]!.expectedVersion]
      })
    })
  ],
  ["ignores reservations", "a reservation keeps", (store) => ({ load: (id, { after }) => store.load(id, { after }) })],
  [
    "loads in two readings",
    "a load is consistent",
    (store) => ({
      load: Effect.fnUntraced(function* (id, options) {
        const first = yield* store.load(id, options)
        yield* Effect.yieldNow
        return first && { ...first, journal: (yield* store.load(id, options))!.journal }
      })
    })
  ],
  [
    "includes the end of a range",
    "the journal and a run's output",
    (store) => ({ journal: (id, range) => store.journal(id, { ...range, before: range.before && range.before + 1 }) })
  ],
  [
    "counts only the page",
    "a list is filtered",
    (store) => ({
      list: (query) => Effect.map(store.list(query), (page) => ({ ...page, total: page.listings.length }))
    })
  ],
  [
    "folds the case of owners",
    "owners, keys and values",
    (store) => ({ readValue: (ownerId, key) => store.readValue(ownerId.toLowerCase(), key.toLowerCase()) })
  ],
  [
    "cuts long bodies",
    "bodies may be megabytes",
    (store) => ({
      appendOutput: (all) => store.appendOutput(all.map((b) => ({ ...b, body: b.body.slice(0, 65_535) })))
    })
  ],
  ["does not purge", "a purge deletes", () => ({ purge: () => Effect.void })],
  [
    "never lets a lease run out",
    "a process that is not alive",
    (store) => ({ renew: (processId, millis) => store.renew(processId, millis && 1e9) })
  ],
  [
    "gives a directive to two processes",
    "racing claims",
    (store) => ({
      claim: (query) => Effect.map(store.claim(query), (got) => ({ ...got, directiveIds: [...got.directiveIds, "d0"] }))
    })
  ],
  [
    "swaps without comparing",
    "a value is swapped",
    (store) => ({
      swapValue: (ownerId, key, _, value) =>
        Effect.flatMap(store.readValue(ownerId, key), (stored) => store.swapValue(ownerId, key, stored, value))
    })
  ],
  ["ends its hints", "the stream of hints", () => ({ hints: Stream.empty })],
  [
    "gives no hints of output",
    "every subscriber hears",
    (store) => ({ hints: Stream.filter(store.hints, (hint) => hint.type === "commit") })
  ]
]

describe("the conformance suite", () => {
  it.each(faults)("catches a store that %s", async (_, caughtBy, fault) => {
    const test = suite(fault).find(({ name }) => name.startsWith(caughtBy))!
    await expect(test.run()).rejects.toThrow(/: expected .*, got /)
  })
})
