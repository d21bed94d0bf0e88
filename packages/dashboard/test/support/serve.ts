// A real server in a process of its own, so that it can be killed: node serve.ts HOME PORT KEY
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { CommandVerifier } from "@reeve/agents"
import { createReeve } from "@reeve/core/promise"
import { GitWorkspace } from "@reeve/git"
import { apiKeys, ReeveServer } from "@reeve/http"
import { SqliteStorage } from "@reeve/store-sqlite"
import * as Effect from "effect/Effect"
import { staticFiles } from "../../src/index.ts"
import { scriptedAgent } from "./agent.ts"

const [home, port, key] = process.argv.slice(2) as [string, string, string]
process.on("disconnect", () => process.exit())

const reeve = await createReeve({
  storage: SqliteStorage.layer({ filename: join(home, "reeve.db") }),
  workspace: GitWorkspace.layer({ dataDir: join(home, "data") }),
  verifier: CommandVerifier.layer(),
  agent: scriptedAgent(home, (goal) => JSON.parse(readFileSync(join(home, "scripts.json"), "utf8"))[goal] ?? {}),
  reportsCost: process.env.REPORTS_COST === "1",
  concurrency: 16
})

const options = { port: Number(port), prefix: "/tools/reeve", staticFiles, allowPaths: [home] }
await ReeveServer.serve({ ...options, authenticate: apiKeys([{ key }]) }).pipe(
  Effect.tap(({ url }) => Effect.sync(() => process.send!(url))),
  Effect.andThen(Effect.never),
  Effect.scoped,
  Effect.runPromiseWith(reeve.context)
)
