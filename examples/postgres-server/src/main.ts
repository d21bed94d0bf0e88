/** One replica of a Reeve service. Start as many as are needed: Postgres decides which of them runs each directive. */
import * as NodeRuntime from "@effect/platform-node/NodeRuntime"
import { CommandAgent, CommandVerifier } from "@reeve/agents"
import { Reeve } from "@reeve/core"
import { staticFiles } from "@reeve/dashboard"
import { GitWorkspace } from "@reeve/git"
import { apiKeys, ReeveServer } from "@reeve/http"
import { PgStorage } from "@reeve/store-pg"
import * as Config from "effect/Config"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import * as Schema from "effect/Schema"

const KeyHashes = Schema.fromJsonString(Schema.Record(Schema.String, Schema.String))

const settings = Config.all({
  url: Config.Redacted("DATABASE_URL"),
  hashes: Config.schema(KeyHashes, "KEY_HASHES"),
  command: Config.NonEmptyString("AGENT_COMMAND"),
  remotes: Config.NonEmptyString("REMOTES"),
  concurrency: Config.withDefault(Config.Int("CONCURRENCY"), 4),
  port: Config.withDefault(Config.Port("PORT"), 4000)
})

const replica = Effect.map(settings, ({ url, hashes, command, remotes, concurrency, port }) =>
  ReeveServer.layer({
    port,
    staticFiles,
    authenticate: apiKeys(Object.entries(hashes).map(([ownerId, hash]) => ({ ownerId, hash }))),
    allowRemotes: [remotes],
    logRequests: true
  }).pipe(
    Layer.tap(() => Effect.log(`Listening on port ${port}`)),
    Layer.provide(Reeve.layer({ concurrency })),
    Layer.provide([
      PgStorage.layer({ url }),
      CommandAgent.layer({ command, apiUrl: `http://127.0.0.1:${port}` }),
      CommandVerifier.layer(),
      GitWorkspace.layer()
    ])
  )
)

Layer.unwrap(replica).pipe(Layer.provide(Logger.layer([Logger.consoleJson])), Layer.launch, NodeRuntime.runMain)
