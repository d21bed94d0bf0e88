// Lets a test suite that needs another program say that it is skipped without it. CI may skip none.
import { spawnSync } from "node:child_process"

/** The path of `program` (a path, or a name on the PATH), or null when it cannot be run. */
export function findProgram(program: string): string | null {
  const script = 'path=$(command -v -- "$1") && test -x "$path" && printf %s "$path"'
  return spawnSync("sh", ["-c", script, "sh", program], { encoding: "utf8" }).stdout || null
}

/** Whether `program` can be run. Meant for `describe.runIf`. */
export function hasProgram(program: string, suite: string): boolean {
  if (findProgram(program) !== null) return true
  if (process.env.CI) throw new Error(`"${suite}" needs ${program}, which is not installed, and CI skips no suite.`)
  // Written directly, since vitest can hide what a skipped file logs.
  process.stderr.write(`Skipping "${suite}": ${program} is not installed.\n`)
  return false
}
