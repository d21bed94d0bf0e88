/** A stand-in for an engine that is about to be killed. Arguments: run id, folder, command. */
import * as Effect from "effect/Effect"
import { launch, shell } from "../../src/process/child.ts"
import { environment } from "../../src/process/environment.ts"

const [runId, folder, command] = process.argv.slice(2) as [string, string, string]
const child = launch({ runId, folder, argv: shell(command), variables: environment([]).variables })
await Effect.runPromise(Effect.scoped(Effect.flatMap(child, ({ ended }) => ended)))
