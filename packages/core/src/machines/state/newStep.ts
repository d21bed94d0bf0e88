/** A step as it is before anything has happened to it. */
import type { Job } from "../../model/run.ts"
import type { StepDefinition } from "../../model/step.ts"
import { stepMachine } from "../tables.ts"
import { firstPhaseOf, none } from "./queries.ts"
import type { StepData, StepState } from "./State.ts"

export const firstJobOf: Readonly<Record<StepData["kind"], Job>> = {
  work: "turn",
  planning: "turn",
  completion: "merge",
  baseline: "baseline",
  review: "review",
  cleanup: "cleanup"
}

export function newStep(
  definition: StepDefinition,
  kind: StepData["kind"],
  chainId: string | null,
  at: number
): StepState {
  return {
    id: definition.id,
    kind,
    firstName: definition.name,
    definition,
    chainId,
    retired: null,
    status: stepMachine.initial,
    job: firstJobOf[kind],
    run: null,
    retryAt: null,
    blocked: null,
    manual: false,
    endReason: null,
    phase: firstPhaseOf(definition),
    runId: null,
    hadTurn: false,
    firstEvent: 0,
    lastEvent: 0,
    session: null,
    notes: null,
    interrupted: false,
    cutOff: null,
    summary: null,
    commit: null,
    folder: null,
    costUsd: 0,
    errors: 0,
    crashes: 0,
    turns: 0,
    unchangedTurns: 0,
    reworkCount: 0,
    evaluationCount: 0,
    lastEvaluationId: null,
    verdict: null,
    checks: null,
    requests: none,
    approvalId: null,
    reviewId: null,
    reviewRetries: 0,
    reviewed: none,
    createdAt: at,
    updatedAt: at,
    startedAt: null,
    completedAt: null,
    links: { order: 0, dependents: [], unmet: 0, satisfied: false, height: 1, lane: null, motion: "still" }
  }
}
