/** Turns and checks as the engine would hand them over, with a record of what was reported. */
import { execFileSync } from "node:child_process"
import { randomUUID } from "node:crypto"
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import type { Approval, AskResult, Check, OutputKind, RunTools, Session, Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import { onTestFinished, vi } from "vitest"

export function temporaryFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "reeve tést ")))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }))
  return folder
}

const unexpected = () => Effect.die("The test did not expect this tool to be called.")

export function makeTurn({ tools, ...given }: Partial<Omit<Turn, "tools">> & { tools?: Partial<RunTools> } = {}) {
  const seen = {
    output: [] as Array<{ kind: OutputKind; text: string }>,
    session: null as Omit<Session, "costUsd"> | null,
    costs: [] as Array<number>,
    heartbeats: 0,
    log: (kind?: OutputKind) =>
      seen.output
        .filter((entry) => kind === undefined || entry.kind === kind)
        .map((entry) => entry.text)
        .join("\n")
  }
  const turn: Turn = {
    role: "worker",
    directiveId: "directive-1",
    runId: randomUUID(),
    step: { id: "step-1", name: "first step", stepType: "execute", taskPlan: null, phase: "execute" },
    session: null,
    outputSchema: null,
    readOnly: false,
    budgetUsd: null,
    commands: [],
    model: null,
    deny: [],
    parkAfterSeconds: 90,
    prompt: "Do the work.",
    folder: given.folder === undefined ? temporaryFolder() : given.folder,
    report: {
      output: (kind, text) => Effect.sync(() => void seen.output.push({ kind, text })),
      heartbeat: Effect.sync(() => void (seen.heartbeats += 1)),
      session: (id, note) => Effect.sync(() => void (seen.session = { id, note: note ?? null })),
      cost: (costUsd) => Effect.sync(() => void seen.costs.push(costUsd))
    },
    tools: {
      ask: unexpected,
      answerTo: unexpected,
      requestPermission: unexpected,
      status: unexpected,
      listMemory: unexpected,
      getMemory: unexpected,
      setMemory: unexpected,
      deleteMemory: unexpected,
      addSteps: unexpected,
      removeStep: unexpected,
      issueToken: unexpected,
      ...tools
    },
    ...given
  }
  return { turn, seen, folder: turn.folder! }
}

export function makeCheck(command: string, given: Partial<Check> = {}) {
  const lines: Array<string> = []
  const check: Check = {
    directiveId: "directive-1",
    runId: randomUUID(),
    name: "check",
    command,
    folder: given.folder === undefined ? temporaryFolder() : given.folder,
    commit: null,
    summary: null,
    workingDirectory: null,
    environment: {},
    timeoutSeconds: 30,
    output: (text) => Effect.sync(() => void lines.push(text)),
    ...given
  }
  return { check, log: () => lines.join("\n"), folder: check.folder! }
}

/** Asks `ps`, so as not to depend on the code under test. A zombie is dead. */
export function isAlive(pid: number) {
  try {
    return !execFileSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" }).startsWith("Z")
  } catch {
    return false
  }
}

export const eventually = <A>(check: () => A) => vi.waitFor(check, { timeout: 50_000, interval: 50 })

/** Waits until a file has `count` process ids in it. */
export const pidsIn = (file: string, count: number) =>
  eventually(() => {
    const pids = existsSync(file) ? readFileSync(file, "utf8").split("\n").filter(Boolean).map(Number) : []
    if (pids.length < count) throw new Error(`${file} has ${pids.length} of ${count} process ids`)
    return pids
  })

export const asked = (response: string | null): AskResult => ({
  questionId: "question-1",
  status: response === null ? "pending" : "answered",
  response,
  selected: [],
  timedOut: false,
  reconcilePaused: response === null
})

/** A person who gives every request for permission the same reply. */
export function person(status: Approval["status"], response: string | null = null) {
  const actions: Array<string> = []
  const requestPermission: RunTools["requestPermission"] = ({ action }) =>
    Effect.sync(() => (actions.push(action), { status, response }) as Approval)
  return { actions, requestPermission }
}
