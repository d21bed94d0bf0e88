/**
 * Which is the truth about a step: its folder or its checkpoint. The folder is, while the checkpoint names it as holder
 * and its notes do not say that it is behind. Anything that changes a folder first makes the checkpoint the truth, so
 * a crash at any point is mended by bringing the folder to the checkpoint.
 */
import type { Place, Source } from "@reeve/core"
import * as Effect from "effect/Effect"
import { existsSync } from "node:fs"
import { capture, filesAsCommit } from "./capture.ts"
import { type Checkpoint, latestCheckpoint, type State } from "./checkpoints.ts"
import type { Call } from "./failure.ts"
import { mergeEach, missingTips, type Work } from "./merges.ts"
import { stepBranch, stepFolder } from "./names.ts"
import { type Notes, readNotes } from "./notes.ts"
import { deriveCommit } from "./objects.ts"
import { type Repo, requireCommits } from "./repositories.ts"
import { hasGitFolder, type Worktree, worktreeAt } from "./worktrees.ts"

export interface Step {
  readonly repo: Repo
  readonly place: Place
  readonly branch: string
  readonly worktree: Worktree
}

/** A step whose folder is the truth. */
export interface Held {
  readonly saved: Checkpoint
  readonly notes: Notes
}

export function stepOf(repo: Repo, { stepId, stepName }: Omit<Place, "repository">): Step {
  const place: Place = { repository: repo.repository, stepId, stepName }
  return { repo, place, branch: stepBranch(place), worktree: worktreeAt(repo, stepFolder(repo.host.dataDir, place)) }
}

export const isWhole = ({ worktree }: Step, notes: Notes | null): notes is Notes =>
  notes !== null && notes.whole && existsSync(worktree.folder) && hasGitFolder(worktree)

export const heldNotes = (step: Step, saved: Checkpoint): Call<Notes | null> =>
  Effect.map(readNotes(step.worktree.folder), (notes) =>
    isWhole(step, notes) && saved.holder === notes.id && !notes.behind.includes(saved.id) ? notes : null
  )

/** The step as it stands, for a reader that holds no lock. */
export const currentState = Effect.fnUntraced(function* (step: Step, saved: Checkpoint) {
  const notes = yield* heldNotes(step, saved)
  if (notes === null) return saved
  const seen = yield* Effect.result(Effect.scoped(capture(step, saved, notes)))
  // If the notes changed meanwhile, the folder was being lent or rewritten as it was read.
  if (JSON.stringify(yield* readNotes(step.worktree.folder)) !== JSON.stringify(notes)) return saved
  return (yield* Effect.fromResult(seen)).state
})

/** What the step's next commit must contain, wherever the agent has moved `HEAD`. */
export const ownWork = (step: Step, state: State): Array<Work> =>
  state.tip === state.head && state.strays.length === 0
    ? []
    : [...state.strays, state.starts[0].at].map((commit) => ({ name: step.place.stepName, commit }))

/** All of a step's work, committed or not, as one commit. Half a merge is not work. */
export const asCommit = Effect.fnUntraced(function* (step: Step, state: State) {
  if (state.merge !== null) return state.head
  const { git } = step.repo
  const files = yield* filesAsCommit(step, state)
  const tips = yield* missingTips(git, files, ownWork(step, state))
  return (yield* mergeEach(git, files, tips, "skip", deriveCommit)).head
})

/** Gives each source its commit. A step that never had a workspace brings nothing. */
export const resolveSources = Effect.fnUntraced(function* (repo: Repo, sources: ReadonlyArray<Source>) {
  const works: Array<Work> = []
  for (const source of sources) {
    let commit = source.commit
    if (commit === null) {
      const step = stepOf(repo, source)
      const saved = yield* latestCheckpoint(repo, step.place)
      commit = saved && (yield* asCommit(step, yield* currentState(step, saved)))
    }
    if (commit !== null) works.push({ name: source.stepName, commit })
  }
  return works
})

/** The sources that `head` lacks, fetched if another machine made them. */
export const tipsToMerge = Effect.fnUntraced(function* (repo: Repo, head: string, works: ReadonlyArray<Work>) {
  yield* requireCommits(
    repo,
    works.map(({ commit }) => commit)
  )
  return yield* missingTips(repo.git, head, works)
})
