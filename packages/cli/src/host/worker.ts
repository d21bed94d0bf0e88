/** Runs `reeve worker` until a signal comes, then saves its tasks' work and hands them back. */
import { CommandVerifier } from "@reeve/agents"
import { AgentRunner } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Scope from "effect/Scope"
import type { WorkerFlags } from "../commands/worker.ts"
import { print } from "../terminal/output.ts"
import { makeRunner, variablesOf } from "./agents.ts"
import { workspaceFor } from "./engine.ts"
import { placeOf } from "./place.ts"
import { selfOnPath } from "./self.ts"
import { catchSignals } from "./signals.ts"
import { logging } from "./telemetry.ts"
import { connectionOf, loadTemporal } from "./temporal.ts"

const run = Effect.fnUntraced(function* (flags: WorkerFlags) {
  const signal = yield* catchSignals
  const place = placeOf({ dataDir: flags.dataDir, db: undefined })
  const callback = yield* Effect.cached(
    Scope.provide(
      Effect.map(selfOnPath, (bin) => ({ apiUrl: flags.apiUrl, bin })),
      yield* Effect.scope
    )
  )
  const ports = Layer.mergeAll(
    Layer.succeed(AgentRunner, yield* makeRunner(flags, { repository: null, callback })),
    yield* workspaceFor(flags, place),
    CommandVerifier.layer({ env: variablesOf(flags) })
  )
  const { TemporalWorker } = yield* loadTemporal
  yield* Layer.build(
    Layer.provide(TemporalWorker.layer({ ...connectionOf(flags), concurrency: flags.concurrency }), ports)
  )
  print(["Reeve is taking tasks from Temporal."])
  yield* signal
})

export const work = (flags: WorkerFlags): Promise<void> =>
  Effect.runPromise(Effect.provide(Effect.scoped(run(flags)), logging(!process.stderr.isTTY)))
