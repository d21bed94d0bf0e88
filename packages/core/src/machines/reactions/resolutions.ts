/** How a person's answer or approval moves the step that waited for it. */
import * as Result from "effect/Result"
import type { Fact } from "../../model/facts.ts"
import { attempt } from "../attempt.ts"
import type { Moment } from "../Moment.ts"
import { again, resumedJob } from "../moves.ts"
import { acceptPlan, checkWholePlan } from "../planning.ts"
import { replanFor } from "../review/decision.ts"
import { wake } from "../review/review.ts"
import { blockersOf, nextPhaseOf, reviewOf, stepOf } from "../state/queries.ts"
import type { ApprovalState, QuestionState, State, StepState } from "../state/State.ts"
import { manualVerdict, pass } from "../verification/verdict.ts"

/** A parked step goes on once the last thing that it waited for is settled. A running one hears through its tool. */
export const resumeIfUnblocked = (state: State, step: StepState): Array<Fact> =>
  step.blocked?.kind === "question" && blockersOf(state, step).length === 0 ? [again(step)] : []

const rework = (step: StepState, text: string): Fact => ({
  type: "step_rework",
  stepId: step.id,
  note: { kind: "person", text }
})

function acceptOrRework(step: StepState, accepted: boolean, words: string | null, moment: Moment): Array<Fact> {
  const verdict = manualVerdict(step, accepted, words, moment)
  if (accepted) return [verdict, pass(step)]
  const level = step.verdict?.level
  const feedback = level === "red" || level === "yellow" ? `\n\nThe checks said:\n${step.verdict?.feedback}` : ""
  return [verdict, rework(step, `Your work was not accepted. ${words ?? "No reason was given."}${feedback}`)]
}

/** A bare yes is taken as the one choice that a gate offers; anything longer says what to change. */
const agrees = ({ selected, response }: QuestionState): boolean =>
  selected.length > 0 || /^\s*(y|yes|ok|okay|approved?|continue|accept|proceed)[.!]?\s*$/i.test(response ?? "")

export function afterAnswer(state: State, question: QuestionState, moment: Moment): Array<Fact> {
  const step = stepOf(state, question.stepId)
  const text = question.response ?? ""
  switch (question.asked.gate) {
    case null:
      return resumeIfUnblocked(state, step)
    case "contract":
      return acceptOrRework(step, agrees(question), text, moment)
    case "review": {
      const note = { kind: "person", text: `Asked "${question.asked.question}", they answered: ${text}` } as const
      return [again(step, { job: resumedJob(step, true), note, afresh: "supervisor" })]
    }
    case "phase": {
      const phase = nextPhaseOf(step)
      if (!agrees(question)) return [again(step, { note: { kind: "person", text } })]
      return phase ? [{ type: "phase_started", stepId: step.id, phase }, again(step)] : [again(step)]
    }
  }
}

function afterPlanApproval(state: State, step: StepState, { status, response }: ApprovalState): Array<Fact> {
  const { planning } = state
  if (planning === null) return []
  const redo = (text: string): Array<Fact> => [again(step, { note: { kind: "person", text }, afresh: "person" })]
  if (status === "denied") {
    const removed = planning.draft.list().map(({ id }) => id)
    const shown = JSON.stringify(planning.draft.list().map(({ name, taskPlan }) => ({ name, taskPlan })))
    const text = `Your plan was not accepted. ${response ?? "No reason was given."}\n\nIt was: ${shown}`
    return [{ type: "plan_drafted", stepId: step.id, steps: [], removed }, ...redo(text)]
  }
  // A step that it builds on may have failed while the approval was open.
  const sound = attempt(() => checkWholePlan(state, planning, planning.draft.list()))
  return Result.isSuccess(sound)
    ? acceptPlan(state, planning)
    : redo(`The plan no longer holds. ${sound.failure.message}`)
}

export function afterApproval(state: State, approval: ApprovalState, moment: Moment): Array<Fact> {
  const step = stepOf(state, approval.stepId)
  const approved = approval.status === "approved"
  switch (approval.approvalType) {
    case "permission":
      return resumeIfUnblocked(state, step)
    case "plan":
      return afterPlanApproval(state, step, approval)
    case "step":
    case "completion":
      return acceptOrRework(step, approved, approval.response, moment)
    case "replan": {
      const review = reviewOf(state, step)
      if (!review?.decision) return []
      return approved ? replanFor(state, review, review.decision, moment) : [wake(review)]
    }
  }
}
