/** What a person can do to one step. Nothing automatic undoes any of these. */
import { Conflict } from "../../model/errors.ts"
import type { Fact, FactType, Note } from "../../model/facts.ts"
import type { Job } from "../../model/run.ts"
import { quote } from "../../model/text.ts"
import type { Handlers } from "../Command.ts"
import { findStep } from "../find.ts"
import { again, block, interrupt, isFollowUp, resumedJob } from "../moves.ts"
import { firstJobOf } from "../state/newStep.ts"
import { stepOf } from "../state/queries.ts"
import type { State, StepState } from "../state/State.ts"
import { stepMachine } from "../tables.ts"
import { manualVerdict, pass } from "../verification/verdict.ts"

const refuse = (step: StepState, why: string): Conflict =>
  new Conflict({ message: `Step ${quote(step.definition.name)} ${why}` })

function control(
  state: State,
  stepId: string,
  event: FactType,
  verb: string,
  kinds: Array<StepState["kind"]>
): StepState {
  const step = findStep(state, stepId)
  if (!kinds.includes(step.kind)) throw refuse(step, `is a node of Reeve's own, and cannot be ${verb}.`)
  if (!stepMachine.allows(step.status, event)) throw refuse(step, `is ${step.status}, so it cannot be ${verb}.`)
  return step
}

function resume(step: StepState, job: Job, text: string | null): Fact {
  const note: Note | undefined = text ? { kind: "person", text } : undefined
  return again(step, { job, note, afresh: "person" })
}

/** It starts from its first job, since the person may have changed its folder. */
function handBack(step: StepState, message: string | null): Fact {
  const said = "A person took this step over and has handed it back. Look at what they changed, and go on from there."
  return resume(step, firstJobOf[step.kind], message ? `${said} They say:\n${message}` : said)
}

const keepOldPlan = ({ id: stepId }: StepState, reason: string | null): Array<Fact> => [
  { type: "step_skipped", stepId, reason },
  { type: "planning_abandoned", stepId }
]

/** When a new plan that nobody asked for has failed, a person who moves a step of the old one on has chosen that. */
function dropFailedReplan(state: State, step: StepState): Array<Fact> {
  const { planning } = state
  if (step.kind === "planning" || (planning?.trigger !== "failure" && planning?.trigger !== "supervisor")) return []
  const node = stepOf(state, planning.stepId)
  return node.status === "failed" ? keepOldPlan(node, "A person went on with the earlier plan.") : []
}

type Type = "completeStep" | "failStep" | "skipStep" | "retryStep" | "stopStep" | "takeOverStep" | "handBackStep"

export const controlHandlers: Handlers<Type> = {
  completeStep(state, { stepId, message }, moment) {
    const step = control(state, stepId, "step_passed", "completed", ["work", "completion"])
    if (step.links.unmet > 0) throw refuse(step, "still waits for its dependencies. Complete or skip those first.")
    const facts = [...interrupt(step), manualVerdict(step, true, message, moment), ...dropFailedReplan(state, step)]
    if (step.kind === "work") {
      return [...facts, { type: "step_passed", stepId: step.id, byHand: true, summary: message ?? undefined }]
    }
    if (step.manual) throw refuse(step, "is taken over. Hand it back, so that your changes are merged and verified.")
    if (!isFollowUp(step.job)) throw refuse(step, "has no merged result to accept yet. Retry it, or take it over.")
    return [...facts, pass(step)]
  },

  failStep(state, { stepId, message }, moment) {
    const step = control(state, stepId, "step_failed", "failed", ["work", "completion", "planning"])
    const reason = message || "A person failed it."
    const failed: Fact = { type: "step_failed", stepId: step.id, reason, byHand: true }
    return [...interrupt(step), manualVerdict(step, false, reason, moment), failed]
  },

  skipStep(state, { stepId, message }) {
    const step = control(state, stepId, "step_skipped", "skipped", ["work", "planning"])
    if (step.kind === "work") {
      const skipped: Fact = { type: "step_skipped", stepId: step.id, reason: message }
      return [...interrupt(step), skipped, ...dropFailedReplan(state, step)]
    }
    if (state.index.tally.total === 0) throw refuse(step, "cannot be skipped: there is no earlier plan to go back to.")
    return [...interrupt(step), ...keepOldPlan(step, message)]
  },

  retryStep(state, { stepId, message }) {
    const step = control(state, stepId, "step_queued", "retried", ["work", "completion", "planning", "baseline"])
    if (step.status !== "blocked" && step.status !== "failed" && step.retryAt === null) {
      throw refuse(step, `is ${step.status}. Only a blocked or failed step can be retried.`)
    }
    if (step.manual) return [handBack(step, message), ...dropFailedReplan(state, step)]
    const feedback = step.status === "failed" ? (step.verdict?.feedback ?? step.endReason) : null
    const words = [message, feedback && `The last attempt failed:\n${feedback}`].filter(Boolean).join("\n\n")
    return [resume(step, resumedJob(step, Boolean(message)), words), ...dropFailedReplan(state, step)]
  },

  stopStep(state, { stepId, message }) {
    const step = control(state, stepId, "step_failed", "stopped", ["work", "completion", "planning", "baseline"])
    if (step.blocked?.kind === "stopped") return []
    return [...interrupt(step), block(step, "stopped", message || "A person stopped it. Retry it to go on.")]
  },

  takeOverStep(state, { stepId, message }) {
    const step = control(state, stepId, "step_blocked", "taken over", ["work", "completion"])
    const reason = message || "A person has taken it over. Complete it, or hand it back."
    return [...interrupt(step), { ...block(step, "stopped", reason), manual: true }]
  },

  handBackStep(state, { stepId, message }) {
    const step = findStep(state, stepId)
    if (!step.manual) throw refuse(step, "has not been taken over.")
    return [handBack(step, message), ...dropFailedReplan(state, step)]
  }
}
