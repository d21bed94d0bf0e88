/** A draft plan's way to becoming the directive's chain. */
import { InvalidInput } from "../model/errors.ts"
import type { Fact, PlanHeading } from "../model/facts.ts"
import type { StepDefinition } from "../model/step.ts"
import { few, quote } from "../model/text.ts"
import type { Graph } from "./graph.ts"
import type { Moment } from "./Moment.ts"
import { interrupt } from "./moves.ts"
import type { Draft } from "./state/Draft.ts"
import { liveSteps } from "./state/queries.ts"
import type { Planning, State, StepState } from "./state/State.ts"

/** Whether a step goes on into the next generation: it is passed, under way, stopped or taken over. */
function carriesOver({ underWay }: Planning): (step: StepState) => boolean {
  const ids = new Set(underWay)
  return ({ id, kind, retired, status }) =>
    kind === "work" &&
    retired === null &&
    (status === "passed" || (ids.has(id) && status !== "failed" && status !== "skipped"))
}

export const carriedSteps = (state: State, planning: Planning): Array<StepState> =>
  [...state.steps.values()].filter(carriesOver(planning))

/** The draft, together with the steps that carry over. */
export function draftGraph(state: State, planning: Planning): Graph {
  const { draft } = planning
  const [carried, carries] = [carriedSteps(state, planning), carriesOver(planning)]
  const ifCarried = (step: StepState | undefined): StepDefinition | undefined =>
    step && carries(step) ? step.definition : undefined
  return {
    steps: draft.size + carried.length,
    edges: carried.reduce((sum, { definition }) => sum + definition.dependsOn.length, draft.edges),
    named: (name) => draft.named(name) ?? ifCarried(state.index.names.get(name)),
    withId: (id) => draft.withId(id) ?? ifCarried(state.steps.get(id))
  }
}

/** What an agent's plan must satisfy as a whole, beyond being a sound graph. */
export function checkWholePlan(state: State, planning: Planning, draft: ReadonlyArray<StepDefinition>): void {
  const refuse = (message: string): never => {
    throw new InvalidInput({ message })
  }
  const steps = [...carriedSteps(state, planning).map(({ definition }) => definition), ...draft]
  if (steps.length === 0) refuse("The plan has no steps.")
  const ids = new Set(steps.map(({ id }) => id))
  const names = new Set(steps.map(({ name }) => name))
  if (names.size < steps.length) refuse("A new step has the name of one that carries over. Give it a name of its own.")
  const verifiers = [...state.verifiers.values()].map(({ definition }) => definition.name)
  for (const { name, dependsOn, verifierConfig } of draft) {
    if (dependsOn.some((id) => !ids.has(id))) refuse(`Step ${quote(name)} depends on a step that does not carry over.`)
    const unknown = verifierConfig?.only?.find((verifier) => !verifiers.includes(verifier))
    if (unknown === undefined) continue
    refuse(`Step ${quote(name)} names the verifier ${quote(unknown)}. The verifiers are: ${few(verifiers) || "none"}.`)
  }
  const { requirements, acceptanceCriteria } = state.settings
  for (const [field, statements] of [
    ["requirementIds", requirements],
    ["acceptanceCriteriaIds", acceptanceCriteria]
  ] as const) {
    const covered = new Set(steps.flatMap((step) => step[field] ?? []))
    const missing = statements.filter(({ id }) => !covered.has(id)).map(({ id, text }) => `${id} (${quote(text)})`)
    if (missing.length > 0) {
      refuse(`No step covers ${few(missing)}. List each in the ${field} of the step that meets it.`)
    }
  }
}

export function requestPlanApproval(
  state: State,
  planning: Planning,
  draft: Draft,
  heading: PlanHeading | null,
  moment: Moment
): Fact {
  const nameOf = (id: string): string => (draft.withId(id) ?? state.steps.get(id)?.definition)?.name ?? id
  const steps = draft.list().map(({ id, name, taskPlan = null, dependsOn }) => ({
    id,
    name,
    taskPlan,
    dependsOn: dependsOn.map(nameOf)
  }))
  return {
    type: "approval_requested",
    stepId: planning.stepId,
    approvalId: moment.newId("appr"),
    approvalType: "plan",
    description: `Approve the plan (generation ${planning.chain.generation}): ${few(steps.map(({ name }) => name))}`,
    context: { steps, detail: heading?.rationale ?? null }
  }
}

/** Supersedes the steps that do not carry over, and makes the draft the chain. */
export function acceptPlan(state: State, planning: Planning): Array<Fact> {
  const carried = new Set(carriedSteps(state, planning))
  const superseded = liveSteps(state)
    .filter((step) => !carried.has(step))
    .flatMap((step): Array<Fact> => [...interrupt(step), { type: "step_superseded", stepId: step.id }])
  const { stepId, chain } = planning
  return [...superseded, { type: "plan_accepted", stepId, chainId: chain.id }, { type: "step_passed", stepId }]
}
