/**
 * A folder that agents work in. It is a repository of its own, since git's linked worktrees share their configuration,
 * stash and refs with the user. It reads the user's objects, and keeps those that it makes until they are handed over.
 */
import * as Effect from "effect/Effect"
import { randomUUID } from "node:crypto"
import { existsSync } from "node:fs"
import { mkdir, rename, writeFile } from "node:fs/promises"
import { basename, dirname, join } from "node:path"
import { PassThrough } from "node:stream"
import { copyRefs } from "./copied-refs.ts"
import { type Call, disk } from "./failure.ts"
import { writeGitFolder } from "./git-folder.ts"
import { asLines, type Git, run, withEnv } from "./git.ts"
import type { Store } from "./host.ts"
import { removeAll } from "./paths.ts"

export interface Worktree {
  readonly folder: string
  /** It is inside the user's git folder, so it outlives the data folder and `includeIf "gitdir:…"` applies to it. */
  readonly gitDir: string
  /** It names both folders outright, so nothing that an agent does to `.git` can lead it elsewhere. */
  readonly git: Git
  /** The same, but it reads and writes the user's objects only. */
  readonly shared: Git
  /** Reads its refs and objects, even when the folder is lost. */
  readonly bare: Git
}

export function worktreeAt(store: Store, folder: string): Worktree {
  const gitDir = join(store.gitDir, "reeve-folders", basename(folder))
  const bare = withEnv(store.git, { GIT_DIR: gitDir })
  const git = { ...withEnv(bare, { GIT_WORK_TREE: folder }), cwd: folder }
  return { folder, gitDir, git, bare, shared: withEnv(git, { GIT_OBJECT_DIRECTORY: join(store.gitDir, "objects") }) }
}

/** `HEAD` is made last and the git folder leaves in one move, so one that has a `HEAD` is whole. */
export const hasGitFolder = ({ gitDir }: Worktree): boolean => existsSync(join(gitDir, "HEAD"))

export const removeWorktree = Effect.fnUntraced(function* ({ folder, gitDir }: Worktree) {
  const removed = `${gitDir}.removed`
  yield* removeAll([removed])
  if (existsSync(gitDir)) yield* disk(() => rename(gitDir, removed))
  yield* removeAll([removed, folder])
})

export const linkFolder = ({ folder, gitDir }: Worktree): Call<void> =>
  disk(() => writeFile(join(folder, ".git"), `gitdir: ${gitDir}\n`))

/** Makes the folder anew, with no files yet, on the branch or else detached at the commit. Its refs and stash stay. */
export const addWorktree = Effect.fnUntraced(function* (
  store: Store,
  worktree: Worktree,
  commit: string,
  branch: string | null
) {
  const { folder, gitDir } = worktree
  yield* removeAll([folder])
  yield* disk(() => mkdir(dirname(folder), { recursive: true, mode: 0o700 }).then(() => mkdir(folder)))
  yield* writeGitFolder(store, gitDir, commit)
  const head = join(gitDir, `HEAD-${randomUUID()}`)
  yield* disk(async () => {
    await writeFile(head, branch === null ? `${commit}\n` : `ref: refs/heads/${branch}\n`)
    await rename(head, join(gitDir, "HEAD"))
  })
  yield* copyRefs(store, gitDir)
  yield* linkFolder(worktree)
})

export const fillWorktree = ({ shared }: Worktree, tree: string): Call<void> =>
  Effect.asVoid(run(shared, ["read-tree", "--reset", "-u", tree]))

/** Copies to the user's repository the objects that these commits and trees need, given that it has the `known` ones. */
export const handOver = Effect.fnUntraced(function* (
  store: Store,
  { gitDir }: Worktree,
  objects: ReadonlyArray<string>,
  known: ReadonlyArray<string>
) {
  const wanted = objects.filter((id) => !known.includes(id))
  if (wanted.length === 0) return
  // Walked as the user's repository sees it, history that only the folder knows to be shallow is an error, not a hole.
  const source = withEnv(store.git, { GIT_OBJECT_DIRECTORY: join(gitDir, "objects") })
  const input = asLines([...wanted, ...known.flatMap((id) => [`^${id}`, `^${id}^{tree}`])])
  const args = ["pack-objects", "--quiet", "--revs", "--local", "--window=0", "--no-use-bitmap-index", "--stdout"]
  const pack = new PassThrough()
  yield* Effect.all(
    [run(source, args, { input, output: pack }), run(store.git, ["unpack-objects", "-q"], { input: pack })],
    { concurrency: 2 }
  )
})
