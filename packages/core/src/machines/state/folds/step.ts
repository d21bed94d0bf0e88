/** Folds for a step's way from pending to passed. */
import type { Fact, FactType, Note } from "../../../model/facts.ts"
import type { StepState } from "../State.ts"
import { recordResults } from "./directive.ts"
import { statusOnly, type StepFolds } from "./Fold.ts"

function addNote(step: StepState, note: Note | undefined): void {
  if (note) step.notes = { ...step.notes, [note.kind]: note.text }
}

function again(step: StepState, { job, note, retryAt, afresh }: Fact<"step_queued" | "step_evaluating">): void {
  step.job = job
  step.retryAt = retryAt ?? null
  addNote(step, note)
  if (afresh) step.errors = step.crashes = step.turns = step.unchangedTurns = 0
  if (afresh === "person") step.reworkCount = 0
}

export const stepFolds = {
  step_ready: statusOnly,
  step_waiting: statusOnly,
  step_queued: again,
  step_evaluating: again,
  step_rework(step, { note }) {
    step.job = "turn"
    step.reworkCount++
    addNote(step, note)
  },
  step_backoff_ended(step) {
    step.retryAt = null
  },
  step_blocked(step, { kind, reason, retryAt, manual }, { planning }) {
    if (planning && kind === "stopped") planning.underWay = [...planning.underWay, step.id]
    step.blocked = { kind, reason }
    step.retryAt = retryAt ?? null
    step.manual = manual ?? false
  },
  step_passed(step, { byHand, summary }, _state, at) {
    step.completedAt = at
    step.summary = summary ?? step.summary
    // Its workspace may hold more than was last committed and checked.
    if (byHand) step.commit = step.verdict = null
  },
  step_failed(step, { reason }, _state, at) {
    step.completedAt = at
    step.endReason = reason
  },
  step_skipped(step, { reason }, _state, at) {
    step.completedAt = at
    step.endReason = reason
  },
  phase_started(step, { phase }) {
    step.phase = phase
  },
  checks_recorded(step, { results, weakening }, state, at) {
    step.checks = { results, weakening, verifiersVersion: state.verifiersVersion }
    recordResults(state, results, at)
  },
  evaluation_recorded(step, { evaluation, weakened }, state, at) {
    const {
      id,
      commit,
      overallScore: score,
      confidenceLevel: level,
      feedback,
      programmaticResults: results
    } = evaluation
    step.evaluationCount++
    step.firstEvent ||= state.sequence + 1
    step.lastEvaluationId = id
    step.checks = null
    if (evaluation.evaluationType === "manual") {
      // What a person accepts has the level of its own commit, or none.
      const accepted = step.verdict?.commit === commit ? { ...step.verdict, weakened: false } : null
      if (evaluation.passed) step.verdict = accepted
      return
    }
    const passing = results.filter(({ status }) => status === "passed").map(({ verifierId }) => verifierId)
    step.verdict = { id, commit, score, level, feedback, weakened: weakened ?? false, passing }
    recordResults(state, results, at)
  }
} satisfies Partial<StepFolds<FactType>>
