/** Folds for chains, drafts and the shape of the graph. */
import type { FactType } from "../../../model/facts.ts"
import type { StepDefinition, SystemStepType } from "../../../model/step.ts"
import { forgetName, insertSteps, link, unlink } from "../bookkeeping.ts"
import { Draft } from "../Draft.ts"
import { newStep } from "../newStep.ts"
import { currentChain, firstPhaseOf, liveSteps, nodeOf, phasesOf } from "../queries.ts"
import type { ChainState, Planning, State, StepState } from "../State.ts"
import { type Folds, statusOnly, type StepFolds } from "./Fold.ts"

function newChain(state: State, id: string, planningStepId: string | null, at: number): ChainState {
  const generation = state.chains.length + 1
  return { id, generation, planningStepId, heading: null, edits: 0, ended: null, createdAt: at, updatedAt: at }
}

function addNode(state: State, id: string, stepType: SystemStepType, chainId: string | null, at: number): void {
  state.nodes[stepType] = id
  insertSteps(state, [newStep({ id, name: stepType, stepType, dependsOn: [] }, stepType, chainId, at)])
}

function addSteps(state: State, steps: ReadonlyArray<StepDefinition>, at: number): void {
  const chainId = currentChain(state)?.id ?? null
  insertSteps(
    state,
    steps.map((definition) => newStep(definition, "work", chainId, at))
  )
  // The published result no longer holds all the work.
  if (nodeOf(state, "completion")?.status === "passed") state.nodes.completion = null
}

function countEdit(state: State, at: number): void {
  const chain = currentChain(state)
  if (chain) Object.assign(chain, { edits: chain.edits + 1, updatedAt: at })
}

function planningOf(state: State): Planning {
  if (state.planning === null) throw new Error("The directive is not being planned.")
  return state.planning
}

function retire(step: StepState, state: State, reason: "superseded" | "removed", at: number): void {
  step.retired = step.endReason = reason
  step.completedAt = at
  forgetName(state, step)
  state.index.ranked = false
  if (step.kind !== "work" && state.nodes[step.kind] === step.id) state.nodes[step.kind] = null
}

export const planFolds = {
  chain_created(state, { chainId }, at) {
    state.chains.push(newChain(state, chainId, null, at))
  },
  steps_added(state, { steps }, at) {
    addSteps(state, steps, at)
    countEdit(state, at)
  },
  node_added(state, { stepId, stepType }, at) {
    addNode(state, stepId, stepType, currentChain(state)?.id ?? null, at)
  },
  planning_started(state, { stepId, chainId, trigger, reason }, at) {
    const underWay = liveSteps(state)
      .filter((step) => step.run !== null || step.links.lane === "followUp" || step.blocked?.kind === "stopped")
      .map(({ id }) => id)
    state.planning = {
      stepId,
      chain: newChain(state, chainId, stepId, at),
      trigger,
      reason,
      underWay,
      draft: new Draft()
    }
    if (trigger === "failure" || (trigger === "supervisor" && state.settings.autonomyLevel === "full_auto")) {
      state.regenerations++
    }
    addNode(state, stepId, "planning", chainId, at)
  },
  planning_restarted(state, { trigger, reason }) {
    Object.assign(planningOf(state), { trigger, reason, draft: new Draft() })
  },
  planning_resumed: statusOnly,
  planning_abandoned(state) {
    state.planning = null
  },
  plan_drafted(state, fact) {
    const planning = planningOf(state)
    planning.draft.edit(fact)
    planning.chain.heading = fact.heading ?? planning.chain.heading
  },
  plan_accepted(state, _fact, at) {
    const { chain, draft } = planningOf(state)
    const previous = currentChain(state)
    if (previous) {
      const steps = [...state.steps.values()].filter(
        (step) => step.kind === "work" && step.chainId === previous.id && step.retired !== "removed"
      )
      const tally = { ...state.index.tally, total: steps.length }
      previous.ended = { stepIds: steps.map(({ id }) => id), tally, at }
    }
    for (const step of liveSteps(state)) step.chainId = chain.id
    state.chains.push(chain)
    state.planning = null
    addSteps(state, draft.list(), at)
  }
} satisfies Partial<Folds<FactType>>

export const planStepFolds = {
  step_updated(step, { step: definition, cosmetic }, state, at) {
    if (cosmetic) {
      step.definition = definition
      return
    }
    unlink(state, step)
    step.definition = definition
    link(state, step)
    if (!step.hadTurn || !phasesOf(definition).includes(step.phase)) step.phase = firstPhaseOf(definition)
    step.job = "turn"
    countEdit(state, at)
  },
  step_superseded(step, _fact, state, at) {
    retire(step, state, "superseded", at)
  },
  step_removed(step, _fact, state, at) {
    retire(step, state, "removed", at)
    countEdit(state, at)
  }
} satisfies Partial<StepFolds<FactType>>
