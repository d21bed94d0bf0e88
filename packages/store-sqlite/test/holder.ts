// A process that takes a long lease, holds the directive "a", says so, and waits to be killed.
import { Storage } from "@reeve/core"
import * as Effect from "effect/Effect"
import { change, longMillis, put } from "../../core/src/testing/conformance/kit.ts"
import { SqliteStorage } from "../src/index.ts"

await Effect.gen(function* () {
  const store = yield* Storage
  yield* store.renew("child", longMillis)
  yield* put(store, change("a", 0, { processId: "child", holder: "child", wakeAt: 0 }))
  console.log("holding")
  yield* Effect.sleep("1 minute")
}).pipe(Effect.provide(SqliteStorage.layer({ filename: process.argv[2]! })), Effect.runPromise)
