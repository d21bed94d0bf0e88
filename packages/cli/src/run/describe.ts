/** Describes plans, changes, cost and what waits for a person, the same way wherever they are shown. */
import type { Approval, Changes, Directive, OutputEntry, Question, StepStatus, WaitingItem } from "@reeve/core"
import { block, counted, dollars, type Line, linesOf, type Span, type Style, styled, table } from "../terminal/text.ts"

const listed = 20

export const statusMarks: Readonly<Record<StepStatus, Span>> = {
  pending: styled("dim", "○"),
  ready: "○",
  running: styled("cyan", "▸"),
  evaluating: styled("cyan", "▸"),
  rework: styled("yellow", "↻"),
  blocked: styled("yellow", "!"),
  passed: styled("green", "✓"),
  failed: styled("red", "✗"),
  skipped: styled("dim", "-")
}

const andMore = (count: number): Array<Line> => (count > 0 ? [[styled("dim", `    … and ${count} more`)]] : [])

/** Unknown cost is never shown as zero. */
export function costOf({ totalCostUsd, unpricedRuns, maxTotalCostUsd }: Directive): string {
  if (unpricedRuns > 0 && totalCostUsd === 0) return "cost not reported"
  const limit = maxTotalCostUsd === null ? "" : ` of ${dollars(maxTotalCostUsd)}`
  return `${dollars(totalCostUsd)}${limit}${unpricedRuns > 0 ? ` and ${counted(unpricedRuns, "unpriced run")}` : ""}`
}

interface Planned {
  readonly name: string
  readonly taskPlan?: string | null
  /** By name. */
  readonly dependsOn: ReadonlyArray<string>
}

export function planLines(steps: ReadonlyArray<Planned>, inFull = false): Array<Line> {
  const shown = inFull ? steps : steps.slice(0, listed)
  const rows = table(
    shown.map(({ name, dependsOn }) => [
      `    ${name}`,
      ...(dependsOn.length > 0 ? [styled("dim", `after ${dependsOn.join(", ")}`)] : [])
    ])
  )
  const tasks = (at: number): Array<Line> => (inFull ? block(shown[at]?.taskPlan, Infinity, "        ") : [])
  return [...rows.flatMap((row, at) => [row, ...tasks(at)]), ...andMore(steps.length - shown.length)]
}

export function changeLines({ files }: Changes): Array<Line> {
  const sum = (field: "additions" | "deletions"): number => files.reduce((all, file) => all + (file[field] ?? 0), 0)
  const rows = files
    .slice(0, listed)
    .map(({ status, path, previousPath, additions, deletions }) => [
      styled("dim", `    ${status}`),
      previousPath === null ? path : `${previousPath} → ${path}`,
      additions === null ? "binary" : `+${additions} -${deletions}`
    ])
  const total = `    ${counted(files.length, "file")} changed, +${sum("additions")} -${sum("deletions")}`
  return [...table(rows), ...andMore(files.length - rows.length), total]
}

const patchStyles: Readonly<Record<string, Style>> = { "+": "green", "-": "red", "@": "cyan", d: "bold" }

export function patchLines({ patch, truncated }: Changes): Array<Line> {
  const lines = linesOf(patch).map((line): Line => {
    const style = patchStyles[line.charAt(0)]
    return style ? [styled(style, line)] : line
  })
  return truncated ? [...lines, [styled("yellow", "The diff is too long, and was cut here.")]] : lines
}

export function outputLines({ kind, text }: OutputEntry, name: string): Array<Line> {
  const style = kind === "text" || kind === "question" ? null : kind === "tool" ? "cyan" : "dim"
  return linesOf(text).map((line) => [styled("dim", `${name} │ `), style ? styled(style, line) : line])
}

/** Something that waits for a person, with the question or approval that it is. */
export interface Waiting extends WaitingItem {
  readonly directiveId: string
  readonly question: Question | null
  readonly approval: Approval | null
}

export function waitingLines({ kind, stepName, message, question, approval }: Waiting): Array<Line> {
  const [first = "", ...rest] = linesOf(message)
  const verb = { question: "asks", approval: "needs approval", blocked: "is blocked", review: "is held", budget: "" }
  const heading = stepName === null ? "At a limit" : `${stepName} ${verb[kind]}`
  const { summary, detail, steps } = approval?.context ?? {}
  return [
    [styled("yellow", "? "), styled("bold", `${heading}: `), first],
    ...block(rest.join("\n")),
    ...block(question?.context).map((line) => [styled("dim", line)]),
    ...block(summary, 12),
    // What an agent asks leave to do is shown whole.
    ...block(detail, approval?.approvalType === "permission" ? Infinity : 20),
    ...planLines(steps ?? [], true)
  ]
}

export const choiceLines = ({ question }: Waiting): Array<Line> => [
  ...(question?.choices.map((choice) => `    - ${choice}`) ?? []),
  ...(question?.multiSelect ? ["    Several may be chosen."] : []),
  ...(question?.deadline ? [`    It times out at ${new Date(question.deadline).toLocaleTimeString()}.`] : [])
]
