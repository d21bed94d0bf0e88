/**
 * A directive's state: the fold of its facts. Only `evolve` changes it, and it does so in place, because a command must
 * cost what it changes rather than the size of the directive. Everything else reads it.
 */
import type { ApprovalStatus } from "../../model/approval.ts"
import type { CleanupReport, DirectiveStatus, PausedReason } from "../../model/directive.ts"
import type { FactData, Hold, NoteKind, PlanHeading, PlanningTrigger } from "../../model/facts.ts"
import type { QuestionStatus } from "../../model/question.ts"
import type { Repository } from "../../model/repository.ts"
import type { Decision, ReviewState } from "../../model/review.ts"
import type { Job } from "../../model/run.ts"
import type { Settings } from "../../model/settings.ts"
import type { Blocked, ConfidenceLevel, Phase, StepDefinition, StepStatus, SystemStepType } from "../../model/step.ts"
import type { CheckResult, VerifierDefinition } from "../../model/verifier.ts"
import type { Draft } from "./Draft.ts"
import type { PriorityQueue } from "./PriorityQueue.ts"

export interface CurrentRun {
  readonly id: string
  readonly job: Job
  readonly budgetUsd: number | null
  /** `State.verifiersVersion` when it began. Checks that ran against other verifiers count for nothing. */
  readonly verifiersVersion: number
  costUsd: number
  tokenHashes: ReadonlyArray<string>
}

interface StepVerdict {
  readonly id: string
  readonly commit: string | null
  readonly score: number | null
  readonly level: ConfidenceLevel | null
  readonly feedback: string
  /** It weakened the tests, and no person has accepted that. */
  readonly weakened: boolean
  /** The verifiers that passed. */
  readonly passing: ReadonlyArray<string>
}

export interface StepData {
  readonly id: string
  readonly kind: "work" | SystemStepType
  /** The name that it was first given, which its workspace keeps. */
  readonly firstName: string
  definition: StepDefinition
  chainId: string | null
  retired: "superseded" | "removed" | null
  status: StepStatus
  /** What it is doing, or does next. */
  job: Job
  run: CurrentRun | null
  retryAt: number | null
  blocked: Blocked | null
  manual: boolean
  endReason: string | null
  phase: Phase
  /** Its latest turn, or its latest run of any kind if it has had no turn. */
  runId: string | null
  hadTurn: boolean
  /** The sequence number of its first run or evaluation, or 0. */
  firstEvent: number
  /** That of the latest fact about it. */
  lastEvent: number
  session: { readonly id: string; readonly costUsd: number; readonly note: string | null } | null
  notes: Partial<Record<NoteKind, string>> | null
  /** Its latest turn was cut off. */
  interrupted: boolean
  /** Its latest run, if that was cut off: its processes may be left, and its final cost may yet come. */
  cutOff: { readonly runId: string; readonly job: Job; costUsd: number; unpriced: boolean } | null
  summary: string | null
  commit: string | null
  folder: string | null
  costUsd: number
  /** Counts of what has happened in a row. */
  errors: number
  crashes: number
  turns: number
  unchangedTurns: number
  reworkCount: number
  evaluationCount: number
  lastEvaluationId: string | null
  verdict: StepVerdict | null
  /** The checks that the judge's score will be joined to. */
  checks: (Pick<FactData["checks_recorded"], "results" | "weakening"> & Pick<CurrentRun, "verifiersVersion">) | null
  /** Its open questions and permissions, and those whose reply its next turn may ask for again. */
  requests: ReadonlyArray<string>
  /** The open approval of its commit or plan, or of the supervisor's proposal for it. */
  approvalId: string | null
  reviewId: string | null
  reviewRetries: number
  /** Fingerprints of the evidence that the supervisor has finished with. */
  reviewed: ReadonlyArray<string>
  readonly createdAt: number
  updatedAt: number
  startedAt: number | null
  completedAt: number | null
}

/** The queues that steps wait in for a slot, in the order that they are served. */
export const lanes = ["cleanup", "baseline", "followUp", "planning", "review", "work"] as const
export type Lane = (typeof lanes)[number]

/**
 * A `working` step has a run or a timer. An `asking` one waits for a person, but will move without one when a deadline
 * passes. Any other is `still`.
 */
export type Motion = "working" | "asking" | "still"

export interface StepState extends StepData {
  /** Derived from the other steps, and left out of snapshots. */
  readonly links: {
    order: number
    dependents: Array<StepState>
    /** How many of its dependencies are not yet satisfied. */
    unmet: number
    /** It has passed, or was skipped and waits for nothing. */
    satisfied: boolean
    /** The number of steps on the longest path that starts with it. */
    height: number
    lane: Lane | null
    motion: Motion
  }
}

/** What a question and a permission have in common: a run waits on them. */
export interface Request {
  /** The latest run to ask. */
  askedBy: string | null
  parkAt: number | null
  delivered: boolean
  readonly createdAt: number
  resolvedAt: number | null
  resolvedBy: string | null
  response: string | null
}

export interface QuestionState extends Request {
  readonly id: string
  readonly stepId: string
  readonly asked: Omit<FactData["question_asked"], "stepId" | "questionId" | "deadline" | "parkAt">
  status: QuestionStatus
  deadline: number | null
  selected: ReadonlyArray<string>
}

export interface ApprovalState
  extends Request, Pick<FactData["approval_requested"], "stepId" | "approvalType" | "description" | "context"> {
  readonly id: string
  readonly chainId: string | null
  status: ApprovalStatus
}

/** How many of the plan's steps have finished, and how often it has been edited. */
export interface Standing {
  readonly finished: number
  readonly edits: number
}

export interface ReviewRecord {
  readonly id: string
  readonly stepId: string
  state: ReviewState
  open: boolean
  /** It was held and has woken, so ready work goes before it. */
  woken: boolean
  attempts: number
  /** The fingerprint of the step's own evidence at the latest attempt. */
  evidence: string | null
  /** How the plan stood at the latest attempt. Work that finishes while the supervisor thinks is news to it. */
  seen: Standing
  decision: Decision | null
  error: string | null
  hold: { readonly until: Hold; readonly message: string } | null
  readonly createdAt: number
  updatedAt: number
}

export interface VerifierState {
  definition: VerifierDefinition
  baseResult: CheckResult | null
  lastResult: CheckResult | null
  lastRunAt: number | null
  readonly createdAt: number
  updatedAt: number
}

/** Sums over the steps of a chain. Scores are kept in millionths, so that adding and taking away is exact. */
export interface Tally {
  total: number
  done: number
  failed: number
  edges: number
  scored: number
  scoreMillionths: number
}

export interface ChainState {
  readonly id: string
  readonly generation: number
  /** Null for a plan that a person supplied. */
  readonly planningStepId: string | null
  heading: PlanHeading | null
  edits: number
  /** Set when the next generation takes over. */
  ended: { readonly stepIds: ReadonlyArray<string>; readonly tally: Tally; readonly at: number } | null
  readonly createdAt: number
  updatedAt: number
}

export interface Planning {
  readonly stepId: string
  readonly chain: ChainState
  trigger: PlanningTrigger
  reason: string
  /** The steps that were under way when planning began, or have been stopped. The planner is told that they carry over. */
  underWay: ReadonlyArray<string>
  draft: Draft
}

export interface PendingNotice extends Omit<FactData["notice_raised"], "noticeId"> {
  readonly id: string
  readonly createdAt: number
  attempts: number
  retryAt: number | null
}

export interface Progress {
  readonly at: number
  readonly stepId: string
  readonly status: "done" | "failed"
  readonly files: ReadonlyArray<string>
  readonly learnings: string
}

export interface DirectiveData {
  readonly id: string
  readonly ownerId: string
  /** The number of facts so far. */
  sequence: number
  status: DirectiveStatus
  pausedReason: PausedReason | null
  failureReason: string | null
  settings: Settings
  settingsVersion: number
  repository: Repository | null
  /** Null until the base commit has been looked at. */
  survey: { readonly setupCommand: string | null } | null
  verifiersVersion: number
  /** Oldest first. The last is the current one. */
  chains: Array<ChainState>
  planning: Planning | null
  regenerations: number
  /** The nodes that are current, by their type. */
  nodes: Partial<Record<SystemStepType, string | null>>
  result: { readonly stepId: string; readonly commit: string } | null
  prBranch: string | null
  prUrl: string | null
  cleanup: CleanupReport | null
  costUsd: number
  unpricedRuns: number
  /** Wall time up to `workingSince`, which is null while the clock stands. */
  wallMillis: number
  workingSince: number | null
  reviewCount: number
  /** The reviews in the supervisor's present call, as numbered for it. */
  reviewing: ReadonlyArray<string>
  /** The latest entries of the progress log, newest first. */
  progress: Array<Progress>
  readonly createdAt: number
  updatedAt: number
  goalUpdatedAt: number
  pausedAt: number | null
  startedAt: number | null
  completedAt: number | null
}

export type StatementField = "requirementIds" | "acceptanceCriteriaIds"

type Timer = StepState | QuestionState | "wallTime"

/** What `State` would otherwise be scanned for. It follows from the rest, and is left out of snapshots. */
export interface Index {
  /** The current chain's steps, by name. */
  readonly names: Map<string, StepState>
  readonly tally: Tally
  /** How many of the current chain's steps name each requirement, and each acceptance criterion. */
  readonly named: Readonly<Record<StatementField, Map<string, number>>>
  /** The verifiers that some passed step has passed. */
  readonly mended: Set<string>
  /** How many steps are neither pending nor finished. */
  underWay: number
  readonly queues: Partial<Record<Lane, PriorityQueue<StepState>>>
  /** How many steps are in any of the queues. */
  queued: number
  /** False when the graph has changed since heights were worked out. */
  ranked: boolean
  /** Steps with a run. */
  readonly running: Set<StepState>
  /** How many steps have each motion. */
  readonly motions: Record<Motion, number>
  /** Steps whose status has yet to follow a change in their dependencies. */
  readonly misplaced: Set<StepState>
  /** Blocked steps that only a person can move. */
  readonly stuck: Set<StepState>
  /** The questions and approvals that are open. */
  readonly open: Set<QuestionState | ApprovalState>
  /** Oldest first. */
  readonly answered: Array<QuestionState>
  /** The open reviews that are not held, or are held for other work. */
  readonly reviews: Partial<Record<"fresh" | "woken" | "retry" | "waiting", Set<ReviewRecord>>>
  readonly timers: PriorityQueue<Timer>
}

export interface State extends DirectiveData {
  readonly steps: Map<string, StepState>
  readonly questions: Map<string, QuestionState>
  readonly approvals: Map<string, ApprovalState>
  readonly reviews: Map<string, ReviewRecord>
  readonly verifiers: Map<string, VerifierState>
  readonly memory: Map<string, string>
  /** Oldest first, which is the order that they are sent in. */
  readonly notices: Map<string, PendingNotice>
  readonly index: Index
}
