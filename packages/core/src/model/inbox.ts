/** What waits for a person. */
import * as Schema from "effect/Schema"
import { Approval } from "./approval.ts"
import { MaybeString, Time } from "./fields.ts"
import { Question } from "./question.ts"

export const WaitingItem = Schema.Struct({
  kind: Schema.Literals(["question", "approval", "blocked", "review", "budget"]),
  /** The id of the question, approval, step, review or directive, in the order of the kinds. */
  id: Schema.String,
  stepId: MaybeString,
  stepName: MaybeString,
  /** What is asked of the person. */
  message: Schema.String,
  createdAt: Time
}).annotate({ identifier: "WaitingItem" })
export type WaitingItem = typeof WaitingItem.Type

export const InboxItem = Schema.Struct({
  ...WaitingItem.fields,
  directiveId: Schema.String,
  directiveTitle: Schema.String,
  question: Schema.NullOr(Question),
  approval: Schema.NullOr(Approval)
}).annotate({ identifier: "InboxItem" })
export type InboxItem = typeof InboxItem.Type
