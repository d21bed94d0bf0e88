/** Commands that change the graph. While a plan is being made, new steps join its draft. */
import * as Equal from "effect/Equal"
import { Conflict, Forbidden } from "../../model/errors.ts"
import type { Fact } from "../../model/facts.ts"
import { withGiven } from "../../model/given.ts"
import type { StepDefinition, StepUpdate } from "../../model/step.ts"
import { few, quote } from "../../model/text.ts"
import type { Handlers } from "../Command.ts"
import { findStep } from "../find.ts"
import { defineSteps, type Graph, liveGraph } from "../graph.ts"
import type { Moment } from "../Moment.ts"
import { again } from "../moves.ts"
import { draftGraph, requestPlanApproval } from "../planning.ts"
import { Draft } from "../state/Draft.ts"
import { newStep } from "../state/newStep.ts"
import { blockersOf, isQuestion, stepOf } from "../state/queries.ts"
import type { Planning, State, StepState } from "../state/State.ts"
import { stepView } from "../views/plan.ts"

/** An approval is for the exact plan shown, so editing a proposed plan asks for a new one. */
function redraft(
  state: State,
  planning: Planning,
  steps: Array<StepDefinition>,
  removed: Array<string>,
  moment: Moment
): Array<Fact> {
  const { id: stepId, approvalId } = stepOf(state, planning.stepId)
  const drafted: Fact<"plan_drafted"> = { type: "plan_drafted", stepId, steps, removed }
  if (approvalId === null) return [drafted]
  const request = requestPlanApproval(
    state,
    planning,
    new Draft(planning.draft.list()).edit(drafted),
    planning.chain.heading,
    moment
  )
  return [drafted, { type: "approval_cancelled", stepId, approvalId }, request]
}

export const findInDraft = ({ planning }: State, idOrName: string): StepDefinition | undefined =>
  planning?.draft.withId(idOrName) ?? planning?.draft.named(idOrName)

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

const merge = (step: StepDefinition, { dependsOn, ...update }: StepUpdate): StepDefinition =>
  withGiven(step, { ...update, dependsOn: dependsOn === null ? [] : dependsOn })

/**
 * The step at its new position, if the update changes nothing else about it as callers see it. Such a move is allowed
 * in any status, and is not an edit of the plan.
 */
function moved(step: StepDefinition, update: StepUpdate, graph: Graph): StepDefinition | undefined {
  const merged = merge(step, update)
  const dependsOn = merged.dependsOn.map((ref) => graph.named(ref)?.id ?? ref)
  const placed = { ...step, editorX: merged.editorX, editorY: merged.editorY }
  const [asked, same] = [{ ...merged, dependsOn }, placed].map((one) => stepView(newStep(one, "work", null, 0)))
  return Equal.equals(asked, same) ? placed : undefined
}

/** A skipped step stands for its dependencies, so a new one would be taken for part of work that does not hold it. */
function refuseIfBuiltOn(skipped: StepState): void {
  const reached = new Set(skipped.links.dependents)
  for (const step of reached) {
    if (step.status === "skipped") for (const dependent of step.links.dependents) reached.add(dependent)
    else if (step.startedAt !== null || step.status === "passed") {
      const [name, begun] = [skipped, step].map(({ definition }) => quote(definition.name))
      throw new Conflict({
        message: `Step ${name} is skipped, and ${begun} has already begun on its dependencies, so it cannot gain one.`
      })
    }
  }
}

const awaitsAcceptance = (state: State, step: StepState): boolean =>
  blockersOf(state, step).some((request) => isQuestion(request) && request.asked.gate === "contract")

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
    const { planning } = state
    const drafted = findInDraft(state, stepId)
    if (drafted && planning) {
      const graph = draftGraph(state, planning)
      const placed = moved(drafted, input, graph)
      if (placed) return [{ type: "plan_drafted", stepId: planning.stepId, steps: [placed], removed: [] }]
      return redraft(state, planning, defineSteps([merge(drafted, input)], graph, state, moment), [], moment)
    }
    const graph = liveGraph(state)
    const placed = moved(findStep(state, stepId).definition, input, graph)
    const step = findEditable(state, stepId, placed !== undefined, moment)
    if (placed) return [{ type: "step_updated", stepId: step.id, step: placed, cosmetic: true }]

    const merged = merge(step.definition, input)
    const [defined = merged] = defineSteps([merged], graph, state, moment)
    const before = new Set(step.definition.dependsOn)
    if (step.status === "skipped" && defined.dependsOn.some((id) => !before.has(id))) refuseIfBuiltOn(step)
    const updated: Fact = { type: "step_updated", stepId: step.id, step: defined, cosmetic: false }
    // The work that was offered is no longer what the step asks for.
    return awaitsAcceptance(state, step) ? [updated, again(step, { job: "turn" })] : [updated]
  },

  removeStep(state, { stepId }, moment) {
    const drafted = findInDraft(state, stepId)
    const dependentsInDraft = (id: string): Array<StepDefinition> =>
      state.planning?.draft.list().filter(({ dependsOn }) => dependsOn.includes(id)) ?? []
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
