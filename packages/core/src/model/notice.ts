/** What a `Notifier` is given. */
import type { Approval } from "./approval.ts"
import type { Question } from "./question.ts"

export type NoticeType = "question" | "approval" | "blocked" | "paused" | "completed" | "failed"

export interface Notice {
  /** The same on every attempt, so that a receiver can drop repeats. */
  readonly id: string
  readonly type: NoticeType
  readonly ownerId: string
  readonly directiveId: string
  readonly directiveTitle: string
  readonly stepId: string | null
  readonly stepName: string | null
  /** Plain text, partly written by agents and users. */
  readonly message: string
  readonly question: Question | null
  readonly approval: Approval | null
  readonly prBranch: string | null
  readonly prUrl: string | null
  /** The directive's `metadata`. */
  readonly metadata: unknown
  readonly createdAt: string
}
