/** What is read from the journal rather than kept in the state: events, evaluations, runs and the progress log. */
import type { Evaluation } from "../../model/evaluation.ts"
import type { Event } from "../../model/event.ts"
import type { Entry, Fact, FactType } from "../../model/facts.ts"
import type { ProgressEntry, Run } from "../../model/run.ts"
import { progressOf, roleOf, stepOf } from "../state/queries.ts"
import type { State, StepData } from "../state/State.ts"
import { iso } from "./time.ts"

/** A fact with its place in the journal. */
export interface Recorded {
  readonly fact: Fact
  readonly sequence: number
  readonly at: number
  readonly chainId: string | null
}

export const recordedIn = ({ facts, at, chainId }: Entry, last: number): Array<Recorded> =>
  facts.map((fact, index) => ({ fact, at, chainId, sequence: last - facts.length + 1 + index }))

const severities: Partial<Record<FactType, Event["severity"]>> = {
  directive_failed: "error",
  step_failed: "error",
  directive_paused: "warning",
  step_blocked: "warning",
  step_rework: "warning",
  question_timed_out: "warning",
  review_held: "warning",
  notice_deferred: "warning",
  run_placed: "debug",
  run_session_opened: "debug",
  run_token_issued: "debug",
  run_cost_reported: "debug",
  request_repeated: "debug",
  reply_delivered: "debug",
  review_counted: "debug",
  notice_raised: "debug",
  notice_settled: "debug"
}

const hidden: ReadonlySet<string> = new Set(["type", "actor", "stepId", "hash"])
const moments: ReadonlySet<string> = new Set(["deadline", "parkAt", "retryAt"])

export function eventView(directiveId: string, { fact, sequence, at, chainId }: Recorded): Event {
  const eventData: Record<string, unknown> = {}
  for (const [key, value] of Object.entries(fact)) {
    if (!hidden.has(key)) eventData[key] = moments.has(key) && typeof value === "number" ? iso(value) : value
  }
  return {
    id: `${directiveId}:${sequence}`,
    sequence,
    directiveId,
    chainId,
    stepId: "stepId" in fact ? fact.stepId : null,
    eventType: fact.type,
    severity: severities[fact.type] ?? "info",
    eventData,
    actorType: fact.actor?.type ?? "system",
    actorId: fact.actor?.id ?? null,
    createdAt: iso(at)
  }
}

export function evaluationView(directiveId: string, { fact, sequence, at, chainId }: Recorded): Evaluation | null {
  if (fact.type !== "evaluation_recorded") return null
  return { ...fact.evaluation, sequence, directiveId, chainId, stepId: fact.stepId, createdAt: iso(at) }
}

/** What the history's views need to know of each step. */
type Cast = ReadonlyMap<string, { readonly name: string; readonly kind: StepData["kind"] }>

export const castOf = (state: State): Cast =>
  new Map(
    [...state.steps.keys()].map((id) => [id, { name: stepOf(state, id).definition.name, kind: stepOf(state, id).kind }])
  )

/** Folds one fact into a directive's runs, by id. */
export function foldRuns(runs: Map<string, Run>, directiveId: string, cast: Cast, { fact, at }: Recorded): void {
  if (fact.type === "run_started") {
    const { runId: id, stepId, job, budgetUsd = null } = fact
    const role = roleOf({ job, kind: cast.get(stepId)?.kind ?? "work" })
    const open = { error: null, sessionId: null, costUsd: null, endedAt: null }
    runs.set(id, { id, directiveId, stepId, job, role, status: "running", budgetUsd, startedAt: iso(at), ...open })
    return
  }
  const run = "runId" in fact && fact.runId ? runs.get(fact.runId) : undefined
  if (run === undefined) return
  if (fact.type === "run_session_opened") runs.set(run.id, { ...run, sessionId: fact.sessionId })
  if (fact.type === "run_cost_reported" || fact.type === "run_cost_settled") {
    runs.set(run.id, { ...run, costUsd: fact.costUsd })
  }
  if (fact.type === "run_ended") {
    const { ending: status, error = null, costUsd = run.costUsd } = fact
    runs.set(run.id, { ...run, status, error, costUsd, endedAt: iso(at) })
  }
}

/** `run` is the run that the fact ends. */
export function progressView(cast: Cast, run: Run | undefined, { fact, at }: Recorded): ProgressEntry | null {
  const progress = fact.type === "run_ended" && run?.role === "worker" ? progressOf(fact, at) : null
  if (progress === null) return null
  const { stepId, status, files, learnings } = progress
  return { createdAt: iso(at), stepId, stepName: cast.get(stepId)?.name ?? stepId, status, files, learnings }
}
