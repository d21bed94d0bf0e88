/**
 * Where one machine's facts move another. A reaction sees the state after the whole batch that its fact came in, so each
 * looks at how things stand rather than trusting the fact to be the latest.
 */
import type { Fact } from "../../model/facts.ts"
import type { Settings } from "../../model/settings.ts"
import { quote } from "../../model/text.ts"
import type { Moment } from "../Moment.ts"
import { liftDeadline, replan } from "../moves.ts"
import { close, holdIfSpent, isReviewable, openReview, ownEvidence, wake } from "../review/review.ts"
import { blockersOf, currentChain, isQuestion, must, requestOf, reviewOf, stepOf } from "../state/queries.ts"
import type { ApprovalState, Planning, QuestionState, State, StepState } from "../state/State.ts"
import { noticesFor } from "./notices.ts"
import { afterAnswer, afterApproval, resumeIfUnblocked } from "./resolutions.ts"

const none: ReadonlyArray<Fact> = []

const cancel = (request: QuestionState | ApprovalState): Fact =>
  isQuestion(request)
    ? { type: "question_cancelled", stepId: request.stepId, questionId: request.id }
    : { type: "approval_cancelled", stepId: request.stepId, approvalId: request.id }

/** Whether an open question or approval still has a point, as its step now stands. */
function stillStands(state: State, step: StepState, request: QuestionState | ApprovalState): boolean {
  if (step.status === "skipped" || step.status === "failed") return false
  const holds = isReviewable(step) ? reviewOf(state, step)?.hold?.until : undefined
  if (isQuestion(request)) {
    const { gate, nonBlocking } = request.asked
    if (gate === null) return nonBlocking || step.status !== "passed"
    return gate === "review" ? holds === "answer" : step.blocked?.kind === "question"
  }
  if (request.approvalType === "permission") return step.status !== "passed"
  if (request.approvalType === "replan") return holds === "approval"
  return step.status === "evaluating" && step.job !== "publish"
}

/** Withdraws what a step no longer waits for. */
function lapse(state: State, step: StepState): ReadonlyArray<Fact> {
  if (step.requests.length === 0 && step.approvalId === null && step.reviewId === null) return none
  const requests = [...step.requests, ...(step.approvalId === null ? [] : [step.approvalId])]
    .map((id) => requestOf(state, id))
    .filter((request) => request.status === "pending" && !stillStands(state, step, request))
  const review = reviewOf(state, step)
  const retrying = review?.state === "retry" && step.links.lane !== null
  const closed = review && !retrying && (review.state === "retry" || !isReviewable(step)) ? [close(review)] : []
  return [...requests.map(cancel), ...closed]
}

/** Only a step that failed by itself, in a plan that an agent made, calls for a new plan. */
function replanAfterFailure(state: State, step: StepState, moment: Moment): ReadonlyArray<Fact> {
  const { regenerations, settings } = state
  const isAgents = step.kind === "work" && step.status === "failed" && Boolean(currentChain(state)?.planningStepId)
  if (!isAgents || regenerations >= settings.maxChainRegenerations) return none
  return replan(state, "failure", `Step ${quote(step.definition.name)} failed.`, moment)
}

/** A planner that was told that a step carries over has not planned its work, so it starts over if the step fails. */
function correctPlanner(state: State, planning: Planning, step: StepState, moment: Moment): ReadonlyArray<Fact> {
  const wasPromised = step.kind === "work" && planning.underWay.includes(step.id)
  if (!wasPromised || stepOf(state, planning.stepId).status === "failed") return none
  return replan(state, planning.trigger, planning.reason, moment)
}

/** The blocked steps that waited for a new plan go to a person when none is coming. */
const releaseReplanHolds = (state: State): Array<Fact> =>
  [...state.reviews.values()].filter(({ open, hold }) => open && hold?.until === "replanning").map(close)

function afterUpdate(state: State, { goal, reconcileMode }: Partial<Settings>): Array<Fact> {
  const { planning, index } = state
  // A planner that starts over for a new goal must not wait on what it asked about the old one.
  const stale = goal !== undefined && planning ? blockersOf(state, stepOf(state, planning.stepId)) : []
  const lifted = reconcileMode ? [...index.open].filter(isQuestion).flatMap(liftDeadline) : []
  return [...lifted, ...stale.map(cancel)]
}

function follow(state: State, fact: Fact, moment: Moment): ReadonlyArray<Fact> {
  switch (fact.type) {
    case "run_started":
    case "step_waiting":
    case "step_queued":
    case "step_evaluating":
    case "step_rework":
    case "step_passed":
    case "step_skipped":
    case "step_superseded":
    case "step_removed":
    case "review_closed":
      return lapse(state, stepOf(state, fact.stepId))
    case "step_failed": {
      const step = stepOf(state, fact.stepId)
      if (step.kind === "planning") return [...lapse(state, step), ...releaseReplanHolds(state)]
      if (state.planning) return [...lapse(state, step), ...correctPlanner(state, state.planning, step, moment)]
      return [...lapse(state, step), ...(fact.byHand ? none : replanAfterFailure(state, step, moment))]
    }
    case "step_blocked": {
      const step = stepOf(state, fact.stepId)
      const isDue = moment.supervised && isReviewable(step) && step.reviewId === null
      return [...lapse(state, step), ...(isDue ? [openReview(step, moment)] : none)]
    }
    case "step_updated": {
      const step = stepOf(state, fact.stepId)
      const review = reviewOf(state, step)
      const wakes = !fact.cosmetic && review?.state === "held" && review.evidence !== ownEvidence(state, step)
      return wakes ? [wake(review)] : none
    }
    case "review_woken":
      return [
        ...lapse(state, stepOf(state, fact.stepId)),
        ...holdIfSpent(state, must(state.reviews, fact.reviewId), moment)
      ]
    case "review_opened":
    case "review_returned":
      return holdIfSpent(state, must(state.reviews, fact.reviewId), moment)
    case "planning_abandoned":
      return releaseReplanHolds(state)
    case "question_answered":
      return afterAnswer(state, must(state.questions, fact.questionId), moment)
    case "question_timed_out":
      return resumeIfUnblocked(state, stepOf(state, fact.stepId))
    case "approval_approved":
    case "approval_denied":
      return afterApproval(state, must(state.approvals, fact.approvalId), moment)
    case "directive_updated":
      return afterUpdate(state, fact.changes)
    case "directive_archived":
      return [
        ...[...state.index.open].map(cancel),
        ...[...state.reviews.values()].filter(({ open }) => open).map(close)
      ]
    default:
      return none
  }
}

export function react(state: State, fact: Fact, moment: Moment): ReadonlyArray<Fact> {
  const facts = follow(state, fact, moment)
  if (!moment.notifies || facts.some(({ type }) => type === "review_opened")) return facts
  return [...facts, ...noticesFor(state, fact, moment)]
}
