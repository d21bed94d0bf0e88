/** Moves that commands, results and timers all make on a step. */
import type { Fact, FactData, PlanningTrigger, QuestionGate } from "../model/facts.ts"
import { makeQuestionId, type QuestionType } from "../model/question.ts"
import type { Job } from "../model/run.ts"
import type { Blocked } from "../model/step.ts"
import type { Moment } from "./Moment.ts"
import { blockersOf, isQuestion, stepOf } from "./state/queries.ts"
import type { QuestionState, State, StepState } from "./state/State.ts"

export const isFollowUp = (job: Job): boolean => job === "check" || job === "judge" || job === "publish"

/** Puts a step back in line for a job: its present one, unless another is given. */
export function again(step: StepState, how: Partial<Omit<FactData["step_queued"], "stepId">> = {}): Fact {
  const job = how.job ?? step.job
  return { type: isFollowUp(job) ? "step_evaluating" : "step_queued", stepId: step.id, ...how, job }
}

export const block = (step: StepState, kind: Blocked["kind"], reason: string): Fact<"step_blocked"> => ({
  type: "step_blocked",
  stepId: step.id,
  kind,
  reason
})

/** Ends the step's run, if it has one. The engine then stops the activity, since the state no longer wants it. */
export function interrupt(step: StepState, ending: "stopped" | "parked" | "budget" = "stopped"): Array<Fact> {
  return step.run === null
    ? []
    : [{ type: "run_ended", stepId: step.id, runId: step.run.id, ending, interrupted: true }]
}

/** Blocks a step on its open question or permission, if it has one. */
export function blockOnRequest(state: State, step: StepState): Fact | undefined {
  const [request] = blockersOf(state, step)
  return request && block(step, "question", isQuestion(request) ? request.asked.question : request.description)
}

/** Interrupts a run so that it carries on later. */
export function suspend(
  state: State,
  step: StepState,
  ending: "stopped" | "parked" | "budget" = "stopped"
): Array<Fact> {
  const reviews = step.job === "review" ? returnReviews(state, null) : []
  return [...reviews, ...interrupt(step, ending), blockOnRequest(state, step) ?? again(step)]
}

export const suspendAll = (state: State): Array<Fact> =>
  [...state.index.running].flatMap((step) => suspend(state, step))

/** Sends the reviews in the supervisor's present call back to the queue. */
export function returnReviews(state: State, error: string | null, except?: string): Array<Fact> {
  return state.reviewing.flatMap((reviewId): Array<Fact> => {
    const review = state.reviews.get(reviewId)
    if (!review?.open || review.state !== "reviewing" || reviewId === except) return []
    return [{ type: "review_returned", stepId: review.stepId, reviewId, error }]
  })
}

/** Asks for the next generation of the plan. A planner that is already at work starts over. */
export function replan(state: State, trigger: PlanningTrigger, reason: string, moment: Moment): Array<Fact> {
  if (state.planning === null) {
    return [{ type: "planning_started", stepId: moment.newId("node"), chainId: moment.newId("chain"), trigger, reason }]
  }
  const node = stepOf(state, state.planning.stepId)
  const restarted: Fact = { type: "planning_restarted", stepId: node.id, trigger, reason }
  if (node.status === "pending" || node.blocked?.kind === "stopped") return [restarted]
  return [...interrupt(node), restarted, again(node, { afresh: "person" })]
}

export const liftDeadline = ({ id: questionId, stepId, status, deadline }: QuestionState): Array<Fact> =>
  status === "pending" && deadline !== null ? [{ type: "question_deadline_lifted", stepId, questionId }] : []

interface OwnQuestion {
  readonly gate: QuestionGate
  readonly questionType: QuestionType
  readonly question: string
  readonly choices: ReadonlyArray<string>
  readonly context: string | null
}

/** A question of Reeve's own. It has no deadline. */
export const askPerson = (state: State, step: StepState, question: OwnQuestion, moment: Moment): Fact => ({
  type: "question_asked",
  stepId: step.id,
  questionId: makeQuestionId(moment.newId("q"), state.id),
  runId: null,
  multiSelect: false,
  nonBlocking: false,
  deadline: null,
  parkAt: null,
  ...question
})

/** The job that a step takes up again. Words for its agent need a turn; checks that did not finish start over. */
export function resumedJob(step: StepState, hasWords: boolean): Job {
  if (step.kind === "baseline" || step.job === "publish") return step.job
  if (hasWords || step.status === "failed" || step.links.unmet > 0) return "turn"
  return isFollowUp(step.job) ? "check" : step.job
}
