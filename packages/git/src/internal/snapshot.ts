/**
 * Turns a folder's files into a tree, and a tree into the folder's files. Both work on a copy of the index, so reading
 * disturbs no agent and needs no lock. Copied files and what the set-up left are invisible to both.
 */
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { lstatSync, type Stats } from "node:fs"
import { rename } from "node:fs/promises"
import { join } from "node:path"
import type { State } from "./checkpoints.ts"
import { type Call, disk } from "./failure.ts"
import { type Git, run, text, withEnv } from "./git.ts"
import { copyIndex, type IndexCopy, scan, type Write } from "./index-copy.ts"
import type { Notes } from "./notes.ts"
import { editIndex, removalRow, submoduleMode } from "./objects.ts"
import { joinRaw, onDisk, type RawPath, splitRaw, toText } from "./paths.ts"
import type { Worktree } from "./worktrees.ts"

export interface Change {
  readonly path: RawPath
  readonly kind: "untracked" | "ignored" | "unmerged" | "added" | "changed"
  /** False when the index already has the file as it is on disk. */
  readonly unstaged: boolean
  /** In a conflict over a submodule, the commit that our side has. */
  readonly submodule: string | undefined
}

interface Status {
  /** Null on a branch that has no commit yet. */
  readonly head: string | null
  readonly branch: string | null
  readonly changes: ReadonlyArray<Change>
}

/** By the first character of a row of `git status --porcelain=v2`: its kind, and the fields before its path. */
const rowKinds: Record<string, readonly [Change["kind"], number]> = {
  "1": ["changed", 8],
  u: ["unmerged", 10],
  "?": ["untracked", 1],
  "!": ["ignored", 1]
}

/** Git would record a repository that an agent made inside the folder as a bare link, and lose its files. */
const filesOfNested = (git: Git, path: RawPath): Call<Array<RawPath>> =>
  Effect.gen(function* () {
    const cwd = join(git.cwd, toText(path))
    const nested = { ...withEnv(git, { GIT_WORK_TREE: cwd, GIT_INDEX_FILE: join(cwd, ".git", "no-index") }), cwd }
    const { stdout } = yield* run(nested, ["ls-files", "-z", "--others", "--exclude-standard"])
    const found = yield* Effect.forEach(splitRaw(stdout), (file) =>
      file.endsWith("/") ? filesOfNested(git, path + file) : Effect.succeed([path + file])
    )
    return found.flat()
  })

export const status = Effect.fnUntraced(function* (git: Git, ...flags: ReadonlyArray<string>) {
  const format = ["--porcelain=v2", "-z", "--branch", "--no-ahead-behind", "--no-renames", "--untracked-files=all"]
  const rows = splitRaw((yield* run(git, ["status", ...format, "--ignore-submodules=dirty", ...flags])).stdout)
  const header = (name: string, none: string): string | null => {
    const value = rows.find((row) => row.startsWith(`# ${name} `))?.slice(name.length + 3)
    return value === undefined || value === none ? null : toText(value)
  }
  const changes: Array<Change> = []
  for (const row of rows) {
    const [kind, fields] = rowKinds[row.charAt(0)] ?? []
    if (kind === undefined) continue
    const words = row.split(" ")
    const path = words.slice(fields).join(" ")
    const unstaged = kind !== "changed" || row.charAt(3) !== "."
    const submodule = kind === "unmerged" && words[4] === submoduleMode ? words[8] : undefined
    const paths = kind === "untracked" && path.endsWith("/") ? yield* filesOfNested(git, path) : [path]
    for (const each of paths) {
      changes.push({ path: each, kind: /^1 (A.|.A)/.test(row) ? "added" : kind, unstaged, submodule })
    }
  }
  return {
    head: header("branch.oid", "(initial)"),
    branch: header("branch.head", "(detached)"),
    changes
  } satisfies Status
})

const statsOf = Option.liftThrowable((folder: string, path: RawPath): Stats => lstatSync(onDisk(folder, path)))

/** Tells a file that was written from one that was not, without reading it. */
export function stamp(folder: string, path: RawPath): string {
  const stats = Option.getOrNull(statsOf(folder, path))
  return stats ? `${stats.size} ${stats.mtimeMs}` : "absent"
}

export type IsPrivate = (path: RawPath) => boolean

/** Whether a new file was copied in or left by the set-up. */
export function privatePaths(state: State, notes: Notes | null): IsPrivate {
  const paths = new Set([...state.copied, ...(notes?.leftovers ?? [])])
  return (path) => {
    for (let end = path.indexOf("/") + 1; end > 0; end = path.indexOf("/", end) + 1) {
      if (paths.has(path.slice(0, end))) return true
    }
    return paths.has(path)
  }
}

/** The private files that the agent's own commits, up to this one, have added. */
export function leakedPaths(git: Git, state: State, commit: string, isPrivate: IsPrivate): Call<Array<RawPath>> {
  if (commit === state.head) return Effect.succeed([])
  const added = ["--format=", "--name-only", "-z", "-c", "--root", "--no-renames", "--diff-filter=A"]
  const range = [commit, `^${state.head}`, `^${state.merge?.commit ?? state.head}`]
  return Effect.map(run(git, ["log", ...added, ...range, "--"]), ({ stdout }) => splitRaw(stdout).filter(isPrivate))
}

/** The changes that are somebody's work. */
export function visibleChanges(folder: string, { changes }: Status, isPrivate: IsPrivate, notes: Notes): Array<Change> {
  const touched = new Map(notes.touched)
  return changes.filter(({ path, kind, unstaged }) => {
    if (kind === "changed") return !unstaged || !touched.has(path) || touched.get(path) !== stamp(folder, path)
    return kind === "unmerged" || !isPrivate(path)
  })
}

/** Its copy of the index matches `tree`. */
export interface Snapshot extends Status, IndexCopy {
  readonly tree: string
  readonly leaked: ReadonlyArray<RawPath>
}

/** The copy of the index lasts as long as the scope. */
export const snapshot = Effect.fnUntraced(function* (worktree: Worktree, state: State, notes: Notes) {
  const copy = yield* copyIndex(worktree, state.tip)
  const { git } = copy
  const { found, write } = yield* scan(copy, status)
  const isPrivate = privatePaths(state, notes)
  const changes = visibleChanges(worktree.folder, found, isPrivate, notes)
  const leaked = yield* leakedPaths(git, state, found.head ?? state.head, isPrivate)
  const staged = found.changes.filter(({ path, kind }) => kind === "added" && isPrivate(path)).map(({ path }) => path)
  const removals = [...leaked, ...staged].map((path) => removalRow(path, state.head))
  yield* stage(git, write, changes, state.head)
  yield* write(editIndex(git, removals))
  return { ...found, ...copy, changes, leaked, tree: yield* write(text(git, ["write-tree"])) } satisfies Snapshot
})

const stage = Effect.fnUntraced(function* (git: Git, write: Write, changes: ReadonlyArray<Change>, head: string) {
  // Git will not stage a conflicted path that is a folder on disk. A submodule keeps our side, and so stays unedited.
  const folders = changes.filter(
    ({ path, kind }) => kind === "unmerged" && Option.exists(statsOf(git.cwd, path), (stats) => stats.isDirectory())
  )
  const rows = folders.map(({ path, submodule }) =>
    submodule ? `${submoduleMode} ${submodule}\t${path}` : removalRow(path, head)
  )
  yield* write(editIndex(git, rows))
  // Tracked paths go first: a file that became a folder must leave the index before the folder's files enter it.
  const paths = changes
    .filter((change) => change.unstaged && !folders.includes(change))
    .toSorted((a, b) => Number(a.kind === "untracked") - Number(b.kind === "untracked"))
    .map(({ path }) => path)
  if (paths.length === 0) return
  const input = joinRaw(paths)
  yield* write(run(git, ["update-index", "--add", "--remove", "--replace", "-z", "--stdin"], { input }))
})

/** Changes the folder's files from the snapshot to the tree. Only what differs is written. */
export const applyTree = (from: Snapshot, tree: string): Call<unknown> =>
  from.tree === tree ? Effect.void : run(from.git, ["read-tree", "--reset", "-u", from.tree, tree])

export const installIndex = (worktree: Worktree, from: Snapshot): Call<void> =>
  disk(() => rename(from.index, join(worktree.gitDir, "index")))
