/** The end of `reeve run`: how the directive stands, what to do next, and the exit code. */
import type { Changes, CleanupReport, DirectiveDetail, GraphNode } from "@reeve/core"
import type { HostFlags } from "../commands/flags.ts"
import { exitCodes } from "../exit.ts"
import { print, printJson } from "../terminal/output.ts"
import { block, counted, duration, type Line, type Span, styled } from "../terminal/text.ts"
import { waitingIn } from "./attend.ts"
import { changeLines, choiceLines, costOf, waitingLines } from "./describe.ts"
import { type Next, nextLines, placeWords, toReadLogs, toResume, toRetry, toSettle, toTake } from "./next.ts"
import { inFlagTerms } from "./request.ts"

export interface Ending {
  readonly directive: DirectiveDetail
  readonly failed: ReadonlyArray<GraphNode>
  readonly changes: Changes | null
  readonly cleanup: CleanupReport | null
  /** The exit code of the signal that stopped it. */
  readonly signalled: number | null
}

function exitCodeOf({ directive: { status }, signalled }: Ending): number {
  if (status === "completed") return exitCodes.ok
  return status === "failed" || status === "archived" ? exitCodes.failed : (signalled ?? exitCodes.waiting)
}

function verdictOf({ directive: { status, pausedReason } }: Ending): Span {
  if (status === "completed") return styled("green", "Completed")
  if (status === "failed" || status === "archived") return styled("red", status === "failed" ? "Failed" : "Archived")
  if (pausedReason === "stopped" || pausedReason === "paused") return styled("yellow", "Stopped, with its work kept")
  return styled("yellow", "Waiting for you")
}

function tallyOf(directive: DirectiveDetail): string {
  const { steps, status, confidenceLevel } = directive
  const count = (wanted: string): number => steps.filter((step) => step.status === wanted).length
  const facts = [
    `${count("passed")} of ${counted(steps.length, "step")} passed`,
    count("skipped") > 0 && `${count("skipped")} skipped`,
    status === "completed" && `the result is ${confidenceLevel ?? "unverified"}`,
    costOf(directive),
    duration(directive.wallTimeSeconds)
  ]
  return facts.filter(Boolean).join(" · ")
}

interface Section {
  readonly lines: ReadonlyArray<Line>
  readonly next: ReadonlyArray<Next>
}

function sectionsOf({ directive, failed }: Ending, flags: HostFlags, here: string | null): Array<Section> {
  const place = placeWords(flags, true)
  const heading = [[styled("bold", "Next")]]
  if (directive.status === "archived") return []
  if (directive.status === "completed") return [{ lines: heading, next: toTake(directive, here) }]
  const waiting = waitingIn(directive).map((item) => ({
    lines: [...waitingLines({ ...item, message: inFlagTerms(item.message) }), ...choiceLines(item)],
    next: toSettle(item, place)
  }))
  const mend = failed.flatMap(({ id }) => toRetry(directive.id, id, place))
  const logs = failed.length > 0 ? [toReadLogs(directive.id, place)] : []
  return [...waiting, { lines: heading, next: [...logs, ...mend, toResume(directive, flags)] }]
}

export function summarize(ending: Ending, flags: HostFlags & { readonly json: boolean }, here: string | null): number {
  const { directive, changes, cleanup } = ending
  const sections = sectionsOf(ending, flags, here)
  if (flags.json) {
    const { recentEvents: _, ...rest } = directive
    printJson({ ...rest, files: changes?.files ?? [], cleanup, next: sections.flatMap(({ next }) => next) })
    return exitCodeOf(ending)
  }
  const results = { "Pull request": directive.prUrl, Branch: directive.prBranch }
  print([
    "",
    [verdictOf(ending), `: ${directive.title}`],
    `    ${tallyOf(directive)}`,
    ...block(directive.failureReason, 20),
    ...(changes ? changeLines(changes) : []),
    ...(cleanup?.kept ?? []).map(({ name, reason }) => `    Kept ${name}: ${reason}`),
    ...sections.flatMap(({ lines, next }) => ["", ...lines, ...nextLines(next)]),
    "",
    `Directive: ${directive.id}`,
    ...Object.entries(results).flatMap(([name, value]) => (value ? [[`${name}: `, styled("bold", value)]] : []))
  ])
  return exitCodeOf(ending)
}
