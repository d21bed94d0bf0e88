/** Turns the results of checks, and a judge's opinion, into a score, a confidence level and feedback. */
import type { Judgement, ScorePart, Verdict } from "../../model/evaluation.ts"
import type { Settings } from "../../model/settings.ts"
import type { ConfidenceLevel } from "../../model/step.ts"
import type { CheckResult, VerifierDefinition } from "../../model/verifier.ts"
import { nameOf } from "./definitions.ts"

export interface Evidence {
  readonly checks: ReadonlyArray<{
    readonly verifier: VerifierDefinition
    readonly result: CheckResult
    /** It failed on the base commit too, and is not this step's to fix. */
    readonly excused: boolean
  }>
  readonly judge: { readonly judgement: Judgement; readonly weight: number; readonly required: boolean } | null
  /** Faults that make it at best yellow, and that its agent can mend. */
  readonly weakening: ReadonlyArray<string>
  /** Reasons that make it at best yellow, and that no rework would change. */
  readonly reservations: ReadonlyArray<string>
}

type Thresholds = Pick<Settings, "confidenceThresholdGreen" | "confidenceThresholdYellow">

type Score = Omit<Verdict, "id" | "evaluatedBy" | "commit">

function partsOf({ checks, judge }: Evidence, thresholds: Thresholds): Array<ScorePart> {
  const parts = checks.map(({ verifier: { name, weight, required }, result, excused }): ScorePart => {
    const passed = result.status === "passed"
    return { name, weight, required, passed, score: passed ? 1 : 0, counted: passed || !excused }
  })
  if (judge === null) return parts
  const { judgement, weight, required } = judge
  const allMet = judgement.criteria?.every(({ met }) => met) ?? true
  const passed = allMet && (judgement.passed ?? judgement.score >= thresholds.confidenceThresholdYellow)
  return [...parts, { name: "judge", weight, required, passed, score: judgement.score, counted: true }]
}

/** Rounded, so that a mean which is exactly on a threshold counts as reaching it. */
function weightedMean(parts: ReadonlyArray<ScorePart>): number | null {
  const weight = parts.reduce((sum, part) => sum + part.weight, 0)
  const total = parts.reduce((sum, part) => sum + part.weight * part.score, 0)
  return weight === 0 ? null : Math.round((total / weight) * 1e9) / 1e9
}

function levelOf(score: number | null, thresholds: Thresholds): ConfidenceLevel | null {
  if (score === null) return null
  if (score >= thresholds.confidenceThresholdGreen) return "green"
  return score >= thresholds.confidenceThresholdYellow ? "yellow" : "red"
}

function faultsOf({ checks, judge, weakening }: Evidence): Array<string> {
  const failures = checks
    .filter(({ result, excused }) => result.status !== "passed" && !excused)
    .map(({ verifier, result }) => {
      const how = result.exitCode === null ? "" : ` with exit code ${result.exitCode}`
      const { name, command } = verifier
      const which = name === nameOf({ command }) ? `"${command}"` : `"${name}" (${command})`
      return `The check ${which} failed${how}:\n${result.output}`
    })
  const unmet = (judge?.judgement.criteria ?? []).filter(({ met }) => !met)
  return [
    ...failures,
    ...weakening.map((finding) => `The tests were weakened: ${finding}`),
    ...unmet.map(({ id, reason }) => `Criterion ${id} is not met. ${reason ?? ""}`.trim()),
    ...(judge ? [`The judge scored it ${judge.judgement.score}. ${judge.judgement.feedback ?? ""}`.trim()] : [])
  ]
}

export function score(evidence: Evidence, thresholds: Thresholds): Score {
  const { checks, judge, weakening, reservations } = evidence
  const parts = partsOf(evidence, thresholds)
  const counted = parts.filter((part) => part.counted)
  const overallScore = weightedMean(counted)
  const earned = counted.some(({ required, passed }) => required && !passed) ? "red" : levelOf(overallScore, thresholds)
  const mendable = earned === "red" || earned === "yellow" || weakening.length > 0
  const confidenceLevel = earned !== "red" && (mendable || reservations.length > 0) ? "yellow" : earned
  const faults = faultsOf(evidence)
  const excuses = parts
    .filter((part) => !part.counted)
    .map(({ name }) => `"${name}" already failed on the base commit.`)
  const feedback = [...faults, ...reservations, ...excuses].join("\n\n")
  return {
    evaluationType: judge === null ? "programmatic" : checks.length === 0 ? "llm" : "composite",
    passed: confidenceLevel === "green" || confidenceLevel === null,
    overallScore,
    confidenceLevel,
    programmaticResults: checks.map(({ result }) => result),
    llmResults: judge?.judgement ?? null,
    compositeBreakdown: parts,
    feedback: feedback || (counted.length > 0 ? "All checks passed." : "Nothing verified it."),
    reworkInstructions: mendable ? faults.join("\n\n") : null,
    verifierIds: checks.map(({ verifier }) => verifier.id)
  }
}
