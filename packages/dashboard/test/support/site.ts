// Starts a server on SQLite with a git repository to work in, and Chromium to look at it.
import { type ChildProcess, execFileSync, fork } from "node:child_process"
import { once } from "node:events"
import { mkdirSync, mkdtempSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs"
import { devNull, tmpdir } from "node:os"
import { join } from "node:path"
import { chromium } from "playwright-core"
import { findProgram } from "../../../../scripts/requires.ts"
import type { Script } from "./agent.ts"

export const launchChromium = () =>
  chromium.launch({
    executablePath: findProgram("chromium") ?? "chromium",
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync"
    ]
  })

function makeRepository(folder: string) {
  mkdirSync(folder)
  writeFileSync(join(folder, "README.md"), "# Shop\n\nThe shop's API.\n")
  // The tests fail for as long as the work has a FIXME in it.
  writeFileSync(join(folder, "Makefile"), "test:\n\t@! grep -rsn FIXME src\n")
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" }
  for (const args of [
    ["init", "--initial-branch=main"],
    ["add", "."],
    ["commit", "--message=Start"]
  ]) {
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@reeve.invalid", ...args], { cwd: folder, env })
  }
}

export type Site = Awaited<ReturnType<typeof startSite>>

export async function startSite({ reportsCost = false } = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "reeve-dashboard-")))
  const repository = join(home, "shop")
  const scripts: Record<string, Script> = {}
  const firstKey = "key-for-the-dashboard-tests-0123456789"
  let server: ChildProcess

  async function start(port: string, key: string): Promise<string> {
    server = fork(join(import.meta.dirname, "serve.ts"), [home, port, key], {
      execArgv: ["--conditions=reeve-source"],
      env: { PATH: process.env.PATH, HOME: home, REPORTS_COST: reportsCost ? "1" : "" }
    })
    const died = once(server, "exit").then(([code]) => Promise.reject(new Error(`The server ended with ${code}.`)))
    return (await Promise.race([once(server, "message"), died]))[0]
  }
  async function kill() {
    if (server.kill("SIGKILL")) await once(server, "exit")
  }
  function script(goal: string, given: Script) {
    writeFileSync(join(home, "scripts.new"), JSON.stringify(Object.assign(scripts, { [goal]: given })))
    renameSync(join(home, "scripts.new"), join(home, "scripts.json"))
  }

  makeRepository(repository)
  script("", {})
  const url = await start("0", firstKey)
  return {
    url,
    key: firstKey,
    repository,
    /** Says what the agent does in the directive with this goal. */
    script,
    openGate: (name: string) => writeFileSync(join(home, `gate-${name}`), ""),
    kill,
    restart: (key = firstKey) => start(new URL(url).port, key),
    async close() {
      await kill()
      rmSync(home, { recursive: true, force: true, maxRetries: 5 })
    }
  }
}
