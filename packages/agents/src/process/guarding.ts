/**
 * Ties a program's life to this process's, which cannot end it when it is itself killed. A shell in a session of its own
 * waits on a pipe that only this process holds. When the pipe closes, the shell becomes the program in `guard.ts`.
 */
import { spawn } from "node:child_process"
import { once } from "node:events"
import { extname } from "node:path"
import { fileURLToPath } from "node:url"

export interface Guard {
  /** Names the program's first process, whose session is the program's too. */
  watch(leader: number | undefined): void
  dismiss(): void
}

/** The build leaves it beside the bundle, as it is beside this source. */
const program = fileURLToPath(new URL(`guard${extname(import.meta.url)}`, import.meta.url))

const script = 'read leader; read _; exec "$@" "$leader"'

export async function startGuard(mark: string): Promise<Guard> {
  const shell = spawn("/bin/sh", ["-c", script, "reeve-guard", process.execPath, program, mark], {
    cwd: "/",
    env: {},
    detached: true,
    stdio: ["pipe", "ignore", "ignore"]
  })
  await once(shell, "spawn")
  // Someone may have killed it, and the next engine's `reap` then does its job.
  shell.stdin.on("error", () => {})
  return { watch: (leader) => void shell.stdin.write(`${leader ?? ""}\n`), dismiss: () => void shell.kill("SIGKILL") }
}
