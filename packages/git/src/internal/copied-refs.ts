/**
 * Gives a folder copies of the user's branches and tags, so that `git diff main` and `git describe` work there. They
 * are written as `packed-refs`, one file for any number, and a second file tells them from what an agent has made.
 */
import * as Effect from "effect/Effect"
import { existsSync } from "node:fs"
import { mkdir, readFile, rename, writeFile } from "node:fs/promises"
import { dirname, join } from "node:path"
import { type Call, disk } from "./failure.ts"
import { asLines, type Git, run } from "./git.ts"
import type { Store } from "./host.ts"
import { isStepBranch } from "./names.ts"
import { onDisk, type RawPath, toText } from "./paths.ts"

export const copiesFile = "copied-refs"

const copied = ["refs/heads", "refs/tags", "refs/remotes", "refs/notes", "refs/replace"]

/** Like paths, the names of refs are bytes. */
type Refs = Map<RawPath, string>

const read = (gitDir: string, name: string): Call<string> =>
  disk(async () => (existsSync(join(gitDir, name)) ? readFile(join(gitDir, name), "latin1") : ""))

const parse = (rows: string): Refs =>
  new Map([...rows.matchAll(/^([0-9a-f]+) ([^ \n]+)$/gm)].map(([, id = "", ref = ""]) => [ref, id]))

const write = (gitDir: string, name: string, refs: Refs): Call<void> =>
  disk(async () => {
    const lock = join(gitDir, `${name}.lock`)
    await writeFile(lock, asLines([...refs].map(([ref, id]) => `${id} ${ref}`)), "latin1")
    await rename(lock, join(gitDir, name))
  })

const list = (git: Git, format: string, patterns: ReadonlyArray<string>): Call<string> =>
  Effect.map(run(git, ["for-each-ref", `--format=${format}`, ...patterns]), ({ stdout }) => stdout.toString("latin1"))

/** Brings the copies up to date. A ref that the folder has made, moved or checked out stays as it is. */
export const copyRefs = Effect.fnUntraced(function* (store: Store, gitDir: string) {
  const rows = yield* list(store.git, "%(if)%(symref)%(then)%(symref)%(else)%(objectname)%(end) %(refname)", copied)
  const theirs = new Map([...parse(rows)].filter(([ref]) => !isStepBranch(ref)))
  const before = parse(yield* read(gitDir, copiesFile))
  const head = yield* read(gitDir, "HEAD")
  const packed = parse(yield* read(gitDir, "packed-refs"))
  const own = [...packed].filter(([ref, id]) => before.get(ref) !== id || head === `ref: ${ref}\n`)
  yield* write(gitDir, "packed-refs", new Map([...theirs, ...own]))
  yield* write(gitDir, copiesFile, theirs)
  // Tools find the default branch through `origin/HEAD`, and a symbolic ref cannot be packed.
  for (const [, target, ref = ""] of rows.matchAll(/^(refs\/[^ \n]+) (refs\/remotes\/[^ \n]+)$/gm)) {
    if (existsSync(onDisk(gitDir, ref))) continue
    yield* disk(async () => {
      await mkdir(onDisk(gitDir, dirname(ref)), { recursive: true })
      await writeFile(onDisk(gitDir, ref), `ref: ${target}\n`, "latin1")
    })
  }
})

/** The stash, and the branches that were made or moved in the folder, with their commits. */
export const ownBranches = Effect.fnUntraced(function* (git: Git, gitDir: string) {
  const copies = parse(yield* read(gitDir, copiesFile))
  const refs = parse(yield* list(git, "%(objectname) %(refname)", ["refs/heads", "refs/stash"]))
  return new Map([...refs].filter(([ref, id]) => copies.get(ref) !== id).map(([ref, id]) => [toText(ref), id]))
})
