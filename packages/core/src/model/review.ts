/** The supervisor's review of a blocked step. */
import * as Schema from "effect/Schema"
import { MaybeString, Name, optional, Time, Words } from "./fields.ts"
import { limits } from "./limits.ts"

export const ReviewState = Schema.Literals(["pending", "reviewing", "retry", "held"])
export type ReviewState = typeof ReviewState.Type

/** Exactly what a supervisor must return. `task` is a blocked step's number in the evidence, from 1. */
export const Decision = Schema.Struct({
  decision: Schema.Literals(["retry", "wait", "user", "replan", "repair"]),
  task: Schema.Int,
  reason: Words(limits.questionBytes),
  next_action: Words(limits.questionBytes)
})
export type Decision = typeof Decision.Type

export const Review = Schema.Struct({
  id: Schema.String,
  directiveId: Schema.String,
  stepId: Schema.String,
  stepName: Schema.String,
  state: ReviewState,
  /** Attempts to get a decision on the present evidence. */
  attempts: Schema.Int,
  /** Retries of the step that the supervisor has ordered. */
  retries: Schema.Int,
  decision: Schema.NullOr(Decision),
  /** Why the last attempt gave no usable decision. */
  error: MaybeString,
  /** Where things stand, and what a person can do. */
  message: Schema.String,
  /** False once the step has moved on. */
  open: Schema.Boolean,
  createdAt: Time,
  updatedAt: Time
}).annotate({ identifier: "Review" })
export type Review = typeof Review.Type

export const Thinking = Schema.Literals(["low", "medium", "high", "xhigh", "max"])

export const SupervisorSettings = Schema.Struct({
  enabled: Schema.Boolean,
  /** Which of the host's runners reviews. Null for the one that has the supervisor role. */
  provider: MaybeString,
  model: MaybeString,
  thinking: Thinking,
  fast: Schema.Boolean
}).annotate({ identifier: "SupervisorSettings" })
export type SupervisorSettings = typeof SupervisorSettings.Type

export const SupervisorUpdate = Schema.Struct({
  enabled: Schema.optional(Schema.Boolean),
  provider: optional(Name),
  model: optional(Name),
  thinking: Schema.optional(Thinking),
  fast: Schema.optional(Schema.Boolean)
}).annotate({ identifier: "SupervisorUpdate" })
export type SupervisorUpdate = typeof SupervisorUpdate.Type

export const defaultSupervisorSettings: SupervisorSettings = {
  enabled: false,
  provider: null,
  model: null,
  thinking: "high",
  fast: false
}
