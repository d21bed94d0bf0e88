/** How the command ends: its exit codes, and its errors as one line for a person. */

export const exitCodes = { ok: 0, failed: 1, usage: 2, waiting: 3 } as const

/** A fault that is told in one line, with no stack trace. */
export class CliError extends Error {
  readonly _tag = "CliError"
  readonly exitCode: number

  constructor(message: string, exitCode: number = exitCodes.failed) {
    super(message)
    this.exitCode = exitCode
  }
}

export const usageError = (message: string): CliError => new CliError(message, exitCodes.usage)

/** The tags of the library's errors that are a fault in what was typed. */
const badInput: ReadonlySet<unknown> = new Set(["InvalidInput", "LimitExceeded", "AgentUnavailable", "NotFound"])

/** Null for a defect, whose stack trace is worth showing. */
export function asCliError(thrown: unknown): CliError | null {
  if (thrown instanceof CliError) return thrown
  if (!(thrown instanceof Error)) return null
  if ("_tag" in thrown) return badInput.has(thrown._tag) ? usageError(thrown.message) : new CliError(thrown.message)
  return "syscall" in thrown ? new CliError(thrown.message) : null
}
