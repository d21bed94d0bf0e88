/** Saves a step's folder to its checkpoint, and brings the folder to a checkpoint, making it anew if it is lost. */
import * as Effect from "effect/Effect"
import { randomUUID } from "node:crypto"
import { existsSync } from "node:fs"
import { cp, mkdir, rename, writeFile } from "node:fs/promises"
import { basename, dirname, join } from "node:path"
import { commandsFor, readStepBranch, requireFree, type StepBranch } from "./branches.ts"
import { capture, filesAsCommit, tipInFolder, unknownTip } from "./capture.ts"
import { type Checkpoint, makeCheckpoint, share, type State } from "./checkpoints.ts"
import { disk } from "./failure.ts"
import { type Git, run } from "./git.ts"
import { mergeMessage, mergeTrees } from "./merges.ts"
import { folderRefs } from "./names.ts"
import { type Notes, notSetUp, readNotes, writeNotes } from "./notes.ts"
import { changedPaths, contains, editIndex, removalRow, updateRefs } from "./objects.ts"
import { removeAll, toText } from "./paths.ts"
import { applyTree, installIndex, privatePaths, type Snapshot, snapshot } from "./snapshot.ts"
import { type Held, heldNotes, isWhole, type Step } from "./step.ts"
import { addWorktree, fillWorktree, linkFolder } from "./worktrees.ts"

/** Puts the state on the step's refs in the user's repository, and leaves the folder as it is. */
export const record = Effect.fnUntraced(function* ({ repo, place }: Step, state: State) {
  const saved = yield* makeCheckpoint(repo.git, place, state)
  yield* updateRefs(repo.git, yield* commandsFor(repo.git, place, saved))
  return saved
})

/** Checkpoints the folder, if it has changed. */
export const save = Effect.fnUntraced(function* (step: Step, held: Held) {
  const seen = yield* capture(step, held.saved, held.notes)
  const { tip, tree, strays } = seen.state
  if (tip === held.saved.tip && tree === held.saved.tree && strays === held.saved.strays) return { ...seen, ...held }
  const saved = yield* record(step, { ...seen.state, worked: true })
  return { ...seen, saved, notes: yield* writeNotes(step.worktree.folder, { ...held.notes, tree }) }
})

/** Saves the folder here and on the checkpoint remote. */
export const checkpoint = Effect.fnUntraced(function* (step: Step, held: Held) {
  const { saved } = yield* save(step, held)
  yield* share(step.repo, step.place, saved)
  return saved
}, Effect.scoped)

const unfinished = ["MERGE_HEAD", "MERGE_MSG", "MERGE_MODE", "CHERRY_PICK_HEAD", "REVERT_HEAD", "REBASE_HEAD"]
const unfinishedFolders = ["rebase-merge", "rebase-apply", "sequencer"]

/** Leaves the index as git itself would: at `tip`, or in the middle of the merge. */
const arrangeIndex = Effect.fnUntraced(function* ({ worktree }: Step, git: Git, state: State) {
  yield* removeAll([...unfinished, ...unfinishedFolders].map((name) => join(worktree.gitDir, name)))
  const { merge, head, tip } = state
  if (merge === null || (yield* contains(git, tip, merge.commit))) {
    if (state.dirty) yield* run(git, ["read-tree", "--reset", tip])
    return
  }
  const { tree, conflicts, stages } = yield* mergeTrees(git, head, merge.commit)
  yield* run(git, ["read-tree", "--reset", tree])
  yield* editIndex(git, [...conflicts.map((path) => removalRow(path, tree)), ...stages])
  yield* disk(async () => {
    await writeFile(join(worktree.gitDir, "MERGE_MSG"), `${mergeMessage(merge.name)}\n`)
    await writeFile(join(worktree.gitDir, "MERGE_HEAD"), `${merge.commit}\n`)
  })
})

/** Gives the folder the state's files and index. `from` is how it stands, or null if nobody has worked in it. */
export const arrange = Effect.fnUntraced(function* (step: Step, from: Snapshot | null, state: State) {
  yield* from ? applyTree(from, state.tree) : fillWorktree(step.worktree, state.tree)
  yield* arrangeIndex(step, (from ?? step.worktree).git, state)
  if (from) yield* installIndex(step.worktree, from)
})

const bringTo = Effect.fnUntraced(function* (
  step: Step,
  { saved, notes }: Held,
  from: Snapshot | null,
  theirs?: StepBranch
) {
  const { git, folder } = step.worktree
  const branch = `refs/heads/${step.branch}`
  // The folder's index, stash and reflog may come to rely on whatever it is given, so `git gc` must keep that.
  const keep = `update ${folderRefs(step.place)}/${saved.id} ${saved.id}`
  yield* updateRefs(step.repo.git, [keep, ...(yield* commandsFor(step.repo.git, step.place, saved, theirs))])
  if (from?.branch !== step.branch || from.head !== saved.tip) yield* updateRefs(git, [`update ${branch} ${saved.tip}`])
  if (from && from.branch !== step.branch) yield* run(git, ["symbolic-ref", "HEAD", branch])
  yield* arrange(step, from, saved)
  const after = yield* writeNotes(folder, { ...notes, whole: true, behind: [], tree: saved.tree })
  return { saved, notes: after } satisfies Held
})

/**
 * Makes the state the step's checkpoint, and brings the folder and the branch to it.
 * `theirs` is the user's branch, if the caller has just read it.
 */
export const moveTo = Effect.fnUntraced(function* (
  step: Step,
  notes: Notes,
  from: Snapshot | null,
  state: State,
  theirs?: StepBranch
) {
  const epoch = state.holder === notes.id ? state.epoch : state.epoch + 1
  const saved = yield* makeCheckpoint(step.repo.git, step.place, { ...state, holder: notes.id, epoch, removed: false })
  yield* writeNotes(step.worktree.folder, { ...notes, behind: [...notes.behind, saved.id] })
  return yield* bringTo(step, { saved, notes }, from, theirs)
})

const rescueFolder = ({ repo, worktree }: Step): string =>
  join(repo.host.dataDir, "rescued", `${basename(worktree.folder)}-${Date.now()}`)

/** Copies out the files that are about to be overwritten and differ from `known`, in case a person wants them. */
export const rescue = Effect.fnUntraced(function* (step: Step, from: Snapshot, known: string, target: string) {
  const overwritten = new Set(yield* changedPaths(from.git, from.tree, target))
  const paths = (yield* changedPaths(from.git, known, from.tree)).filter((path) => overwritten.has(path))
  const destination = rescueFolder(step)
  yield* disk(async () => {
    for (const path of paths.map(toText)) {
      const file = join(step.worktree.folder, path)
      if (existsSync(file)) await cp(file, join(destination, path), { recursive: true, verbatimSymlinks: true })
    }
  })
})

const withTip = Effect.fnUntraced(function* (step: Step, state: State, found: string | null, notes: Notes | null) {
  const { git } = step.repo
  const tip = found && (yield* unknownTip(step, state, found, privatePaths(state, notes)))
  if (tip === null) return state
  const follows = state.merge === null && (yield* contains(git, tip, state.tip))
  const merged = follows ? yield* mergeTrees(git, tip, yield* filesAsCommit(step, state)) : null
  return merged?.clean
    ? ({ ...state, tip, tree: merged.tree, dirty: true } satisfies State)
    : ({ ...state, strays: [...state.strays, tip] } satisfies State)
})

/** Takes in commits that reached the step's branch after the checkpoint: in its folder, and at `theirs` for the user. */
export const withBranch = Effect.fnUntraced(function* (
  step: Step,
  state: State,
  theirs: string | null,
  notes: Notes | null
) {
  return yield* withTip(step, yield* withTip(step, state, yield* tipInFolder(step, state), notes), theirs, notes)
})

/** Makes the folder from nothing. */
export const build = Effect.fnUntraced(function* (step: Step, known: State) {
  const { folder } = step.worktree
  const old = yield* readNotes(folder)
  if (existsSync(folder) && old?.whole !== false) {
    // Git no longer knows this folder, so nothing shows that all its work was saved.
    const destination = rescueFolder(step)
    yield* disk(() => mkdir(dirname(destination), { recursive: true }).then(() => rename(folder, destination)))
  }
  const theirs = yield* readStepBranch(step.repo.git, step.place)
  yield* requireFree(step.place, theirs)
  const state = yield* withBranch(step, known, theirs.tip, old)
  const fresh = { ...notSetUp, id: randomUUID(), whole: false, behind: [], tree: state.tree }
  const notes = yield* writeNotes(folder, fresh)
  yield* addWorktree(step.repo, step.worktree, state.tip, step.branch)
  return yield* moveTo(step, notes, null, state, theirs)
})

/** Clears what a killed or careless agent leaves in git's way. No agent runs in the folder at such a time. */
const unjam = Effect.fnUntraced(function* ({ worktree, branch }: Step) {
  const locked = ["index", "HEAD", "ORIG_HEAD", "config", "packed-refs", "refs/stash", `refs/heads/${branch}`]
  yield* removeAll(locked.map((name) => join(worktree.gitDir, `${name}.lock`)))
  if (!existsSync(join(worktree.folder, ".git"))) yield* linkFolder(worktree)
})

/** Makes the folder the truth about the step. Files that it has to overwrite are rescued, unless checks left them. */
export const hold = Effect.fnUntraced(function* (
  step: Step,
  saved: Checkpoint,
  unsaved: "rescue" | "discard" = "rescue"
) {
  const notes = yield* readNotes(step.worktree.folder)
  if (!isWhole(step, notes)) return yield* build(step, saved)
  yield* unjam(step)
  if ((yield* heldNotes(step, saved)) !== null) return { saved, notes } satisfies Held
  const from = yield* snapshot(step.worktree, saved, notes)
  if (unsaved === "rescue") yield* rescue(step, from, notes.tree, saved.tree)
  if (saved.holder !== notes.id) return yield* moveTo(step, notes, from, saved)
  return yield* bringTo(step, { saved, notes }, from)
}, Effect.scoped)
