/** A request for a person's yes or no to one exact commit, plan or action. */
import * as Schema from "effect/Schema"
import { MaybeString, MaybeTime, optional, Remark, Text, Time, Words } from "./fields.ts"
import { limits } from "./limits.ts"

export const ApprovalStatus = Schema.Literals(["pending", "approved", "denied", "cancelled"])
export type ApprovalStatus = typeof ApprovalStatus.Type

export const ApprovalType = Schema.Literals(["step", "completion", "plan", "replan", "permission"])
export type ApprovalType = typeof ApprovalType.Type

/** What is being approved. Which fields are there depends on the approval's type. */
export const ApprovalContext = Schema.Struct({
  /** `step` and `completion`: the commit that was evaluated, and how it fared. */
  commit: Schema.optionalKey(MaybeString),
  evaluationId: Schema.optionalKey(MaybeString),
  confidenceLevel: Schema.optionalKey(MaybeString),
  summary: Schema.optionalKey(MaybeString),
  /** Failing output, the planner's or supervisor's reasons, or the action that an agent wants to take. */
  detail: Schema.optionalKey(MaybeString),
  /** `plan`: the proposed steps, with their dependencies by name. */
  steps: Schema.optionalKey(
    Schema.Array(
      Schema.Struct({
        id: Schema.String,
        name: Schema.String,
        taskPlan: MaybeString,
        dependsOn: Schema.Array(Schema.String)
      })
    )
  )
})
export type ApprovalContext = typeof ApprovalContext.Type

export const Approval = Schema.Struct({
  id: Schema.String,
  directiveId: Schema.String,
  chainId: MaybeString,
  stepId: Schema.String,
  approvalType: ApprovalType,
  description: Schema.String,
  context: ApprovalContext,
  urgency: Schema.Literals(["normal", "high"]),
  status: ApprovalStatus,
  requestedAt: Time,
  resolvedAt: MaybeTime,
  resolvedBy: MaybeString,
  response: MaybeString
}).annotate({ identifier: "Approval" })
export type Approval = typeof Approval.Type

export const ApprovalResponse = Schema.Struct({ response: optional(Remark) })
export type ApprovalResponse = typeof ApprovalResponse.Type

/** An action outside what an agent was allowed. */
export const PermissionInput = Schema.Struct({ action: Words(1024), detail: optional(Text(limits.questionBytes)) })
export type PermissionInput = typeof PermissionInput.Type
