/** Folds for questions and approvals. */
import type { Fact, FactType } from "../../../model/facts.ts"
import { approvalMachine, questionMachine } from "../../tables.ts"
import { fileRequest } from "../bookkeeping.ts"
import { must, requestOf } from "../queries.ts"
import type { ApprovalState, QuestionState, Request, State, StepState } from "../State.ts"
import type { StepFolds } from "./Fold.ts"

const newRequest = (askedBy: string | null, parkAt: number | null, at: number): Request => ({
  askedBy,
  parkAt,
  delivered: false,
  createdAt: at,
  resolvedAt: null,
  resolvedBy: null,
  response: null
})

type QuestionFact = Fact<"question_answered" | "question_timed_out" | "question_cancelled" | "question_deadline_lifted">

function moveQuestion(_step: StepState, fact: QuestionFact, state: State, at: number): void {
  const question = must(state.questions, fact.questionId)
  question.status = questionMachine.next(question.status, fact.type)
  if (fact.type === "question_deadline_lifted") question.deadline = null
  else question.resolvedAt = at
  if (fact.type === "question_answered") {
    Object.assign(question, { response: fact.response, selected: fact.selected, resolvedBy: fact.by })
    state.index.answered.push(question)
  }
  fileRequest(state, question)
}

type ApprovalFact = Fact<"approval_approved" | "approval_denied" | "approval_cancelled">

function moveApproval(step: StepState, fact: ApprovalFact, state: State, at: number): void {
  const approval = must(state.approvals, fact.approvalId)
  approval.status = approvalMachine.next(approval.status, fact.type)
  approval.resolvedAt = at
  if (fact.type !== "approval_cancelled") Object.assign(approval, { response: fact.response, resolvedBy: fact.by })
  if (step.approvalId === approval.id) step.approvalId = null
  fileRequest(state, approval)
}

export const requestFolds = {
  question_asked(step, fact, state, at) {
    const { type: _type, actor: _actor, questionId: id, stepId, deadline, parkAt, ...asked } = fact
    const { initial: status } = questionMachine
    const request = newRequest(asked.runId, parkAt, at)
    const question: QuestionState = { id, stepId, asked, status, deadline, selected: [], ...request }
    state.questions.set(id, question)
    step.requests = [...step.requests, id]
    fileRequest(state, question)
  },
  question_answered: moveQuestion,
  question_timed_out: moveQuestion,
  question_cancelled: moveQuestion,
  question_deadline_lifted: moveQuestion,
  request_repeated(_step, { requestId, runId, parkAt }, state) {
    const request = requestOf(state, requestId)
    if (request.askedBy !== runId) Object.assign(request, { askedBy: runId, parkAt, delivered: false })
  },
  reply_delivered(_step, { requestId }, state) {
    requestOf(state, requestId).delivered = true
  },
  approval_requested(step, fact, state, at) {
    const { approvalId: id, stepId, approvalType, description, context, runId = null, parkAt = null } = fact
    const about = { id, stepId, chainId: step.chainId, approvalType, description, context }
    const approval: ApprovalState = { ...about, status: approvalMachine.initial, ...newRequest(runId, parkAt, at) }
    state.approvals.set(id, approval)
    if (approvalType === "permission") step.requests = [...step.requests, id]
    else step.approvalId = id
    fileRequest(state, approval)
  },
  approval_approved: moveApproval,
  approval_denied: moveApproval,
  approval_cancelled: moveApproval
} satisfies Partial<StepFolds<FactType>>
