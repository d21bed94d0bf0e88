/** A snapshot is a cache of the fold. One in another format is ignored, and the journal is replayed instead. */
import type { StepDefinition } from "../../model/step.ts"
import { emptyIndex, fileRequest, fileReview, insertSteps } from "./bookkeeping.ts"
import { Draft } from "./Draft.ts"
import { wind } from "./evolve.ts"
import { newStep } from "./newStep.ts"
import { must } from "./queries.ts"
import type {
  ApprovalState,
  DirectiveData,
  PendingNotice,
  Planning,
  QuestionState,
  ReviewRecord,
  State,
  StepData,
  StepState,
  VerifierState
} from "./State.ts"

/** Raise this with any change to the shapes in `State.ts`, or to what `newStep` gives. */
const format = 3

/** What makes a new step, and the fields that have changed since. Most never do. */
type SavedStep = readonly [made: Parameters<typeof newStep>, changes: Partial<StepData>]

function savedStep(step: StepData): SavedStep {
  const made: SavedStep[0] = [step.definition, step.kind, step.chainId, step.createdAt]
  const fresh = newStep(...made)
  const changes: Record<string, unknown> = {}
  for (const key of Object.keys(fresh) as Array<keyof StepState>) {
    if (key !== "links" && step[key] !== fresh[key]) changes[key] = step[key]
  }
  return [made, changes]
}

interface Snapshot {
  readonly format: number
  readonly directive: Omit<DirectiveData, "planning">
  readonly planning: (Omit<Planning, "draft"> & { readonly draft: ReadonlyArray<StepDefinition> }) | null
  readonly steps: ReadonlyArray<SavedStep>
  readonly questions: ReadonlyArray<QuestionState>
  readonly answered: ReadonlyArray<string>
  readonly approvals: ReadonlyArray<ApprovalState>
  readonly reviews: ReadonlyArray<ReviewRecord>
  readonly verifiers: ReadonlyArray<VerifierState>
  readonly memory: ReadonlyArray<readonly [string, string]>
  readonly notices: ReadonlyArray<PendingNotice>
}

export function takeSnapshot(state: State): string {
  const { steps, questions, approvals, reviews, verifiers, memory, notices, planning, index, ...directive } = state
  const snapshot: Snapshot = {
    format,
    directive,
    planning: planning && { ...planning, draft: planning.draft.list() },
    steps: Array.from(steps.values(), savedStep),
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
    planning: snapshot.planning && { ...snapshot.planning, draft: new Draft(snapshot.planning.draft) },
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
  insertSteps(
    state,
    snapshot.steps.map(([made, changes]) => Object.assign(newStep(...made), changes))
  )
  wind(state, state.updatedAt)
  return state
}

/** Roughly how many facts take as long to replay as this state takes to save or restore. */
export const snapshotCost = (state: State): number =>
  100 + 5 * (state.steps.size + state.questions.size + state.approvals.size + state.reviews.size) + state.memory.size
