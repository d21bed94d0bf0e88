// Runs an example's `src/main.ts` for its test, as its `start` script does, in a home folder of its own.
import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, realpathSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { onTestFinished, vi } from "vitest"

export function scratch(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "reeve-example-")))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A new repository with one commit, and a way to run git in it. */
export function repository(): { readonly path: string; readonly git: (...args: Array<string>) => string } {
  const path = scratch()
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
  const git = (...args: Array<string>): string =>
    execFileSync("git", [...identity, ...args], { cwd: path, encoding: "utf8" })
  git("init", "--quiet")
  git("commit", "--quiet", "--allow-empty", "--message", "Start")
  return { path, git }
}

export interface Launched {
  /** Waits until its output matches. */
  readonly printed: (pattern: RegExp) => Promise<RegExpExecArray>
  readonly write: (input: string) => void
  /** Its exit code. */
  readonly ended: Promise<number | null>
  readonly stop: (signal?: NodeJS.Signals) => Promise<number | null>
}

export function launch(example: string, env: Record<string, string> = {}, folder: string = scratch()): Launched {
  const main = join(import.meta.dirname, example, "src/main.ts")
  const child = spawn(process.execPath, ["--conditions=reeve-source", main], {
    cwd: folder,
    env: { PATH: process.env["PATH"], HOME: folder, ...env }
  })
  let output = ""
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (output += text))
  const ended = once(child, "close").then(() => child.exitCode)
  const stop: Launched["stop"] = (signal = "SIGTERM") => (child.kill(signal), ended)
  onTestFinished(async () => {
    await stop()
  })
  const find = (pattern: RegExp): RegExpExecArray => {
    const match = pattern.exec(output)
    if (match === null) throw new Error(`${example} has not printed ${pattern}:\n${output}`)
    return match
  }
  return {
    printed: (pattern) => vi.waitFor(() => find(pattern), { timeout: 45_000 }),
    write: (input) => void child.stdin.write(input),
    ended,
    stop
  }
}
