/** Saves a step's folder to its checkpoint, and brings the folder to a checkpoint, making it anew if it is lost. */
import * as Effect from "effect/Effect"
import { randomUUID } from "node:crypto"
import { existsSync } from "node:fs"
import { cp, mkdir, rename, writeFile } from "node:fs/promises"
import { basename, dirname, join } from "node:path"
import { capture, filesAsCommit, unknownBranchTip } from "./capture.ts"
import { type Checkpoint, makeCheckpoint, share, type State } from "./checkpoints.ts"
import { type Call, disk, refusal } from "./failure.ts"
import { type Git, run } from "./git.ts"
import { mergeMessage, mergeTrees } from "./merges.ts"
import { checkpointRef } from "./names.ts"
import { type Notes, notesFile, notSetUp, readNotes, writeNotes } from "./notes.ts"
import { changedPaths, contains, editIndex, removalRow, updateRefs } from "./objects.ts"
import { removeAll, toText } from "./paths.ts"
import { applyTree, installIndex, privatePaths, type Snapshot, snapshot } from "./snapshot.ts"
import { type Held, heldNotes, isWhole, type Step } from "./step.ts"
import { addWorktree, checkoutsOf, fillWorktree } from "./worktrees.ts"

/** Puts the state on the step's ref, and leaves the folder and the branch as they are. */
export const record = Effect.fnUntraced(function* ({ repo, place }: Step, state: State) {
  const saved = yield* makeCheckpoint(repo.git, place, state)
  yield* updateRefs(repo.git, [`update ${checkpointRef(place)} ${saved.id}`])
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

/** A checkout of the step's branch that belongs to a person, and not to this or another data folder. */
export const foreignCheckout = ({ repo, branch }: Step): Call<string | undefined> =>
  Effect.map(checkoutsOf(repo, branch), (folders) => folders.find((folder) => !existsSync(notesFile(folder))))

const requireBranchFree = Effect.fnUntraced(function* (step: Step) {
  const folder = yield* foreignCheckout(step)
  if (folder === undefined) return
  return yield* refusal(`The branch ${step.branch} is checked out in ${folder}. Switch to another there, then retry.`)
})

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

/** Gives the folder the state's files and index. `from` is how it stands, or null if it is empty. */
export const arrange = Effect.fnUntraced(function* (step: Step, from: Snapshot | null, state: State) {
  yield* from ? applyTree(from, state.tree) : fillWorktree(step.worktree, state.tree)
  yield* arrangeIndex(step, (from ?? step.worktree).git, state)
  if (from) yield* installIndex(step.worktree, from)
})

const bringTo = Effect.fnUntraced(function* (step: Step, { saved, notes }: Held, from: Snapshot | null) {
  const { git, folder } = step.worktree
  const branch = `refs/heads/${step.branch}`
  yield* updateRefs(step.repo.git, [`update ${checkpointRef(step.place)} ${saved.id}`, `update ${branch} ${saved.tip}`])
  if (from?.branch !== step.branch) yield* run(git, ["symbolic-ref", "HEAD", branch])
  yield* arrange(step, from, saved)
  const after = yield* writeNotes(folder, { ...notes, whole: true, behind: [], tree: saved.tree })
  return { saved, notes: after } satisfies Held
})

/** Makes the state the step's checkpoint, and brings the folder and the branch to it. */
export const moveTo = Effect.fnUntraced(function* (step: Step, notes: Notes, from: Snapshot | null, state: State) {
  if (from && from.branch !== step.branch) yield* requireBranchFree(step)
  const epoch = state.holder === notes.id ? state.epoch : state.epoch + 1
  const saved = yield* makeCheckpoint(step.repo.git, step.place, { ...state, holder: notes.id, epoch, removed: false })
  yield* writeNotes(step.worktree.folder, { ...notes, behind: [...notes.behind, saved.id] })
  return yield* bringTo(step, { saved, notes }, from)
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

/** Takes in commits that reached the step's branch after the checkpoint, or while the step had no folder. */
export const withBranch = Effect.fnUntraced(function* (step: Step, state: State, notes: Notes | null) {
  const { git } = step.repo
  const tip = yield* unknownBranchTip(step, state, privatePaths(state, notes))
  if (tip === null) return state
  const follows = state.merge === null && (yield* contains(git, tip, state.tip))
  const merged = follows ? yield* mergeTrees(git, tip, yield* filesAsCommit(step, state)) : null
  return merged?.clean
    ? ({ ...state, tip, tree: merged.tree, dirty: true } satisfies State)
    : ({ ...state, strays: [...state.strays, tip] } satisfies State)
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
  const state = yield* withBranch(step, known, old)
  if (known.sequence > 0) yield* requireBranchFree(step)
  const fresh = { ...notSetUp, id: randomUUID(), whole: false, behind: [], tree: state.tree }
  const notes = yield* writeNotes(folder, fresh)
  yield* addWorktree(step.repo, step.worktree, state.tip)
  return yield* moveTo(step, notes, null, state)
})

/** Clears what a killed or careless agent leaves in git's way. No agent runs in the folder at such a time. */
const unjam = ({ repo, worktree, branch }: Step): Call<void> =>
  Effect.andThen(
    removeAll([
      ...["index.lock", "HEAD.lock", "ORIG_HEAD.lock"].map((name) => join(worktree.gitDir, name)),
      join(repo.gitDir, "refs", "heads", `${branch}.lock`)
    ]),
    disk(async () => {
      const link = join(worktree.folder, ".git")
      if (!existsSync(link)) await writeFile(link, `gitdir: ${worktree.gitDir}\n`)
    })
  )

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
