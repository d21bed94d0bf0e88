/** Spells out the commands that a person would type next, with the flags that reach the same data and agents. */
import { type Directive, systemStepTypes } from "@reeve/core"
import { hostFlags, type HostFlags, type PlaceFlags, placeFlags } from "../commands/flags.ts"
import { flagName, type Parameters } from "../grammar/Command.ts"
import { placeOf, withoutPassword } from "../host/place.ts"
import { commandLine } from "../terminal/shell.ts"
import { type Line, styled } from "../terminal/text.ts"
import type { Waiting } from "./describe.ts"

export interface Next {
  readonly purpose: string
  readonly command: string
}

/** A value that may be a secret is shown as a word to replace. */
const veiled: Readonly<Record<string, (text: string) => string>> = {
  db: withoutPassword,
  webhook: () => "URL",
  checkpointRemote: withoutPassword,
  env: (entry) => (/KEY|TOKEN|SECRET|PASS|AUTH|@/i.test(entry) ? entry.replace(/=.*/s, "=VALUE") : entry)
}

type Values = Readonly<Record<string, string | number | boolean | undefined | ReadonlyArray<string>>>

const spelled = (parameters: Parameters, values: Values): Array<string> =>
  Object.keys(parameters).flatMap((key) =>
    [values[key] ?? []].flat().flatMap((value) => {
      if (typeof value === "boolean") return value ? [`--${flagName(key)}`] : []
      return [`--${flagName(key)}`, veiled[key]?.(String(value)) ?? String(value)]
    })
  )

/** The flags by which another command finds the same database, even where `REEVE_API_URL` would lead it to a server. */
export function placeWords({ db, dataDir }: PlaceFlags, isLocal: boolean): Array<string> {
  const needsNaming = isLocal && process.env["REEVE_API_URL"] && (db ?? dataDir) === undefined
  return spelled(placeFlags, { db: needsNaming ? placeOf({ db, dataDir }).db : db, dataDir })
}

const next = (purpose: string, ...words: ReadonlyArray<string>): Next => ({ purpose, command: commandLine(words) })

const stepControls = (directiveId: string, stepId: string, canSkip: boolean, place: Array<string>): Array<Next> => {
  const control = (purpose: string, name: string): Next =>
    next(purpose, "reeve", "directive", name, stepId, "--directive-id", directiveId, ...place)
  const skip = canSkip ? [control("Or leave it out", "skip-step")] : []
  return [control("Try it again; --message adds advice for its agent", "retry-step"), ...skip]
}

export function toSettle({ kind, id, directiveId, stepId, stepName }: Waiting, place: Array<string>): Array<Next> {
  if (kind === "question") return [next("Answer", "reeve", "answer", id, "ANSWER", ...place)]
  if (kind === "approval") {
    return [next("Approve", "reeve", "approve", id, ...place), next("Or deny", "reeve", "deny", id, "REASON", ...place)]
  }
  const isNode = systemStepTypes.some((name) => name === stepName)
  return stepId === null ? [] : stepControls(directiveId, stepId, !isNode, place)
}

export const toRetry = (directiveId: string, stepId: string, place: Array<string>): Array<Next> =>
  stepControls(directiveId, stepId, false, place)

export const toReadLogs = (directiveId: string, place: Array<string>): Next =>
  next("Read the logs", "reeve", "logs", directiveId, ...place)

export function toResume({ id, pausedReason, totalCostUsd, wallTimeSeconds }: Directive, flags: HostFlags): Next {
  const raised =
    pausedReason === "cost_limit"
      ? ["--max-cost", String(Math.ceil(totalCostUsd * 200) / 100)]
      : pausedReason === "wall_time_limit"
        ? ["--max-minutes", String(Math.ceil(wallTimeSeconds / 30))]
        : []
  const purpose = raised.length > 0 ? "Go on, with the limit doubled" : "Go on"
  return next(purpose, "reeve", "run", "--resume", id, ...raised, ...spelled(hostFlags, flags))
}

/** `here` is the repository that the person's shell is in, if any. */
export function toTake({ localPath, baseCommit, prBranch, prUrl }: Directive, here: string | null): Array<Next> {
  if (localPath === null || baseCommit === null || prBranch === null) return []
  const git = localPath === here ? ["git"] : ["git", "-C", localPath]
  const merge = prUrl === null ? [next("Take them", ...git, "merge", prBranch)] : []
  return [next("See the changes", ...git, "diff", baseCommit.slice(0, 12), prBranch), ...merge]
}

export const nextLines = (all: ReadonlyArray<Next>): Array<Line> =>
  all.flatMap(({ purpose, command }) => [[styled("dim", `    # ${purpose}`)], `    ${command}`])
