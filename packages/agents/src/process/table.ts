/** Lists the machine's living processes: from /proc on Linux, and from `ps` elsewhere. */
import { execFile } from "node:child_process"
import { readdirSync, readFileSync } from "node:fs"
import { promisify } from "node:util"

export interface ProcessEntry {
  readonly pid: number
  readonly parent: number
  /** Its session on Linux, its process group elsewhere. Only descendants of whoever made one can be in it. */
  readonly group: number
  /** Whether the text that was asked for is in its environment. */
  readonly marked: boolean
}

/** Empty when the process has just ended or belongs to another user. */
function readProc(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1")
  } catch {
    return ""
  }
}

/** The fields follow the program's name, which can itself hold spaces and brackets. See proc_pid_stat(5). */
function statOf(pid: string) {
  const stat = readProc(pid, "stat")
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ")
  const [state, parent, , session] = fields
  const dead = stat === "" || ((state === "Z" || state === "X") && Number(fields[17]) <= 1)
  return { dead, parent: Number(parent), group: Number(session), startedAt: Number(fields[19]) }
}

function fromProc(mark: string, ours: boolean): ReadonlyArray<ProcessEntry> {
  const earliest = ours ? statOf("self").startedAt : 0
  return readdirSync("/proc").flatMap((pid) => {
    if (!/^\d+$/.test(pid)) return []
    const { dead, parent, group, startedAt } = statOf(pid)
    if (dead) return []
    const marked = startedAt >= earliest && `\0${readProc(pid, "environ")}`.includes(`\0${mark}`)
    return [{ pid: Number(pid), parent, group, marked }]
  })
}

async function ps(...flags: ReadonlyArray<string>): Promise<Map<number, string>> {
  const columns = ["pid=", "ppid=", "pgid=", "stat=", "command="].flatMap((column) => ["-o", column])
  const { stdout } = await promisify(execFile)("/bin/ps", [...flags, "-A", "-ww", ...columns], { maxBuffer: 2 ** 28 })
  return new Map(stdout.split("\n").map((row) => [Number.parseInt(row), row.trim()]))
}

/** `ps` prints the environment after the command line, so a process that only has the mark as an argument is left out. */
export async function fromPs(mark: string): Promise<ReadonlyArray<ProcessEntry>> {
  const rows = await ps(process.platform === "darwin" ? "-E" : "e")
  const commands = await ps()
  return [...rows].flatMap(([pid, row]) => {
    const [, parent, group, state] = row.split(/\s+/, 4)
    if (state === undefined || state.startsWith("Z")) return []
    const marked = row.includes(` ${mark}`) && commands.get(pid)?.includes(mark) === false
    return [{ pid, parent: Number(parent), group: Number(group), marked }]
  })
}

/** `mark` is the start of an environment variable's name. If it is `ours`, no process older than this one can have it. */
export async function listProcesses(mark: string, ours: boolean): Promise<ReadonlyArray<ProcessEntry>> {
  return process.platform === "linux" ? fromProc(mark, ours) : fromPs(mark)
}
