/** Folds facts into a state. It decides nothing: the same facts always give the same state. */
import type { Entry, Fact, FactType } from "../../model/facts.ts"
import { isWorking } from "../schedule.ts"
import { directiveMachine, stepMachine } from "../tables.ts"
import { count, emptyIndex, reindex } from "./bookkeeping.ts"
import { directiveFolds } from "./folds/directive.ts"
import type { Folds, StepFolds } from "./folds/Fold.ts"
import { planFolds, planStepFolds } from "./folds/plan.ts"
import { requestFolds } from "./folds/request.ts"
import { reviewFolds } from "./folds/review.ts"
import { runFolds } from "./folds/run.ts"
import { stepFolds } from "./folds/step.ts"
import { stepOf, wallMillisAt } from "./queries.ts"
import type { State } from "./State.ts"

const ofStep = { ...planStepFolds, ...stepFolds, ...runFolds, ...requestFolds, ...reviewFolds }
type StepFactType = keyof typeof ofStep

const foldsOfStep: StepFolds<StepFactType> = ofStep
const foldsOfDirective: Folds<Exclude<FactType, StepFactType>> = { ...directiveFolds, ...planFolds }

const isOfStep = (fact: Fact): fact is Fact<StepFactType> => fact.type in foldsOfStep

function evolveStep<T extends StepFactType>(state: State, fact: Fact<T> & { stepId: string }, at: number): void {
  const step = stepOf(state, fact.stepId)
  const status = stepMachine.next(step.status, fact.type)
  count(state, step, -1)
  if (status !== step.status) {
    step.status = status
    step.blocked = step.retryAt = step.endReason = step.completedAt = null
    step.manual = false
  }
  foldsOfStep[fact.type](step, fact, state, at)
  step.updatedAt = at
  step.lastEvent = state.sequence + 1
  count(state, step, 1)
  reindex(state, step)
}

function evolveDirective<T extends Exclude<FactType, StepFactType>>(state: State, fact: Fact<T>, at: number): void {
  foldsOfDirective[fact.type](state, fact, at)
}

export function evolve(state: State, fact: Fact, at: number): void {
  const status = directiveMachine.next(state.status, fact.type)
  if (status !== state.status) {
    state.status = status
    state.pausedReason = state.pausedAt = state.failureReason = null
    if (status !== "archived") {
      state.startedAt ??= at
      state.completedAt = status === "completed" || status === "failed" ? at : null
    }
  }
  if (isOfStep(fact)) evolveStep(state, fact, at)
  else evolveDirective(state, fact, at)
  state.sequence++
  state.updatedAt = at
}

/** Starts or stops the wall clock, once the facts of one moment are in. */
export function wind(state: State, at: number): void {
  state.wallMillis = wallMillisAt(state, at)
  state.workingSince = isWorking(state) ? at : null
  const limit = state.settings.maxWallTimeMinutes
  const { workingSince, wallMillis } = state
  const due = limit === null || workingSince === null ? null : workingSince + Math.ceil(limit * 60_000) - wallMillis
  state.index.timers.set("wallTime", due)
}

/** The state that a directive's first fact is folded into. */
export function blankState({ directiveId, ownerId, settings }: Fact<"directive_created">, at: number): State {
  return {
    id: directiveId,
    ownerId,
    sequence: 0,
    status: directiveMachine.initial,
    pausedReason: null,
    failureReason: null,
    settings,
    settingsVersion: 1,
    repository: null,
    survey: null,
    verifiersVersion: 0,
    chains: [],
    planning: null,
    regenerations: 0,
    nodes: {},
    result: null,
    prBranch: null,
    prUrl: null,
    cleanup: null,
    costUsd: 0,
    unpricedRuns: 0,
    wallMillis: 0,
    workingSince: null,
    reviewCount: 0,
    reviewing: [],
    progress: [],
    createdAt: at,
    updatedAt: at,
    goalUpdatedAt: at,
    pausedAt: null,
    startedAt: null,
    completedAt: null,
    steps: new Map(),
    questions: new Map(),
    approvals: new Map(),
    reviews: new Map(),
    verifiers: new Map(),
    memory: new Map(),
    notices: new Map(),
    index: emptyIndex()
  }
}

/** Folds one journal entry into a state, or begins one. */
export function replay(from: State | null, { facts, at }: Pick<Entry, "facts" | "at">): State {
  const [first] = facts
  const state = first?.type === "directive_created" ? blankState(first, at) : from
  if (state === null) throw new Error("The journal does not begin with directive_created.")
  for (const fact of facts) evolve(state, fact, at)
  wind(state, at)
  return state
}
