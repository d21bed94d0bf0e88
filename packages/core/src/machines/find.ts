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

/** Where in the journal a step's runs and evaluations lie. */
export interface Stretch {
  readonly stepId: string
  readonly after: number
  readonly before: number
  readonly evaluations: number
}

/** A removed step keeps its history under its id. */
export function findStretch(state: State, idOrName: string): Stretch {
  const { id, firstEvent, lastEvent, evaluationCount } = state.steps.get(idOrName) ?? findStep(state, idOrName)
  const after = firstEvent === 0 ? lastEvent : firstEvent - 1
  return { stepId: id, after, before: lastEvent + 1, evaluations: evaluationCount }
}
