/** What a state wants: which step starts next, with what share of the budget, and when the directive needs attention. */
import { rank } from "./state/bookkeeping.ts"
import { isGoing, needsBaseline, nodeOf, roleOf, wallMillisAt } from "./state/queries.ts"
import { type Lane, lanes, type PendingNotice, type State, type StepState } from "./state/State.ts"

/** Less than this buys no turn. */
const dustUsd = 1e-6

export const isOverBudget = ({ settings, costUsd }: State): boolean =>
  settings.maxTotalCostUsd !== null && settings.maxTotalCostUsd - costUsd < dustUsd

/** What is left once each run in flight has spent its cap. */
function unreservedUsd({ settings, costUsd, index }: State): number {
  if (settings.maxTotalCostUsd === null) return Infinity
  let left = settings.maxTotalCostUsd - costUsd
  for (const { run } of index.running) left -= Math.max(0, (run?.budgetUsd ?? 0) - (run?.costUsd ?? 0))
  return left
}

export const queued = (state: State, lane: Lane): number => state.index.queues[lane]?.size ?? 0

/**
 * How the supervisor's reviews bear on the other steps. Only `review` holds them back, and only while a step that has
 * just blocked can be reviewed now. A `retry` goes first anyway, having begun, and a `hold` stops just its dependents.
 */
function reviewGate(state: State): "normal" | "review" | "retry" | "hold" {
  const { fresh, retry, woken, waiting } = state.index.reviews
  const node = fresh?.size ? nodeOf(state, "review") : undefined
  if (node !== undefined && (node.run !== null || node.links.lane !== null)) return "review"
  if (retry?.size) return "retry"
  if (woken?.size || waiting?.size) return "hold"
  return "normal"
}

function isOpen(state: State, lane: Lane): boolean {
  const { status } = state
  const going = isGoing(state)
  switch (lane) {
    case "cleanup":
      return true
    case "baseline":
      return going
    case "followUp":
      // A pause lets running work finish, and a step has not finished until it is checked.
      return (going || state.pausedReason === "paused") && !needsBaseline(state)
    case "planning":
      return status === "planning" && !needsBaseline(state)
    case "review":
      return status === "active"
    case "work":
      return status === "active" && !needsBaseline(state) && reviewGate(state) !== "review"
  }
}

const headOf = (state: State, lane: Lane): StepState | undefined => {
  const step = state.index.queues[lane]?.peek()?.item
  return step !== undefined && isOpen(state, lane) ? step : undefined
}

function nextLane(state: State): Lane | undefined {
  if (state.index.queued === 0) return undefined
  return lanes.find((lane) => {
    const step = headOf(state, lane)
    return step !== undefined && (roleOf(step) === null || unreservedUsd(state) >= dustUsd)
  })
}

export const wantsSlot = (state: State): boolean => nextLane(state) !== undefined

/** The step to start in a free slot, and its cap: an equal share of what is left, among those that can start now. */
export function nextStart(state: State, freeSlots: number): { step: StepState; budgetUsd?: number } | undefined {
  const lane = nextLane(state)
  if (lane === undefined) return undefined
  if (lane === "work" && queued(state, lane) > 1) rank(state)
  const step = headOf(state, lane)
  if (step === undefined) return undefined
  if (state.settings.maxTotalCostUsd === null || roleOf(step) === null) return { step }
  const rivals = lanes.reduce((sum, other) => sum + (headOf(state, other) ? queued(state, other) : 0), 0)
  return { step, budgetUsd: unreservedUsd(state) / Math.max(1, Math.min(freeSlots, rivals)) }
}

/** Whether an agent is at work or would be next, which is when a spent budget has to stop the directive. */
export function wantsAgent(state: State): boolean {
  const steps = [...state.index.running, ...lanes.map((lane) => headOf(state, lane))]
  return steps.some((step) => step !== undefined && roleOf(step) !== null)
}

/** Whether anything will happen without a person. */
export function isMoving(state: State): boolean {
  // A step that waits for a share of the budget will get one, since a run that waits for a person is parked.
  if (state.index.queued > 0 && lanes.some((lane) => headOf(state, lane) !== undefined)) return true
  const { motions, running } = state.index
  if (isGoing(state)) return motions.working + motions.asking > 0
  for (const { links } of running) if (links.motion !== "still") return true
  return false
}

/** Whether its time counts as wall time, which time spent paused or waiting only for people does not. */
export const isWorking = (state: State): boolean =>
  isGoing(state) && (state.index.motions.working > 0 || wantsSlot(state))

/** Notices go out in order, so one that is waiting to be tried again holds back the rest. */
const nextNotice = (state: State): PendingNotice | undefined =>
  state.notices.size === 0 ? undefined : state.notices.values().next().value

/** The next moment at which a timer fires or a notice is tried again. */
export function nextDue(state: State, now: number): number | null {
  const retryAt = nextNotice(state)?.retryAt ?? now
  const due = Math.min(state.index.timers.peek()?.priority ?? Infinity, retryAt > now ? retryAt : Infinity)
  return due === Infinity ? null : due
}

export function dueNotice(state: State, now: number): PendingNotice | undefined {
  const notice = nextNotice(state)
  return notice !== undefined && (notice.retryAt ?? now) <= now ? notice : undefined
}

/** Whether some process has to run activities for it now. If not, it costs nothing until `nextDue`. */
export const needsHolder = (state: State, now: number): boolean =>
  state.index.running.size > 0 || wantsSlot(state) || dueNotice(state, now) !== undefined

/** Why a directive at one of its limits cannot go on. */
export function limitReached(state: State): string | null {
  const { maxTotalCostUsd, maxWallTimeMinutes } = state.settings
  if (state.pausedReason === "cost_limit" && isOverBudget(state)) {
    return `It has spent $${state.costUsd} of its $${maxTotalCostUsd}. Raise maxTotalCostUsd, then resume it.`
  }
  if (maxWallTimeMinutes !== null && wallMillisAt(state, state.updatedAt) >= maxWallTimeMinutes * 60_000) {
    return `It has reached its ${maxWallTimeMinutes}-minute limit. Raise maxWallTimeMinutes, then resume it.`
  }
  return null
}
