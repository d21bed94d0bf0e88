/** The routes through which people decide: approvals, questions and the supervisor. */
import {
  AnswerInput,
  Approval,
  ApprovalResponse,
  AskResult,
  Question,
  QuestionInput,
  QuestionStatus,
  Review,
  SupervisorSettings,
  SupervisorUpdate
} from "@reeve/core"
import { get, post, put } from "effect/http-api/HttpApiEndpoint"
import * as HttpApiGroup from "effect/http-api/HttpApiGroup"
import * as HttpApiSchema from "effect/http-api/HttpApiSchema"
import { Description } from "effect/http-api/OpenApi"
import * as Schema from "effect/Schema"
import { ofApproval, ofDirective, ofQuestion, page, wait } from "../shapes.ts"

export const approvals = HttpApiGroup.make("approvals").add(
  get("listApprovals", "/directives/:id/approvals", {
    params: ofDirective,
    query: page,
    success: Schema.Array(Approval)
  }).annotate(Description, "List pending approvals."),
  get("getApproval", "/directives/:id/approvals/:approvalId", { params: ofApproval, success: Approval }).annotate(
    Description,
    "Read an approval."
  ),
  post("approve", "/directives/:id/approvals/:approvalId/approve", {
    params: ofApproval,
    payload: ApprovalResponse,
    success: Approval
  }).annotate(Description, "Approve."),
  post("deny", "/directives/:id/approvals/:approvalId/deny", {
    params: ofApproval,
    payload: ApprovalResponse,
    success: Approval
  }).annotate(Description, "Deny. The agent is told the response, and reworks.")
)

export const questions = HttpApiGroup.make("questions").add(
  post("askQuestion", "/directives/:id/ask-question", {
    params: ofDirective,
    query: wait,
    payload: QuestionInput,
    success: [AskResult, AskResult.pipe(HttpApiSchema.status(408))]
  }).annotate(
    Description,
    "Ask a person, with a run's token. With a deadline, it holds until the answer (200) or the deadline (408)."
  ),
  get("listQuestions", "/questions", {
    query: { directiveId: Schema.optional(Schema.String), status: Schema.optional(QuestionStatus), ...page },
    success: Schema.Array(Question)
  }).annotate(Description, "List questions, oldest first: the pending ones unless `status` is given."),
  get("getQuestion", "/questions/:questionId", { params: ofQuestion, query: wait, success: Question }).annotate(
    Description,
    "Read a question, or wait for it to be settled."
  ),
  post("answerQuestion", "/questions/:questionId/answer", {
    params: ofQuestion,
    payload: AnswerInput,
    success: Question
  }).annotate(Description, "Answer with a choice, a list of choices or free text. The first answer wins.")
)

export const supervisor = HttpApiGroup.make("supervisor").add(
  get("listReviews", "/directives/:id/reviews", {
    params: ofDirective,
    query: page,
    success: Schema.Array(Review)
  }).annotate(Description, "List the supervisor's reviews, newest first."),
  post("reviewAgain", "/directives/:id/reviews", { params: ofDirective, success: Schema.Array(Review) }).annotate(
    Description,
    "Have the blocked steps reviewed again."
  ),
  get("getSupervisor", "/supervisor", { success: SupervisorSettings }).annotate(
    Description,
    "Read the owner's supervisor settings."
  ),
  put("updateSupervisor", "/supervisor", { payload: SupervisorUpdate, success: SupervisorSettings }).annotate(
    Description,
    "Change the owner's supervisor settings."
  )
)
