// A throw-away Temporal development server on loopback, for tests and examples.
import { type ChildProcess, execFile, spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { promisify } from "node:util"
import { freePort } from "./postgres.ts"
import { hasProgram } from "./requires.ts"

export interface TemporalServer {
  readonly address: string
  /** Kills it. Its data stays for the next `start`. */
  readonly kill: () => Promise<void>
  readonly start: () => Promise<void>
  readonly close: () => Promise<void>
}

const installed = join(import.meta.dirname, "../.tools/temporal/bin/temporal")
const program = existsSync(installed) ? installed : "temporal"

/** Whether `startTemporal` can work here. Meant for `describe.runIf`. */
export const hasTemporal = (suite: string): boolean => hasProgram(program, suite)

/** `settings` are dynamic configuration values, each as `key=value`. */
export async function startTemporal(settings: ReadonlyArray<string> = []): Promise<TemporalServer> {
  const folder = mkdtempSync(join(tmpdir(), "reeve-temporal-"))
  const port = await freePort()
  const address = `127.0.0.1:${port}`
  const env = { PATH: process.env.PATH, HOME: folder, TEMPORAL_VERSION_CHECK_DISABLED: "1" }
  const args = [
    ["server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", String(port), "--log-level", "never"],
    ["--db-filename", join(folder, "temporal.db"), "--sqlite-pragma", "journal_mode=WAL"],
    ["frontend.enableServerVersionCheck=false", ...settings].flatMap((value) => ["--dynamic-config-value", value])
  ].flat()
  let child: ChildProcess | undefined
  const isRunning = (): boolean => child?.exitCode === null && child.signalCode === null
  const isReady = (): Promise<boolean> =>
    promisify(execFile)(program, ["operator", "namespace", "describe", "-n", "default", "--address", address], { env })
      .then(() => true)
      .catch(() => false)

  async function start(): Promise<void> {
    child = spawn(program, args, { env, stdio: ["ignore", "ignore", "inherit"] })
    await once(child, "spawn")
    while (isRunning() && !(await isReady())) await sleep(100)
    if (!isRunning()) throw new Error("The Temporal development server ended as it started.")
  }
  async function kill(): Promise<void> {
    if (isRunning() && child?.kill("SIGKILL")) await once(child, "exit")
  }
  async function close(): Promise<void> {
    await kill()
    rmSync(folder, { recursive: true, force: true })
  }
  await start()
  return { address, kill, start, close }
}
