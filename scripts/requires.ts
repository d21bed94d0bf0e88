// Lets a test suite that needs another program say that it is skipped without it. CI may skip none.
import { spawnSync } from "node:child_process"

/** Whether `program` (a path, or a name on the PATH) can be run. Meant for `describe.runIf`. */
export function hasProgram(program: string, suite: string): boolean {
  if (spawnSync("sh", ["-c", 'test -x "$(command -v -- "$1")"', "sh", program]).status === 0) return true
  if (process.env.CI) throw new Error(`"${suite}" needs ${program}, which is not installed, and CI skips no suite.`)
  // Written directly, since vitest can hide what a skipped file logs.
  process.stderr.write(`Skipping "${suite}": ${program} is not installed.\n`)
  return false
}
