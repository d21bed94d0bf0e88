/** Folds for the supervisor's reviews. */
import type { Fact, FactType } from "../../../model/facts.ts"
import { reviewMachine } from "../../tables.ts"
import { fileReview } from "../bookkeeping.ts"
import { must, standingOf, wholeEvidence } from "../queries.ts"
import type { ReviewRecord, State, StepState } from "../State.ts"
import type { StepFolds } from "./Fold.ts"

function onReview<F extends Extract<Fact, { reviewId: string }>>(
  change: (review: ReviewRecord, fact: F, step: StepState, state: State) => void
): (step: StepState, fact: F, state: State, at: number) => void {
  return (step, fact, state, at) => {
    const review = must(state.reviews, fact.reviewId)
    review.state = reviewMachine.next(review.state, fact.type)
    review.updatedAt = at
    change(review, fact, step, state)
    fileReview(state, review)
  }
}

export const reviewFolds = {
  review_opened(step, { reviewId: id, stepId }, state, at) {
    const blank = {
      woken: false,
      attempts: 0,
      evidence: null,
      seen: standingOf(state),
      decision: null,
      error: null,
      hold: null
    }
    const review = { id, stepId, state: reviewMachine.initial, open: true, ...blank, createdAt: at, updatedAt: at }
    state.reviews.set(id, review)
    step.reviewId = id
    fileReview(state, review)
  },
  review_started: onReview<Fact<"review_started">>((review, { evidence }, _step, state) => {
    if (evidence !== review.evidence) review.attempts = 0
    review.evidence = evidence
    review.seen = standingOf(state)
    state.reviewing = [...state.reviewing, review.id]
  }),
  review_returned: onReview<Fact<"review_returned">>((review, { error }) => {
    if (error !== null) Object.assign(review, { error, attempts: review.attempts + 1 })
  }),
  review_decided: onReview<Fact<"review_decided">>((review, { decision }, step) => {
    Object.assign(review, { decision, error: null, attempts: review.attempts + 1 })
    step.reviewed = [...step.reviewed, wholeEvidence(review.evidence, review.seen)]
  }),
  review_retried: onReview<Fact<"review_retried">>((_review, _fact, step) => {
    step.reviewRetries++
  }),
  review_held: onReview<Fact<"review_held">>((review, { hold: until, message }) => {
    review.hold = { until, message }
  }),
  review_woken: onReview<Fact<"review_woken">>((review) => {
    Object.assign(review, { hold: null, woken: true, attempts: 0 })
  }),
  review_closed: onReview<Fact<"review_closed">>((review, _fact, step) => {
    review.open = false
    if (step.reviewId === review.id) step.reviewId = null
  })
} satisfies Partial<StepFolds<FactType>>
