/** Which facts people are told about. */
import type { Fact } from "../../model/facts.ts"
import type { NoticeType } from "../../model/notice.ts"
import type { Moment } from "../Moment.ts"
import { limitReached } from "../schedule.ts"
import { reviewOf, stepOf } from "../state/queries.ts"
import type { State } from "../state/State.ts"

type Raised = readonly [type: NoticeType, subjectId: string | null, message: string]

function noticeFor(state: State, fact: Fact): Raised | null {
  switch (fact.type) {
    case "question_asked":
      return ["question", fact.questionId, fact.question]
    case "approval_requested":
      return ["approval", fact.approvalId, fact.description]
    case "step_blocked":
    case "review_held":
    case "review_closed": {
      const step = stepOf(state, fact.stepId)
      // The person who stopped a step does not need telling.
      if (!state.index.stuck.has(step) || step.blocked === null || step.blocked.kind === "stopped") return null
      const advice = reviewOf(state, step)?.hold?.message
      return ["blocked", step.id, advice ? `${step.blocked.reason}\n\n${advice}` : step.blocked.reason]
    }
    case "directive_paused":
      return ["paused", null, limitReached(state) ?? `The directive is ${fact.reason.replaceAll("_", " ")}.`]
    case "directive_completed":
      return ["completed", null, state.prBranch ? `The result is on ${state.prBranch}.` : "Every step is done."]
    case "directive_failed":
      return ["failed", null, fact.reason]
    default:
      return null
  }
}

export function noticesFor(state: State, fact: Fact, moment: Moment): Array<Fact> {
  const notice = noticeFor(state, fact)
  if (notice === null) return []
  const [noticeType, subjectId, message] = notice
  return [{ type: "notice_raised", noticeId: moment.newId("msg"), noticeType, subjectId, message }]
}
