/** A finished step's way through checks and the judge to a verdict, and what each level of autonomy does with that. */
import * as Result from "effect/Result"
import { decoder } from "../../model/decode.ts"
import { Judgement, type Verdict } from "../../model/evaluation.ts"
import type { Fact } from "../../model/facts.ts"
import type { RunResult } from "../../model/results.ts"
import type { Finished } from "../../model/run.ts"
import type { AutonomyLevel } from "../../model/settings.ts"
import type { ConfidenceLevel } from "../../model/step.ts"
import { clip, quote } from "../../model/text.ts"
import { actorIdOf, type Moment } from "../Moment.ts"
import { again, askPerson, block } from "../moves.ts"
import { readStructured } from "../reading/structured.ts"
import type { Ended } from "../results/ended.ts"
import { afterFailure } from "../results/failure.ts"
import { phasesOf } from "../state/queries.ts"
import type { State, StepState } from "../state/State.ts"
import { commandsFor, evidenceOf, judgingOf, unknownVerifierOf } from "./duties.ts"
import { type Evidence, score } from "./score.ts"

type Action = "pass" | "approval" | "fail"

/** `rework` comes first, for as long as cycles are left and there is something to mend. */
const autonomy: Record<AutonomyLevel, Record<ConfidenceLevel | "unverified", { rework?: true; finally: Action }>> = {
  full_auto: {
    unverified: { finally: "pass" },
    green: { finally: "pass" },
    yellow: { rework: true, finally: "pass" },
    red: { rework: true, finally: "fail" }
  },
  guardrails: {
    unverified: { finally: "pass" },
    green: { finally: "pass" },
    yellow: { finally: "approval" },
    red: { rework: true, finally: "approval" }
  },
  manual: {
    unverified: { finally: "approval" },
    green: { finally: "approval" },
    yellow: { finally: "approval" },
    red: { rework: true, finally: "approval" }
  }
}

const feedbackCharacters = 48_000

const acceptChoice = "Accept"

/** The merged result is not done until its branch exists. */
export const pass = (step: StepState): Fact =>
  step.kind === "completion" ? again(step, { job: "publish" }) : { type: "step_passed", stepId: step.id }

function askToAccept(
  state: State,
  step: StepState,
  verdict: Verdict | null,
  summary: string | null,
  moment: Moment
): Array<Fact> {
  const level = verdict?.confidenceLevel ?? null
  const subject = step.kind === "completion" ? "the merged result" : `step ${quote(step.definition.name)}`
  const description = `Accept ${subject}? It is ${level ?? "unverified"}.`
  const detail = verdict?.feedback ?? null
  if (state.settings.autonomyLevel === "manual" && phasesOf(step.definition).length > 1) {
    const question = `${description} Accept it, or say what to change.`
    const context = [summary, detail].filter(Boolean).join("\n\n")
    const ask = {
      gate: "contract",
      questionType: "contract_complete",
      question,
      choices: [acceptChoice],
      context
    } as const
    return [block(step, "question", question), askPerson(state, step, ask, moment)]
  }
  const context = {
    commit: verdict?.commit ?? null,
    evaluationId: verdict?.id ?? null,
    confidenceLevel: level,
    summary,
    detail
  }
  const approvalType = step.kind === "completion" ? "completion" : "step"
  return [
    {
      type: "approval_requested",
      stepId: step.id,
      approvalId: moment.newId("appr"),
      approvalType,
      description,
      context
    }
  ]
}

function conclude(state: State, step: StepState, evidence: Evidence, moment: Moment): Array<Fact> {
  const { settings } = state
  const stepId = step.id
  const scored = score(evidence, settings)
  const feedback = clip(scored.feedback, feedbackCharacters)
  const text = scored.reworkInstructions && clip(scored.reworkInstructions, feedbackCharacters)
  const signed = { id: moment.newId("eval"), evaluatedBy: "system", commit: step.commit }
  const evaluation: Verdict = { ...scored, ...signed, feedback, reworkInstructions: text }
  const weakened = evidence.weakening.length > 0 || undefined
  const recorded: Fact = { type: "evaluation_recorded", stepId, evaluation, weakened }
  const rule = autonomy[settings.autonomyLevel][evaluation.confidenceLevel ?? "unverified"]
  if (rule.rework && text !== null && step.reworkCount < settings.maxReworkCycles) {
    return [recorded, { type: "step_rework", stepId, note: { kind: "rework", text } }]
  }
  if (rule.finally === "pass") return [recorded, pass(step)]
  if (rule.finally === "approval") return [recorded, ...askToAccept(state, step, evaluation, step.summary, moment)]
  const reason = `Still red after ${step.reworkCount} cycles of rework. ${clip(feedback, 4_000)}`
  return [recorded, { type: "step_failed", stepId, reason }]
}

/** Begins the evaluation of a turn that says it is done. */
export function evaluate(state: State, step: StepState, summary: string, moment: Moment): Array<Fact> {
  const hasChecks = state.repository !== null || commandsFor(state, step).length > 0 || unknownVerifierOf(state, step)
  // An earlier verdict must be replaced, even when nothing is left to run.
  if (hasChecks || step.verdict !== null || judgingOf(state, step)) return [again(step, { job: "check" })]
  if (autonomy[state.settings.autonomyLevel].unverified.finally === "pass") return [pass(step)]
  return [again(step, { job: "check" }), ...askToAccept(state, step, null, summary, moment)]
}

export function afterChecks(
  state: State,
  step: StepState,
  checked: RunResult & { type: "checked" },
  moment: Moment
): Array<Fact> {
  const unknown = unknownVerifierOf(state, step)
  if (unknown !== undefined) {
    return [block(step, "error", `Its verifierConfig names ${quote(unknown)}, but no verifier has that name.`)]
  }
  const { results, weakening } = checked
  const evidence = evidenceOf(state, step, checked)
  const failed = evidence.checks.some(
    ({ verifier, result, excused }) => verifier.required && result.status === "failed" && !excused
  )
  if (failed) {
    const checks = evidence.checks.filter(({ result }) => result.status !== "inconclusive")
    return conclude(state, step, { ...evidence, checks }, moment)
  }
  const recorded: Fact = { type: "checks_recorded", stepId: step.id, results, weakening }
  const inconclusive = results.find(({ status }) => status === "inconclusive")
  if (inconclusive) {
    const reason = `The check "${inconclusive.name}" could not run. Mend or disable it, then retry. ${inconclusive.output}`
    return [recorded, block(step, "error", clip(reason, 4_000))]
  }
  return judgingOf(state, step) ? [recorded, again(step, { job: "judge" })] : conclude(state, step, evidence, moment)
}

const decodeJudgement = decoder(Judgement, "The judgement", "ignore")

export function afterJudge(state: State, step: StepState, end: Ended, turn: Finished, moment: Moment): Array<Fact> {
  const judging = judgingOf(state, step)
  if (judging === null || step.checks?.verifiersVersion !== state.verifiersVersion) {
    return [end("finished"), again(step, { job: "check" })]
  }
  const read = readStructured(turn, decodeJudgement)
  if (Result.isFailure(read)) {
    const message = `The judge gave no usable judgement. ${read.failure.message}`
    return afterFailure(state, step, end, { type: "error", message, retryable: true }, moment)
  }
  const judge = { judgement: read.success, weight: judging.weight, required: judging.required }
  return [end("finished"), ...conclude(state, step, { ...evidenceOf(state, step, step.checks), judge }, moment)]
}

/** A person's own verdict, which is kept beside the others. */
export const manualVerdict = (step: StepState, passed: boolean, words: string | null, moment: Moment): Fact => ({
  type: "evaluation_recorded",
  stepId: step.id,
  evaluation: {
    id: moment.newId("eval"),
    evaluationType: "manual",
    passed,
    overallScore: null,
    confidenceLevel: null,
    programmaticResults: [],
    llmResults: null,
    compositeBreakdown: [],
    feedback: words ?? "",
    reworkInstructions: passed ? null : words,
    verifierIds: [],
    evaluatedBy: actorIdOf(moment),
    commit: step.commit
  }
})
