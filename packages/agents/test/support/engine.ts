/** A stand-in for an engine that is about to be killed. Arguments: run id, folder, command. */
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import { launch, shell } from "../../src/process/child.ts"
import { environment } from "../../src/process/environment.ts"
import { scratchFolder } from "../../src/process/files.ts"

const [runId, folder, command] = process.argv.slice(2) as [string, string, string]
await Effect.gen(function* () {
  writeFileSync(join(folder, "scratch"), yield* scratchFolder(runId))
  const child = yield* launch({ runId, folder, argv: shell(command), variables: environment([]).variables })
  yield* child.ended
}).pipe(Effect.scoped, Effect.runPromise)
