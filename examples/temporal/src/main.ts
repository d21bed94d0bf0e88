/** Starts a Temporal server, two worker processes and an engine, and runs one directive across them. */
import { createReeve } from "@reeve/core/promise"
import { SqliteStorage } from "@reeve/store-sqlite"
import { TemporalExecutor } from "@reeve/temporal"
import { fork } from "node:child_process"
import { once } from "node:events"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { startTemporal } from "../../../scripts/temporal.ts"

const temporal = await startTemporal()
const { address } = temporal
const workers = ["worker-1", "worker-2"].map((name) => fork(join(import.meta.dirname, "worker.ts"), [address, name]))
const exits = workers.map((worker) => once(worker, "exit"))

try {
  const reeve = await createReeve({
    storage: SqliteStorage.layer({ filename: ":memory:" }),
    executor: TemporalExecutor.layer({ address })
  })
  const steps = [{ name: "guide" }, { name: "changelog" }]
  const { id } = await reeve.directives.create({ goal: "Announce the release", steps })
  await reeve.directives.start(id)

  // A worker has room for one task, so with two questions open each worker has a step.
  while ((await reeve.questions.list({ directiveId: id })).length < steps.length) await sleep(200)
  for (const { questionId, question } of await reeve.questions.list({ directiveId: id })) {
    console.log(`${question} Plain.`)
    await reeve.questions.answer(questionId, { response: "plain" })
  }

  const { status } = await reeve.directives.wait(id, { until: "end" })
  for (const { summary } of await reeve.steps.list(id)) console.log(summary)
  console.log(`The directive is ${status}.`)
  await reeve.close()
} finally {
  for (const worker of workers) worker.kill()
  await Promise.all(exits)
  await temporal.close()
}
