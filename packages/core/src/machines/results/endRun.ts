/** What follows from the way a run ends. */
import type { Fact } from "../../model/facts.ts"
import type { RunResult } from "../../model/results.ts"
import { few } from "../../model/text.ts"
import type { Moment } from "../Moment.ts"
import { again } from "../moves.ts"
import { endReview } from "../review/decision.ts"
import { unbaselined } from "../state/queries.ts"
import type { State, StepState } from "../state/State.ts"
import { addDetected } from "../verification/definitions.ts"
import { afterChecks, afterJudge } from "../verification/verdict.ts"
import { type Ended, ended } from "./ended.ts"
import { afterFailure } from "./failure.ts"
import { afterTurn } from "./turn.ts"

function afterSurvey(
  state: State,
  step: StepState,
  { repository, detected }: RunResult & { type: "surveyed" },
  moment: Moment
): Array<Fact> {
  const pinned: Array<Fact> = state.repository ? [] : [{ type: "repository_pinned", repository }]
  const hasOwn = [...state.verifiers.values()].some(({ definition }) => definition.verifierType !== "llm")
  const verifiers = hasOwn ? [] : addDetected(state, detected, moment)
  return [...pinned, ...verifiers, { type: "repository_surveyed", setupCommand: detected.setupCommand }, again(step)]
}

function afterActivity(state: State, step: StepState, end: Ended, result: RunResult, moment: Moment): Array<Fact> {
  const stepId = step.id
  const passed: Fact = { type: "step_passed", stepId }
  switch (result.type) {
    case "finished":
      if (step.job === "judge") return afterJudge(state, step, end, result, moment)
      return afterTurn(state, step, end, result, moment)
    case "merged":
      if (result.work.type === "unresolved") {
        return [end("finished", { summary: `Conflict in ${few(result.work.files)}` }), again(step, { job: "turn" })]
      }
      return [end("finished", { commit: result.work.commit }), again(step, { job: "check" })]
    case "surveyed":
      return [end("finished"), ...afterSurvey(state, step, result, moment)]
    case "checked": {
      if (step.run?.verifiersVersion !== state.verifiersVersion) return [end("finished"), again(step)]
      if (step.kind !== "baseline") return [end("finished"), ...afterChecks(state, step, result, moment)]
      const wanted = new Set(unbaselined(state).map(({ id }) => id))
      const results = result.results.filter(({ verifierId }) => wanted.has(verifierId))
      return [end("finished"), { type: "baseline_recorded", stepId, results }, again(step)]
    }
    case "published": {
      const { branch: prBranch, prUrl } = result
      return [end("finished"), { type: "result_published", stepId, commit: step.commit ?? "", prBranch, prUrl }, passed]
    }
    case "cleaned":
      return [end("finished"), { type: "cleanup_finished", stepId, report: result.report }, passed]
    default:
      return afterFailure(state, step, end, result, moment)
  }
}

export function endRun(state: State, step: StepState, runId: string, result: RunResult, moment: Moment): Array<Fact> {
  const end = ended(step, runId, "costUsd" in result ? result.costUsd : undefined)
  return (step.job === "review" ? endReview : afterActivity)(state, step, end, result, moment)
}
