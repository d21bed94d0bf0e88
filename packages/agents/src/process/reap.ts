/** Clears up after a run whose engine was killed: first its processes, then its scratch folders. */
import * as Effect from "effect/Effect"
import { removeScratch } from "./files.ts"
import { endTree, markOfRun } from "./tree.ts"

export const reap = (runId: string): Effect.Effect<void> =>
  Effect.andThen(
    Effect.promise(() => endTree(markOfRun(runId))),
    removeScratch(runId)
  )
