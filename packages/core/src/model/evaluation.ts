/** An evaluation is the verdict on one commit of one step. */
import * as Schema from "effect/Schema"
import { Fraction, MaybeNumber, MaybeString, optional, Strings, Time } from "./fields.ts"
import { ConfidenceLevel } from "./step.ts"
import { CheckResult } from "./verifier.ts"

/** What a judge returns. */
export const Judgement = Schema.Struct({
  score: Fraction,
  /** Unless given, whether the score reaches the yellow threshold and no criterion is unmet. */
  passed: optional(Schema.Boolean),
  feedback: optional(Schema.String),
  criteria: optional(
    Schema.Array(Schema.Struct({ id: Schema.String, met: Schema.Boolean, reason: optional(Schema.String) }))
  )
})
export type Judgement = typeof Judgement.Type

/** One term of a score. */
export const ScorePart = Schema.Struct({
  name: Schema.String,
  score: Schema.Finite,
  weight: Schema.Finite,
  required: Schema.Boolean,
  passed: Schema.Boolean,
  /** False for a check that is left out because it already failed on the base commit. */
  counted: Schema.Boolean
})
export type ScorePart = typeof ScorePart.Type

export const Verdict = Schema.Struct({
  id: Schema.String,
  evaluationType: Schema.Literals(["programmatic", "llm", "composite", "manual"]),
  passed: Schema.Boolean,
  overallScore: MaybeNumber,
  confidenceLevel: Schema.NullOr(ConfidenceLevel),
  programmaticResults: Schema.Array(CheckResult),
  llmResults: Schema.NullOr(Judgement),
  compositeBreakdown: Schema.Array(ScorePart),
  feedback: Schema.String,
  reworkInstructions: MaybeString,
  verifierIds: Strings,
  evaluatedBy: Schema.String,
  commit: MaybeString
})
export type Verdict = typeof Verdict.Type

export const Evaluation = Schema.Struct({
  ...Verdict.fields,
  /** Of the event that recorded it: the position to page from. */
  sequence: Schema.Int,
  directiveId: Schema.String,
  chainId: MaybeString,
  stepId: Schema.String,
  createdAt: Time
}).annotate({ identifier: "Evaluation" })
export type Evaluation = typeof Evaluation.Type
