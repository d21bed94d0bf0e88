/** An engine's executor that hands out one task and waits to be killed. */
import * as Effect from "effect/Effect"
import { TemporalExecutor } from "../src/index.ts"

const { task, ...options } = JSON.parse(process.argv[2])
const report = { output: (_, text) => Effect.sync(() => console.log(text)), heartbeat: Effect.void }
await Effect.runPromise(
  Effect.scoped(Effect.flatMap(TemporalExecutor.make(options), (executor) => executor.run(task, { report })))
)
