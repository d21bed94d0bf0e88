/** When blocked steps are put before the supervisor, and when held ones wake. */
import * as Hash from "effect/Hash"
import { Conflict } from "../../model/errors.ts"
import type { Fact, Hold } from "../../model/facts.ts"
import type { Handlers } from "../Command.ts"
import type { Moment } from "../Moment.ts"
import { isMoving, queued } from "../schedule.ts"
import { isFinished, nodeOf, reviewOf, standingOf, stepOf, wholeEvidence } from "../state/queries.ts"
import type { ReviewRecord, State, StepState } from "../state/State.ts"

/** As many as one call can be given room for. The rest wait for the next. */
const stepsPerReview = 8

export const whatToDo = "Retry the step with advice, edit it, skip it, or ask for a new review."

/** A step that is stopped or taken over is blocked as `stopped`, and so is never reviewed. */
export const isReviewable = ({ kind, blocked }: StepState): boolean =>
  (kind === "work" || kind === "completion") && (blocked?.kind === "agent" || blocked?.kind === "error")

/** A fingerprint of what a decision on this step rests on. A sibling's progress is no part of it. */
export function ownEvidence(state: State, step: StepState): string {
  const { editorX: _x, editorY: _y, ...definition } = step.definition
  const answers = state.index.answered.filter(({ stepId }) => stepId === step.id).map(({ id }) => id)
  const denials = [...state.approvals.values()].filter((item) => item.stepId === step.id && item.status === "denied")
  const text = JSON.stringify([state.settings.goal, definition, step.blocked, answers, denials.length])
  return `${Hash.string(text)}/${text.length}`
}

export const hold = (
  { id: reviewId, stepId }: Pick<ReviewRecord, "id" | "stepId">,
  until: Hold,
  message: string
): Fact => ({
  type: "review_held",
  stepId,
  reviewId,
  hold: until,
  message
})

export const close = ({ id: reviewId, stepId }: ReviewRecord): Fact => ({ type: "review_closed", stepId, reviewId })

export const wake = ({ id: reviewId, stepId }: ReviewRecord): Fact => ({ type: "review_woken", stepId, reviewId })

export const openReview = (step: StepState, moment: Moment): Fact => ({
  type: "review_opened",
  stepId: step.id,
  reviewId: moment.newId("rev")
})

/** Why a review that is in line must go to a person instead. */
export function holdIfSpent(state: State, review: ReviewRecord, { policy }: Moment): Array<Fact> {
  if (!review.open || review.state !== "pending") return []
  const step = stepOf(state, review.stepId)
  const own = ownEvidence(state, step)
  if (review.attempts >= policy.maxReviewAttempts && review.evidence === own) {
    return [hold(review, "person", `The supervisor gave no usable decision (${review.error}). ${whatToDo}`)]
  }
  if (!step.reviewed.includes(wholeEvidence(own, standingOf(state)))) return []
  return [hold(review, "person", `Nothing has changed since the supervisor last looked at it. ${whatToDo}`)]
}

function inLine({ index: { reviews } }: State, most: number): Array<ReviewRecord> {
  const found: Array<ReviewRecord> = []
  for (const review of reviews.fresh?.size ? reviews.fresh : (reviews.woken ?? [])) {
    if (review.state === "pending" && found.push(review) >= most) break
  }
  return found
}

export const startReviews = (state: State): Array<Fact> =>
  inLine(state, stepsPerReview).map(({ id: reviewId, stepId }) => ({
    type: "review_started",
    stepId,
    reviewId,
    evidence: ownEvidence(state, stepOf(state, stepId))
  }))

function wakeWaiting(state: State): Array<Fact> {
  const { finished, edits } = standingOf(state)
  const waiting = [...(state.index.reviews.waiting ?? [])]
  const awake = waiting.filter(
    ({ seen }) => seen.edits !== edits || (seen.finished !== finished && queued(state, "work") === 0)
  )
  if (awake.length > 0) return awake.map(wake)
  if (isMoving(state)) return []
  return waiting
    .filter((review) => review.hold?.until === "work")
    .map((review) => hold(review, "stalled", `${review.hold?.message} Nothing else can run. ${whatToDo}`))
}

/** Keeps one review node in line while there is something to review, and none otherwise. */
export function advanceReviews(state: State, moment: Moment): Array<Fact> {
  if (state.reviews.size === 0 || state.status !== "active") return []
  const node = nodeOf(state, "review")
  if (node?.run) return []
  const isQueued = node !== undefined && !isFinished(node)
  if (inLine(state, 1).length === 0) {
    return isQueued
      ? [{ type: "step_skipped", stepId: node.id, reason: "Nothing is left to review." }]
      : wakeWaiting(state)
  }
  const { maxReviews } = moment.policy
  if (state.reviewCount >= maxReviews) {
    const message = `The directive has had its ${maxReviews} reviews. ${whatToDo}`
    return inLine(state, Infinity).map((review) => hold(review, "person", message))
  }
  const readyWorkFirst = !state.index.reviews.fresh?.size && queued(state, "work") > 0
  return isQueued || readyWorkFirst ? [] : [{ type: "node_added", stepId: moment.newId("node"), stepType: "review" }]
}

export const reviewHandlers: Handlers<"review"> = {
  review(state, { afresh }, moment) {
    const blocked = [...state.steps.values()].filter(isReviewable)
    if (!afresh) {
      return moment.supervised ? blocked.filter((step) => !step.reviewId).map((step) => openReview(step, moment)) : []
    }
    if (!moment.supervised) throw new Conflict({ message: "The supervisor is off. Turn it on first." })
    if (blocked.length === 0) {
      throw new Conflict({ message: "No step is blocked in a way that the supervisor reviews." })
    }
    const reopened = blocked.flatMap((step) => {
      const review = reviewOf(state, step)
      if (review?.state === "reviewing") return []
      return [...(review ? [close(review)] : []), openReview(step, moment)]
    })
    return [{ type: "review_counts_reset" }, ...reopened]
  }
}
