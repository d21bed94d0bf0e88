/** What a program needs from the file system before it starts: its own path, and somewhere to work. */
import { constants } from "node:fs"
import { access, mkdtemp, realpath, rm, stat, writeFile } from "node:fs/promises"
import { tmpdir } from "node:os"
import { delimiter, join, resolve } from "node:path"
import { AgentUnavailable } from "@reeve/core"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { Variables } from "./environment.ts"

/** A new folder that only this user can read, removed when the scope closes. */
const scratchFolder: Effect.Effect<string, never, Scope.Scope> = Effect.acquireRelease(
  Effect.promise(() => mkdtemp(join(tmpdir(), "reeve-")).then((folder) => realpath(folder))),
  (folder) => Effect.ignore(Effect.tryPromise(() => rm(folder, { recursive: true, force: true })))
)

/** The path of a private file that holds `value` until the scope closes. */
export const scratchJson = (value: unknown): Effect.Effect<string, never, Scope.Scope> =>
  Effect.tap(
    Effect.map(scratchFolder, (folder) => join(folder, "value.json")),
    (path) => Effect.promise(() => writeFile(path, JSON.stringify(value), { mode: 0o600 }))
  )

/** Work with no repository gets an empty folder rather than the host's own, which may hold its database. */
export const folderOrScratch = (folder: string | null): Effect.Effect<string, never, Scope.Scope> =>
  folder === null ? scratchFolder : Effect.succeed(resolve(folder))

export const isFolder = (path: string): Effect.Effect<boolean> =>
  Effect.tryPromise(async () => (await stat(path)).isDirectory()).pipe(Effect.orElseSucceed(() => false))

const isProgram = (path: string): Effect.Effect<boolean> =>
  Effect.tryPromise(async () => (await access(path, constants.X_OK), (await stat(path)).isFile())).pipe(
    Effect.orElseSucceed(() => false)
  )

/** The program's absolute path, so that no file in a worktree can stand in for it. `advice` says how to get it. */
export const findProgram = Effect.fnUntraced(function* (
  program: string,
  variables: Variables,
  advice: string
): Effect.fn.Return<string, AgentUnavailable> {
  const isPath = program.includes("/")
  for (const folder of isPath ? ["."] : (variables.PATH ?? "").split(delimiter).filter(Boolean)) {
    const path = resolve(folder, program)
    if (yield* isProgram(path)) return path
  }
  const problem = isPath ? "is not an executable file" : "was not found on PATH"
  return yield* new AgentUnavailable({ message: `The agent program "${program}" ${problem}. ${advice}` })
})
