/** Finds the parts of a script that were written for steps which never existed. */
import * as Effect from "effect/Effect"
import { collect, journalOf } from "../engine/journal/read.ts"
import type { StorageError } from "../model/errors.ts"
import type { Fact } from "../model/facts.ts"
import { few, quote } from "../model/text.ts"
import type { StorageService } from "../ports/Storage.ts"
import { everything } from "../services/calls.ts"

function stepNamesIn(fact: Fact): Array<string> | null {
  if (fact.type === "step_updated") return [fact.step.name]
  return fact.type === "steps_added" || fact.type === "plan_drafted" ? fact.steps.map(({ name }) => name) : null
}

/** A step may be added or planned at any time, so a name is known to be wrong only when the test is over. */
export const refuseStrayParts = Effect.fnUntraced(function* (
  storage: StorageService,
  directiveIds: Iterable<string>,
  unplayed: ReadonlyArray<string>
): Effect.fn.Return<void, StorageError> {
  if (unplayed.length === 0) return
  const journals = yield* Effect.forEach(directiveIds, (id) =>
    collect(journalOf(storage, id), everything, ({ fact }) => stepNamesIn(fact))
  )
  const known = new Set(journals.flat(2))
  const stray = unplayed.filter((name) => name !== "completion" && !known.has(name))
  if (stray.length === 0) return
  const steps = few([...known].map(quote)) || "none"
  throw new Error(
    `The script has a part for ${few(stray.map(quote))}, but no step had that name. There were: ${steps}.`
  )
})
