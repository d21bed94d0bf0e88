/**
 * Reads a step's state off its folder, whatever the agent did there with git: committed a copied file, left the branch,
 * or gave up a merge. It only adds objects, so it is safe while the agent runs.
 */
import * as Effect from "effect/Effect"
import { existsSync } from "node:fs"
import { readFile } from "node:fs/promises"
import { join } from "node:path"
import { readStepBranch, type StepBranch } from "./branches.ts"
import type { State } from "./checkpoints.ts"
import { disk } from "./failure.ts"
import { type Git, text } from "./git.ts"
import { mergeTrees } from "./merges.ts"
import { oneLine } from "./names.ts"
import type { Notes } from "./notes.ts"
import { changedPaths, contains, deriveCommit, overlay, readRef, treeOf } from "./objects.ts"
import type { RawPath } from "./paths.ts"
import { type IsPrivate, leakedPaths, privatePaths, type Snapshot, snapshot } from "./snapshot.ts"
import type { Step } from "./step.ts"
import { handOver, hasGitFolder } from "./worktrees.ts"

export interface Capture {
  readonly state: State
  readonly snapshot: Snapshot
  /** True when the agent dropped the merge that it was to resolve. `state` then has the conflict back. */
  readonly abandoned: boolean
  /** The step's branch as the user's repository had it. */
  readonly theirs: StepBranch
}

export const workMessage = ({ place }: Step): string => `Work on ${oneLine(place.stepName)}`

/** Replaces the agent's commits by a single one without the files that they should not hold. */
const without = Effect.fnUntraced(function* (step: Step, state: State, commit: string, leaked: ReadonlyArray<RawPath>) {
  if (leaked.length === 0) return commit
  const { git } = step.repo
  const tree = yield* overlay(git, commit, leaked, state.head)
  const fork = (yield* text(git, ["merge-base", commit, state.head], { accept: [1] })) || state.head
  const merged = state.merge && (yield* contains(git, commit, state.merge.commit)) ? [state.merge.commit] : []
  return yield* deriveCommit(git, tree, [fork, ...merged], workMessage(step))
})

/** A tip of the step's branch, fit to be kept, unless the state already has it. */
export const unknownTip = Effect.fnUntraced(function* (step: Step, state: State, found: string, isPrivate: IsPrivate) {
  if (found === state.tip) return null
  const { git } = step.repo
  const tip = yield* without(step, state, found, yield* leakedPaths(git, state, found, isPrivate))
  return state.strays.includes(tip) || (yield* contains(git, state.tip, tip)) ? null : tip
})

/** Where the folder has the step's branch. The user's repository is given that commit. */
export const tipInFolder = Effect.fnUntraced(function* ({ repo, worktree, branch }: Step, state: State) {
  const tip = hasGitFolder(worktree) ? yield* readRef(worktree.bare, `refs/heads/${branch}`) : null
  if (tip !== null) yield* handOver(repo, worktree, [tip], [state.tip])
  return tip
})

const isMerging = Effect.fnUntraced(function* (git: Git, gitDir: string, state: State, commit: string) {
  if (!(yield* contains(git, state.tip, state.head))) return false
  const file = join(gitDir, "MERGE_HEAD")
  if (existsSync(file) && (yield* disk(() => readFile(file, "utf8"))).trim() === commit) return true
  return yield* contains(git, state.tip, commit)
})

export const capture = Effect.fnUntraced(function* (step: Step, saved: State, notes: Notes) {
  const { shared: git, gitDir } = step.worktree
  const taken = yield* snapshot(step.worktree, saved, notes)
  yield* handOver(step.repo, step.worktree, [taken.head ?? saved.head, taken.tree], [saved.tip, saved.tree])
  const theirs = yield* readStepBranch(step.repo.git, step.place)
  const tip = yield* without(step, saved, taken.head ?? saved.head, taken.leaked)
  const dirty = taken.changes.length > 0 || taken.head === null || saved.merge !== null
  let state: State = { ...saved, tip, tree: taken.tree, dirty }

  if (saved.merge && !(yield* isMerging(git, gitDir, state, saved.merge.commit))) {
    // Taking these files as they are would drop the other side of the merge unseen.
    const { tree: conflicted } = yield* mergeTrees(git, saved.head, saved.merge.commit)
    const edited = yield* changedPaths(git, (yield* contains(git, tip, saved.head)) ? saved.head : tip, taken.tree)
    const merged = new Set([...(yield* changedPaths(git, saved.head, conflicted)), ...saved.merge.files])
    const apart = edited.filter((path) => !merged.has(path))
    const tree = yield* overlay(git, conflicted, apart, taken.tree)
    return { state: { ...saved, tip: saved.head, tree }, snapshot: taken, abandoned: true, theirs } satisfies Capture
  }
  const left = taken.branch === step.branch ? null : yield* tipInFolder(step, state)
  for (const found of [left, theirs.moved ? theirs.tip : null]) {
    const stray = found && (yield* unknownTip(step, state, found, privatePaths(saved, notes)))
    if (stray !== null) state = { ...state, strays: [...state.strays, stray] }
  }
  return { state, snapshot: taken, abandoned: false, theirs } satisfies Capture
})

/** The state's files as a commit, which is `tip` itself when nothing is uncommitted. */
export const filesAsCommit = Effect.fnUntraced(function* (step: Step, { tip, tree, dirty }: State) {
  const { git } = step.repo
  if (!dirty || (yield* treeOf(git, tip)) === tree) return tip
  return yield* deriveCommit(git, tree, [tip], workMessage(step))
})
