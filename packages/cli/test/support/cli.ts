/** Runs the built command as a user would, in folders of its own. */
import { type ChildProcess, execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { expect, onTestFinished, vi } from "vitest"

export const bin = join(import.meta.dirname, "../../dist/bin.js")

type Files = Record<string, string>

export function write(folder: string, files: Files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
}

export const eventually = <A>(check: () => A | Promise<A>) => vi.waitFor(check, { timeout: 90_000, interval: 100 })

export const isAlive = (pid: number) => {
  try {
    return !execFileSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).startsWith("Z")
  } catch {
    return false
  }
}

export interface Launch {
  cwd?: string
  env?: Record<string, string | undefined>
}

/** A home, a repository with one commit, and a folder for agents' notes. Nothing of the real user's reaches them. */
export function world(files: Files = { "README.md": "Start\n" }) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "reeve-cli-")))
  const [home, repo, notes, tmp] = ["home", "my répo", "notes", "tmp"].map((name) => join(root, name)) as [
    string,
    string,
    string,
    string
  ]
  for (const folder of [home, repo, notes, tmp]) mkdirSync(folder)
  const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: home, TMPDIR: tmp, LANG: "C.UTF-8" }
  const children: Array<ChildProcess> = []
  onTestFinished(async () => {
    const live = children.filter((child) => child.exitCode === null && child.signalCode === null)
    await Promise.all(live.map((child) => (child.kill(), once(child, "exit"))))
    rmSync(root, { recursive: true, force: true, maxRetries: 3 })
  })

  const git = (...args: Array<string>) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
      cwd: repo,
      env,
      encoding: "utf8",
      stdio: "pipe"
    }).trimEnd()
  write(repo, files)
  git("init", "--initial-branch=main")
  git("add", ".")
  git("commit", "--allow-empty", "--message=Start")

  function launch(program: string, args: Array<string>, options: Launch = {}) {
    const child = spawn(program, args, { cwd: options.cwd ?? repo, env: { ...env, ...options.env } })
    children.push(child)
    const seen = { stdout: "", stderr: "" }
    child.stdout.setEncoding("utf8").on("data", (text) => (seen.stdout += text))
    child.stderr.setEncoding("utf8").on("data", (text) => (seen.stderr += text))
    const ended = once(child, "close").then(([code]) => ({ code: code as number | null, ...seen }))
    return { child, seen, ended }
  }
  const start = (args: Array<string>, options?: Launch) => launch(process.execPath, [bin, ...args], options)
  const reeve = (args: Array<string>, options?: Launch) => start(args, options).ended

  async function json(args: Array<string>, options?: Launch & { code?: number }) {
    const { code, stdout, stderr } = await reeve(args, options)
    expect(code, stderr + stdout).toBe(options?.code ?? 0)
    return JSON.parse(stdout)
  }

  /** The flags for an agent that is this shell script. It has `$prompt`, and `$NOTES` to leave word for the test. */
  function agent(script: string) {
    const opening = `set -e\nNOTES='${notes}'\nprompt=$(cat)\necho "$REEVE_STEP_NAME" >> "$NOTES/turns"\n`
    write(root, { "agent.sh": opening + script })
    return ["--agent-command", `sh ${join(root, "agent.sh")}`]
  }

  /** The flags for a plan of these steps, each with its dependencies. */
  function plan(steps: Record<string, Array<string>>) {
    const all = Object.entries(steps).map(([name, dependsOn]) => ({ name, dependsOn }))
    write(root, { "plan.json": JSON.stringify({ goal: "Do the work", steps: all }) })
    return ["--plan", join(root, "plan.json")]
  }

  const note = (name: string) => readFileSync(join(notes, name), "utf8").trimEnd()

  return {
    root,
    repo,
    notes,
    tmp,
    env,
    git,
    launch,
    start,
    reeve,
    json,
    agent,
    plan,
    note,
    dataDir: join(home, ".local/share/reeve"),
    /** The steps that agents took a turn on, in order. */
    turns: () => (existsSync(join(notes, "turns")) ? note("turns").split("\n") : []),
    filesOn: (branch: string) => git("ls-tree", "-r", "--name-only", branch).split("\n"),
    /** All that a user would see change in their checkout. */
    checkout: () => [
      git("status", "--porcelain=v2", "--branch", "--untracked-files=all"),
      git("diff", "HEAD"),
      readFileSync(join(repo, ".git/config"), "utf8")
    ],
    /** Runs a command that the CLI printed, through a shell. */
    typed: (command: string) =>
      launch("bash", ["-c", `reeve() { '${process.execPath}' '${bin}' "$@"; }; ${command}`]).ended
  }
}

export type World = ReturnType<typeof world>

export const statuses = ({ steps }: { steps: Array<{ name: string; status: string }> }) =>
  Object.fromEntries(steps.map(({ name, status }) => [name, status]))

/** The printed command that starts with these words. */
export const printed = (output: string, start: string) =>
  output
    .split("\n")
    .map((line) => line.trim())
    .find((line) => line.startsWith(start)) ?? expect.fail(`No "${start}" in:\n${output}`)

export const writesItsFile = 'echo "$REEVE_STEP_NAME" > "$REEVE_STEP_NAME.txt"'
