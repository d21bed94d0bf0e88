// A process that opens the store at an agreed time and commits to one directive as fast as it can.
import { Storage } from "@reeve/core"
import * as Effect from "effect/Effect"
import { setTimeout } from "node:timers/promises"
import { change, put, times } from "../../core/src/testing/conformance/kit.ts"
import { SqliteStorage } from "../src/index.ts"

const [filename, directiveId, start] = process.argv.slice(2) as [string, string, string]
await setTimeout(Math.max(0, Number(start) - Date.now()))
await Storage.use((store) => Effect.all(times(300, (version) => put(store, change(directiveId, version))))).pipe(
  Effect.provide(SqliteStorage.layer({ filename })),
  Effect.runPromise
)
