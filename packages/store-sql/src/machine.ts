/**
 * Tells whether another process on this machine has ended, so that its lease need not run out. Only proof counts: when
 * in any doubt, a process is taken to be running.
 */
import * as Option from "effect/Option"
import { execFileSync } from "node:child_process"
import { readFileSync, readlinkSync } from "node:fs"
import { hostname } from "node:os"

interface Identity {
  /** Equal for two processes only when a pid means the same to both. Null where that cannot be told. */
  readonly machine: string | null
  readonly pid: number
  /** Tells the process from a later one with its pid. */
  readonly started: string | null
}

const orNull = <A>(read: () => A): A | null => Option.getOrNull(Option.liftThrowable(read)())

function readStat(pid: number): { readonly state: string | undefined; readonly started: string | undefined } {
  const stat = readFileSync(`/proc/${pid}/stat`, "utf8")
  // The program's name comes before these fields, and may itself hold spaces and brackets.
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ")
  return { state: fields[0], started: fields[19] }
}

function readMachine(): string | null {
  if (process.platform === "darwin") {
    return `${hostname()} ${execFileSync("/usr/sbin/sysctl", ["-n", "kern.bootsessionuuid"], { encoding: "utf8" }).trim()}`
  }
  // A /proc that was mounted in another pid namespace describes other processes.
  if (readlinkSync("/proc/self") !== String(process.pid)) return null
  const boot = readFileSync("/proc/sys/kernel/random/boot_id", "utf8").trim()
  // A time namespace shifts the start times that a process reads.
  const time = orNull(() => readlinkSync("/proc/self/ns/time")) ?? ""
  return `${hostname()} ${boot} ${readlinkSync("/proc/self/ns/pid")} ${time}`
}

export const identify = (): Identity => ({
  machine: orNull(readMachine),
  pid: process.pid,
  started: orNull(() => readStat(process.pid))?.started ?? null
})

/** For a process whose `machine` is this one's. */
export function hasEnded(pid: number, started: string | null): boolean {
  try {
    process.kill(pid, 0)
  } catch (error) {
    // /proc can hide other users' processes, so only the kernel's own answer shows that there is none.
    if (error instanceof Error && "code" in error && error.code === "ESRCH") return true
  }
  const stat = orNull(() => readStat(pid))
  return stat !== null && (stat.state === "Z" || (started !== null && stat.started !== started))
}
