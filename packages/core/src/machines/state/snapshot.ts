/** A snapshot is a cache of the fold. One in another format is ignored, and the journal is replayed instead. */
import { emptyIndex, fileRequest, fileReview, insertSteps } from "./bookkeeping.ts"
import { wind } from "./evolve.ts"
import { must } from "./queries.ts"
import type {
  ApprovalState,
  DirectiveData,
  PendingNotice,
  QuestionState,
  ReviewRecord,
  State,
  StepData,
  VerifierState
} from "./State.ts"

/** Raise this with any change to the shapes in `State.ts`. */
const format = 2

interface Snapshot {
  readonly format: number
  readonly directive: DirectiveData
  readonly steps: ReadonlyArray<StepData>
  readonly questions: ReadonlyArray<QuestionState>
  readonly answered: ReadonlyArray<string>
  readonly approvals: ReadonlyArray<ApprovalState>
  readonly reviews: ReadonlyArray<ReviewRecord>
  readonly verifiers: ReadonlyArray<VerifierState>
  readonly memory: ReadonlyArray<readonly [string, string]>
  readonly notices: ReadonlyArray<PendingNotice>
}

export function takeSnapshot(state: State): string {
  const { steps, questions, approvals, reviews, verifiers, memory, notices, index, ...directive } = state
  const snapshot: Snapshot = {
    format,
    directive,
    steps: [...steps.values()].map(({ links: _links, ...data }) => data),
    questions: [...questions.values()],
    answered: index.answered.map(({ id }) => id),
    approvals: [...approvals.values()],
    reviews: [...reviews.values()],
    verifiers: [...verifiers.values()],
    memory: [...memory],
    notices: [...notices.values()]
  }
  return JSON.stringify(snapshot)
}

const byId = <A extends { readonly id: string }>(records: ReadonlyArray<A>): Map<string, A> =>
  new Map(records.map((record) => [record.id, record]))

export function restoreSnapshot(body: string): State | null {
  const snapshot = JSON.parse(body) as Snapshot
  if (snapshot.format !== format) return null
  const state: State = {
    ...snapshot.directive,
    steps: new Map(),
    questions: byId(snapshot.questions),
    approvals: byId(snapshot.approvals),
    reviews: byId(snapshot.reviews),
    verifiers: new Map(snapshot.verifiers.map((verifier) => [verifier.definition.id, verifier])),
    memory: new Map(snapshot.memory),
    notices: byId(snapshot.notices),
    index: emptyIndex()
  }
  for (const id of snapshot.answered) state.index.answered.push(must(state.questions, id))
  for (const request of [...snapshot.questions, ...snapshot.approvals]) fileRequest(state, request)
  for (const review of snapshot.reviews) fileReview(state, review)
  insertSteps(state, snapshot.steps)
  wind(state, state.updatedAt)
  return state
}

/** Roughly how many facts take as long to replay as this state takes to save or restore. */
export const snapshotCost = (state: State): number =>
  100 + 5 * (state.steps.size + state.questions.size + state.approvals.size + state.reviews.size) + state.memory.size
