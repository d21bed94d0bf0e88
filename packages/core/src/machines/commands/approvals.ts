/** Asking for permission, and approving or denying. What follows from a decision is in `reactions/resolutions.ts`. */
import { Conflict } from "../../model/errors.ts"
import type { Handlers } from "../Command.ts"
import { find } from "../find.ts"
import { actorIdOf } from "../Moment.ts"
import { isQuestion } from "../state/queries.ts"
import { askerOf, repeatOrAdmit } from "./questions.ts"

export const approvalHandlers: Handlers<"requestPermission" | "resolveApproval"> = {
  requestPermission(state, { input: { action, detail = null } }, moment) {
    const asker = askerOf(state, moment)
    const { step, runId, parkAt } = asker
    const description = `Allow the agent to: ${action}`
    const repeated = repeatOrAdmit(
      state,
      asker,
      (request) => !isQuestion(request) && request.description === description && request.context.detail === detail
    )
    const about = { approvalType: "permission", description, context: { detail }, runId, parkAt } as const
    return [repeated ?? { type: "approval_requested", stepId: step.id, approvalId: moment.newId("appr"), ...about }]
  },

  resolveApproval(state, { approvalId, approved, response }, moment) {
    const { status, stepId, resolvedBy } = find("approval", state.approvals, approvalId)
    if (status === "cancelled") {
      throw new Conflict({ message: "The approval has lapsed: what it showed has changed, or its step has moved on." })
    }
    if (status !== "pending") {
      throw new Conflict({ message: `The approval has already been ${status}, by ${JSON.stringify(resolvedBy)}.` })
    }
    const type = approved ? "approval_approved" : "approval_denied"
    return [{ type, stepId, approvalId, response: response || null, by: actorIdOf(moment) }]
  }
}
