/** Conformance: loading, ranges, listings, items, output and purging. */
import * as Effect from "effect/Effect"
import type { ItemQuery, ListQuery, OutputBatch, Range } from "../../ports/Storage.ts"
import { batch, change, epoch, everyDirective, everything, item, load, longMillis } from "./kit.ts"
import { pending, put, same, times, whole, type Cases } from "./kit.ts"

/** What each range picks from batches that end at these numbers. */
const lasts = [2, 3, 9, 10, 100]
const ranges: ReadonlyArray<readonly [Partial<Range>, ReadonlyArray<number>]> = [
  [{}, lasts],
  [{ after: 3 }, [9, 10, 100]],
  [{ after: 5 }, [9, 10, 100]],
  [{ after: 100 }, []],
  [{ before: 10 }, [2, 3, 9]],
  [{ before: 0 }, []],
  [{ after: 2, before: 100, limit: 2 }, [3, 9]],
  [{ after: 10, before: 3 }, []],
  [{ limit: 0 }, []],
  [{ newestFirst: true }, [100, 10, 9, 3, 2]],
  [{ newestFirst: true, after: 2, before: 100, limit: 2 }, [10, 9]],
  [{ newestFirst: true, after: 9, before: Number.MAX_SAFE_INTEGER }, [100, 10]],
  [{ newestFirst: true, limit: 0 }, []]
]

const output = (directiveId: string, runId: string, last: number): OutputBatch => ({
  directiveId,
  runId,
  ...batch(last)
})

export const readings: Cases = {
  *"a load from 0 starts at the latest snapshot, and a later one ignores it"(store) {
    const read = Effect.fnUntraced(function* (after: number) {
      const loaded = yield* load(store, "a", after)
      return [loaded?.version, loaded?.snapshot, loaded?.journal]
    })
    yield* put(store, change("a", 0))
    yield* put(store, change("a", 1, { events: batch(9), snapshot: '"first"' }))
    same(yield* read(0), [9, { last: 9, body: '"first"' }, []], "at the snapshot")
    yield* put(store, change("a", 9))
    yield* put(store, change("a", 10))
    same(yield* read(0), [11, { last: 9, body: '"first"' }, [batch(10), batch(11)]], "past the snapshot")
    same(yield* read(1), [11, null, [batch(9), batch(10), batch(11)]], "after version 1")
    same(yield* read(11), [11, null, []], "after the last version")
    yield* put(store, change("a", 11, { events: null, snapshot: '"second"' }))
    same(yield* read(0), [11, { last: 11, body: '"second"' }, []], "at a snapshot that came with no events")
    same(yield* store.journal("a", whole), [1, 9, 10, 11].map(batch), "the journal under the snapshots")
  },

  *"a load is consistent while commits go on"(store, other) {
    yield* put(store, change("a", 0, { wakeAt: 1 }))
    const write = Effect.forEach(
      times(60, (index) => index + 2),
      (next) =>
        Effect.andThen(
          put(store, change("a", next - 1, { wakeAt: next, snapshot: next % 4 === 0 ? `${next}` : null })),
          Effect.yieldNow
        )
    )
    const read = Effect.gen(function* () {
      const loaded = yield* load(other, "a")
      const version = loaded?.version ?? 0
      const start = version - (version % 4)
      const snapshot = start === 0 ? null : { last: start, body: `${start}` }
      const journal = times(version - start, (index) => batch(start + index + 1))
      same([loaded?.wakeAt, loaded?.snapshot, loaded?.journal], [version, snapshot, journal], `version ${version}`)
      yield* Effect.yieldNow
    })
    yield* Effect.raceFirst(write, Effect.forever(read))
  },

  *"the journal and a run's output are read by range"(store) {
    yield* put(store, change("b", 0))
    for (const [index, last] of lasts.entries()) {
      yield* put(store, change("a", lasts[index - 1] ?? 0, { events: batch(last) }))
    }
    yield* store.appendOutput(lasts.toReversed().map((last) => output("a", "run", last)))
    yield* store.appendOutput([output("a", "another run", 4), output("b", "run", 5)])
    for (const [fields, expected] of ranges) {
      const range = { ...whole, ...fields }
      same(yield* store.journal("a", range), expected.map(batch), `the journal in ${JSON.stringify(range)}`)
      same(yield* store.output("a", "run", range), expected.map(batch), `the output in ${JSON.stringify(range)}`)
    }
    same(yield* store.journal("missing", whole), [], "the journal of no directive")
    same(yield* store.output("a", "missing", whole), [], "the output of no run")
  },

  *"output that is repeated, or has no directive, is ignored"(store) {
    yield* put(store, change("a", 0))
    yield* store.appendOutput([output("a", "run", 1)])
    const repeated = { ...output("a", "run", 1), body: '"repeated"' }
    yield* store.appendOutput([repeated, output("b", "run", 1), output("a", "run", 2), output("a", "run", 2)])
    same(yield* store.output("a", "run", whole), [batch(1), batch(2)], "the output")
    yield* put(store, change("b", 0))
    same(yield* store.output("b", "run", whole), [], "output from before its directive")
  },

  *"heads leave out directives that do not exist"(store) {
    yield* put(store, change("a", 0, { holder: "p" }), change("b", 0, { events: batch(4) }), change("c", 0))
    const heads = yield* store.heads(["b", "missing", "a"])
    same(
      heads.toSorted((left, right) => left.version - right.version),
      [
        { directiveId: "a", version: 1, holder: "p" },
        { directiveId: "b", version: 4, holder: null }
      ],
      "the heads"
    )
  },

  *"a list is filtered, newest first and paged, and counts all that match"(store) {
    const lists = Effect.fnUntraced(function* (query: Partial<ListQuery>, ids: string, total: number) {
      const page = yield* store.list({ ...everyDirective, ...query })
      const found = page.listings.map((listing) => listing.directiveId).join(" ")
      same([found, page.total], [ids, total], `the list for ${JSON.stringify(query)}`)
    })
    yield* lists({}, "", 0)
    yield* put(store, change("a", 0), change("z", 0, { createdAt: 9 }), change("B", 0, { status: "draft" }))
    yield* put(store, change("c", 0, { ownerId: "" }), change("d", 0, { createdAt: epoch + 1 }))
    yield* lists({}, "d c a B z", 5)
    yield* lists({ limit: 2, offset: 1 }, "c a", 5)
    yield* lists({ limit: 0 }, "", 5)
    yield* lists({ offset: 5 }, "", 5)
    yield* lists({ ownerId: "owner" }, "d a B z", 4)
    yield* lists({ ownerId: "" }, "c", 1)
    yield* lists({ ownerId: "Owner" }, "", 0)
    yield* lists({ status: "active", limit: 3 }, "d c a", 4)
    yield* lists({ ownerId: "owner", status: "active" }, "d a z", 3)
    yield* put(store, change("a", 1, { status: "draft" }), change("B", 1, { status: "completed" }))
    yield* lists({ ownerId: "owner", status: "active" }, "d z", 2)
    yield* lists({ status: "draft" }, "a", 1)
    yield* lists({ status: "completed" }, "B", 1)
    yield* lists({}, "d c a B z", 5)
  },

  *"a listing keeps its description until a commit brings another"(store) {
    const listed = Effect.map(store.list(everyDirective), (page) => page.listings)
    yield* put(store, change("a", 0, { description: '"first"' }))
    yield* put(store, change("a", 1))
    same(yield* listed, [{ directiveId: "a", description: '"first"', progress: "2" }], "with no description")
    yield* put(store, change("a", 2, { description: '"second"' }))
    same(yield* listed, [{ directiveId: "a", description: '"second"', progress: "3" }], "with a new one")
  },

  *"items are filtered, oldest first and paged"(store) {
    const finds = Effect.fnUntraced(function* (query: Partial<ItemQuery>, keys: string) {
      const bodies = yield* store.items({ ...pending, ...query })
      same(bodies.join(" ").replaceAll('"', ""), keys, `the items for ${JSON.stringify(query)}`)
    })
    yield* put(
      store,
      change("one", 0, { items: [item("c"), item("a", { kind: "approval" }), item("x", { status: "answered" })] }),
      change("two", 0, { items: [item("z", { createdAt: 9 }), item("B")] }),
      change("theirs", 0, { ownerId: "someone", items: [item("t")] })
    )
    yield* finds({}, "z B a c")
    yield* finds({ limit: 2, offset: 1 }, "B a")
    yield* finds({ limit: 0 }, "")
    yield* finds({ kind: "question" }, "z B c")
    yield* finds({ status: "answered" }, "x")
    yield* finds({ ownerId: "someone" }, "t")
    yield* finds({ directiveIds: ["one", "theirs", "missing"] }, "a c")
    yield* finds({ directiveIds: ["one", "two", "one"], kind: "question", offset: 1 }, "B c")
  },

  *"writing an item's key again replaces it, within its directive only"(store) {
    yield* put(store, change("a", 0, { items: [item("q"), item("r")] }), change("b", 0, { items: [item("q")] }))
    const answered = item("q", { kind: "approval", status: "answered", createdAt: epoch + 2, body: '"last"' })
    const older = item("s", { kind: "approval", status: "answered", createdAt: epoch + 1 })
    yield* put(store, change("a", 1, { items: [item("q", { body: '"first"' }), answered, older] }))
    same(yield* store.items({ ...pending, directiveIds: ["a"] }), ['"r"'], "the pending items of its directive")
    same(yield* store.items({ ...pending, directiveIds: ["b"] }), ['"q"'], "the other directive's item")
    same(yield* store.items({ ...pending, status: "answered", kind: "approval" }), ['"s"', '"last"'], "the new items")
  },

  *"a purge deletes all of one directive and nothing else"(store) {
    const full = { snapshot: "1", items: [item("q")], wakeAt: 0 }
    yield* put(store, change("kept", 0, full))
    const before = yield* everything(store, "a")
    yield* put(store, change("a", 0, { ...full, events: batch(5) }))
    yield* store.appendOutput([output("a", "run", 1), output("kept", "run", 1)])
    yield* store.load("a", { after: 0, reserve: { processId: "q", millis: longMillis } })
    yield* store.purge("a")
    yield* store.purge("a")
    same(yield* everything(store, "a"), before, "the store after the purge")
    same(yield* store.output("kept", "run", whole), [batch(1)], "another directive's output")
    same(yield* store.commit([change("a", 5)]), [false], "a commit to the purged directive")
    yield* store.renew("p", longMillis)
    const claimed = yield* store.claim({ processId: "p", now: epoch, limit: 9, directiveIds: null })
    same(claimed.directiveIds, ["kept"], "what can be claimed")

    yield* put(store, change("a", 0))
    const again = yield* load(store, "a")
    same([again?.snapshot, again?.journal], [null, [batch(1)]], "a new directive with the same id")
    same(yield* store.output("a", "run", whole), [], "its output")
  },

  *"a purge that races with writes leaves nothing behind"(store, other) {
    for (const id of times(20, (index) => `d${index}`)) {
      yield* put(store, change(id, 0))
      const commit = store.commit([change(id, 1, { status: "failed", items: [item("q")] })])
      yield* Effect.all([commit, other.purge(id), store.appendOutput([output(id, "run", 1)])], { concurrency: 3 })
      same([yield* store.journal(id, whole), yield* store.output(id, "run", whole)], [[], []], "its journal and output")
    }
    same(yield* store.items(pending), [], "the items")
    same(yield* store.list({ ...everyDirective, status: "failed" }), { listings: [], total: 0 }, "the list")
  }
}
