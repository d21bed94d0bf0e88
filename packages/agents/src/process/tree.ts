/**
 * Finds and ends everything that a run started.
 *
 * Each program is started in a session of its own, with a variable whose name says which run it belongs to. A process
 * is the run's if it has that variable, or if its parent or a member of its session is the run's. Only one that drops
 * its environment, leaves its session and loses its parent, all three, escapes.
 */
import { createHash, randomBytes } from "node:crypto"
import { setTimeout as sleep } from "node:timers/promises"
import { listProcesses, type ProcessEntry } from "./table.ts"

export const markPrefix = "REEVE_MARK_"

const graceMillis = 2000
const longestPauseMillis = 100

/** A run's id as letters and digits, for the names of variables and folders. */
export const tagOf = (runId: string): string => createHash("sha256").update(runId).digest("hex").slice(0, 16)

/** What the marks of all of a run's programs start with. */
export const markOfRun = (runId: string): string => `${markPrefix}${tagOf(runId)}_`

/** A variable name for one program. Programs of one run, such as its checks, can be ended apart or together. */
export const newMark = (runId: string): string => markOfRun(runId) + randomBytes(8).toString("hex")

function membersOf(table: ReadonlyArray<ProcessEntry>, known: ReadonlySet<number>): ReadonlyArray<ProcessEntry> {
  const ownGroup = table.find(({ pid }) => pid === process.pid)?.group
  const others = table.filter(({ group }) => group !== ownGroup)
  const byParent = Map.groupBy(others, ({ parent }) => parent)
  const byGroup = Map.groupBy(others, ({ group }) => group)
  const members = new Set(others.filter(({ marked, group }) => marked || known.has(group)))
  for (const { pid, group } of members) {
    for (const relative of [...(byParent.get(pid) ?? []), ...(byGroup.get(group) ?? [])]) members.add(relative)
    byGroup.delete(group)
  }
  return [...members]
}

/** False when the process is gone, or is another user's and so cannot be waited for. */
function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name)
  } catch {
    return false
  }
}

/** Asks each process to end, kills what is left after a short grace, and resolves once all are dead. */
export async function endTree(mark: string, leader?: number): Promise<void> {
  const killAt = performance.now() + graceMillis
  const asked = new Set<number>()
  let groups = new Set(leader === undefined ? [] : [leader])
  // One look can miss a process that forks and exits while the table is being read.
  for (let emptyLooks = 0, pause = 1; emptyLooks < 2; pause = Math.min(pause * 2, longestPauseMillis)) {
    const members = membersOf(await listProcesses(mark, leader !== undefined), groups)
    const late = performance.now() >= killAt
    const alive = members.filter(({ pid }) => signal(pid, late ? "SIGKILL" : asked.has(pid) ? 0 : "SIGTERM"))
    for (const { pid } of alive) asked.add(pid)
    groups = new Set(members.map(({ group }) => group))
    emptyLooks = alive.length === 0 ? emptyLooks + 1 : 0
    if (emptyLooks < 2) await sleep(pause)
  }
}
