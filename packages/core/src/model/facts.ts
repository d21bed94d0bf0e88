/**
 * The events as the journal keeps them. This is stored data: a released shape may gain optional fields, and nothing else.
 * A fact holds the outcome of a decision rather than its inputs, so that replaying it needs no policy, clock or port.
 */
import type { ApprovalContext, ApprovalType } from "./approval.ts"
import type { CleanupReport, PausedReason } from "./directive.ts"
import type { Verdict } from "./evaluation.ts"
import type { MemoryEntry } from "./memory.ts"
import type { NoticeType } from "./notice.ts"
import type { QuestionType } from "./question.ts"
import type { Repository } from "./repository.ts"
import type { Decision } from "./review.ts"
import type { Job, RunEnding } from "./run.ts"
import type { Settings } from "./settings.ts"
import type { Blocked, Phase, StepDefinition, SystemStepType } from "./step.ts"
import type { CheckResult, VerifierDefinition } from "./verifier.ts"

export type NoteKind = "rework" | "correction" | "continue" | "error" | "person" | "supervisor"

/** Something that the step's next turn is told. */
export interface Note {
  readonly kind: NoteKind
  readonly text: string
}

export type PlanningTrigger = "start" | "person" | "goal" | "failure" | "supervisor"

export interface PlanHeading {
  readonly name: string | null
  readonly description: string | null
  readonly rationale: string | null
  readonly planningModel: string | null
}

/** The questions that Reeve asks itself, named for what their answer moves. */
export type QuestionGate = "phase" | "contract" | "review"

/** What a held review waits for. `stalled` waits for other work too, but none can run, so a person is told. */
export type Hold = "person" | "work" | "stalled" | "answer" | "approval" | "replanning"

export interface OfStep {
  readonly stepId: string
}
export interface OfRun extends OfStep {
  readonly runId: string
}
export interface OfQuestion extends OfStep {
  readonly questionId: string
}
export interface OfApproval extends OfStep {
  readonly approvalId: string
}
export interface OfReview extends OfStep {
  readonly reviewId: string
}
export interface Resolution extends OfApproval {
  readonly by: string
  readonly response: string | null
}
export interface Again extends OfStep {
  readonly job: Job
  readonly note?: Note | undefined
  /** It does not start before this. */
  readonly retryAt?: number | undefined
  /** A person or the supervisor began it afresh, which clears its counts of errors and turns. */
  readonly afresh?: "person" | "supervisor" | undefined
}

export interface FactData {
  directive_created: { readonly directiveId: string; readonly ownerId: string; readonly settings: Settings }
  directive_updated: { readonly changes: Partial<Settings> }
  directive_started: unknown
  directive_paused: { readonly reason: PausedReason }
  directive_resumed: unknown
  directive_completed: unknown
  directive_failed: { readonly reason: string }
  directive_reopened: unknown
  directive_archived: unknown
  repository_pinned: { readonly repository: Repository }
  repository_surveyed: { readonly setupCommand: string | null }
  result_published: OfStep & { readonly commit: string; readonly prBranch: string; readonly prUrl: string | null }
  result_linked: { readonly prBranch: string | null; readonly prUrl: string | null }
  cleanup_finished: OfStep & { readonly report: CleanupReport }

  chain_created: { readonly chainId: string }
  planning_started: OfStep & { readonly chainId: string; readonly trigger: PlanningTrigger; readonly reason: string }
  planning_restarted: OfStep & { readonly trigger: PlanningTrigger; readonly reason: string }
  planning_resumed: unknown
  planning_abandoned: OfStep
  /** The draft loses the steps in `removed`, then gains or replaces `steps`. */
  plan_drafted: OfStep & {
    readonly steps: ReadonlyArray<StepDefinition>
    readonly removed: ReadonlyArray<string>
    readonly heading?: PlanHeading | undefined
  }
  /** The draft becomes the chain. Every step that it does not carry over has been superseded. */
  plan_accepted: OfStep & { readonly chainId: string }

  steps_added: { readonly steps: ReadonlyArray<StepDefinition> }
  node_added: OfStep & { readonly stepType: SystemStepType }
  step_updated: OfStep & { readonly step: StepDefinition; readonly cosmetic: boolean }
  step_ready: OfStep
  step_waiting: OfStep
  step_queued: Again
  step_evaluating: Again
  step_rework: OfStep & { readonly note: Note }
  step_backoff_ended: OfStep
  step_blocked: OfStep & Blocked & { readonly retryAt?: number | undefined; readonly manual?: boolean | undefined }
  step_passed: OfStep & { readonly byHand?: true | undefined; readonly summary?: string | undefined }
  step_failed: OfStep & { readonly reason: string; readonly byHand?: true | undefined }
  step_skipped: OfStep & { readonly reason: string | null }
  step_superseded: OfStep
  step_removed: OfStep
  phase_started: OfStep & { readonly phase: Phase }

  run_started: OfRun & { readonly job: Job; readonly budgetUsd?: number | undefined }
  run_placed: OfRun & { readonly folder: string }
  run_session_opened: OfRun & { readonly sessionId: string; readonly note: string | null }
  run_token_issued: OfRun & { readonly hash: string }
  /** `costUsd` is the run's total so far. */
  run_cost_reported: OfRun & { readonly costUsd: number }
  /** The final cost of a run that had been ended before its agent could say. */
  run_cost_settled: OfRun & { readonly costUsd: number }
  run_ended: OfRun & {
    readonly ending: RunEnding
    /** It was cut off, so the next turn needs context recovery. */
    readonly interrupted?: true | undefined
    readonly error?: string | undefined
    readonly costUsd?: number | undefined
    readonly summary?: string | undefined
    readonly commit?: string | undefined
    readonly files?: ReadonlyArray<string> | undefined
    /** The turn was spent on a merge conflict, so the step's own task, and its notes, still lie ahead. */
    readonly merging?: true | undefined
    /** The turn left its work unfinished, having changed something or not. */
    readonly unfinished?: "changed" | "unchanged" | undefined
  }

  verifier_added: { readonly verifier: VerifierDefinition }
  verifier_updated: { readonly verifier: VerifierDefinition }
  verifier_removed: { readonly verifierId: string }
  baseline_recorded: OfStep & { readonly results: ReadonlyArray<CheckResult> }
  /** Checks that led to no verdict yet: the judge comes next, or one of them could not run. */
  checks_recorded: OfStep & { readonly results: ReadonlyArray<CheckResult>; readonly weakening: ReadonlyArray<string> }
  evaluation_recorded: OfStep & {
    readonly evaluation: Verdict
    /** It weakened the tests. */
    readonly weakened?: true | undefined
  }

  question_asked: OfQuestion & {
    readonly runId: string | null
    readonly question: string
    readonly choices: ReadonlyArray<string>
    readonly context: string | null
    readonly multiSelect: boolean
    readonly nonBlocking: boolean
    readonly questionType: QuestionType
    readonly deadline: number | null
    readonly parkAt: number | null
    readonly gate: QuestionGate | null
  }
  question_answered: OfQuestion & {
    readonly response: string
    readonly selected: ReadonlyArray<string>
    readonly by: string
  }
  question_timed_out: OfQuestion
  question_cancelled: OfQuestion
  question_deadline_lifted: OfQuestion
  /** A run asked for an answer or a permission that the step had asked for before. */
  request_repeated: OfRun & { readonly requestId: string; readonly parkAt: number }
  reply_delivered: OfRun & { readonly requestId: string }

  approval_requested: OfApproval & {
    readonly approvalType: ApprovalType
    readonly description: string
    readonly context: ApprovalContext
    /** For a permission: the run that asked, and when that is parked. */
    readonly runId?: string | undefined
    readonly parkAt?: number | undefined
  }
  approval_approved: Resolution
  approval_denied: Resolution
  approval_cancelled: OfApproval

  review_opened: OfReview
  review_started: OfReview & { readonly evidence: string }
  /** Back to the queue with no decision. `error` is set when that used up an attempt. */
  review_returned: OfReview & { readonly error: string | null }
  review_decided: OfReview & { readonly decision: Decision }
  review_retried: OfReview
  review_held: OfReview & { readonly hold: Hold; readonly message: string }
  review_woken: OfReview
  review_closed: OfReview
  /** One call to the supervisor, counted against the directive's cap. */
  review_counted: unknown
  review_counts_reset: unknown

  memory_set: { readonly entries: ReadonlyArray<MemoryEntry> }
  memory_deleted: { readonly keys: ReadonlyArray<string> }

  notice_raised: {
    readonly noticeId: string
    readonly noticeType: NoticeType
    /** The question, approval or step that it is about. */
    readonly subjectId: string | null
    readonly message: string
  }
  notice_deferred: { readonly noticeId: string; readonly retryAt: number; readonly error: string }
  notice_settled: { readonly noticeId: string; readonly error: string | null }
}

export type FactType = keyof FactData

export interface Actor {
  readonly type: "user" | "agent"
  readonly id: string
}

/** `actor` is absent on what the engine did by itself. */
export type Fact<T extends FactType = FactType> = {
  [K in T]: { readonly type: K; readonly actor?: Actor } & FactData[K]
}[T]

/** The body of one journal batch. */
export interface Entry {
  /** The process that wrote it, by which that process recognises a commit whose reply was lost. */
  readonly by: string
  readonly at: number
  /** The current chain once these facts are in. */
  readonly chainId: string | null
  readonly facts: ReadonlyArray<Fact>
}
