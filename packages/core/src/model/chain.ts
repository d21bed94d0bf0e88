/** A chain is one generation of a directive's plan. */
import * as Schema from "effect/Schema"
import { MaybeNumber, MaybeString, MaybeTime, Name, optional, Text, Time } from "./fields.ts"
import { limits } from "./limits.ts"
import { ConfidenceLevel, Step, StepInputs, StepStatus } from "./step.ts"

/** What a planner returns, and what a plan file holds. */
export const Plan = Schema.Struct({
  name: optional(Name),
  description: optional(Text(limits.taskPlanBytes)),
  rationale: optional(Text(limits.taskPlanBytes)),
  steps: StepInputs
})
export type Plan = typeof Plan.Type

export const Chain = Schema.Struct({
  id: Schema.String,
  directiveId: Schema.String,
  generation: Schema.Int,
  name: Schema.String,
  description: MaybeString,
  rationale: MaybeString,
  planningModel: MaybeString,
  status: Schema.Literals(["planning", "pending", "active", "completed", "failed", "superseded"]),
  totalSteps: Schema.Int,
  /** Passed or skipped. */
  completedSteps: Schema.Int,
  failedSteps: Schema.Int,
  /** The mean score of the steps that have one. */
  currentConfidence: MaybeNumber,
  startedAt: MaybeTime,
  completedAt: MaybeTime,
  /** Counts edits to its steps. */
  version: Schema.Int,
  createdAt: Time,
  updatedAt: Time
}).annotate({ identifier: "Chain" })
export type Chain = typeof Chain.Type

export const ChainWithSteps = Schema.Struct({ chain: Schema.NullOr(Chain), steps: Schema.Array(Step) })
export type ChainWithSteps = typeof ChainWithSteps.Type

export const GraphNode = Schema.Struct({
  id: Schema.String,
  name: Schema.String,
  stepType: Schema.String,
  status: StepStatus,
  confidenceScore: MaybeNumber,
  confidenceLevel: Schema.NullOr(ConfidenceLevel),
  runId: MaybeString,
  editorX: MaybeNumber,
  editorY: MaybeNumber
}).annotate({ identifier: "GraphNode" })
export type GraphNode = typeof GraphNode.Type

/** The steps with the planning, completion and clean-up nodes around them. An edge points at the dependent. */
export const Graph = Schema.Struct({
  chainId: MaybeString,
  directiveId: Schema.String,
  nodes: Schema.Array(GraphNode),
  edges: Schema.Array(Schema.Struct({ source: Schema.String, target: Schema.String }))
}).annotate({ identifier: "Graph" })
export type Graph = typeof Graph.Type
