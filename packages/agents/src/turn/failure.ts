/** Tells a provider's failures apart by their wording, for agents that pass on nothing else. */
import type { Outcome } from "@reeve/core"

const needsPerson =
  /status:? 40[1-4]\b|unauthori[sz]ed|authentication|api[ _-]?key|(log|logged|sign|signed) ?in\b|billing|credit balance/i
const limited = /status:? 429\b|too many requests|(rate|usage)[ _-]?limit|resource[ _]exhausted/i

export function failureFrom(message: string, resetAt: number | null = null): Outcome {
  if (limited.test(message)) return { type: "quota", message, resetAt }
  return { type: "error", message, retryable: !needsPerson.test(message) }
}
