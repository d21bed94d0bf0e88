/** Readies a folder with copied files and the set-up command, and notes what they leave, to keep it out of commits. */
import type { Preparation } from "@reeve/core"
import * as Effect from "effect/Effect"
import { existsSync } from "node:fs"
import { join } from "node:path"
import { copyInto, listCopies } from "./copy-files.ts"
import { record, save } from "./folder.ts"
import { digest } from "./names.ts"
import { writeNotes } from "./notes.ts"
import { changedPaths, listTree } from "./objects.ts"
import { toRaw } from "./paths.ts"
import { stamp, status } from "./snapshot.ts"
import type { Held, Step } from "./step.ts"

const copyFiles = Effect.fnUntraced(function* (step: Step, held: Held, paths: ReadonlyArray<string>) {
  const { git, folder } = step.worktree
  const tracked = yield* listTree(git, held.saved.head)
  const listed = yield* listCopies(step.place.repository.path, paths)
  // A tracked file is the repository's: a copy over it would hide the work that steps do on it.
  const copies = listed.filter(({ path }) => !tracked.has(toRaw(path)))
  const copied = [...new Set([...held.saved.copied, ...copies.map(({ path }) => toRaw(path))])]
  const saved = yield* record(step, { ...held.saved, copied })
  for (const copy of copies) yield* copyInto(folder, copy)
  return { saved, notes: yield* writeNotes(folder, { ...held.notes, copies: digest(paths) }) } satisfies Held
})

/** Notes as the set-up's whatever the folder has that its checkpoint has not. */
const noteLeftovers = Effect.fnUntraced(function* (step: Step, { saved, notes }: Held, setUp: string | null) {
  const { git, folder } = step.worktree
  const work = new Set(saved.dirty ? yield* changedPaths(git, saved.tip, saved.tree) : [])
  const left = (yield* status(git, "--ignored=matching")).changes.filter(({ path }) => !work.has(path))
  const added = left.filter(({ kind }) => kind !== "changed").map(({ path }) => path)
  const touched = left.filter(({ kind }) => kind === "changed").map(({ path }) => [path, stamp(folder, path)] as const)
  const leftovers = [...new Set([...notes.leftovers, ...added])]
  return { saved, notes: yield* writeNotes(folder, { ...notes, setUp, leftovers, touched }) } satisfies Held
})

/** `isSaved` says that the checkpoint is known to match the folder. */
export const setUp = Effect.fnUntraced(function* (step: Step, from: Held, preparation: Preparation, isSaved: boolean) {
  const { folder } = step.worktree
  const paths = preparation.copyFiles
  // An agent's `git clean` or change of branch can take the copies away.
  const hasCopies = from.notes.copies === digest(paths) && paths.every((path) => existsSync(join(folder, path)))
  let held = paths.length === 0 || hasCopies ? from : yield* copyFiles(step, from, paths)
  const key = digest(preparation.setUp?.key, held.saved.sources)
  if (preparation.setUp === null || held.notes.setUp === key) return held

  if (!isSaved) held = yield* Effect.scoped(save(step, held))
  // Until the leftovers are noted nothing tells them from work, so meanwhile the checkpoint is the truth.
  yield* writeNotes(folder, { ...held.notes, behind: [held.saved.id] })
  yield* preparation.setUp.run(folder).pipe(Effect.onError(() => Effect.ignore(noteLeftovers(step, held, null))))
  return yield* noteLeftovers(step, held, key)
})
