/** Keeps a state's index true as its records change, at a cost that follows the change. */
import { limits } from "../../model/limits.ts"
import { PriorityQueue } from "./PriorityQueue.ts"
import { awaitedBy, isFinished, isQuestion, reviewOf, stepOf } from "./queries.ts"
import type { ApprovalState, Index, Lane, Motion, QuestionState, ReviewRecord, State, StepState } from "./State.ts"

export const emptyIndex = (): Index => ({
  names: new Map(),
  tally: { total: 0, done: 0, failed: 0, edges: 0, scored: 0, scoreMillionths: 0 },
  named: { requirementIds: new Map(), acceptanceCriteriaIds: new Map() },
  mended: new Set(),
  underWay: 0,
  queues: {},
  queued: 0,
  ranked: true,
  running: new Set(),
  motions: { working: 0, asking: 0, still: 0 },
  misplaced: new Set(),
  stuck: new Set(),
  open: new Set(),
  answered: [],
  reviews: {},
  timers: new PriorityQueue()
})

function include<A>(set: Set<A>, item: A, included: boolean): void {
  if (included) set.add(item)
  else if (set.size > 0) set.delete(item)
}

/** Adds steps that may depend on each other in any order. */
export function insertSteps(state: State, steps: ReadonlyArray<StepState>): void {
  for (const step of steps) {
    step.links.order = state.steps.size
    state.index.motions.still++
    state.steps.set(step.id, step)
  }
  for (const step of steps) link(state, step)
  for (const step of steps) {
    count(state, step, 1)
    reindex(state, step)
  }
}

export function link(state: State, step: StepState): void {
  step.links.unmet = 0
  for (const id of step.definition.dependsOn) {
    const { links } = stepOf(state, id)
    links.dependents.push(step)
    if (!links.satisfied) step.links.unmet++
  }
  if (step.kind !== "work") return
  state.index.ranked = false
  if (step.retired === null) state.index.names.set(step.definition.name, step)
}

export function unlink(state: State, step: StepState): void {
  for (const id of step.definition.dependsOn) {
    const { links } = stepOf(state, id)
    links.dependents = links.dependents.filter((dependent) => dependent !== step)
  }
  forgetName(state, step)
}

export function forgetName({ index }: State, step: StepState): void {
  if (index.names.get(step.definition.name) === step) index.names.delete(step.definition.name)
}

function countIds(counts: Map<string, number>, ids: ReadonlyArray<string>, sign: 1 | -1): void {
  for (const id of ids) {
    const sum = (counts.get(id) ?? 0) + sign
    if (sum === 0) counts.delete(id)
    else counts.set(id, sum)
  }
}

/** Takes a step out of the sums before it changes (-1), and puts it back after (1). */
export function count({ index }: State, step: StepState, sign: 1 | -1): void {
  if (step.retired !== null || step.kind === "cleanup" || step.kind === "review") return
  if (step.status !== "pending" && !isFinished(step)) index.underWay += sign
  if (step.kind !== "work") return
  const { tally } = index
  tally.total += sign
  tally.edges += sign * step.definition.dependsOn.length
  if (step.status === "passed" || step.status === "skipped") tally.done += sign
  if (step.status === "failed") tally.failed += sign
  const { requirementIds, acceptanceCriteriaIds } = step.definition
  if (requirementIds) countIds(index.named.requirementIds, requirementIds, sign)
  if (acceptanceCriteriaIds) countIds(index.named.acceptanceCriteriaIds, acceptanceCriteriaIds, sign)
  if (step.status === "passed" && step.verdict) for (const id of step.verdict.passing) index.mended.add(id)
  const score = step.status === "skipped" ? null : (step.verdict?.score ?? null)
  if (score === null) return
  tally.scored += sign
  tally.scoreMillionths += sign * Math.round(score * 1e6)
}

function laneOf(step: StepState): Lane | null {
  if (step.run !== null || step.retryAt !== null) return null
  if (step.status === "evaluating") return step.approvalId === null ? "followUp" : null
  if (step.status !== "ready" && step.status !== "rework") return null
  return step.kind === "work" || step.kind === "completion" ? "work" : step.kind
}

/** A step that has begun goes before new ones, then the longest remaining path, then the plan's own order. */
const priorityOf = ({ hadTurn, links }: StepState): number =>
  links.order - (links.height + (hadTurn ? limits.steps : 0)) * 2 ** 32

/** Whether only a person can move a blocked step. One that waits on a question or approval is listed by that. */
function isStuck(state: State, step: StepState): boolean {
  if (step.blocked === null || step.blocked.kind === "question" || step.blocked.kind === "quota") return false
  const review = reviewOf(state, step)
  return review === undefined || review.hold?.until === "person" || review.hold?.until === "stalled"
}

const isSatisfied = ({ status, links }: StepState): boolean =>
  status === "passed" || (status === "skipped" && links.unmet === 0)

/** Files a step under each heading of the index that it now belongs to, and passes on what its dependents must know. */
export function reindex(state: State, changed: StepState): void {
  file(state, changed)
  if (isSatisfied(changed) === changed.links.satisfied) return
  const turned = [changed]
  for (const { links } of turned) {
    links.satisfied = !links.satisfied
    for (const dependent of links.dependents) {
      dependent.links.unmet += links.satisfied ? -1 : 1
      if (dependent.links.unmet !== (links.satisfied ? 0 : 1)) continue
      file(state, dependent)
      if (isSatisfied(dependent) !== dependent.links.satisfied) turned.push(dependent)
    }
  }
}

function motionOf(step: StepState, awaited: ReadonlyArray<QuestionState | ApprovalState>, live: boolean): Motion {
  if (awaited.length === 0) return step.run !== null || (live && step.retryAt !== null) ? "working" : "still"
  return awaited.every((request) => isQuestion(request) && request.deadline !== null) ? "asking" : "still"
}

function file(state: State, step: StepState): void {
  const { index } = state
  const { links, status } = step
  const lane = laneOf(step)
  if (links.lane !== null && links.lane !== lane) index.queues[links.lane]?.set(step, null)
  if (lane !== null) (index.queues[lane] ??= new PriorityQueue()).set(step, priorityOf(step))
  index.queued += Number(lane !== null) - Number(links.lane !== null)
  links.lane = lane

  const live = state.status !== "archived"
  const awaited = awaitedBy(state, step)
  const motion = motionOf(step, awaited, live)
  if (motion !== links.motion) {
    index.motions[links.motion]--
    index.motions[motion]++
    links.motion = motion
  }
  include(index.running, step, step.run !== null)
  include(index.stuck, step, live && isStuck(state, step))
  include(index.misplaced, step, links.unmet === 0 ? status === "pending" : status === "ready" || status === "rework")

  let due = live ? step.retryAt : null
  if (awaited.length > 0 && step.run !== null) {
    for (const { parkAt } of awaited) if (parkAt !== null) due = Math.min(due ?? parkAt, parkAt)
  }
  index.timers.set(step, due)
}

export function fileRequest({ index }: State, request: QuestionState | ApprovalState): void {
  const open = request.status === "pending"
  include(index.open, request, open)
  if (isQuestion(request)) index.timers.set(request, open ? request.deadline : null)
}

export function fileReview({ index }: State, review: ReviewRecord): void {
  for (const set of Object.values(index.reviews)) set.delete(review)
  if (!review.open) return
  const inLine = review.woken ? "woken" : "fresh"
  const held = review.hold?.until === "work" || review.hold?.until === "stalled" ? "waiting" : null
  const heading = ({ pending: inLine, reviewing: inLine, retry: "retry", held } as const)[review.state]
  if (heading !== null) (index.reviews[heading] ??= new Set()).add(review)
}

const higher = (height: number, { retired, links }: StepState): number =>
  retired === null ? Math.max(height, links.height) : height

/** Works out each step's longest remaining path. It is put off until a choice between steps has to be made. */
export function rank({ index, steps }: State): void {
  if (index.ranked) return
  const all = [...steps.values()]
  const waiting = all.map(({ definition }) => definition.dependsOn.length)
  const order = all.filter(({ links }) => waiting[links.order] === 0)
  for (const { links } of order) {
    for (const dependent of links.dependents) {
      const left = (waiting[dependent.links.order] ?? 1) - 1
      waiting[dependent.links.order] = left
      if (left === 0) order.push(dependent)
    }
  }
  for (const step of order.toReversed()) {
    const { links } = step
    links.height = 1 + links.dependents.reduce(higher, 0)
    if (links.lane !== null) index.queues[links.lane]?.set(step, priorityOf(step))
  }
  index.ranked = true
}
