/** Commands that change the graph. While a plan is being made, new steps join its draft. */
import { Conflict, Forbidden } from "../../model/errors.ts"
import type { Fact } from "../../model/facts.ts"
import type { StepDefinition, StepUpdate } from "../../model/step.ts"
import { few, quote } from "../../model/text.ts"
import type { Handlers } from "../Command.ts"
import { findStep } from "../find.ts"
import { defineSteps, type Graph, liveGraph } from "../graph.ts"
import type { Moment } from "../Moment.ts"
import { draftGraph, requestPlanApproval } from "../planning.ts"
import { stepOf } from "../state/queries.ts"
import type { Planning, State, StepState } from "../state/State.ts"

/** An approval is for the exact plan shown, so editing a proposed plan asks for a new one. */
function redraft(
  state: State,
  planning: Planning,
  steps: Array<StepDefinition>,
  removed: Array<string>,
  moment: Moment
): Array<Fact> {
  const { id: stepId, approvalId } = stepOf(state, planning.stepId)
  const drafted: Fact = { type: "plan_drafted", stepId, steps, removed }
  if (approvalId === null) return [drafted]
  const draft = new Map([...planning.draft, ...steps].map((step) => [step.id, step]))
  for (const id of removed) draft.delete(id)
  const request = requestPlanApproval(state, planning, [...draft.values()], planning.chain.heading, moment)
  return [drafted, { type: "approval_cancelled", stepId, approvalId }, request]
}

export const findInDraft = ({ planning }: State, idOrName: string): StepDefinition | undefined =>
  planning?.draft.find(({ id, name }) => id === idOrName || name === idOrName)

function findEditable(state: State, stepId: string, cosmetic: boolean, moment: Moment): StepState {
  const step = findStep(state, stepId)
  const name = quote(step.definition.name)
  if (moment.caller?.run) {
    throw new Forbidden({ message: `Step ${name} is not in the draft, so a planner cannot edit it.` })
  }
  if (cosmetic) return step
  if (step.kind !== "work") throw new Conflict({ message: `${name} is a node of Reeve's own, and cannot be edited.` })
  const status = step.retired ?? step.status
  if (["running", "evaluating", "passed", "superseded"].includes(status)) {
    throw new Conflict({ message: `Step ${name} is ${status}, so it cannot be edited or removed.` })
  }
  return step
}

/** Leaves out what the update does not mention. */
function merge(step: StepDefinition, update: StepUpdate): StepDefinition {
  const given = Object.fromEntries(Object.entries(update).filter(([, value]) => value !== undefined))
  return { ...step, ...given, dependsOn: update.dependsOn === undefined ? step.dependsOn : (update.dependsOn ?? []) }
}

function refuseIfNeeded(name: string, dependents: ReadonlyArray<StepDefinition>): void {
  if (dependents.length === 0) return
  const names = few(dependents.map((step) => quote(step.name)))
  throw new Conflict({
    message: `Step ${quote(name)} cannot be removed while it is a dependency of ${names}. Skip it instead.`
  })
}

export const editHandlers: Handlers<"addSteps" | "updateStep" | "removeStep"> = {
  addSteps(state, { steps: inputs }, moment) {
    if (inputs.length === 0) return []
    const { planning } = state
    const graph: Graph = planning ? draftGraph(state, planning) : liveGraph(state)
    const steps = defineSteps(inputs, graph, state, moment)
    if (planning) return redraft(state, planning, steps, [], moment)
    const chain: Array<Fact> =
      state.chains.length > 0 ? [] : [{ type: "chain_created", chainId: moment.newId("chain") }]
    return [...chain, { type: "steps_added", steps }]
  },

  updateStep(state, { stepId, input }, moment) {
    const drafted = findInDraft(state, stepId)
    if (drafted && state.planning) {
      const steps = defineSteps([merge(drafted, input)], draftGraph(state, state.planning), state, moment)
      return redraft(state, state.planning, steps, [], moment)
    }
    // Moving a node in an editor is allowed in any status, and is not an edit of the plan.
    const cosmetic = Object.entries(input).every(([key, value]) => value === undefined || key.startsWith("editor"))
    const step = findEditable(state, stepId, cosmetic, moment)
    const merged = merge(step.definition, input)
    const [defined = merged] = cosmetic ? [] : defineSteps([merged], liveGraph(state), state, moment)
    return [{ type: "step_updated", stepId: step.id, step: defined, cosmetic }]
  },

  removeStep(state, { stepId }, moment) {
    const drafted = findInDraft(state, stepId)
    const dependentsInDraft = (id: string): Array<StepDefinition> =>
      state.planning?.draft.filter(({ dependsOn }) => dependsOn.includes(id)) ?? []
    if (drafted && state.planning) {
      refuseIfNeeded(drafted.name, dependentsInDraft(drafted.id))
      return redraft(state, state.planning, [], [drafted.id], moment)
    }
    const step = findEditable(state, stepId, false, moment)
    const dependents = step.links.dependents
      .filter(({ retired }) => retired === null)
      .map(({ definition }) => definition)
    refuseIfNeeded(step.definition.name, [...dependents, ...dependentsInDraft(step.id)])
    return [{ type: "step_removed", stepId: step.id }]
  }
}
