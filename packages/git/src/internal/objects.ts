/** Reads and makes commits and trees with git's plumbing, which needs no checkout and moves no ref by itself. */
import * as Effect from "effect/Effect"
import { mkdtemp } from "node:fs/promises"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { type Call, disk } from "./failure.ts"
import { asLines, type Git, lines, run, text, withEnv } from "./git.ts"
import { joinRaw, type RawPath, removeAll, splitRaw } from "./paths.ts"

export const reeveIdentity: Git["env"] = {
  GIT_AUTHOR_NAME: "Reeve",
  GIT_AUTHOR_EMAIL: "reeve@localhost",
  GIT_COMMITTER_NAME: "Reeve",
  GIT_COMMITTER_EMAIL: "reeve@localhost"
}

/** The refs that `git for-each-ref` finds for these patterns and filters, with their commits. */
export const listRefs = (git: Git, ...patterns: ReadonlyArray<string>): Call<Map<string, string>> =>
  Effect.map(lines(git, ["for-each-ref", "--format=%(objectname)%09%(refname)", ...patterns]), parseRefs)

export const parseRefs = (rows: ReadonlyArray<string>): Map<string, string> =>
  new Map(rows.map((row) => [row.slice(row.indexOf("\t") + 1), row.slice(0, row.indexOf("\t"))]))

export const readRef = (git: Git, ref: string): Call<string | null> =>
  Effect.map(listRefs(git, ref), (refs) => refs.get(ref) ?? null)

/** Applies `git update-ref --stdin` commands, all or none. */
export const updateRefs = (git: Git, commands: ReadonlyArray<string>): Call<void> =>
  Effect.asVoid(run(git, ["update-ref", "-m", "reeve", "--no-deref", "--stdin"], { input: asLines(commands) }))

export const treeOf = (git: Git, commit: string): Call<string> => text(git, ["rev-parse", `${commit}^{tree}`])

export const contains = (git: Git, commit: string, ancestor: string): Call<boolean> =>
  commit === ancestor
    ? Effect.succeed(true)
    : Effect.map(run(git, ["merge-base", "--is-ancestor", ancestor, commit], { accept: [1] }), ({ code }) => code === 0)

export const absentCommits = (git: Git, commits: ReadonlyArray<string>): Call<Array<string>> =>
  Effect.map(lines(git, ["cat-file", "--batch-check=%(objecttype)"], { input: asLines(commits) }), (types) =>
    commits.filter((_, index) => types[index] !== "commit")
  )

export const makeCommit = (git: Git, tree: string, parents: ReadonlyArray<string>, message: string): Call<string> =>
  text(git, ["commit-tree", "--no-gpg-sign", ...[...new Set(parents)].flatMap((parent) => ["-p", parent]), tree], {
    input: `${message.replaceAll("\0", "").trim()}\n`
  })

/** A commit that comes out the same whoever makes it and whenever, so that two steps that build on it can merge. */
export const deriveCommit = Effect.fnUntraced(function* (
  git: Git,
  tree: string,
  parents: readonly [string, ...Array<string>],
  message: string
) {
  const date = `@${yield* text(git, ["log", "-1", "--format=%ct", parents[0], "--"])} +0000`
  const fixed = withEnv(git, { ...reeveIdentity, GIT_AUTHOR_DATE: date, GIT_COMMITTER_DATE: date })
  return yield* makeCommit(fixed, tree, parents, message)
})

interface Entry {
  readonly mode: string
  readonly id: string
}

export const submoduleMode = "160000"

export const listTree = (git: Git, tree: string): Call<Map<RawPath, Entry>> =>
  Effect.map(run(git, ["ls-tree", "-r", "-z", "--full-tree", tree]), ({ stdout }) => {
    const entries = new Map<RawPath, Entry>()
    for (const row of splitRaw(stdout)) {
      const tab = row.indexOf("\t")
      const [mode = "", , id = ""] = row.slice(0, tab).split(" ")
      entries.set(row.slice(tab + 1), { mode, id })
    }
    return entries
  })

/** The contents of those of the paths that are ordinary files in the tree. */
export const readFiles = Effect.fnUntraced(function* (git: Git, tree: string, paths: ReadonlyArray<RawPath>) {
  const entries = yield* listTree(git, tree)
  const files = paths.flatMap((path) => {
    const entry = entries.get(path)
    return entry?.mode.startsWith("100") ? [{ path, id: entry.id }] : []
  })
  const input = asLines(files.map(({ id }) => id))
  const { stdout } = yield* run(git, ["cat-file", "--batch=%(objectsize)"], { input })
  const contents = new Map<RawPath, string>()
  let offset = 0
  for (const { path } of files) {
    const start = stdout.indexOf("\n", offset) + 1
    const end = start + Number(stdout.toString("latin1", offset, start))
    contents.set(path, stdout.toString("utf8", start, end))
    offset = end + 1
  }
  return contents
})

export const changedPaths = (git: Git, from: string, to: string): Call<Array<RawPath>> =>
  from === to
    ? Effect.succeed([])
    : Effect.map(run(git, ["diff-tree", "-r", "-z", "--name-only", "--ignore-submodules=none", from, to]), (output) =>
        splitRaw(output.stdout)
      )

/** A row for `editIndex` that takes the path out. `like` is any object id, for its length. */
export const removalRow = (path: RawPath, like: string): string => `0 ${"0".repeat(like.length)}\t${path}`

export const editIndex = (git: Git, rows: ReadonlyArray<string>): Call<void> =>
  rows.length === 0
    ? Effect.void
    : Effect.asVoid(run(git, ["update-index", "-z", "--index-info"], { input: joinRaw(rows) }))

/** The tree, with these paths as `donor` has them or lacks them. */
export const overlay = Effect.fnUntraced(function* (
  git: Git,
  tree: string,
  paths: ReadonlyArray<RawPath>,
  donor: string
) {
  const folder = yield* Effect.acquireRelease(
    disk(() => mkdtemp(join(tmpdir(), "reeve-index-"))),
    (made) => Effect.ignore(removeAll([made]))
  )
  const scratch = withEnv(git, { GIT_INDEX_FILE: join(folder, "index") })
  const entries = yield* listTree(git, donor)
  const rows = paths.map((path) => {
    const entry = entries.get(path)
    return entry ? `${entry.mode} ${entry.id}\t${path}` : removalRow(path, tree)
  })
  yield* run(scratch, ["read-tree", tree])
  yield* editIndex(scratch, rows)
  return yield* text(scratch, ["write-tree"])
}, Effect.scoped)
