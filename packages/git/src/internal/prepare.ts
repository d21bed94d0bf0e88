/** Makes a step's folder hold the base and its sources, ready for an agent, and lends it to checks. */
import type { Preparation } from "@reeve/core"
import * as Effect from "effect/Effect"
import { workMessage } from "./capture.ts"
import { latestCheckpoint, localCheckpoint, share, type State } from "./checkpoints.ts"
import { committed, mergeInto } from "./commit.ts"
import { copyRefs } from "./copied-refs.ts"
import { refusal } from "./failure.ts"
import { arrange, build, hold, moveTo, rescue, save } from "./folder.ts"
import type { Work } from "./merges.ts"
import { digest } from "./names.ts"
import { notSetUp, readNotes, writeNotes } from "./notes.ts"
import { treeOf, updateRefs } from "./objects.ts"
import { onDisk, removeAll, toText } from "./paths.ts"
import { requireCommits } from "./repositories.ts"
import { setUp } from "./set-up.ts"
import { type Held, resolveSources, type Step, tipsToMerge } from "./step.ts"

const digestOf = (works: ReadonlyArray<Work>): string => digest(works.map(({ commit }) => commit).toSorted())

/** Starts at the first source rather than the base where it can, which saves writing files twice. */
const begin = Effect.fnUntraced(function* (step: Step, works: ReadonlyArray<Work>) {
  const { baseCommit } = step.place.repository
  const tips = yield* tipsToMerge(step.repo, baseCommit, works)
  const head = tips[0]?.ahead ? tips[0].commit : baseCommit
  const state: State = {
    holder: null,
    epoch: 0,
    sequence: 0,
    head,
    tip: head,
    tree: yield* treeOf(step.repo.git, head),
    dirty: false,
    strays: [],
    starts: [{ at: head, from: head }],
    sources: tips.every(({ commit }) => commit === head) ? digestOf(works) : null,
    merge: null,
    copied: [],
    worked: false,
    removed: false
  }
  return yield* build(step, state)
})

/** Takes the copies and leftovers away, since a source may track a file of the same name. They are made again after. */
const undoSetUp = Effect.fnUntraced(function* ({ worktree: { folder } }: Step, { saved, notes }: Held) {
  yield* writeNotes(folder, { ...notes, setUp: null, copies: null })
  const files = [...saved.copied, ...notes.leftovers.filter((path) => !path.endsWith("/"))]
  yield* removeAll(files.map((path) => onDisk(folder, path)))
  return {
    ...notes,
    ...notSetUp,
    touched: notes.touched,
    leftovers: notes.leftovers.filter((path) => path.endsWith("/"))
  }
})

/** `isFresh` says that the folder has just been filled from a commit, and so holds nothing to save. */
const takeIn = Effect.fnUntraced(function* (step: Step, from: Held, works: ReadonlyArray<Work>, isFresh: boolean) {
  const git = step.worktree.shared
  const held = isFresh ? { ...from, snapshot: null } : yield* save(step, from)
  const own = yield* committed(step, held.saved, workMessage(step))
  const tips = own.merge ? [] : yield* tipsToMerge(step.repo, own.head, works)
  const state = yield* mergeInto(git, own, tips, false)
  const notes = yield* undoSetUp(step, held)
  const sources = state.merge ? null : digestOf(works)
  return yield* moveTo(step, notes, held.snapshot, { ...state, copied: [], sources })
}, Effect.scoped)

/** Puts the conflict back if the agent has dropped the merge. */
const keepMerging = Effect.fnUntraced(function* (step: Step, from: Held) {
  const held = yield* save(step, from)
  if (!held.abandoned) return held
  yield* rescue(step, held.snapshot, held.saved.head, held.saved.tree)
  return yield* moveTo(step, held.notes, held.snapshot, held.saved)
}, Effect.scoped)

export const prepare = Effect.fnUntraced(function* (step: Step, preparation: Preparation) {
  const works = yield* resolveSources(step.repo, preparation.sources)
  const found = yield* latestCheckpoint(step.repo, step.place)
  let held: Held = yield* found ? hold(step, found) : begin(step, works)
  if (found) yield* copyRefs(step.repo, step.worktree.gitDir)
  if (held.saved.merge) held = yield* keepMerging(step, held)
  else if (held.saved.sources !== digestOf(works)) held = yield* takeIn(step, held, works, !found && !held.saved.dirty)
  if (held.saved.merge === null) held = yield* setUp(step, held, preparation, found === null)
  yield* share(step.repo, step.place, held.saved)
  return held
})

/** Saves the folder, and leaves it at exactly the commit until `takeBack`. */
export const lend = Effect.fnUntraced(function* (step: Step, preparation: Preparation, commit: string) {
  const { git, folder } = step.worktree
  yield* requireCommits(step.repo, [commit])
  const prepared = yield* prepare(step, preparation)
  const { merge } = prepared.saved
  if (merge) {
    return yield* refusal(`Checks cannot run until the conflict in ${merge.files.map(toText).join(", ")} is resolved.`)
  }
  const { saved, notes, snapshot } = yield* save(step, prepared)
  if (saved !== prepared.saved) yield* share(step.repo, step.place, saved)
  yield* writeNotes(folder, { ...notes, behind: [saved.id] })
  if (snapshot.head === commit && snapshot.changes.length === 0) return
  yield* updateRefs(git, [`update HEAD ${commit}`])
  yield* arrange(step, snapshot, { ...saved, tip: commit, tree: yield* treeOf(git, commit), dirty: false })
}, Effect.scoped)

export const takeBack = Effect.fnUntraced(function* (step: Step) {
  const saved = yield* localCheckpoint(step.repo, step.place)
  const notes = yield* readNotes(step.worktree.folder)
  if (saved && saved.holder === notes?.id && notes.behind.includes(saved.id)) yield* hold(step, saved, "discard")
})
