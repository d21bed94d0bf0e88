/** Folds for runs: their sessions, their cost and the progress log. */
import type { Fact, FactType } from "../../../model/facts.ts"
import type { Job } from "../../../model/run.ts"
import { progressOf, requestOf, roleOf } from "../queries.ts"
import type { CurrentRun, State, StepState } from "../State.ts"
import type { StepFolds } from "./Fold.ts"

const keptProgressEntries = 5

function runOf(step: StepState): CurrentRun {
  if (step.run === null) throw new Error(`Step "${step.id}" has no run.`)
  return step.run
}

/** Rounds away the dust of adding binary fractions. */
const addUsd = (one: number, other: number): number => Math.round((one + other) * 1e9) / 1e9

function spend(state: State, step: StepState, job: Job, costUsd: number): void {
  if (costUsd <= 0) return
  state.costUsd = addUsd(state.costUsd, costUsd)
  step.costUsd = addUsd(step.costUsd, costUsd)
  if (job === "turn" && step.session) step.session = { ...step.session, costUsd: addUsd(step.session.costUsd, costUsd) }
}

function reportCost(state: State, step: StepState, runId: string, costUsd: number): void {
  const run = step.cutOff?.runId === runId ? step.cutOff : runOf(step)
  spend(state, step, run.job, costUsd - run.costUsd)
  run.costUsd = costUsd
}

function endTurn(step: StepState, fact: Fact<"run_ended">, state: State, at: number): void {
  // A turn that ends in an error or at a usage limit may never have read its prompt.
  step.interrupted = fact.interrupted ?? (step.interrupted && (fact.ending === "error" || fact.ending === "quota"))
  const progress = step.kind === "planning" ? null : progressOf(fact, at)
  if (progress && state.progress.unshift(progress) > keptProgressEntries) state.progress.pop()
  if (fact.ending !== "finished") return
  step.turns = fact.unfinished ? step.turns + 1 : 0
  step.unchangedTurns = fact.unfinished === "unchanged" ? step.unchangedTurns + 1 : 0
  if (fact.merging && step.kind === "work") return
  step.summary = fact.summary ?? step.summary
  step.notes = null
  if (step.requests.length > 0) step.requests = step.requests.filter((id) => requestOf(state, id).status === "pending")
}

export const runFolds = {
  run_started(step, { runId: id, job, budgetUsd = null }, { verifiersVersion, sequence }, at) {
    step.run = { id, job, budgetUsd, verifiersVersion, costUsd: 0, tokenHashes: [] }
    step.startedAt ??= at
    step.firstEvent ||= sequence + 1
    step.hadTurn ||= job === "turn"
    if (job === "turn" || !step.hadTurn) step.runId = id
  },
  run_placed(step, { folder }) {
    step.folder = folder
  },
  run_session_opened(step, { sessionId: id, note }) {
    step.session = { id, note, costUsd: step.session?.id === id ? step.session.costUsd : 0 }
  },
  run_token_issued(step, { hash }) {
    const run = runOf(step)
    run.tokenHashes = [...run.tokenHashes, hash]
  },
  run_cost_reported(step, { runId, costUsd }, state) {
    reportCost(state, step, runId, costUsd)
  },
  run_cost_settled(step, { runId, costUsd }, state) {
    reportCost(state, step, runId, costUsd)
    state.unpricedRuns--
    if (step.cutOff) step.cutOff.unpriced = false
  },
  run_ended(step, fact, state, at) {
    const { id: runId, job, costUsd } = runOf(step)
    const { ending } = fact
    const unpriced = fact.costUsd === undefined && roleOf(step) !== null
    if (unpriced) state.unpricedRuns++
    spend(state, step, job, (fact.costUsd ?? 0) - costUsd)
    step.run = null
    step.cutOff = fact.interrupted ? { runId, job, costUsd, unpriced } : null
    step.commit = fact.commit ?? step.commit
    if (ending === "error") step.errors++
    else if (ending === "died") step.crashes++
    else if (ending === "finished" || ending === "parked") step.errors = step.crashes = 0
    if (job === "turn") endTurn(step, fact, state, at)
    if (job === "review") state.reviewing = []
  }
} satisfies Partial<StepFolds<FactType>>
