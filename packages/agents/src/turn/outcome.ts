/** What all runners share in watching a program and saying how its turn ended. */
import { setTimeout as sleep } from "node:timers/promises"
import type { Outcome, Reporter } from "@reeve/core"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { type Child, couldNotRun, type Ending, type LaunchError } from "../process/child.ts"
import { logLines, Tail } from "../process/output.ts"

const lastWordsSize = 2000

/** Logs the program's standard error until it closes, and gives its end for use in an error message. */
export const logStderr = Effect.fnUntraced(function* (child: Child, report: Reporter): Effect.fn.Return<string> {
  const tail = new Tail(lastWordsSize)
  yield* logLines(child.stderr, (lines) => {
    tail.add(`${lines}\n`)
    return report.output("stderr", lines)
  })
  return tail.text
})

/** A shell reports a command that a signal killed as 128 plus the signal's number. */
const wasKilled = ({ code }: Ending): boolean => code === null || (code > 128 && code < 160)

const quote = (stderr: string): string => (stderr === "" ? "." : `: ${stderr}`)

export const endedWithoutResult = (name: string, stderr: string): Outcome => ({
  type: "died",
  message: `${name} exited without a result${quote(stderr)}`
})

/** The outcome of a program that gave no result, by how it ended. */
export function endedBadly(name: string, ending: Ending, stderr: string): Outcome {
  const said = quote(stderr)
  const how = ending.signal ?? `exit code ${ending.code}`
  if (wasKilled(ending)) return { type: "died", message: `${name} was killed (${how})${said}` }
  if (couldNotRun(ending)) {
    return { type: "error", message: `${name} could not be run (${how})${said}`, retryable: false }
  }
  if (ending.code === 0) return endedWithoutResult(name, stderr)
  return { type: "error", message: `${name} failed (${how})${said}`, retryable: true }
}

/** Runs a turn in a scope of its own, so that nothing of it is left when its outcome is known. */
export const settle = (turn: Effect.Effect<Outcome, LaunchError, Scope.Scope>): Effect.Effect<Outcome> =>
  Effect.scoped(turn).pipe(
    Effect.catch(({ message, retryable }) => Effect.succeed<Outcome>({ type: "error", message, retryable, costUsd: 0 }))
  )

const lastWordsMillis = 2000

/** Gives an interrupted agent a moment to stop by itself. The time is real, so that a test clock cannot hold it up. */
export const briefly = (stopping: Effect.Effect<unknown>): Effect.Effect<void> =>
  Effect.raceFirst(
    Effect.asVoid(stopping),
    Effect.promise((signal) => sleep(lastWordsMillis, undefined, { signal }))
  )
