/** A step as callers define and see it. */
import * as Schema from "effect/Schema"
import { List, MaybeNumber, MaybeString, MaybeTime, Name, optional, Strings, Text, Time } from "./fields.ts"
import { limits } from "./limits.ts"

export const StepStatus = Schema.Literals([
  "pending",
  "ready",
  "running",
  "evaluating",
  "rework",
  "blocked",
  "passed",
  "failed",
  "skipped"
])
export type StepStatus = typeof StepStatus.Type

export const Phase = Schema.Literals(["research", "specify", "plan", "execute", "review"])
export type Phase = typeof Phase.Type

export const ContractType = Schema.Literals(["simple", "specification"])

export const ConfidenceLevel = Schema.Literals(["green", "yellow", "red"])
export type ConfidenceLevel = typeof ConfidenceLevel.Type

export const Blocked = Schema.Struct({
  kind: Schema.Literals(["agent", "question", "dependency", "quota", "error", "stopped"]),
  reason: Schema.String
})
export type Blocked = typeof Blocked.Type

/** The nodes that Reeve adds around a plan. They move like steps, but are not counted among them. */
export const systemStepTypes = ["planning", "completion", "cleanup", "baseline", "review"] as const
export type SystemStepType = (typeof systemStepTypes)[number]

const StepType = Name.check(
  Schema.makeFilter(
    (type: string) =>
      !systemStepTypes.some((reserved) => reserved === type) ||
      `cannot be "${type}", which marks a node that Reeve adds itself`
  )
)

const VerifierConfig = Schema.Struct({ only: Schema.optional(List(Name, limits.verifiers)) })

const definition = {
  description: optional(Text(limits.taskPlanBytes)),
  taskPlan: optional(Text(limits.taskPlanBytes)),
  /** Names or ids. */
  dependsOn: optional(List(Schema.String, limits.steps)),
  stepType: optional(StepType),
  contractType: optional(ContractType),
  phases: optional(List(Phase, Phase.literals.length)),
  initialPhase: optional(Phase),
  parallelGroup: optional(Schema.Union([Name, Schema.Int])),
  requirementIds: optional(List(Name)),
  acceptanceCriteriaIds: optional(List(Name)),
  verifierConfig: optional(VerifierConfig),
  editorX: optional(Schema.Finite),
  editorY: optional(Schema.Finite)
}

export const StepInput = Schema.Struct({ name: Name, ...definition }).annotate({ identifier: "StepInput" })
export type StepInput = typeof StepInput.Type

export const StepInputs = List(StepInput, limits.steps)

export const StepUpdate = Schema.Struct({ name: Schema.optional(Name), ...definition }).annotate({
  identifier: "StepUpdate"
})
export type StepUpdate = typeof StepUpdate.Type

/** A step as the journal keeps it: what was given, with an id, and its dependencies as ids. */
export interface StepDefinition extends StepInput {
  readonly id: string
  readonly dependsOn: ReadonlyArray<string>
}

export const Step = Schema.Struct({
  id: Schema.String,
  chainId: MaybeString,
  name: Schema.String,
  description: MaybeString,
  stepType: Schema.String,
  contractType: ContractType,
  initialPhase: Phase,
  phases: Schema.Array(Phase),
  /** The phase that it is in. */
  phase: Phase,
  taskPlan: MaybeString,
  dependsOn: Strings,
  parallelGroup: Schema.NullOr(Schema.Union([Schema.String, Schema.Int])),
  requirementIds: Strings,
  acceptanceCriteriaIds: Strings,
  verifierConfig: Schema.NullOr(VerifierConfig),
  status: StepStatus,
  blocked: Schema.NullOr(Blocked),
  /** True while a person has taken the step over. */
  manual: Schema.Boolean,
  /** Why it failed or was skipped. */
  endReason: MaybeString,
  /** Its latest run. */
  runId: MaybeString,
  summary: MaybeString,
  /** Its work, as last committed. */
  commit: MaybeString,
  /** Where it works, on the machine that last ran it. */
  folder: MaybeString,
  costUsd: Schema.Finite,
  confidenceScore: MaybeNumber,
  confidenceLevel: Schema.NullOr(ConfidenceLevel),
  evaluationCount: Schema.Int,
  reworkCount: Schema.Int,
  lastEvaluationId: MaybeString,
  editorX: MaybeNumber,
  editorY: MaybeNumber,
  startedAt: MaybeTime,
  completedAt: MaybeTime,
  createdAt: Time,
  updatedAt: Time
}).annotate({ identifier: "Step" })
export type Step = typeof Step.Type

export const FileChange = Schema.Struct({
  path: Schema.String,
  status: Schema.Literals(["added", "modified", "deleted", "renamed"]),
  previousPath: MaybeString,
  /** Null for a binary file. */
  additions: MaybeNumber,
  deletions: MaybeNumber
})
export type FileChange = typeof FileChange.Type

/** A step's own changes, without those of its dependencies. For completion, the whole result. */
export const Changes = Schema.Struct({
  from: MaybeString,
  to: MaybeString,
  files: Schema.Array(FileChange),
  /** A unified diff. */
  patch: Schema.String,
  /** True when `patch` was cut short. `files` is always whole. */
  truncated: Schema.Boolean
}).annotate({ identifier: "Changes" })
export type Changes = typeof Changes.Type

export const noChanges: Changes = { from: null, to: null, files: [], patch: "", truncated: false }
