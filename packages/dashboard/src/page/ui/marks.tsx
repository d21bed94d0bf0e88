/**
 * How a status and a confidence look. Each has a shape and a word besides its colour, and green is kept for work that
 * was verified: finished work is otherwise the accent colour.
 */
import type { CheckStatus, ConfidenceLevel, DirectiveStatus, StepStatus } from "@reeve/core"
import {
  Archive,
  Circle,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleHelp,
  CirclePause,
  CircleSlash,
  CircleX,
  LoaderCircle,
  type LucideIcon,
  OctagonAlert,
  RotateCcw,
  ScanSearch,
  ShieldAlert,
  ShieldCheck,
  ShieldOff,
  ShieldX,
  Waypoints
} from "lucide-react"
import type { ReactNode } from "react"
import { percent, wording } from "./format.ts"

export type Tone = "neutral" | "accent" | "blue" | "green" | "yellow" | "red"
type Look = readonly [icon: LucideIcon, tone: Tone]
type AnyStatus = DirectiveStatus | StepStatus

const statuses: Record<AnyStatus, Look> = {
  draft: [CircleDashed, "neutral"],
  planning: [Waypoints, "blue"],
  active: [CircleDot, "blue"],
  paused: [CirclePause, "yellow"],
  completed: [CircleCheck, "accent"],
  archived: [Archive, "neutral"],
  pending: [CircleDashed, "neutral"],
  ready: [Circle, "neutral"],
  running: [LoaderCircle, "blue"],
  evaluating: [ScanSearch, "blue"],
  rework: [RotateCcw, "yellow"],
  blocked: [OctagonAlert, "yellow"],
  passed: [CircleCheck, "accent"],
  failed: [CircleX, "red"],
  skipped: [CircleSlash, "neutral"]
}

export const toneOf = (status: AnyStatus, level: ConfidenceLevel | null = null): Tone =>
  status === "passed" && level !== null ? level : statuses[status][1]

export function Status({ status, level = null }: { status: AnyStatus; level?: ConfidenceLevel | null }): ReactNode {
  const [Icon] = statuses[status]
  return (
    <span className="status" data-tone={toneOf(status, level)} data-status={status}>
      <Icon /> {wording(status)}
    </span>
  )
}

const shields: Record<ConfidenceLevel, LucideIcon> = { green: ShieldCheck, yellow: ShieldAlert, red: ShieldX }

export function Confidence({
  level,
  score = null
}: {
  level: ConfidenceLevel | null
  score?: number | null
}): ReactNode {
  const Icon = level === null ? ShieldOff : shields[level]
  return (
    <span className="badge" data-tone={level ?? "neutral"}>
      <Icon /> {wording(level ?? "unverified")}
      {level !== null && score !== null && ` ${percent(score)}`}
    </span>
  )
}

const checks: Record<CheckStatus, Look> = {
  passed: [CircleCheck, "green"],
  failed: [CircleX, "red"],
  inconclusive: [CircleHelp, "yellow"]
}

export function CheckMark({ status, children }: { status: CheckStatus; children?: ReactNode }): ReactNode {
  const [Icon, tone] = checks[status]
  return (
    <span className="status" data-tone={tone}>
      <Icon /> {children ?? wording(status)}
    </span>
  )
}

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  )
}

export function Progress({ of }: { of: { completedSteps: number; totalSteps: number } }): ReactNode {
  if (of.totalSteps === 0) return null
  return (
    <span className="progress">
      <progress aria-label="Steps done" value={of.completedSteps} max={of.totalSteps} />
      {of.completedSteps}/{of.totalSteps}
    </span>
  )
}
