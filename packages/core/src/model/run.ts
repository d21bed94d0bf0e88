/** A run is one turn of an agent, or one other activity with a log of its own. */
import * as Schema from "effect/Schema"
import { MaybeNumber, MaybeString, MaybeTime, Strings, Time } from "./fields.ts"

export const Role = Schema.Literals(["planner", "worker", "judge", "supervisor"])
export type Role = typeof Role.Type

/** The kinds of work that take a slot. The first three are an agent's. */
export const Job = Schema.Literals(["turn", "judge", "review", "merge", "check", "baseline", "publish", "cleanup"])
export type Job = typeof Job.Type

export const RunEnding = Schema.Literals([
  "finished",
  "parked",
  "quota",
  "budget",
  "error",
  /** Its process, or the engine's, died. */
  "died",
  "stopped"
])
export type RunEnding = typeof RunEnding.Type

export const Run = Schema.Struct({
  id: Schema.String,
  directiveId: Schema.String,
  stepId: Schema.String,
  job: Job,
  /** Null when no agent takes part. */
  role: Schema.NullOr(Role),
  status: Schema.Literals(["running", ...RunEnding.literals]),
  error: MaybeString,
  sessionId: MaybeString,
  budgetUsd: MaybeNumber,
  /** Null when unknown. */
  costUsd: MaybeNumber,
  startedAt: Time,
  endedAt: MaybeTime
}).annotate({ identifier: "Run" })
export type Run = typeof Run.Type

/** `system` is Reeve's own voice. */
export const OutputKind = Schema.Literals(["text", "stderr", "tool", "tool_result", "question", "system"])
export type OutputKind = typeof OutputKind.Type

/** A piece of a run's log: one or more whole lines, with no final line break. Positions count from 1. */
export const OutputEntry = Schema.Struct({
  position: Schema.Int,
  kind: OutputKind,
  text: Schema.String,
  createdAt: Time
}).annotate({ identifier: "OutputEntry" })
export type OutputEntry = typeof OutputEntry.Type

/** One line of the progress log, written when a worker's turn ends. */
export const ProgressEntry = Schema.Struct({
  createdAt: Time,
  stepId: Schema.String,
  stepName: Schema.String,
  status: Schema.Literals(["done", "failed"]),
  files: Strings,
  learnings: Schema.String
}).annotate({ identifier: "ProgressEntry" })
export type ProgressEntry = typeof ProgressEntry.Type

/** How an agent's turn ended. */
export type Outcome = (
  | {
      readonly type: "finished"
      /** Its final message. */
      readonly message: string
      /** Its structured result. When absent, the last JSON value in `message` stands for it. */
      readonly result?: unknown
    }
  /** A rate or usage limit. `resetAt` is in epoch milliseconds. */
  | { readonly type: "quota"; readonly message: string; readonly resetAt: number | null }
  /** It reached `Turn.budgetUsd`. */
  | { readonly type: "budget" }
  /** `retryable` is false when trying again cannot help, as with bad credentials. */
  | { readonly type: "error"; readonly message: string; readonly retryable: boolean }
  /** Its process was killed, or vanished without a result. */
  | { readonly type: "died"; readonly message: string }
) & {
  /** What this turn alone cost. Leave it out when unknown: unknown is never zero. */
  readonly costUsd?: number | undefined
  readonly model?: string | undefined
}

export type Finished = Extract<Outcome, { type: "finished" }>
export type Failure = Exclude<Outcome, Finished>
