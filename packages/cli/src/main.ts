/** Finds the command that was typed, runs it, and turns its end into an exit code. */
import { reeve } from "./commands/index.ts"
import { asCliError, exitCodes } from "./exit.ts"
import { findCommand, parse } from "./grammar/parse.ts"
import { version } from "./manifest.ts"
import { print, tell } from "./terminal/output.ts"
import { styled } from "./terminal/text.ts"

async function dispatch(argv: ReadonlyArray<string>): Promise<number | void> {
  const { path, found, rest } = await findCommand(reeve, argv)
  const isGroup = "commands" in found
  if (isGroup && (rest[0] === "--version" || rest[0] === "-v")) return print([version])
  const input = isGroup ? "help" : parse(path, found, rest)
  if (!isGroup && input !== "help") return found.run(input, reeve)
  const { helpFor } = await import("./grammar/help.ts")
  const wasAsked = rest.length > 0
  ;(wasAsked ? print : tell)(await helpFor(path, found))
  return wasAsked ? exitCodes.ok : exitCodes.usage
}

export async function main(argv: ReadonlyArray<string>): Promise<void> {
  // A reader that has seen enough, such as `head`, closes the pipe. Work goes on without its progress.
  process.stdout.on("error", (error: NodeJS.ErrnoException) =>
    process.exit(error.code === "EPIPE" ? undefined : exitCodes.failed)
  )
  process.stderr.on("error", () => {})
  try {
    process.exitCode = (await dispatch(argv)) ?? exitCodes.ok
  } catch (thrown) {
    const error = asCliError(thrown)
    if (error === null) throw thrown
    tell([[styled("red", "reeve: "), error.message]])
    process.exitCode = error.exitCode
  }
}
