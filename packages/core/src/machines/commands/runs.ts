/** The engine's own commands: starting runs, hearing from them, and firing timers. */
import { LimitExceeded } from "../../model/errors.ts"
import type { Fact } from "../../model/facts.ts"
import type { Handlers } from "../Command.ts"
import type { Moment } from "../Moment.ts"
import { again, suspend, suspendAll } from "../moves.ts"
import { endRun } from "../results/endRun.ts"
import { startReviews } from "../review/review.ts"
import { nextStart } from "../schedule.ts"
import { stepOf } from "../state/queries.ts"
import type { State, StepState } from "../state/State.ts"
import { askerOf } from "./questions.ts"

const tokensPerRun = 20
const longestNoticeBackoffSeconds = 3600

/** A run is heard only while it is the step's current one. */
function current(state: State, { stepId, runId }: { stepId: string; runId: string }): StepState | undefined {
  const step = stepOf(state, stepId)
  return step.run?.id === runId ? step : undefined
}

/** Fires the earliest timer, if its time has come. */
function tick(state: State, { now }: Moment): Array<Fact> {
  const timer = state.index.timers.peek()
  if (timer === undefined || timer.priority > now) return []
  const { item } = timer
  if (item === "wallTime") return [{ type: "directive_paused", reason: "wall_time_limit" }, ...suspendAll(state)]
  if ("asked" in item) return [{ type: "question_timed_out", stepId: item.stepId, questionId: item.id }]
  if (item.run !== null) return suspend(state, item, "parked")
  return [item.status === "blocked" ? again(item) : { type: "step_backoff_ended", stepId: item.id }]
}

type Type =
  | "tick"
  | "startNext"
  | "handOver"
  | "runPlaced"
  | "runSession"
  | "runCost"
  | "runEnded"
  | "issueToken"
  | "noticeSent"

export const runHandlers: Handlers<Type> = {
  tick: (state, _command, moment) => tick(state, moment),

  startNext(state, { freeSlots }, moment) {
    const next = nextStart(state, freeSlots)
    if (next === undefined) return []
    const { step, budgetUsd } = next
    const started: Fact = { type: "run_started", stepId: step.id, runId: moment.newId("run"), job: step.job, budgetUsd }
    return step.job === "review" ? [started, ...startReviews(state)] : [started]
  },

  handOver: suspendAll,

  runPlaced(state, { stepId, runId, folder }) {
    const step = current(state, { stepId, runId })
    return step && step.folder !== folder ? [{ type: "run_placed", stepId, runId, folder }] : []
  },

  runSession(state, { stepId, runId, sessionId, note }) {
    // Only a step's own agent is ever resumed: a judge and a supervisor start afresh each time.
    if (current(state, { stepId, runId })?.job !== "turn") return []
    return [{ type: "run_session_opened", stepId, runId, sessionId, note }]
  },

  runCost(state, { stepId, runId, costUsd }) {
    const step = stepOf(state, stepId)
    const reported: Fact = { type: "run_cost_reported", stepId, runId, costUsd }
    if (step.cutOff?.runId === runId) return costUsd > step.cutOff.costUsd ? [reported] : []
    if (step.run?.id !== runId || costUsd <= step.run.costUsd) return []
    return costUsd > (step.run.budgetUsd ?? Infinity) ? [reported, ...suspend(state, step, "budget")] : [reported]
  },

  runEnded(state, { stepId, runId, result }, moment) {
    const step = current(state, { stepId, runId })
    if (step) return endRun(state, step, runId, result, moment)
    // The result of a run that was ended meanwhile counts for nothing, but its cost is real.
    const { cutOff } = stepOf(state, stepId)
    const costUsd = "costUsd" in result ? result.costUsd : undefined
    if (cutOff?.runId !== runId || !cutOff.unpriced || costUsd === undefined) return []
    return [{ type: "run_cost_settled", stepId, runId, costUsd }]
  },

  issueToken(state, { hash }, moment) {
    const { step, runId } = askerOf(state, moment)
    if ((step.run?.tokenHashes.length ?? 0) >= tokensPerRun) {
      throw new LimitExceeded({ message: `A run may have at most ${tokensPerRun} tokens.` })
    }
    return [{ type: "run_token_issued", stepId: step.id, runId, hash }]
  },

  noticeSent(state, { noticeId, failure }, { now, policy }) {
    const notice = state.notices.get(noticeId)
    if (notice === undefined) return []
    if (!failure?.retryable) return [{ type: "notice_settled", noticeId, error: failure?.message ?? null }]
    const seconds = Math.min(policy.backoffSeconds * 2 ** notice.attempts, longestNoticeBackoffSeconds)
    return [{ type: "notice_deferred", noticeId, retryAt: now + Math.ceil(seconds * 1000), error: failure.message }]
  }
}
