/** The live picture of a directive: each step, what its agent is doing, and the totals so far. */
import type { DirectiveDetail, Step } from "@reeve/core"
import { duration, type Line, linesOf, type Span, styled, table } from "../terminal/text.ts"
import { costOf, statusMarks } from "./describe.ts"
import { jobWords } from "./narration.ts"

export interface Activity {
  readonly stepId: string
  readonly name: string
  readonly job: string
  readonly startedAt: number
  /** The last line of its log. */
  latest: string
}

const spinner = Array.from("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏")
const barWidth = 20
const nameWidth = 32

const shortened = (name: string): string => (name.length > nameWidth ? `${name.slice(0, nameWidth - 1)}…` : name)

function activeRow({ name, job, startedAt, latest }: Activity, now: number): Array<Span> {
  const mark = styled("cyan", spinner[Math.floor(now / 100) % spinner.length] ?? "")
  const doing = [duration((now - startedAt) / 1000), jobWords[job] ?? job, latest]
  return [mark, styled("bold", shortened(name)), doing.filter(Boolean).join(" · ")]
}

function standingOf(step: Step, unfinished: ReadonlyMap<string, string>, isAsking: boolean): string {
  if (isAsking) return "waits for you"
  if (step.blocked) return `blocked: ${linesOf(step.blocked.reason)[0]}`
  if (step.status === "passed") return step.confidenceLevel ?? "unverified"
  if (step.status !== "pending") return step.status
  return `after ${step.dependsOn.flatMap((id) => unfinished.get(id) ?? []).join(", ")}`
}

const isDone = ({ status }: Step): boolean => status === "passed" || status === "skipped"

function totals(directive: DirectiveDetail, activities: ReadonlyArray<Activity>, seconds: number): Line {
  const { steps } = directive
  const done = steps.filter(isDone).length
  const filled = Math.round((barWidth * done) / (steps.length || 1))
  const facts = [
    steps.length > 0 ? `${done}/${steps.length} steps` : "planning",
    activities.length > 0 && `${activities.length} running`,
    costOf(directive),
    duration(seconds)
  ]
  const bar = [styled("green", "━".repeat(filled)), styled("dim", "─".repeat(barWidth - filled))]
  return [...bar, ` ${facts.filter(Boolean).join(" · ")}`]
}

/** When the steps do not all fit in `rows`, those that are under way are shown first. */
export function boardLines(
  directive: DirectiveDetail,
  activities: ReadonlyArray<Activity>,
  rows: number,
  startedAt: number
): Array<Line> {
  const now = Date.now()
  const { steps, waitingFor } = directive
  const active = new Map(activities.map((activity) => [activity.stepId, activity]))
  const asking = new Set(waitingFor.map(({ stepId }) => stepId))
  const unfinished = new Map(steps.filter((step) => !isDone(step)).map(({ id, name }) => [id, name]))
  const nodes = activities.filter(({ stepId }) => !steps.some(({ id }) => id === stepId))
  const rank = (step: Step): number => (active.has(step.id) ? 0 : isDone(step) ? 3 : step.status === "pending" ? 2 : 1)
  const kept = new Set(steps.toSorted((a, b) => rank(a) - rank(b)).slice(0, Math.max(0, rows - nodes.length)))
  const rowOf = (step: Step): Array<Span> => {
    const activity = active.get(step.id)
    if (activity && !asking.has(step.id)) return activeRow(activity, now)
    const standing = standingOf(step, unfinished, asking.has(step.id) && step.blocked === null)
    return [statusMarks[step.status], shortened(step.name), styled("dim", standing)]
  }
  const all = [...steps.filter((step) => kept.has(step)).map(rowOf), ...nodes.map((node) => activeRow(node, now))]
  return ["", ...table(all.slice(0, rows)), totals(directive, activities, (now - startedAt) / 1000)]
}
