/** Looks up what a caller names, and refuses what is not there. */
import { NotFound } from "../model/errors.ts"
import { quote } from "../model/text.ts"
import type { State, StepState } from "./state/State.ts"

export const notFound = (what: string, id: string): NotFound =>
  new NotFound({ message: `There is no ${what} ${quote(String(id))}.` })

export function find<A>(what: string, records: ReadonlyMap<string, A>, id: string): A {
  const found = records.get(id)
  if (found === undefined) throw notFound(what, id)
  return found
}

/** By id, or by name within the current chain. */
export function findStep(state: State, idOrName: string): StepState {
  const step = state.steps.get(idOrName) ?? state.index.names.get(idOrName)
  if (step === undefined || step.retired === "removed") throw notFound("step", idOrName)
  return step
}

/** For reading a step's history, which a removed step keeps under its id. */
export const findStepId = (state: State, idOrName: string): string =>
  state.steps.has(idOrName) ? idOrName : findStep(state, idOrName).id
