/** Steps, chains and the graph, as callers see them. A view shares nothing with the state that will change. */
import type { Caller } from "../../model/caller.ts"
import type { Chain, ChainWithSteps, Graph, GraphNode } from "../../model/chain.ts"
import type { Step, StepDefinition } from "../../model/step.ts"
import { notFound } from "../find.ts"
import { carriedSteps } from "../planning.ts"
import { newStep } from "../state/newStep.ts"
import { currentChain, firstPhaseOf, liveSteps, nodeOf, phasesOf, stepOf } from "../state/queries.ts"
import type { ChainState, State, StepData, Tally } from "../state/State.ts"
import { iso, maybeIso } from "./time.ts"

export function stepView(step: StepData): Step {
  const { definition, verdict } = step
  return {
    id: step.id,
    chainId: step.chainId,
    name: definition.name,
    description: definition.description ?? null,
    stepType: definition.stepType ?? "execute",
    contractType: definition.contractType ?? "simple",
    initialPhase: firstPhaseOf(definition),
    phases: [...phasesOf(definition)],
    phase: step.phase,
    taskPlan: definition.taskPlan ?? null,
    dependsOn: [...definition.dependsOn],
    parallelGroup: definition.parallelGroup ?? null,
    requirementIds: [...(definition.requirementIds ?? [])],
    acceptanceCriteriaIds: [...(definition.acceptanceCriteriaIds ?? [])],
    verifierConfig: definition.verifierConfig ? structuredClone(definition.verifierConfig) : null,
    status: step.status,
    blocked: step.blocked && { ...step.blocked },
    manual: step.manual,
    endReason: step.endReason,
    runId: step.runId,
    summary: step.summary,
    commit: step.commit,
    folder: step.folder,
    costUsd: step.costUsd,
    confidenceScore: verdict?.score ?? null,
    confidenceLevel: verdict?.level ?? null,
    evaluationCount: step.evaluationCount,
    reworkCount: step.reworkCount,
    lastEvaluationId: step.lastEvaluationId,
    editorX: definition.editorX ?? null,
    editorY: definition.editorY ?? null,
    createdAt: iso(step.createdAt),
    startedAt: maybeIso(step.startedAt),
    completedAt: maybeIso(step.completedAt),
    updatedAt: iso(step.updatedAt)
  }
}

/** A step that was just defined, whether it joined the graph or a draft. */
export const definedView = (state: State, definition: StepDefinition): Step =>
  stepView(
    state.steps.get(definition.id) ?? newStep(definition, "work", state.planning?.chain.id ?? null, state.updatedAt)
  )

export const confidenceOf = ({ scored, scoreMillionths }: Tally): number | null =>
  scored === 0 ? null : Math.round(scoreMillionths / scored) / 1e6

function chainStatus(state: State, chain: ChainState): Chain["status"] {
  if (chain === state.planning?.chain) return "planning"
  if (chain.ended) return "superseded"
  if (state.startedAt === null) return "pending"
  if (state.completedAt === null) return "active"
  return state.index.tally.done === state.index.tally.total && state.status !== "failed" ? "completed" : "failed"
}

export function chainView(state: State, chain: ChainState): Chain {
  const status = chainStatus(state, chain)
  const tally = status === "planning" ? null : (chain.ended?.tally ?? state.index.tally)
  const started = status === "planning" || state.startedAt === null ? null : Math.max(state.startedAt, chain.createdAt)
  return {
    id: chain.id,
    directiveId: state.id,
    generation: chain.generation,
    name: chain.heading?.name ?? `Generation ${chain.generation}`,
    description: chain.heading?.description ?? null,
    rationale: chain.heading?.rationale ?? null,
    planningModel: chain.heading?.planningModel ?? null,
    status,
    totalSteps: tally?.total ?? 0,
    completedSteps: tally?.done ?? 0,
    failedSteps: tally?.failed ?? 0,
    currentConfidence: tally && confidenceOf(tally),
    startedAt: maybeIso(started),
    completedAt: status === "planning" ? null : maybeIso(chain.ended?.at ?? state.completedAt),
    version: chain.edits,
    createdAt: iso(chain.createdAt),
    updatedAt: iso(chain.ended?.at ?? state.updatedAt)
  }
}

function chainOf(state: State, generation: number | undefined): ChainState | undefined {
  if (generation === undefined) return currentChain(state)
  const chain = state.chains[generation - 1]
  if (chain === undefined) throw notFound("generation", String(generation))
  return chain
}

const stepsOf = (state: State, chain: ChainState | undefined): Array<StepData> =>
  chain?.ended ? chain.ended.stepIds.map((id) => stepOf(state, id)) : liveSteps(state)

/** To a planner, the current chain is the one that it is making: the steps that carry over, and its draft. */
export function chainFor(state: State, { run }: Caller, generation?: number): ChainWithSteps {
  const { planning } = state
  if (planning !== null && run?.role === "planner" && generation === undefined) {
    const drafted = planning.draft.list().map((definition) => definedView(state, definition))
    return {
      chain: chainView(state, planning.chain),
      steps: [...carriedSteps(state, planning).map(stepView), ...drafted]
    }
  }
  const chain = chainOf(state, generation)
  return { chain: chain ? chainView(state, chain) : null, steps: stepsOf(state, chain).map(stepView) }
}

function nodeView({ id, definition, status, verdict, runId }: StepData): GraphNode {
  const { name, stepType, editorX = null, editorY = null } = definition
  const confidence = { confidenceScore: verdict?.score ?? null, confidenceLevel: verdict?.level ?? null }
  return { id, name, stepType: stepType ?? "execute", status, ...confidence, runId, editorX, editorY }
}

export function graphView(state: State, generation?: number): Graph {
  const chain = chainOf(state, generation)
  const steps = stepsOf(state, chain)
  const ids = new Set(steps.map(({ id }) => id))
  const edges = steps.flatMap(({ id: target, definition }) =>
    definition.dependsOn.filter((source) => ids.has(source)).map((source) => ({ source, target }))
  )
  const [sources, targets] = [new Set(edges.map(({ source }) => source)), new Set(edges.map(({ target }) => target))]
  const latest = (kind: StepData["kind"]): StepData | undefined =>
    [...state.steps.values()].findLast(
      (step) => step.kind === kind && step.chainId === chain?.id && step.retired === null
    )
  const planner = chain?.planningStepId ? stepOf(state, chain.planningStepId) : undefined
  const replanner = state.planning && !chain?.ended ? nodeOf(state, "planning") : undefined
  const [completion, cleanup] = [latest("completion"), latest("cleanup")]
  for (const { id } of steps) {
    if (planner && !targets.has(id)) edges.push({ source: planner.id, target: id })
    if (completion && !sources.has(id)) edges.push({ source: id, target: completion.id })
  }
  if (completion && cleanup) edges.push({ source: completion.id, target: cleanup.id })
  const nodes = [planner, ...steps, completion, cleanup, replanner].filter((step) => step !== undefined).map(nodeView)
  return { chainId: chain?.id ?? null, directiveId: state.id, nodes, edges }
}
