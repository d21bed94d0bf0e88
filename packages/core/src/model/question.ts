/** A question from an agent, or from Reeve itself, to a person. */
import * as Schema from "effect/Schema"
import { List, MaybeString, MaybeTime, optional, page, Seconds, Strings, Text, Time, Words } from "./fields.ts"
import { limits } from "./limits.ts"

export const QuestionStatus = Schema.Literals(["pending", "answered", "timed_out", "cancelled"])
export type QuestionStatus = typeof QuestionStatus.Type

export const QuestionType = Schema.Literals(["general", "directive", "phase_confirmation", "contract_complete"])
export type QuestionType = typeof QuestionType.Type

export const QuestionInput = Schema.Struct({
  question: Words(limits.questionBytes),
  choices: optional(List(Words(1024), limits.choices)).annotate({
    description: "The alternatives. The person may still answer in their own words."
  }),
  context: optional(Text(limits.questionBytes)).annotate({
    description: "What the person needs to know to answer without reading the code."
  }),
  multiSelect: optional(Schema.Boolean).annotate({ description: "Whether several choices may be picked." }),
  questionType: optional(QuestionType),
  timeoutSeconds: optional(Seconds).annotate({ description: "How long to wait before going on without an answer." }),
  phaseguard: optional(Schema.Boolean).annotate({
    description: "True when the work cannot go on without the answer. The question then has no deadline."
  }),
  nonBlocking: optional(Schema.Boolean).annotate({
    description: "True to return at once. The answer can be fetched later, and reaches later prompts."
  })
}).annotate({ identifier: "QuestionInput" })
export type QuestionInput = typeof QuestionInput.Type

export const AnswerInput = Schema.Struct({
  /** A choice in any letter case, a list of choices, or free text. */
  response: Schema.Union([Words(limits.answerBytes), List(Words(1024), limits.choices)])
}).annotate({ identifier: "AnswerInput" })
export type AnswerInput = typeof AnswerInput.Type

export const QuestionQuery = Schema.Struct({
  directiveId: optional(Schema.String),
  /** `pending` unless given. */
  status: optional(QuestionStatus),
  ...page
})
export type QuestionQuery = typeof QuestionQuery.Type

export const Question = Schema.Struct({
  questionId: Schema.String,
  directiveId: Schema.String,
  stepId: Schema.String,
  stepName: Schema.String,
  runId: MaybeString,
  question: Schema.String,
  choices: Strings,
  context: MaybeString,
  multiSelect: Schema.Boolean,
  nonBlocking: Schema.Boolean,
  questionType: QuestionType,
  status: QuestionStatus,
  deadline: MaybeTime,
  response: MaybeString,
  selected: Strings,
  answeredBy: MaybeString,
  createdAt: Time,
  resolvedAt: MaybeTime
}).annotate({ identifier: "Question" })
export type Question = typeof Question.Type

/** What the agent that asked is told. */
export const AskResult = Schema.Struct({
  questionId: Schema.String,
  /** Still `pending` after a non-blocking question, or when the caller's patience ran out. */
  status: QuestionStatus,
  response: MaybeString,
  selected: Strings,
  timedOut: Schema.Boolean,
  /** True while a blocking question with no deadline is open. */
  reconcilePaused: Schema.Boolean
}).annotate({ identifier: "AskResult" })
export type AskResult = typeof AskResult.Type

/** A question's id ends in its directive's, so that it can be found with no other index. */
export const makeQuestionId = (unique: string, directiveId: string): string => `${unique}.${directiveId}`

export const directiveOfQuestion = (questionId: string): string => questionId.slice(questionId.indexOf(".") + 1)
