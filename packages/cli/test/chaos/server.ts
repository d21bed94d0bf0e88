// One replica for the chaos run: node server.ts DATABASE_URL PORT KEY LEASE_SECONDS. It tells its parent of each run.
import { syncBuiltinESMExports } from "node:module"
import os from "node:os"
import { setTimeout as sleep } from "node:timers/promises"
import { createReeve } from "@reeve/core/promise"
import { apiKeys, ReeveServer } from "@reeve/http"
import { PgStorage } from "@reeve/store-pg"
import * as Effect from "effect/Effect"

const [url, port, key, leaseSeconds] = process.argv.slice(2) as [string, string, string, string]

// Each replica passes for a machine of its own. On one machine a dead process is found out at once, with no lease.
os.hostname = () => `machine-${process.pid}`
syncBuiltinESMExports()

const reeve = await createReeve({
  storage: PgStorage.layer({ url }),
  concurrency: 64,
  policy: { leaseSeconds: Number(leaseSeconds), parkAfterSeconds: 2 },
  async agent({ step, runId, signal, ask }) {
    process.send?.(runId)
    await sleep(100 + Math.random() * 900, null, { signal })
    return step.name === "ask" ? (await ask({ question: "Which?", phaseguard: true })).response : `Done by ${runId}`
  }
})
const serving = ReeveServer.serve({ port: Number(port), authenticate: apiKeys([{ key }]) })
const server = Effect.runForkWith(reeve.context)(Effect.scoped(Effect.andThen(serving, Effect.never)))
process.on("disconnect", () => process.exit())
process.on("SIGTERM", () => {
  server.addObserver(() => void reeve.close().then(() => process.exit()))
  server.interruptUnsafe()
})
