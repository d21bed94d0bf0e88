/** Turns the words of `reeve run` into a directive, and has core refuse a bad one before anything is written to disk. */
import { spawnSync } from "node:child_process"
import { type DirectiveInput, Directives, Reeve, type VerifierInput } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { settingsOf } from "../commands/flags.ts"
import type { RunFlags } from "../commands/run.ts"
import { type CliError, usageError } from "../exit.ts"
import { storageOn } from "../host/place.ts"
import type { ReadPlan } from "../plan/readPlan.ts"

const flagsByField: Readonly<Record<string, string>> = {
  maxTotalCostUsd: "--max-cost",
  maxWallTimeMinutes: "--max-minutes",
  questionTimeoutSeconds: "--question-timeout",
  baseBranch: "--base"
}

/** Core's messages name a setting by its field. */
export const inFlagTerms = (message: string): string =>
  message.replaceAll(/\w+/g, (word) => (Object.hasOwn(flagsByField, word) ? (flagsByField[word] ?? word) : word))

/** The top of the checkout that `folder` is in, or why there is none. */
export function findRepository(folder: string): { readonly path: string | null; readonly fault: string } {
  const git = spawnSync("git", ["rev-parse", "--show-toplevel"], {
    cwd: folder,
    encoding: "utf8",
    env: { PATH: process.env["PATH"], HOME: process.env["HOME"], XDG_CONFIG_HOME: process.env["XDG_CONFIG_HOME"] }
  })
  if (git.error) return { path: null, fault: "git was not found on PATH. Install git 2.38 or newer." }
  if (git.status === 0) return { path: git.stdout.replace(/\n$/, ""), fault: "" }
  const fault = git.stderr.includes("not a git repository")
    ? `${folder} is not in a git repository. Run this in one, or make one with git init and a first commit.`
    : `git cannot use ${folder}: ${git.stderr.trim()}`
  return { path: null, fault }
}

export const verifiersOf = ({ verify }: RunFlags): Array<VerifierInput> =>
  [...new Set(verify)].map((command) => ({ command }))

function inputOf(flags: RunFlags, localPath: string, read: ReadPlan | undefined): DirectiveInput {
  const { $schema: _, rationale: __, name, description, ...planned } = read?.plan ?? { steps: undefined }
  const goal = flags.goal ?? read?.plan.goal ?? description ?? name
  if (goal === undefined || goal === null) {
    throw usageError(`There is no goal. Give one, as in: reeve run "Add rate limiting"${read ? " --plan FILE" : ""}`)
  }
  const verifiers = [...(read?.plan.verifiers ?? []), ...verifiersOf(flags)]
  const title = flags.goal === undefined ? name : undefined
  return { ...planned, goal, title, localPath, verifiers, ...settingsOf(flags) }
}

export const checkedInput = Effect.fnUntraced(function* (
  flags: RunFlags,
  localPath: string
): Effect.fn.Return<DirectiveInput, CliError> {
  const { plan } = flags
  const read =
    plan === undefined ? undefined : (yield* Effect.promise(() => import("../plan/readPlan.ts"))).readPlan(plan)
  const input = inputOf(flags, localPath, read)
  const refusal = (message: string): CliError =>
    message.startsWith("goal ") ? usageError(`The ${message}.`) : (read?.locate ?? usageError)(inFlagTerms(message))
  yield* Directives.use((directives) => directives.create(input)).pipe(
    Effect.provide(Layer.provide(Reeve.layer({ concurrency: 0 }), storageOn(":memory:"))),
    Effect.mapError(({ message }) => refusal(message))
  )
  return input
})
