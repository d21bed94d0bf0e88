/** A run that ends in an error, a death, a usage limit or its budget: how long to wait, and when to give up. */
import type { Fact } from "../../model/facts.ts"
import type { RunResult } from "../../model/results.ts"
import type { Failure } from "../../model/run.ts"
import { clip } from "../../model/text.ts"
import type { Moment } from "../Moment.ts"
import { again, block, blockOnRequest } from "../moves.ts"
import type { State, StepState } from "../state/State.ts"
import type { Ended } from "./ended.ts"

const messageCharacters = 4_000

type Failed = Extract<RunResult, Failure>

/** A reset time in the past would have the step spin against the limit. */
function quotaEnd(resetAt: number | null, { now, policy }: Moment): number {
  return resetAt !== null && resetAt > now ? Math.ceil(resetAt) : now + Math.ceil(policy.quotaWaitSeconds * 1000)
}

export function afterFailure(state: State, step: StepState, end: Ended, failure: Failed, moment: Moment): Array<Fact> {
  const { now, policy } = moment
  const interrupted = failure.interrupted ?? (failure.type === "died" || failure.type === "budget" || undefined)
  const error = failure.type === "budget" ? undefined : clip(failure.message, messageCharacters)
  const ended = end(failure.type, { error, interrupted })
  const giveUp = (reason: string): Array<Fact> => [
    ended,
    step.kind === "cleanup" ? { type: "step_failed", stepId: step.id, reason } : block(step, "error", reason)
  ]
  const parked = blockOnRequest(state, step)
  if (parked) return [ended, parked]

  switch (failure.type) {
    case "quota": {
      const retryAt = quotaEnd(failure.resetAt, moment)
      const reason = `Waiting for a usage limit until ${new Date(retryAt).toISOString()}. ${error}`
      return [ended, { ...block(step, "quota", reason), retryAt }]
    }
    case "budget":
      // A turn that could buy nothing with its cap would end the same way for ever.
      if (failure.costUsd) return [ended, again(step)]
      return giveUp(
        "The agent stopped at its share of the budget without spending any. Raise maxTotalCostUsd, then retry."
      )
    case "died":
      if (step.crashes + 1 < policy.maxCrashes) return [ended, again(step)]
      return giveUp(`Its process died ${policy.maxCrashes} times in a row. ${error}`)
    case "error": {
      if (!failure.retryable || step.kind === "cleanup") return giveUp(`${error}`)
      if (step.errors + 1 >= policy.maxErrors) return giveUp(`It failed ${policy.maxErrors} times in a row. ${error}`)
      const retryAt = now + Math.ceil(policy.backoffSeconds * 1000 * 2 ** step.errors)
      const note = step.job === "turn" ? ({ kind: "error", text: `${error}` } as const) : undefined
      return [ended, again(step, { retryAt, note })]
    }
  }
}
