/** Reeve's API, dashboard and engine in one process, on one SQLite file. */
import * as NodeRuntime from "@effect/platform-node/NodeRuntime"
import { CommandAgent, CommandVerifier } from "@reeve/agents"
import { Reeve } from "@reeve/core"
import { staticFiles } from "@reeve/dashboard"
import { GitWorkspace } from "@reeve/git"
import { apiKeys, newApiKey, ReeveServer } from "@reeve/http"
import { SqliteStorage } from "@reeve/store-sqlite"
import * as Config from "effect/Config"
import * as Console from "effect/Console"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"

const main = Effect.gen(function* () {
  const command = yield* Config.NonEmptyString("AGENT_COMMAND")
  const repositories = yield* Config.NonEmptyString("REPOSITORIES")
  const port = yield* Config.Port("PORT").pipe(Config.withDefault(4000))
  const key = newApiKey()

  const server = ReeveServer.layer({ port, staticFiles, authenticate: apiKeys([{ key }]), allowPaths: [repositories] })
  const adapters = Layer.mergeAll(
    SqliteStorage.layer({ filename: "reeve.db" }),
    CommandAgent.layer({ command, apiUrl: `http://127.0.0.1:${port}` }),
    CommandVerifier.layer(),
    GitWorkspace.layer()
  )
  yield* Layer.build(server.pipe(Layer.provide(Reeve.layer({ secrets: [key] })), Layer.provide(adapters)))
  yield* Console.log(`The API is described at http://127.0.0.1:${port}/docs\nIts key is ${key}`)
  yield* Console.log(`Sign in to the dashboard: http://127.0.0.1:${port}/#key=${key}`)
  return yield* Effect.never
})

NodeRuntime.runMain(Effect.scoped(main))
