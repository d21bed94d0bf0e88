/** Turns a round's facts into a commit: the journal entry, and the listings that are kept beside it. */
import { snapshotCost, takeSnapshot } from "../../machines/state/snapshot.ts"
import { currentChain, isQuestion, requestOf, stepOf } from "../../machines/state/queries.ts"
import type { State } from "../../machines/state/State.ts"
import { descriptionOf, listedProgressOf } from "../../machines/views/directive.ts"
import { budgetItem, inboxItem, requestItem, stepItem } from "../../machines/views/requests.ts"
import type { Entry, Fact } from "../../model/facts.ts"
import type { WaitingItem } from "../../model/inbox.ts"
import type { Commit, Item } from "../../ports/Storage.ts"
import type { Cell } from "../Cell.ts"

export const budgetKey = "budget"

/** Questions are listed under their own status for good. Anything else is `pending` or `closed`. */
function itemFor(state: State, key: string): Item {
  const open = (item: WaitingItem, status = "pending"): Item => {
    const body = JSON.stringify(inboxItem(state, item))
    return { key, kind: item.kind, status, createdAt: Date.parse(item.createdAt), body }
  }
  const closed: Item = { key, kind: "closed", status: "closed", createdAt: 0, body: "null" }
  if (key === budgetKey) {
    const item = budgetItem(state)
    return item ? open(item) : closed
  }
  if (state.steps.has(key)) {
    return state.index.stuck.has(stepOf(state, key)) ? open(stepItem(state, stepOf(state, key))) : closed
  }
  const request = requestOf(state, key)
  return isQuestion(request) || request.status === "pending"
    ? open(requestItem(state, request), request.status)
    : closed
}

/** Most directives have never waited for anyone. */
const mayList = ({ listed }: Cell, state: State): boolean =>
  listed.size + state.index.stuck.size + state.questions.size + state.approvals.size > 0 || state.pausedReason !== null

const mayRetitle = (fact: Fact): boolean =>
  fact.type === "directive_updated" && ("title" in fact.changes || "goal" in fact.changes)

/** The items that these facts may have changed. */
function changedKeys(cell: Cell, state: State, facts: ReadonlyArray<Fact>): Set<string> {
  const { stuck, open } = state.index
  const keys = new Set<string>()
  const watchesSteps = stuck.size > 0 || cell.listed.size > 0
  for (const fact of facts) {
    if ("questionId" in fact) keys.add(fact.questionId)
    else if ("approvalId" in fact) keys.add(fact.approvalId)
    if (watchesSteps && "stepId" in fact && (cell.listed.has(fact.stepId) || stuck.has(stepOf(state, fact.stepId)))) {
      keys.add(fact.stepId)
    }
    // Each item shows its directive's title and its step's name.
    if (fact.type === "step_updated" && !fact.cosmetic) {
      for (const { id, stepId } of open) if (stepId === fact.stepId) keys.add(id)
    } else if (fact.type === "directive_archived" || mayRetitle(fact)) {
      for (const key of [...cell.listed, ...[...open].map(({ id }) => id)]) keys.add(key)
    }
  }
  if (cell.listed.has(budgetKey) || budgetItem(state)) keys.add(budgetKey)
  return keys
}

export interface Custody {
  readonly holder: string | null
  readonly wakeAt: number | null
}

export function encodeCommit(
  cell: Cell,
  state: State,
  facts: ReadonlyArray<Fact>,
  { holder, wakeAt }: Custody,
  processId: string,
  now: number
): Commit {
  const entry: Entry = { by: processId, at: now, chainId: currentChain(state)?.id ?? null, facts }
  const described = facts.some(({ type }) => type === "directive_created" || type === "directive_updated")
  // A snapshot waits until it would save as much as it costs, which keeps storage and time linear in the facts.
  const isSnapshotDue = facts.length > 0 && state.sequence - cell.snapshotVersion >= snapshotCost(state)
  return {
    directiveId: cell.id,
    ownerId: state.ownerId,
    processId,
    expectedVersion: cell.version,
    expectedHolder: cell.holder,
    holder,
    events: facts.length === 0 ? null : { last: state.sequence, body: JSON.stringify(entry) },
    wakeAt,
    status: state.status,
    createdAt: state.createdAt,
    description: described ? JSON.stringify(descriptionOf(state)) : null,
    progress: JSON.stringify(listedProgressOf(state)),
    items:
      facts.length === 0 || !mayList(cell, state)
        ? []
        : [...changedKeys(cell, state, facts)].map((key) => itemFor(state, key)),
    snapshot: isSnapshotDue ? takeSnapshot(state) : null
  }
}

/** Notes in the cell what storage now holds. */
export function noteCommit(cell: Cell, { events, holder, wakeAt, items, snapshot }: Commit): void {
  cell.holder = holder
  cell.wakeAt = wakeAt
  cell.conflicts = 0
  cell.reserved = false
  if (events === null) return
  cell.version = events.last
  cell.tail = events
  cell.weight += events.body.length
  if (snapshot !== null) Object.assign(cell, { snapshotVersion: events.last, weight: snapshot.length })
  for (const { key, kind, status } of items) {
    if (status === "closed") cell.listed.delete(key)
    else if (kind !== "question" && kind !== "approval") cell.listed.add(key)
  }
}
