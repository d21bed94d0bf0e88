/** Takes a planner's result: accepts it, proposes it, or sends it back with the fault. */
import * as Result from "effect/Result"
import { Plan } from "../../model/chain.ts"
import { decoder } from "../../model/decode.ts"
import type { Fact, PlanHeading } from "../../model/facts.ts"
import type { Finished } from "../../model/run.ts"
import type { StepDefinition } from "../../model/step.ts"
import { attempt } from "../attempt.ts"
import { defineSteps } from "../graph.ts"
import type { Moment } from "../Moment.ts"
import { acceptPlan, checkWholePlan, draftGraph, requestPlanApproval } from "../planning.ts"
import { readStructured } from "../reading/structured.ts"
import { Draft } from "../state/Draft.ts"
import type { Planning, State, StepState } from "../state/State.ts"

const decodePlan = decoder(Plan, "The plan", "ignore")

interface Proposal {
  /** The steps from the JSON. Each replaces the drafted step of its name. */
  readonly steps: ReadonlyArray<StepDefinition>
  readonly whole: Draft
  readonly heading: PlanHeading
}

function propose(state: State, planning: Planning, turn: Finished, moment: Moment): Proposal {
  const read = readStructured(turn, (value) => decodePlan(Array.isArray(value) ? { steps: value } : value))
  // A planner that added its steps through tools need not repeat them, but a plan that it did write must be sound.
  const wroteOne = turn.result !== undefined || turn.message.includes('"steps"')
  if (Result.isFailure(read) && (wroteOne || planning.draft.size === 0)) throw read.failure
  const plan: Plan = Result.getOrElse(read, () => ({ steps: [] }))
  const inputs = plan.steps.map((step) => ({ ...step, id: planning.draft.named(step.name)?.id }))
  const steps = defineSteps(inputs, draftGraph(state, planning), state, moment)
  const whole = new Draft(planning.draft.list()).edit({ steps, removed: [] })
  checkWholePlan(state, planning, whole.list())
  const { name = null, description = null, rationale = null } = plan
  return { steps, whole, heading: { name, description, rationale, planningModel: turn.model ?? null } }
}

export function afterPlanning(state: State, step: StepState, turn: Finished, moment: Moment): Array<Fact> {
  const { planning } = state
  if (planning === null) throw new Error("A planner's run ended while the directive was not being planned.")
  const stepId = step.id
  const evaluating: Fact = { type: "step_evaluating", stepId, job: "turn" }
  const proposal = attempt(() => propose(state, planning, turn, moment))
  if (Result.isFailure(proposal)) {
    const fault = proposal.failure.message
    if (step.reworkCount < moment.policy.maxPlanCorrections) {
      return [evaluating, { type: "step_rework", stepId, note: { kind: "correction", text: fault } }]
    }
    const reason = `The planner gave no usable plan in ${step.reworkCount + 1} tries. ${fault}`
    return [{ type: "step_failed", stepId, reason }]
  }
  const { steps, whole, heading } = proposal.success
  const drafted: Fact = { type: "plan_drafted", stepId, steps, removed: [], heading }
  if (state.settings.autonomyLevel !== "manual") return [drafted, ...acceptPlan(state, planning)]
  return [drafted, evaluating, requestPlanApproval(state, planning, whole, heading, moment)]
}
