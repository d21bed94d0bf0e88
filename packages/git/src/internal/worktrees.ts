/** Adds and removes git worktrees, whatever state a crash left them in, and tells who has a branch checked out. */
import * as Effect from "effect/Effect"
import { existsSync } from "node:fs"
import { mkdir } from "node:fs/promises"
import { basename, dirname, join } from "node:path"
import { type Call, disk } from "./failure.ts"
import { type Git, run, text, withEnv } from "./git.ts"
import type { Store } from "./host.ts"
import { removeAll } from "./paths.ts"

export interface Worktree {
  readonly folder: string
  /** The worktree's own part of the git folder, with its `HEAD` and index. */
  readonly gitDir: string
  /** It names both folders outright, so nothing that an agent does to `.git` can lead it elsewhere. */
  readonly git: Git
}

export function worktreeAt(store: Store, folder: string): Worktree {
  const gitDir = join(store.gitDir, "worktrees", basename(folder))
  return { folder, gitDir, git: { ...withEnv(store.git, { GIT_DIR: gitDir, GIT_WORK_TREE: folder }), cwd: folder } }
}

/** `git worktree prune` is not used: it would also drop the user's worktrees that are on a disk that is away. */
export const removeWorktree = ({ folder, gitDir }: Worktree): Call<void> => removeAll([gitDir, folder])

/** Makes the worktree anew, detached at the commit and with no files yet. */
export const addWorktree = Effect.fnUntraced(function* (store: Store, worktree: Worktree, commit: string) {
  yield* removeWorktree(worktree)
  yield* disk(() => mkdir(dirname(worktree.folder), { recursive: true, mode: 0o700 }))
  yield* run(store.git, ["worktree", "add", "--quiet", "--force", "--no-checkout", "--detach", worktree.folder, commit])
})

export const fillWorktree = ({ git }: Worktree, tree: string): Call<void> =>
  Effect.asVoid(run(git, ["read-tree", "--reset", "-u", tree]))

/** The folders that have the branch checked out. */
export const checkoutsOf = (store: Store, branch: string): Call<Array<string>> =>
  Effect.map(text(store.git, ["worktree", "list", "--porcelain", "-z"]), (output) =>
    output
      .split("\0\0")
      .map((entry) => entry.split("\0"))
      .filter((fields) => fields.includes(`branch refs/heads/${branch}`))
      .map(([first = ""]) => first.slice("worktree ".length))
      .filter((folder) => existsSync(folder))
  )
