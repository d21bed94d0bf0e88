/** Numbers and names in the words that the page uses for them. */
import type { Directive } from "@reeve/core"

const dollars = new Intl.NumberFormat("en-US", { style: "currency", currency: "USD" })

export const money = (usd: number): string => (usd > 0 && usd < 0.005 ? "< $0.01" : dollars.format(usd))

/** Unknown cost is never shown as zero. */
export function costOf({ totalCostUsd, unpricedRuns }: Pick<Directive, "totalCostUsd" | "unpricedRuns">): string {
  if (unpricedRuns === 0) return money(totalCostUsd)
  return totalCostUsd === 0 ? "Cost unknown" : `At least ${money(totalCostUsd)}`
}

/** Rounded down, so that a score below a threshold never reads as the threshold. */
export const percent = (fraction: number): string => `${Math.floor(fraction * 100 + 1e-9)}%`

export const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString("en-US")} ${noun}${amount === 1 ? "" : "s"}`

export function duration(seconds: number): string {
  if (seconds > 0 && seconds < 1) return `${Math.ceil(seconds * 1000)} ms`
  const [hours, minutes, rest] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, Math.floor(seconds) % 60]
  const parts = [hours > 0 && `${hours} h`, minutes > 0 && `${minutes} min`, hours === 0 && rest > 0 && `${rest} s`]
  return parts.filter(Boolean).join(" ") || "0 s"
}

/** `step_passed` as "Step passed". */
export const wording = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ")

export const shortCommit = (commit: string): string => commit.slice(0, 7)
