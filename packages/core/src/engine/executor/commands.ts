/** Runs a verifier's command or a set-up command, keeping the start and end of what it prints. */
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { WorkspaceError } from "../../model/errors.ts"
import type { CheckResult } from "../../model/verifier.ts"
import type { Channel, Site, Task } from "../../ports/Executor.ts"
import type { Check } from "../../ports/Verifier.ts"
import type { Preparation } from "../../ports/Workspace.ts"
import type { Ports } from "./Ports.ts"

const headCharacters = 4_000
const tailCharacters = 12_000
const passedCharacters = 1_000
const heartbeatSeconds = 20

export interface Job {
  readonly ports: Ports
  readonly task: Task
  readonly channel: Channel
}

export const runCommand = Effect.fnUntraced(function* (
  { ports: { verifier }, task: { directiveId, runId }, channel: { report } }: Job,
  check: Omit<Check, "directiveId" | "runId" | "output">
): Effect.fn.Return<Omit<CheckResult, "verifierId">> {
  const { name } = check
  if (verifier === undefined) {
    const output = "This process has no Verifier. Provide one, such as CommandVerifier.layer()."
    return { name, status: "inconclusive", exitCode: null, output, durationMillis: 0 }
  }
  let [head, tail, total] = ["", "", 0]
  const output = (lines: string): Effect.Effect<void> => {
    const text = `${lines}\n`
    const room = headCharacters - head.length
    head += text.slice(0, room)
    tail = (tail + text.slice(room)).slice(-tailCharacters)
    total += text.length
    return report.output("text", lines)
  }
  yield* report.output("system", `${name}: ${check.command}`)
  const startedAt = yield* Clock.currentTimeMillis
  const { status, exitCode } = yield* verifier.run({ ...check, directiveId, runId, output })
  const durationMillis = (yield* Clock.currentTimeMillis) - startedAt
  yield* report.output("system", `${name}: ${status}`)
  const lost = total - head.length - tail.length
  const kept = `${head}${lost > 0 ? `\n[… ${lost} characters left out …]\n` : ""}${tail}`.trimEnd()
  return {
    name,
    status,
    exitCode,
    durationMillis,
    output: (status === "passed" ? kept.slice(-passedCharacters) : kept).toWellFormed()
  }
})

export function preparationOf(
  job: Job,
  { place, sources, copyFiles, setupCommand: command, setupTimeoutSeconds }: Site
): Preparation {
  if (command === null) return { place, sources, copyFiles, setUp: null }
  const run = Effect.fnUntraced(function* (folder: string) {
    const where = { folder, commit: null, summary: null, workingDirectory: null, environment: {} }
    // An install can be silent for longer than an agent may be.
    const beating = Effect.forever(Effect.delay(job.channel.report.heartbeat, `${heartbeatSeconds} seconds`))
    const setUp = runCommand(job, { name: "set-up", command, timeoutSeconds: setupTimeoutSeconds, ...where })
    const { status, output } = yield* Effect.raceFirst(setUp, beating)
    if (status === "passed") return
    const message = `The set-up command (${command}) failed. Mend it or change setupCommand, then retry.\n${output}`
    return yield* new WorkspaceError({ message, retryable: status === "failed" })
  })
  return { place, sources, copyFiles, setUp: { key: command, run } }
}
