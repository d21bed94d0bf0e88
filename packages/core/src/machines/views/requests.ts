/** Questions, approvals and reviews as callers see them, and all that waits for a person. */
import type { Approval } from "../../model/approval.ts"
import type { InboxItem, WaitingItem } from "../../model/inbox.ts"
import type { AskResult, Question } from "../../model/question.ts"
import type { Review } from "../../model/review.ts"
import { limitReached } from "../schedule.ts"
import { isQuestion, reviewOf, stepOf, titleOf } from "../state/queries.ts"
import type { ApprovalState, QuestionState, ReviewRecord, State, StepState } from "../state/State.ts"
import { iso, maybeIso } from "./time.ts"

const nameOf = (state: State, stepId: string): string => stepOf(state, stepId).definition.name

export function questionView(state: State, question: QuestionState): Question {
  const { asked } = question
  return {
    questionId: question.id,
    directiveId: state.id,
    stepId: question.stepId,
    stepName: nameOf(state, question.stepId),
    runId: asked.runId,
    question: asked.question,
    choices: [...asked.choices],
    context: asked.context,
    multiSelect: asked.multiSelect,
    nonBlocking: asked.nonBlocking,
    questionType: asked.questionType,
    status: question.status,
    deadline: maybeIso(question.deadline),
    response: question.response,
    selected: [...question.selected],
    answeredBy: question.resolvedBy,
    createdAt: iso(question.createdAt),
    resolvedAt: maybeIso(question.resolvedAt)
  }
}

export const askResultOf = ({
  questionId,
  status,
  response,
  selected,
  deadline,
  nonBlocking
}: Question): AskResult => ({
  questionId,
  status,
  response,
  selected,
  timedOut: status === "timed_out",
  reconcilePaused: status === "pending" && deadline === null && !nonBlocking
})

export const approvalView = (state: State, approval: ApprovalState): Approval => ({
  id: approval.id,
  directiveId: state.id,
  chainId: approval.chainId,
  stepId: approval.stepId,
  approvalType: approval.approvalType,
  description: approval.description,
  context: structuredClone(approval.context),
  urgency: approval.approvalType === "permission" || approval.context.confidenceLevel === "red" ? "high" : "normal",
  status: approval.status,
  requestedAt: iso(approval.createdAt),
  resolvedAt: maybeIso(approval.resolvedAt),
  resolvedBy: approval.resolvedBy,
  response: approval.response
})

export const openQuestions = (state: State): Array<Question> =>
  [...state.index.open].filter(isQuestion).map((question) => questionView(state, question))

export const openApprovals = (state: State): Array<Approval> =>
  [...state.index.open].flatMap((request) => (isQuestion(request) ? [] : [approvalView(state, request)]))

function reviewMessage({ state, open, hold, decision }: ReviewRecord): string {
  if (state === "retry") return `The supervisor had the step retried: ${decision?.next_action}`
  if (!open) return "The step has moved on, or the supervisor was turned off."
  return hold?.message ?? (state === "pending" ? "Waiting for the supervisor." : "The supervisor is looking at it.")
}

export const reviewView = (state: State, review: ReviewRecord): Review => ({
  id: review.id,
  directiveId: state.id,
  stepId: review.stepId,
  stepName: nameOf(state, review.stepId),
  state: review.state,
  attempts: review.attempts,
  retries: stepOf(state, review.stepId).reviewRetries,
  decision: review.decision && { ...review.decision },
  error: review.error,
  message: reviewMessage(review),
  open: review.open,
  createdAt: iso(review.createdAt),
  updatedAt: iso(review.updatedAt)
})

export function requestItem(state: State, request: QuestionState | ApprovalState): WaitingItem {
  const { id, stepId, createdAt } = request
  const [kind, message] = isQuestion(request)
    ? (["question", request.asked.question] as const)
    : (["approval", request.description] as const)
  return { kind, id, stepId, stepName: nameOf(state, stepId), message, createdAt: iso(createdAt) }
}

export function stepItem(state: State, step: StepState): WaitingItem {
  const review = reviewOf(state, step)
  const message = [step.blocked?.reason, review?.hold?.message].filter(Boolean).join("\n\n")
  const about = { stepId: step.id, stepName: step.definition.name, message, createdAt: iso(step.updatedAt) }
  return review ? { kind: "review", id: review.id, ...about } : { kind: "blocked", id: step.id, ...about }
}

export function budgetItem(state: State): WaitingItem | null {
  if (state.pausedReason !== "cost_limit" && state.pausedReason !== "wall_time_limit") return null
  const message = limitReached(state) ?? "Its limit has been raised. Resume it."
  return { kind: "budget", id: state.id, stepId: null, stepName: null, message, createdAt: iso(state.pausedAt ?? 0) }
}

export function waitingFor(state: State): Array<WaitingItem> {
  const budget = budgetItem(state)
  if (state.index.open.size + state.index.stuck.size === 0) return budget ? [budget] : []
  return [
    ...(budget ? [budget] : []),
    ...[...state.index.open].map((request) => requestItem(state, request)),
    ...[...state.index.stuck].map((step) => stepItem(state, step))
  ].sort((one, other) => one.createdAt.localeCompare(other.createdAt))
}

export function inboxItem(state: State, item: WaitingItem): InboxItem {
  const [question, approval] = [state.questions.get(item.id), state.approvals.get(item.id)]
  return {
    ...item,
    directiveId: state.id,
    directiveTitle: titleOf(state),
    question: question ? questionView(state, question) : null,
    approval: approval ? approvalView(state, approval) : null
  }
}
