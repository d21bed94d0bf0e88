/** The fact that ends a run, which each kind of result words in its own way. */
import type { Fact, FactData } from "../../model/facts.ts"
import type { RunEnding } from "../../model/run.ts"
import type { StepState } from "../state/State.ts"

type Details = Omit<FactData["run_ended"], "stepId" | "runId" | "ending" | "costUsd">

export interface Ended {
  (ending: RunEnding, details?: Details): Fact
}

export const ended =
  ({ id: stepId }: StepState, runId: string, costUsd: number | undefined): Ended =>
  (ending, details) => ({ type: "run_ended", stepId, runId, ending, costUsd, ...details })
