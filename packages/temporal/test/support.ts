import { spawn } from "node:child_process"
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { join } from "node:path"
import { createReeve } from "@reeve/core/promise"
import { MemoryStorage } from "@reeve/core/testing"
import * as ManagedRuntime from "effect/ManagedRuntime"
import * as Effect from "effect/Effect"
import { Executor } from "@reeve/core"
import { vi } from "vitest"
import { TemporalExecutor, TemporalWorker } from "../src/index.ts"

export const until = (check) => vi.waitFor(check, { timeout: 45_000, interval: 200 })

/** A task queue of a test's own. All that is started on it ends with the test, last first. */
export function queueOn({ address }, { onTestFinished }) {
  const where = { address, taskQueue: randomUUID() }
  const owned = async (starting) => {
    const started = await starting
    onTestFinished(() => started.close())
    return started
  }
  return {
    where,
    worker: (options) => owned(TemporalWorker.start({ ...where, ...options })),
    engine: (options = {}, temporal = {}) =>
      owned(
        createReeve({
          storage: MemoryStorage.layer,
          executor: TemporalExecutor.layer({ ...where, ...temporal }),
          ...options
        })
      ),
    executor(options = {}) {
      const runtime = ManagedRuntime.make(TemporalExecutor.layer({ ...where, ...options }))
      onTestFinished(() => runtime.dispose())
      return runtime.runPromise(Executor)
    },
    /** Runs one of this folder's programs, and waits until it prints. */
    async process(file, options) {
      const args = [
        "--conditions=reeve-source",
        join(import.meta.dirname, file),
        JSON.stringify({ ...where, ...options })
      ]
      const child = spawn(process.execPath, args, {
        env: { PATH: process.env.PATH },
        stdio: ["ignore", "pipe", "inherit"]
      })
      const exited = once(child, "exit")
      const kill = (signal = "SIGKILL") => (child.kill(signal), exited)
      onTestFinished(() => kill())
      await Promise.race([once(child.stdout, "data"), exited.then(() => Promise.reject(new Error(`${file} ended`)))])
      return { kill }
    }
  }
}

export async function begin(reeve, input = {}) {
  const { id } = await reeve.directives.create({ goal: "Test", steps: [{ name: "only" }], ...input })
  await reeve.directives.start(id)
  return id
}

/** Oldest first. */
export const turnsOf = async (reeve, id) =>
  (await reeve.runs.list(id, { limit: 500 })).filter(({ role }) => role === "worker").toReversed()

export const logOf = async (reeve, id, turn = 0) =>
  (await reeve.runs.output(id, (await turnsOf(reeve, id))[turn].id)).map(({ text }) => text)

/** A task that runs one command on a worker's verifier. */
export const checkTask = (runId, summary = null, after = null) => ({
  directiveId: "directive",
  runId,
  after,
  work: {
    type: "check",
    verifiers: [{ id: "v", name: "v", command: runId, workingDirectory: null, environment: {}, timeoutSeconds: 600 }],
    guarded: null,
    site: null,
    commit: null,
    summary
  }
})

export function recorder() {
  const lines = []
  const output = (_, text) => Effect.sync(() => void lines.push(text))
  return { lines, channel: { report: { output, heartbeat: Effect.void } } }
}
