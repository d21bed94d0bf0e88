/**
 * The five machines. A status changes only through a row of its table, and the diagrams in the docs are drawn from them.
 */
import type { ApprovalStatus } from "../model/approval.ts"
import type { DirectiveStatus } from "../model/directive.ts"
import type { FactType } from "../model/facts.ts"
import type { QuestionStatus } from "../model/question.ts"
import type { ReviewState } from "../model/review.ts"
import type { StepStatus } from "../model/step.ts"

export type Transition<S> = readonly [event: FactType, from: ReadonlyArray<S>, to: S]

export interface Machine<S extends string> {
  readonly name: string
  readonly initial: S
  readonly transitions: ReadonlyArray<Transition<S>>
  allows(status: S, event: FactType): boolean
  /** The status after an event. An event that the table does not mention leaves it as it is. */
  next(status: S, event: FactType): S
}

function machine<S extends string>(name: string, initial: S, transitions: ReadonlyArray<Transition<S>>): Machine<S> {
  const rows = new Map<FactType, Map<S, S>>()
  for (const [event, from, to] of transitions) {
    rows.set(event, new Map([...(rows.get(event) ?? []), ...from.map((status) => [status, to] as const)]))
  }
  return {
    name,
    initial,
    transitions,
    allows: (status, event) => rows.get(event)?.has(status) ?? false,
    next(status, event) {
      const row = rows.get(event)
      const next = row === undefined ? status : row.get(status)
      if (next === undefined) throw new Error(`The ${name} machine has no transition for ${event} from ${status}.`)
      return next
    }
  }
}

export const directiveMachine: Machine<DirectiveStatus> = machine<DirectiveStatus>("directive", "draft", [
  ["directive_started", ["draft"], "active"],
  ["planning_started", ["draft", "active", "completed", "failed"], "planning"],
  ["planning_started", ["paused"], "paused"],
  ["plan_accepted", ["planning"], "active"],
  ["plan_accepted", ["paused"], "paused"],
  ["planning_abandoned", ["planning", "failed"], "active"],
  ["planning_abandoned", ["paused"], "paused"],
  ["directive_paused", ["planning", "active", "paused"], "paused"],
  ["directive_resumed", ["paused"], "active"],
  ["planning_resumed", ["paused", "failed"], "planning"],
  ["directive_completed", ["active"], "completed"],
  ["directive_failed", ["planning", "active"], "failed"],
  ["directive_reopened", ["completed", "failed"], "active"],
  ["directive_archived", ["draft", "planning", "active", "paused", "completed", "failed"], "archived"]
])

const unfinished = ["pending", "ready", "running", "evaluating", "rework", "blocked"] as const

export const stepMachine: Machine<StepStatus> = machine<StepStatus>("step", "pending", [
  ["step_ready", ["pending"], "ready"],
  ["step_waiting", ["ready", "rework"], "pending"],
  ["run_started", ["ready", "rework"], "running"],
  ["run_started", ["evaluating"], "evaluating"],
  ["step_evaluating", ["running", "evaluating", "blocked", "failed"], "evaluating"],
  ["step_rework", ["evaluating", "blocked"], "rework"],
  ["step_queued", ["ready", "running", "evaluating", "rework", "blocked", "failed"], "ready"],
  ["step_blocked", [...unfinished, "failed"], "blocked"],
  ["step_passed", [...unfinished, "failed"], "passed"],
  ["step_failed", unfinished, "failed"],
  ["step_skipped", [...unfinished, "failed"], "skipped"],
  ["step_superseded", [...unfinished, "failed", "skipped"], "skipped"],
  ["step_removed", ["pending", "ready", "rework", "blocked", "failed", "skipped"], "skipped"]
])

export const questionMachine: Machine<QuestionStatus> = machine<QuestionStatus>("question", "pending", [
  ["question_deadline_lifted", ["pending"], "pending"],
  ["question_answered", ["pending"], "answered"],
  ["question_timed_out", ["pending"], "timed_out"],
  ["question_cancelled", ["pending"], "cancelled"]
])

export const approvalMachine: Machine<ApprovalStatus> = machine<ApprovalStatus>("approval", "pending", [
  ["approval_approved", ["pending"], "approved"],
  ["approval_denied", ["pending"], "denied"],
  ["approval_cancelled", ["pending"], "cancelled"]
])

export const reviewMachine: Machine<ReviewState> = machine<ReviewState>("review", "pending", [
  ["review_started", ["pending"], "reviewing"],
  ["review_returned", ["reviewing"], "pending"],
  ["review_retried", ["reviewing"], "retry"],
  ["review_held", ["pending", "reviewing", "held"], "held"],
  ["review_woken", ["held"], "pending"]
])
