// Three server processes that are started again whenever they end, and a record of when each was harmed.
import { type ChildProcess, fork } from "node:child_process"
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { createClient } from "@reeve/http/client"
import { freePort } from "../../../../scripts/postgres.ts"

const pick = <A>(items: ReadonlyArray<A>) => items[Math.floor(Math.random() * items.length)]!

/** A run's id begins with the mark of the process that started it. */
const markOf = (runId: string) => runId.slice(0, "run_".length + 10)

export class Replicas {
  readonly #key = randomUUID()
  readonly #children = new Map<number, ChildProcess>()
  /** Those that are running steps, and are not frozen. */
  readonly #working = new Set<ChildProcess>()
  readonly #byMark = new Map<string, ChildProcess>()
  readonly #harmed = new Map<ChildProcess, Array<number>>()
  readonly #frozen = new Set<ChildProcess>()
  #isOver = false

  static async start(url: string, leaseSeconds: number) {
    const replicas = new Replicas()
    for (const port of [await freePort(), await freePort(), await freePort()]) replicas.#spawn(url, port, leaseSeconds)
    return replicas
  }

  #spawn(url: string, port: number, leaseSeconds: number) {
    const args = [url, String(port), this.#key, String(leaseSeconds)]
    const child = fork(join(import.meta.dirname, "server.ts"), args, {
      execArgv: [],
      stdio: ["ignore", "ignore", "ignore", "ipc"]
    })
    this.#children.set(port, child)
    child.on("message", (runId: string) => {
      this.#byMark.set(markOf(runId), child)
      if (!this.#frozen.has(child) && !child.killed) this.#working.add(child)
    })
    child.on("exit", () => {
      this.#working.delete(child)
      if (!this.#isOver) this.#spawn(url, port, leaseSeconds)
    })
  }

  /** A client of any one of them. */
  client(signal: AbortSignal) {
    return createClient({ url: `http://127.0.0.1:${pick([...this.#children.keys()])}`, key: this.#key }).withSignal(
      signal
    )
  }

  /** One that has been at work if there is one within a few seconds, and otherwise any that is awake. */
  async #victim() {
    for (let waited = 0; this.#working.size === 0 && waited < 50; waited++) await sleep(100)
    while (this.#frozen.size === this.#children.size) await sleep(100)
    const child = pick(
      this.#working.size > 0
        ? [...this.#working]
        : [...this.#children.values()].filter((each) => !this.#frozen.has(each))
    )
    this.#working.delete(child)
    this.#harmed.set(child, [...(this.#harmed.get(child) ?? []), Date.now()])
    return child
  }

  async end(signal: "SIGKILL" | "SIGTERM") {
    const child = await this.#victim()
    if (child.kill(signal)) await once(child, "exit")
  }

  async freeze(seconds: number) {
    const child = await this.#victim()
    this.#frozen.add(child)
    process.kill(child.pid!, "SIGSTOP")
    await sleep(seconds * 1000)
    this.#frozen.delete(child)
    if (child.exitCode === null && child.signalCode === null) process.kill(child.pid!, "SIGCONT")
  }

  /** The first time that a run's process was killed or frozen after the run began. */
  harmedAt(runId: string, startedAt: number) {
    return this.#harmed.get(this.#byMark.get(markOf(runId))!)?.find((at) => at >= startedAt - 100)
  }

  stop() {
    this.#isOver = true
    for (const child of this.#children.values()) child.kill("SIGKILL")
  }
}
