/** What a program needs from the file system before it starts: its own path, and somewhere to work. */
import { constants } from "node:fs"
import { access, mkdtemp, readdir, realpath, rm, stat, writeFile } from "node:fs/promises"
import { tmpdir } from "node:os"
import { delimiter, join, resolve } from "node:path"
import { AgentUnavailable, type Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { LaunchError } from "./child.ts"
import type { Variables } from "./environment.ts"
import { tagOf } from "./tree.ts"

const scratchPrefix = (runId: string): string => `reeve-${tagOf(runId)}-`

const remove = (folder: string): Effect.Effect<void> =>
  Effect.ignore(Effect.tryPromise(() => rm(folder, { recursive: true, force: true })))

const writing = <A>(write: () => Promise<A>): Effect.Effect<A, LaunchError> =>
  Effect.tryPromise({
    try: () => write(),
    catch: (cause) => new LaunchError({ message: `Could not write in ${tmpdir()}: ${String(cause)}`, retryable: true })
  })

type Scratch = Effect.Effect<string, LaunchError, Scope.Scope>

/** A new folder that only this user can read, removed when the scope closes. */
export const scratchFolder = (runId: string): Scratch =>
  Effect.acquireRelease(
    writing(async () => realpath(await mkdtemp(join(tmpdir(), scratchPrefix(runId))))),
    remove
  )

/** The path of a private file that holds `value` until the scope closes. */
export const scratchJson = (runId: string, value: unknown): Scratch =>
  Effect.tap(
    Effect.map(scratchFolder(runId), (folder) => join(folder, "value.json")),
    (path) => writing(() => writeFile(path, JSON.stringify(value), { mode: 0o600 }))
  )

/** Work with no repository gets an empty folder rather than the host's own, which may hold its database. */
export const folderOrScratch = ({ runId, folder }: Pick<Turn, "runId" | "folder">): Scratch =>
  folder === null ? scratchFolder(runId) : Effect.succeed(resolve(folder))

export const removeScratch = Effect.fnUntraced(function* (runId: string): Effect.fn.Return<void> {
  const names = yield* Effect.tryPromise(() => readdir(tmpdir())).pipe(Effect.orElseSucceed(() => []))
  for (const name of names) if (name.startsWith(scratchPrefix(runId))) yield* remove(join(tmpdir(), name))
})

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
