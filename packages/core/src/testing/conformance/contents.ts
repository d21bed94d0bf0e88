/** Conformance: an owner's values, and text and sizes that a database might change or refuse. */
import * as Effect from "effect/Effect"
import type { StorageService } from "../../ports/Storage.ts"
import { change, everyDirective, item, load, pending, put, race, same, times, whole, type Cases } from "./kit.ts"

const awkwardNames = [
  `O'Brien "Bob"; --`,
  "caf\u00e9",
  "cafe\u0301",
  "CAF\u00c9",
  "👩‍👩‍👧 日本語",
  "\ufeffback\\slash {a,b} $1 ? %_",
  "line\nbreak\t",
  "NULL",
  "1",
  "1 ",
  "1.0"
]

/** Stores `body` in every place that takes one, and reads each back. */
const keepsBody = Effect.fnUntraced(function* (store: StorageService, id: string, body: string) {
  const batch = { last: 1, body }
  const bodies = { events: batch, snapshot: body, description: body, progress: body, items: [item("q", { body })] }
  yield* put(store, change(id, 0, { ...bodies, ownerId: id }))
  yield* store.appendOutput([{ directiveId: id, runId: "run", ...batch }])
  const { listings } = yield* store.list({ ...everyDirective, ownerId: id })
  same(listings, [{ directiveId: id, description: body, progress: body }], "the listing")
  same((yield* load(store, id))?.snapshot, batch, "the snapshot")
  same(yield* store.journal(id, whole), [batch], "the journal")
  same(yield* store.items({ ...pending, ownerId: id }), [body], "the item")
  same(yield* store.output(id, "run", whole), [batch], "the output")
})

export const contents: Cases = {
  *"a value is swapped only from the expected one"(store, other) {
    const swaps = Effect.fnUntraced(function* (
      from: string | null,
      to: string | null,
      done: boolean,
      is: string | null
    ) {
      const result = [yield* store.swapValue("owner", "key", from, to), yield* other.readValue("owner", "key")]
      same(result, [done, is], `swapping ${JSON.stringify(from)} for ${JSON.stringify(to)}`)
    })
    yield* swaps(null, null, true, null)
    yield* swaps("a", "b", false, null)
    yield* swaps("", null, false, null)
    yield* swaps(null, "a", true, "a")
    yield* swaps(null, "b", false, "a")
    yield* swaps(null, null, false, "a")
    yield* swaps("b", "c", false, "a")
    yield* swaps("b", null, false, "a")
    yield* swaps("a", "a", true, "a")
    same([yield* store.readValue("owner", "other"), yield* store.readValue("ownerk", "ey")], [null, null], "others")
    yield* swaps("a", "", true, "")
    yield* swaps("", null, true, null)
  },

  *"one of many racing swaps wins"(store, other) {
    let stored: string | null = null
    for (const round of times(4, (index) => index)) {
      const expected: string | null = stored
      const results: Array<boolean> = yield* race([store, other], 8, (each, index) =>
        each.swapValue("owner", "key", expected, `${round} ${index}`)
      )
      stored = yield* store.readValue("owner", "key")
      const winners = results.flatMap((swapped, index) => (swapped ? `${round} ${index}` : []))
      same<Array<string | null>>(winners, [stored], "the winners")
    }
  },

  *"bodies come back unchanged"(store) {
    const values = [{ b: 1, a: [1e21, null] }, "\u0000", "\ud83d", "\u2028\uffff", awkwardNames, null, 1]
    for (const [index, value] of values.entries()) yield* keepsBody(store, `d${index}`, JSON.stringify(value))
  },

  *"owners, keys and values may be any text, and differ by any character"(store) {
    for (const [index, name] of awkwardNames.entries()) {
      yield* put(store, change(`d${index}`, 0, { ownerId: name, items: awkwardNames.map((key) => item(key)) }))
      same(yield* store.swapValue(name, name, null, name), true, `setting ${JSON.stringify(name)}`)
    }
    const bodies = awkwardNames.map((key) => item(key).body).sort()
    for (const [index, ownerId] of awkwardNames.entries()) {
      const { listings, total } = yield* store.list({ ...everyDirective, ownerId })
      const whose = `of ${JSON.stringify(ownerId)}`
      same([listings[0]?.directiveId, total], [`d${index}`, 1], `the directives ${whose}`)
      same((yield* store.items({ ...pending, ownerId })).toSorted(), bodies, `the items ${whose}`)
      same(yield* store.readValue(ownerId, ownerId), ownerId, `the value ${whose}`)
    }
  },

  *"bodies may be megabytes long"(store) {
    yield* keepsBody(store, "a", JSON.stringify(times(250_000, (index) => `é${(index * 7919).toString(36)}`)))
  },

  *"a group may hold thousands of commits, items and batches"(store) {
    const ids = times(3000, (index) => `d${index}`)
    const items = times(3000, (index) => item(`q${index}`))
    yield* put(store, ...ids.map((id) => change(id, 0)))
    yield* put(store, ...ids.map((id) => change(id, 1, id === "d7" ? { items } : {})))
    yield* store.appendOutput(ids.map((_, index) => ({ directiveId: "d7", runId: "run", last: index + 1, body: "0" })))
    const heads = yield* store.heads([...ids, ...times(70_000, (index) => `missing${index}`)])
    same(heads.filter((head) => head.version === 2).length, 3000, "the number of directives at version 2")
    same((yield* store.items({ ...pending, directiveIds: ids })).length, 3000, "the number of items")
    same((yield* store.output("d7", "run", whole)).length, 3000, "the number of output batches")
  }
}
