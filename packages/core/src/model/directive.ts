/** A directive as callers create, edit and see it. */
import * as Schema from "effect/Schema"
import { Approval } from "./approval.ts"
import { Chain } from "./chain.ts"
import { Event } from "./event.ts"
import { Count, DirectiveId, List, MaybeNumber, MaybeString, MaybeTime, optional, page, Path, Time } from "./fields.ts"
import { WaitingItem } from "./inbox.ts"
import { limits } from "./limits.ts"
import { Question } from "./question.ts"
import { AutonomyLevel, Goal, Settings, settingsInput } from "./settings.ts"
import { ConfidenceLevel, Step, StepInputs } from "./step.ts"
import { VerifierInput } from "./verifier.ts"

export const DirectiveStatus = Schema.Literals([
  "draft",
  "planning",
  "active",
  "paused",
  "completed",
  "failed",
  "archived"
])
export type DirectiveStatus = typeof DirectiveStatus.Type

/** `paused` lets running work finish. The others interrupt it. */
export const PausedReason = Schema.Literals(["paused", "stopped", "cost_limit", "wall_time_limit"])
export type PausedReason = typeof PausedReason.Type

export const DirectiveInput = Schema.Struct({
  /** Creating twice with one id makes one directive. */
  id: optional(DirectiveId),
  goal: Goal,
  ...settingsInput,
  /** With steps, the directive starts without a planner. */
  steps: optional(StepInputs),
  verifiers: optional(List(VerifierInput, limits.verifiers))
}).annotate({ identifier: "DirectiveInput" })
export type DirectiveInput = typeof DirectiveInput.Type

export const DirectiveUpdate = Schema.Struct({
  goal: Schema.optional(Goal),
  ...settingsInput,
  prUrl: optional(
    Path.check(Schema.isPattern(/^https?:\/\/\S+$/, { message: "must be an http:// or https:// address" }))
  ),
  prBranch: optional(Path),
  /** The version that was read. The update is a conflict if the settings have been edited since. */
  version: optional(Count)
}).annotate({ identifier: "DirectiveUpdate" })
export type DirectiveUpdate = typeof DirectiveUpdate.Type

export const DirectiveQuery = Schema.Struct({ status: optional(DirectiveStatus), ...page })
export type DirectiveQuery = typeof DirectiveQuery.Type

const shared = {
  id: Schema.String,
  title: Schema.String,
  status: DirectiveStatus,
  waitingFor: Schema.Array(WaitingItem),
  currentChainId: MaybeString,
  totalCostUsd: Schema.Finite,
  /** Runs whose cost is unknown, and so is missing from `totalCostUsd`. */
  unpricedRuns: Schema.Int,
  createdAt: Time,
  updatedAt: Time
}

export const Directive = Schema.Struct({
  ...Settings.fields,
  ...shared,
  ownerId: Schema.String,
  pausedReason: Schema.NullOr(PausedReason),
  failureReason: MaybeString,
  baseCommit: MaybeString,
  /** Time spent working, as counted against `maxWallTimeMinutes`. */
  wallTimeSeconds: Schema.Finite,
  /** Of the merged result. Null until then, or when nothing verified it. */
  confidenceLevel: Schema.NullOr(ConfidenceLevel),
  prUrl: MaybeString,
  prBranch: MaybeString,
  goalUpdatedAt: Time,
  /** Counts edits to the settings, not progress. */
  version: Schema.Int,
  startedAt: MaybeTime,
  completedAt: MaybeTime
}).annotate({ identifier: "Directive" })
export type Directive = typeof Directive.Type

export const DirectiveDetail = Schema.Struct({
  ...Directive.fields,
  chain: Schema.NullOr(Chain),
  steps: Schema.Array(Step),
  recentEvents: Schema.Array(Event),
  pendingApprovals: Schema.Array(Approval),
  pendingQuestions: Schema.Array(Question)
}).annotate({ identifier: "DirectiveDetail" })
export type DirectiveDetail = typeof DirectiveDetail.Type

export const DirectiveSummary = Schema.Struct({
  ...shared,
  goal: Schema.String,
  autonomyLevel: AutonomyLevel,
  reconcileMode: Schema.Boolean,
  repositoryUrl: MaybeString,
  localPath: MaybeString,
  currentChainGeneration: MaybeNumber,
  totalSteps: Schema.Int,
  completedSteps: Schema.Int,
  failedSteps: Schema.Int,
  currentConfidence: MaybeNumber
}).annotate({ identifier: "DirectiveSummary" })
export type DirectiveSummary = typeof DirectiveSummary.Type

export const DirectiveList = Schema.Struct({ directives: Schema.Array(DirectiveSummary), total: Schema.Int })
export type DirectiveList = typeof DirectiveList.Type

export const CleanupReport = Schema.Struct({
  /** How many workspaces were removed; `removed` names them. */
  deleted: Schema.Int,
  removed: Schema.Array(Schema.String),
  kept: Schema.Array(Schema.Struct({ name: Schema.String, reason: Schema.String }))
}).annotate({ identifier: "CleanupReport" })
export type CleanupReport = typeof CleanupReport.Type
