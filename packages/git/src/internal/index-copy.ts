/**
 * A private copy of a folder's index. Git trusts a file's size and time only if the index is newer than the file, and
 * reads every other file again each time that it scans or writes the index. After a checkout that is most of them, so
 * the copy's time is managed here to have them read once.
 */
import * as Effect from "effect/Effect"
import { randomUUID } from "node:crypto"
import { existsSync } from "node:fs"
import { cp, stat, utimes } from "node:fs/promises"
import { join } from "node:path"
import { type Call, disk } from "./failure.ts"
import { type Git, run, withEnv } from "./git.ts"
import { removeAll } from "./paths.ts"
import type { Worktree } from "./worktrees.ts"

export interface IndexCopy {
  readonly index: string
  /** Git, pointed at the copy. */
  readonly git: Git
}

/** The copy lasts as long as the scope. A folder that has lost its index gets that of the commit. */
export const copyIndex = Effect.fnUntraced(function* (worktree: Worktree, commit: string) {
  const index = join(worktree.gitDir, `index-${randomUUID()}`)
  const git = withEnv(worktree.git, { GIT_INDEX_FILE: index })
  yield* Effect.addFinalizer(() => Effect.ignore(removeAll([index])))
  const original = join(worktree.gitDir, "index")
  if (existsSync(original)) yield* disk(() => cp(original, index, { preserveTimestamps: true }))
  else yield* run(git, ["read-tree", commit])
  return { index, git } satisfies IndexCopy
})

/** Runs one command that writes the copy. */
export type Write = <A>(command: Call<A>) => Call<A>

const dayMilliseconds = 86_400_000

/**
 * Runs a `git status` that may save what it finds in the copy, where it marks each file that changed behind an unchanged
 * size and time. Later writes then have no file to read again, so the copy looks newer than all of them while they run.
 * Afterwards it has the scan's time back, and whatever git doubted then it still doubts.
 */
export const scan = Effect.fnUntraced(function* <A>({ index, git }: IndexCopy, status: (git: Git) => Call<A>) {
  const before = yield* disk(() => stat(index))
  const found = yield* status(withEnv(git, { GIT_OPTIONAL_LOCKS: "1" }))
  const { ino, mtimeMs } = yield* disk(() => stat(index))
  const dated = (milliseconds: number): Call<void> =>
    disk(() => utimes(index, new Date(milliseconds), new Date(milliseconds)))
  const write: Write = (command) =>
    ino === before.ino
      ? command
      : dated(mtimeMs + dayMilliseconds).pipe(
          Effect.andThen(command),
          Effect.tap(() => dated(Math.floor(mtimeMs)))
        )
  return { found, write }
})
