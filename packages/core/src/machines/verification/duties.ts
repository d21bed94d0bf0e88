/** Which checks a step faces, and which failures it answers for. */
import type { Statement } from "../../model/settings.ts"
import { quote } from "../../model/text.ts"
import type { CheckResult, VerifierDefinition } from "../../model/verifier.ts"
import { enabledVerifiers, foundationsOf, isCommand, liveSteps, must } from "../state/queries.ts"
import type { State, StepState } from "../state/State.ts"
import type { Evidence } from "./score.ts"

/** A step may narrow its own checks. The merged result has no such setting, and faces them all. */
function verifiersFor(state: State, step: StepState): ReadonlyArray<VerifierDefinition> {
  const only = step.definition.verifierConfig?.only
  const enabled = enabledVerifiers(state)
  return only ? enabled.filter(({ name }) => only.includes(name)) : enabled
}

export const commandsFor = (state: State, step: StepState): ReadonlyArray<VerifierDefinition> =>
  verifiersFor(state, step).filter(isCommand)

/** A name in `verifierConfig` that no verifier has. Left unnoticed, it would let the step pass unchecked. */
export const unknownVerifierOf = (state: State, step: StepState): string | undefined =>
  step.definition.verifierConfig?.only?.find(
    (name) => ![...state.verifiers.values()].some(({ definition }) => definition.name === name)
  )

interface Judging {
  readonly criteria: ReadonlyArray<Statement>
  readonly instructions: ReadonlyArray<string>
  readonly weight: number
  readonly required: boolean
}

/** A judge scores a step that has acceptance criteria, and every step when a verifier of type `llm` applies. */
export function judgingOf(state: State, step: StepState): Judging | null {
  const ids = step.definition.acceptanceCriteriaIds
  if (!ids?.length && state.verifiers.size === 0) return null
  const judges = verifiersFor(state, step).filter((verifier) => !isCommand(verifier))
  const all = state.settings.acceptanceCriteria
  const own = all.filter(({ id }) => ids?.includes(id))
  if (judges.length === 0) {
    return own.length === 0 ? null : { criteria: own, instructions: [], weight: 1, required: true }
  }
  return {
    criteria: step.kind === "completion" ? all : own,
    instructions: judges.flatMap(({ command }) => command ?? []),
    weight: judges.reduce((sum, { weight }) => sum + weight, 0),
    required: judges.some(({ required }) => required)
  }
}

export const failsOnBase = (state: State, { id }: VerifierDefinition): boolean =>
  must(state.verifiers, id).baseResult?.status === "failed"

const names = (step: StepState, verifier: VerifierDefinition): boolean =>
  step.definition.verifierConfig?.only?.includes(verifier.name) ?? false

/** Whether the verifier passed on anything that a step builds on, however far back. */
function buildsOnMended(state: State, step: StepState, verifier: VerifierDefinition): boolean {
  if (!state.index.mended.has(verifier.id)) return false
  const ancestors = new Set(foundationsOf(state, step))
  for (const ancestor of ancestors) {
    if (ancestor.verdict?.passing.includes(verifier.id)) return true
    for (const earlier of foundationsOf(state, ancestor)) ancestors.add(earlier)
  }
  return false
}

/** Whether a failure of a verifier that failed on the base commit too is left out of this step's score. */
function isExcused(state: State, step: StepState, verifier: VerifierDefinition): boolean {
  if (!failsOnBase(state, verifier)) return false
  if (step.kind !== "completion") return !names(step, verifier) && !buildsOnMended(state, step, verifier)
  const isOwed = state.index.mended.has(verifier.id) || liveSteps(state).some((other) => names(other, verifier))
  return verifier.autoDetect && !isOwed
}

export function evidenceOf(
  state: State,
  step: StepState,
  { results, weakening }: { readonly results: ReadonlyArray<CheckResult>; readonly weakening: ReadonlyArray<string> }
): Evidence {
  const checks = results.flatMap((result) => {
    const verifier = state.verifiers.get(result.verifierId)?.definition
    if (verifier === undefined) return []
    const failed = result.status === "failed"
    const excused = failed && isExcused(state, step, verifier)
    // A check that has failed since the base commit, and that was to be mended, makes the result red whatever its weight.
    const isOwed = failed && !excused && step.kind === "completion" && failsOnBase(state, verifier)
    return [{ verifier: isOwed ? { ...verifier, required: true } : verifier, result, excused }]
  })
  if (step.kind !== "completion") return { checks, judge: null, weakening, reservations: [] }
  const reservations = [
    ...checks
      .filter(({ verifier, result }) => result.status === "failed" && failsOnBase(state, verifier))
      .map(({ verifier }) => `"${verifier.name}" still fails.`),
    ...liveSteps(state)
      .filter(({ status, verdict }) => status === "passed" && verdict?.weakened)
      .map(({ definition }) => `Step ${quote(definition.name)} weakened the tests.`)
  ]
  return { checks, judge: null, weakening, reservations }
}
