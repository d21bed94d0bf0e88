/** A brief is all that a prompt may say, as plain data. A host's own prompts are written from the same briefs. */
import type { NoteKind } from "../model/facts.ts"
import type { Remains } from "../model/repository.ts"
import type { ProgressEntry } from "../model/run.ts"
import type { Statement } from "../model/settings.ts"
import type { Changes, Phase, StepStatus } from "../model/step.ts"

/** As many of a list as there is room for. */
export interface Some<A> {
  readonly items: ReadonlyArray<A>
  readonly leftOut: number
}

export interface Reply {
  readonly question: string
  /** Null when nobody answered in time. */
  readonly answer: string | null
}

export interface Brief {
  /** The longest that the prompt may be. */
  readonly maxCharacters: number
  readonly goal: string
  readonly requirements: ReadonlyArray<Statement>
  readonly acceptanceCriteria: ReadonlyArray<Statement>
  readonly constraints: ReadonlyArray<Statement>
}

/** For the roles that work in a session and may ask. */
export interface AskingBrief extends Brief {
  readonly hasRepository: boolean
  /** Why this turn is taken, when it is not the first. */
  readonly notes: { readonly [K in NoteKind]?: string | undefined }
  /** Replies to what this step asked before it was parked. */
  readonly replies: ReadonlyArray<Reply>
  /** All earlier answers in the directive, newest first. */
  readonly answers: Some<Reply>
  /** Null when memory is not enabled. */
  readonly memory: Some<{ readonly key: string; readonly value: string }> | null
  readonly verifiers: ReadonlyArray<{ readonly name: string; readonly command: string; readonly failsOnBase: boolean }>
  /** Set when the previous turn was cut off. */
  readonly recovery: Recovery | null
}

export interface Recovery {
  readonly phase: Phase
  /** Newest first. */
  readonly progress: ReadonlyArray<ProgressEntry>
  /** What the workspace found. Null with no repository. */
  readonly remains: Remains | null
}

export interface WorkerBrief extends AskingBrief {
  readonly role: "worker"
  readonly name: string
  readonly description: string | null
  readonly taskPlan: string | null
  /** True when the task is to mend the merged result. */
  readonly isCompletion: boolean
  readonly phase: Phase
  readonly phases: ReadonlyArray<Phase>
  /** What its last finished turn said, for an agent whose session is gone. */
  readonly summary: string | null
  readonly dependencies: Some<{ readonly name: string; readonly summary: string | null }>
  /** Set when a merge must be finished before anything else. */
  readonly conflict: { readonly source: string; readonly files: ReadonlyArray<string> } | null
}

export interface StepLine {
  readonly name: string
  readonly status: StepStatus
  readonly dependsOn: ReadonlyArray<string>
  readonly taskPlan: string | null
  /** Its summary, or why it failed or is blocked. */
  readonly outcome: string | null
}

export interface PlannerBrief extends AskingBrief {
  readonly role: "planner"
  readonly generation: number
  /** Why a new plan is wanted. Empty for the first. */
  readonly reason: string
  readonly carried: Some<StepLine>
  readonly superseded: Some<StepLine>
  /** The names of the steps that are already in the draft. */
  readonly draft: ReadonlyArray<string>
}

export interface JudgeBrief extends Brief {
  readonly role: "judge"
  /** True when the work is the merged result. */
  readonly isCompletion: boolean
  readonly name: string
  readonly taskPlan: string | null
  readonly summary: string | null
  readonly instructions: ReadonlyArray<string>
  readonly answers: Some<Reply>
  readonly checks: ReadonlyArray<{ readonly name: string; readonly status: string }>
  readonly changes: Changes | null
}

export interface SupervisorBrief extends Brief {
  readonly role: "supervisor"
  /** Numbered from 1, in this order. */
  readonly blocked: ReadonlyArray<
    StepLine & {
      readonly kind: string
      readonly canRetry: boolean
      /** What the supervisor, and then people, said about it before. */
      readonly history: ReadonlyArray<string>
      /** The end of the log of its latest run. */
      readonly log: string
    }
  >
  readonly steps: Some<StepLine>
  readonly answers: Some<Reply>
}

export type AnyBrief = WorkerBrief | PlannerBrief | JudgeBrief | SupervisorBrief
