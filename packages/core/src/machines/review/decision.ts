/** Checks the supervisor's decision, and carries it out. A decision that fails any check applies nothing. */
import * as Result from "effect/Result"
import { decoder } from "../../model/decode.ts"
import type { Fact } from "../../model/facts.ts"
import type { RunResult } from "../../model/results.ts"
import { Decision } from "../../model/review.ts"
import type { Finished } from "../../model/run.ts"
import { clip, quote } from "../../model/text.ts"
import type { Moment } from "../Moment.ts"
import { again, askPerson, replan, resumedJob, returnReviews } from "../moves.ts"
import { readStructured } from "../reading/structured.ts"
import type { Ended } from "../results/ended.ts"
import { afterFailure } from "../results/failure.ts"
import { must, stepOf } from "../state/queries.ts"
import type { ReviewRecord, State, StepState } from "../state/State.ts"
import { close, hold, ownEvidence, whatToDo } from "./review.ts"

const decodeDecision = decoder(Decision, "The decision")

export const canRetry = (step: StepState, { policy }: Pick<Moment, "policy">): boolean =>
  step.reviewRetries < policy.maxReviewRetries

export const replanFor = (
  state: State,
  review: ReviewRecord,
  { reason, next_action }: Decision,
  moment: Moment
): Array<Fact> => [
  hold(review, "replanning", "A new plan is being made."),
  ...replan(state, "supervisor", `The supervisor proposes a new plan: ${reason}\n${next_action}`, moment)
]

function carryOut(state: State, review: ReviewRecord, decision: Decision, moment: Moment): Array<Fact> {
  const { id: reviewId, stepId } = review
  const step = stepOf(state, stepId)
  const { reason, next_action: action } = decision
  switch (decision.decision) {
    case "retry": {
      const note = { kind: "supervisor", text: action } as const
      return [
        { type: "review_retried", stepId, reviewId },
        again(step, { job: resumedJob(step, true), note, afresh: "supervisor" })
      ]
    }
    case "wait":
      return [hold(review, "work", `Waiting for other work: ${action}`)]
    case "repair":
      return [hold(review, "person", `Something needs repair: ${reason} ${action} Then retry the step.`)]
    case "user": {
      const ask = { gate: "review", questionType: "directive", question: action, choices: [], context: reason } as const
      return [hold(review, "answer", `Answer the question: ${action}`), askPerson(state, step, ask, moment)]
    }
    case "replan": {
      const { autonomyLevel, maxChainRegenerations } = state.settings
      if (autonomyLevel === "full_auto" && state.regenerations < maxChainRegenerations) {
        return replanFor(state, review, decision, moment)
      }
      const description = `Replan, because step ${quote(step.definition.name)} is blocked? ${reason}`
      const about = { approvalType: "replan", description, context: { detail: action } } as const
      return [
        hold(review, "approval", `Approve or deny the proposal to replan: ${action}`),
        { type: "approval_requested", stepId, approvalId: moment.newId("appr"), ...about }
      ]
    }
  }
}

function apply(state: State, turn: Finished, moment: Moment): Array<Fact> {
  const read = readStructured(turn, decodeDecision)
  if (Result.isFailure(read)) return returnReviews(state, read.failure.message)
  const decision = read.success
  const reviewId = state.reviewing[decision.task - 1]
  if (reviewId === undefined) {
    return returnReviews(state, `task ${decision.task} is not between 1 and ${state.reviewing.length}`)
  }
  const review = must(state.reviews, reviewId)
  const step = stepOf(state, review.stepId)
  const isStale = !review.open || state.planning !== null || review.evidence !== ownEvidence(state, step)
  if (isStale) return returnReviews(state, null)
  if (decision.decision === "retry" && !canRetry(step, moment)) {
    return returnReviews(state, `task ${decision.task} has had its retries`)
  }
  const decided: Fact = { type: "review_decided", stepId: step.id, reviewId, decision }
  return [...returnReviews(state, null, reviewId), decided, ...carryOut(state, review, decision, moment)]
}

export function endReview(state: State, node: StepState, end: Ended, result: RunResult, moment: Moment): Array<Fact> {
  const done: Fact = { type: "step_passed", stepId: node.id }
  const reviews = state.reviewing.map((id) => must(state.reviews, id)).filter(({ open }) => open)
  if (!moment.supervised) return [...reviews.map(close), end("stopped"), done]
  const counted: Fact = { type: "review_counted" }
  switch (result.type) {
    case "finished": {
      const spentUsd = state.costUsd - (node.run?.costUsd ?? 0) + (result.costUsd ?? 0)
      const overBudget = spentUsd > (state.settings.maxTotalCostUsd ?? Infinity)
      return [
        ...(overBudget ? returnReviews(state, null) : apply(state, result, moment)),
        counted,
        end("finished"),
        done
      ]
    }
    case "error": {
      const error = clip(result.message, 1_000)
      return [...returnReviews(state, error), counted, end("error", { error, interrupted: result.interrupted }), done]
    }
    case "quota":
    case "budget":
    case "died": {
      const facts = afterFailure(state, node, end, result, moment)
      const last = facts.at(-1)
      if (last?.type !== "step_blocked" || last.kind !== "error") return [...returnReviews(state, null), ...facts]
      const held = reviews.map((review) =>
        hold(review, "person", `The supervisor cannot run. ${last.reason} ${whatToDo}`)
      )
      return [...held, ...facts.slice(0, -1), done]
    }
    default:
      throw new Error(`A review cannot end as "${result.type}".`)
  }
}
