/** Puts this very command, under this very Node, where an agent can call it as `reeve`. */
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { quoted } from "../terminal/shell.ts"

/** A folder for the `PATH` that holds only `reeve`, so that the agent's own Node stays the one that it finds. */
export const selfOnPath: Effect.Effect<string, never, Scope.Scope> = Effect.acquireRelease(
  Effect.sync(() => {
    const folder = mkdtempSync(join(tmpdir(), "reeve-bin-"))
    const conditions = process.execArgv.filter((option) => option.startsWith("--conditions="))
    const words = [process.execPath, ...conditions, realpathSync(process.argv[1] ?? "")]
    writeFileSync(join(folder, "reeve"), `#!/bin/sh\nexec ${words.map(quoted).join(" ")} "$@"\n`, { mode: 0o700 })
    return folder
  }),
  (folder) => Effect.sync(() => rmSync(folder, { recursive: true, force: true }))
)
