/**
 * What follows from how a directive stands, whatever brought it there. It is asked after every command until it has
 * nothing more to say, and each rule looks only at the index.
 */
import type { Fact } from "../../model/facts.ts"
import type { SystemStepType } from "../../model/step.ts"
import { clip, quote } from "../../model/text.ts"
import type { Moment } from "../Moment.ts"
import { interrupt, suspendAll } from "../moves.ts"
import { advanceReviews } from "../review/review.ts"
import { isOverBudget, queued, wantsAgent } from "../schedule.ts"
import { hasRepository, isFinished, isGoing, liveSteps, needsBaseline, nodeOf } from "../state/queries.ts"
import type { State } from "../state/State.ts"

type Rule = (state: State, moment: Moment) => ReadonlyArray<Fact>

const none: ReadonlyArray<Fact> = []

const addNode = (stepType: SystemStepType, moment: Moment): Array<Fact> => [
  { type: "node_added", stepId: moment.newId("node"), stepType }
]

const allDone = ({ planning, index: { tally } }: State): boolean => planning === null && tally.done === tally.total

const followDependencies: Rule = ({ index: { misplaced }, status }) =>
  misplaced.size === 0
    ? none
    : [...misplaced]
        .filter(({ kind }) => status !== "archived" || kind === "cleanup")
        .map((step) => ({ type: step.status === "pending" ? "step_ready" : "step_waiting", stepId: step.id }))

const keepBaseline: Rule = (state, moment) => {
  const node = nodeOf(state, "baseline")
  const isLive = node !== undefined && !isFinished(node)
  if (!needsBaseline(state)) return isLive && node.run === null ? [{ type: "step_passed", stepId: node.id }] : none
  return isLive || !isGoing(state) ? none : addNode("baseline", moment)
}

const keepCompletion: Rule = (state, moment) => {
  const node = nodeOf(state, "completion")
  if (!allDone(state)) {
    if (node === undefined || node.status === "passed") return none
    return [...interrupt(node), { type: "step_superseded", stepId: node.id }]
  }
  if (state.status !== "active") return none
  if (node?.status === "passed" || !hasRepository(state)) return [{ type: "directive_completed" }]
  return node === undefined ? addNode("completion", moment) : none
}

/** Whether something has failed and nothing else can move. */
function isDeadEnd(state: State): boolean {
  const { index, planning } = state
  if (planning !== null) {
    return nodeOf(state, "planning")?.status === "failed" && index.running.size + queued(state, "followUp") === 0
  }
  return index.underWay === 0 && (index.tally.failed > 0 || nodeOf(state, "completion")?.status === "failed")
}

function whyFailed(state: State): string {
  const node = nodeOf(state, state.planning ? "planning" : "completion")
  const step = node?.status === "failed" ? node : liveSteps(state).find(({ status }) => status === "failed")
  const subject =
    step?.kind === "work" ? `Step ${quote(step.definition.name)}` : state.planning ? "Planning" : "Completion"
  return clip(`${subject} failed. ${step?.endReason}`, 4_000)
}

const failOrReopen: Rule = (state) => {
  if (isGoing(state)) return isDeadEnd(state) ? [{ type: "directive_failed", reason: whyFailed(state) }] : none
  if (state.status === "completed") {
    return allDone(state) && isDelivered(state) ? none : [{ type: "directive_reopened" }]
  }
  if (state.status !== "failed") return none
  const isOver = state.planning ? nodeOf(state, "planning")?.status === "failed" : isDeadEnd(state)
  return isOver ? none : [{ type: state.planning ? "planning_resumed" : "directive_reopened" }]
}

const isDelivered = (state: State): boolean => !hasRepository(state) || nodeOf(state, "completion")?.status === "passed"

const keepBudget: Rule = (state) => {
  const canSpend = isGoing(state) || state.pausedReason === "paused"
  if (!canSpend || !isOverBudget(state) || !wantsAgent(state)) return none
  return [{ type: "directive_paused", reason: "cost_limit" }, ...suspendAll(state)]
}

const rules: ReadonlyArray<Rule> = [
  followDependencies,
  keepBaseline,
  keepCompletion,
  advanceReviews,
  failOrReopen,
  keepBudget
]

export function advance(state: State, moment: Moment): ReadonlyArray<Fact> {
  if (state.status === "draft") return none
  if (state.status === "archived") return followDependencies(state, moment)
  for (const rule of rules) {
    const facts = rule(state, moment)
    if (facts.length > 0) return facts
  }
  return none
}
