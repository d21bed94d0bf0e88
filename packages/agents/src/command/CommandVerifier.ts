/** Runs a check as a shell command. The command runs code that an agent wrote, with the host's rights unless confined. */
import { resolve } from "node:path"
import { type Check, type CheckOutcome, makeMask, Verifier, type VerifierService } from "@reeve/core"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Layer from "effect/Layer"
import * as Option from "effect/Option"
import { couldNotRun, type Launch, launch, shell } from "../process/child.ts"
import { environment, type ExtraVariables, isSecret, type Variables } from "../process/environment.ts"
import { folderOrScratch, isFolder } from "../process/files.ts"
import { logLines } from "../process/output.ts"
import { reap } from "../process/reap.ts"

export interface Options {
  readonly env?: ExtraVariables | undefined
  /** A confinement program and its arguments, such as `bwrap …`, to put before `/bin/sh -c COMMAND`. */
  readonly confine?: ((check: Check & { readonly folder: string }) => Launch["argv"]) | undefined
}

const inconclusive = (check: Check, reason: string, exitCode: number | null = null): Effect.Effect<CheckOutcome> =>
  Effect.as(check.output(reason), { status: "inconclusive", exitCode })

const runCheck = Effect.fnUntraced(function* ({ confine }: Options, variables: Variables, check: Check) {
  const root = yield* folderOrScratch(check)
  const folder = resolve(root, check.workingDirectory ?? ".")
  if (!(yield* isFolder(folder))) {
    return yield* inconclusive(check, `The working directory ${check.workingDirectory ?? root} does not exist.`)
  }
  const child = yield* launch({
    runId: check.runId,
    argv: confine ? [...confine({ ...check, folder: root }), ...shell(check.command)] : shell(check.command),
    folder,
    variables: { CI: "true", ...variables, ...check.environment },
    // With no commit to look at, what the agent said is the work.
    input: check.folder === null ? (check.summary ?? "") : ""
  })
  // The engine knows the host's secrets, but not a directive's own.
  const mask = makeMask(
    Object.entries(check.environment).flatMap(([name, value]) => (isSecret(name, value) ? [value] : []))
  )
  const logging = yield* Effect.forEach([child.stdout, child.stderr], (text) =>
    Effect.forkScoped(logLines(text, (lines) => check.output(mask.text(lines))))
  )
  const ending = yield* Effect.timeoutOption(child.ended, Duration.seconds(check.timeoutSeconds))
  yield* child.stop
  yield* Fiber.joinAll(logging)

  if (Option.isNone(ending)) {
    yield* check.output(`The check timed out after ${check.timeoutSeconds} seconds and was ended.`)
    return { status: "failed", exitCode: null } satisfies CheckOutcome
  }
  const { code, signal } = ending.value
  if (couldNotRun(ending.value)) {
    return yield* inconclusive(check, `A program in \`${check.command}\` is missing or not executable.`, code)
  }
  if (signal !== null) yield* check.output(`The check was killed by ${signal}.`)
  return { status: code === 0 ? "passed" : "failed", exitCode: code } satisfies CheckOutcome
})

export const make = (options: Options = {}): Effect.Effect<VerifierService> =>
  Effect.sync(() => {
    const { variables, secrets } = environment([], options.env)
    return {
      run: (check) =>
        Effect.scoped(runCheck(options, variables, check)).pipe(
          Effect.catch((error) => inconclusive(check, error.message))
        ),
      reap,
      secrets
    }
  })

export const layer = (options?: Options): Layer.Layer<Verifier> => Layer.effect(Verifier, make(options))
