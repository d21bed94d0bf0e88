/** What is read from the journal rather than kept in the state: events and evaluations. */
import type { Caller } from "../../model/caller.ts"
import type { Evaluation } from "../../model/evaluation.ts"
import type { Event } from "../../model/event.ts"
import type { Entry, Fact, FactType } from "../../model/facts.ts"
import { shownTo } from "../rights.ts"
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

export function eventView(directiveId: string, { fact, sequence, at, chainId }: Recorded, caller: Caller): Event {
  const eventData: Record<string, unknown> = {}
  for (const [key, value] of Object.entries(fact)) {
    if (!hidden.has(key)) eventData[key] = moments.has(key) && typeof value === "number" ? iso(value) : value
  }
  if ("verifier" in fact) eventData["verifier"] = shownTo(caller, fact.verifier)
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
