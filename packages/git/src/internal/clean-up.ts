/** Removes the folders and branches whose work is provably in a result that is itself safe. In doubt it keeps them. */
import type { Cleanup, CleanupReport } from "@reeve/core"
import * as Effect from "effect/Effect"
import { existsSync } from "node:fs"
import { rmdir } from "node:fs/promises"
import { readBranch } from "./branches.ts"
import { filesAsCommit } from "./capture.ts"
import { latestCheckpoint, share, type State } from "./checkpoints.ts"
import { ownBranches } from "./copied-refs.ts"
import { type Call, disk } from "./failure.ts"
import { checkpoint, record, rescue, withBranch } from "./folder.ts"
import { type Git, lines } from "./git.ts"
import { mergeTrees } from "./merges.ts"
import { directiveFolder, folderRefs } from "./names.ts"
import { notesFile, readNotes, writeNotes } from "./notes.ts"
import { changedPaths, contains, listRefs, listTree, submoduleMode, treeOf, updateRefs } from "./objects.ts"
import { onDisk, removeAll, toText } from "./paths.ts"
import { fetchBranch } from "./remotes.ts"
import { type Repo, requireCommits, upstream } from "./repositories.ts"
import { snapshot, status } from "./snapshot.ts"
import { heldNotes, isWhole, type Step, stepOf } from "./step.ts"
import { sweepViews } from "./view.ts"
import { hasGitFolder, removeWorktree } from "./worktrees.ts"

const maxSquashCandidates = 200

/** True when merging the work into the target would change nothing. */
const holdsWork = Effect.fnUntraced(function* (git: Git, target: string, work: string) {
  if (yield* contains(git, target, work)) return true
  const { clean, tree } = yield* mergeTrees(git, target, work)
  return clean && tree === (yield* treeOf(git, target))
})

/** Whether the branch holds the result, or did at some commit, as after a squash merge that later work built on. */
const tookIn = Effect.fnUntraced(function* ({ git, repository }: Repo, tip: string, result: string) {
  if (yield* holdsWork(git, tip, result)) return true
  const paths = (yield* changedPaths(git, repository.baseCommit, result)).slice(0, 100).map(toText)
  const range = [tip, `^${repository.baseCommit}`]
  const candidates = yield* lines(git, ["rev-list", "--reverse", ...range, "--", ...paths])
  for (const commit of candidates.slice(0, maxSquashCandidates)) if (yield* holdsWork(git, commit, result)) return true
  return false
})

/** Whether the result outlives its steps: on its own branch or in the base branch, here or on the remote. */
const isSafe = Effect.fnUntraced(function* (repo: Repo, result: string) {
  const { resultBranch, baseBranch } = repo.repository
  const branches = baseBranch === null ? [resultBranch] : [resultBranch, baseBranch]
  yield* requireCommits(repo, [result])
  const local = yield* listRefs(repo.git, ...branches.map((branch) => `refs/heads/${branch}`))
  for (const tip of local.values()) if (yield* contains(repo.git, tip, result)) return true
  for (const tip of local.values()) if (yield* tookIn(repo, tip, result)) return true
  const remote = yield* upstream(repo)
  for (const branch of remote ? branches : []) {
    const tip = remote && (yield* Effect.orElseSucceed(fetchBranch(remote, branch), () => null))
    if (tip !== null && (yield* tookIn(repo, tip, result))) return true
  }
  return false
})

/** A submodule's files and commits exist only in the step's folder, where no checkpoint reaches them. */
const hasSubmoduleWork = Effect.fnUntraced(function* ({ worktree, place }: Step, state: State) {
  const { git, folder } = worktree
  const filled = [...(yield* listTree(git, state.tree))]
    .filter(([path, { mode }]) => mode === submoduleMode && existsSync(onDisk(folder, `${path}/.git`)))
    .map(([path]) => path)
  if (filled.length === 0) return false
  const moved = yield* changedPaths(git, place.repository.baseCommit, state.tree)
  const dirty = (yield* status(git, "--ignore-submodules=none")).changes.map(({ path }) => path)
  return filled.some((path) => moved.includes(path) || dirty.includes(path))
})

/** Why the folder must stay for its stash or another of its branches, which no checkpoint reaches. */
const workAside = Effect.fnUntraced(function* ({ worktree, branch }: Step, target: string) {
  if (!hasGitFolder(worktree)) return null
  for (const [ref, tip] of yield* ownBranches(worktree.bare, worktree.gitDir)) {
    if (ref === "refs/stash") return "It has stashed work."
    if (ref === `refs/heads/${branch}` || (yield* holdsWork(worktree.bare, target, tip))) continue
    return `Its folder has a branch ${ref.slice("refs/heads/".length)} with work that is not in the result.`
  }
  return null
})

const remove = Effect.fnUntraced(function* (step: Step, state: State, branchTip: string | null) {
  const { folder } = step.worktree
  const notes = yield* readNotes(folder)
  if (notes) yield* writeNotes(folder, { ...notes, whole: false })
  yield* removeWorktree(step.worktree)
  const refs = yield* listRefs(step.repo.git, folderRefs(step.place))
  if (branchTip) refs.set(`refs/heads/${step.branch}`, branchTip)
  const deletions = [...refs].map(([ref, commit]) => `delete ${ref} ${commit}`)
  yield* updateRefs(step.repo.git, deletions)
  // The checkpoint stays: later generations build on the step's commit, and its diff needs its start.
  const saved = yield* record(step, { ...state, holder: null, epoch: state.epoch + 1, removed: true })
  yield* removeAll([notesFile(folder)])
  yield* share(step.repo, step.place, saved)
})

interface Proof {
  /** The commit that must hold a step's work. */
  readonly target: string
  /** Why a step whose work is not there stays. */
  readonly otherwise: string
}

/** Gives the reason for keeping the step's workspace, or says that it was removed or that there is none. */
const cleanStep = Effect.fnUntraced(function* (step: Step, proof: Proof) {
  const { repo, worktree } = step
  const found = yield* latestCheckpoint(repo, step.place)
  const notes = yield* readNotes(worktree.folder)
  const before = yield* readBranch(repo.git, step.branch)
  const hasFiles = existsSync(worktree.folder) && notes?.whole !== false
  if (hasFiles && (found === null || !isWhole(step, notes))) {
    return { reason: `Git no longer knows its folder, ${worktree.folder}, so its work cannot be compared.` }
  }
  if (found === null || (found.removed && !hasFiles && !hasGitFolder(worktree) && before.tip === null)) {
    if (notes) yield* Effect.andThen(removeWorktree(worktree), removeAll([notesFile(worktree.folder)]))
    if (found) yield* share(repo, step.place, found)
    return "absent"
  }

  const held = yield* heldNotes(step, found)
  const state = held
    ? yield* checkpoint(step, { saved: found, notes: held })
    : yield* withBranch(step, found, before.tip, notes)
  if (state.merge) return { reason: "It is in the middle of a merge." }
  for (const work of [yield* filesAsCommit(step, state), ...state.strays]) {
    if (yield* holdsWork(repo.git, proof.target, work)) continue
    const uncommitted = work !== state.tip && !state.strays.includes(work)
    return { reason: uncommitted ? "It has uncommitted work, which is saved in its checkpoint." : proof.otherwise }
  }
  // The checkpoint may have moved the branch. Anywhere else, it holds a commit that was not compared.
  const { tip, checkout } = yield* readBranch(repo.git, step.branch)
  if (checkout !== null) return { reason: `Its branch is checked out in ${checkout}.` }
  if (tip !== before.tip && tip !== state.tip) return { reason: "Its branch moved during the clean-up." }
  const aside = yield* workAside(step, proof.target)
  if (aside !== null) return { reason: aside }
  if (hasFiles && (yield* hasSubmoduleWork(step, state))) return { reason: "It has work inside a submodule." }
  if (notes && hasFiles && !held) yield* rescue(step, yield* snapshot(worktree, state, notes), notes.tree, state.tree)
  yield* remove(step, state, tip)
  return "removed"
}, Effect.scoped)

const proofFor = (repo: Repo, result: string | null): Call<Proof> => {
  const { baseCommit, resultBranch } = repo.repository
  if (result === null) {
    return Effect.succeed({ target: baseCommit, otherwise: "There is no result yet to hold its work." })
  }
  return Effect.map(isSafe(repo, result), (safe) =>
    safe
      ? { target: result, otherwise: "Its work is not in the result." }
      : { target: baseCommit, otherwise: `The result is neither on ${resultBranch} nor merged into the base branch.` }
  )
}

export const cleanUp = Effect.fnUntraced(function* (repo: Repo, { result, steps }: Cleanup) {
  const proof = yield* proofFor(repo, result)
  yield* sweepViews(repo)
  const removed: Array<string> = []
  const kept: Array<CleanupReport["kept"][number]> = []
  for (const { keep, ...named } of steps) {
    const step = stepOf(repo, named)
    const outcome =
      keep !== null
        ? { reason: keep }
        : yield* cleanStep(step, proof).pipe(
            repo.host.exclusive(step.worktree.folder),
            Effect.catch((error) => Effect.succeed({ reason: error.message }))
          )
    if (outcome === "removed") removed.push(named.stepName)
    else if (outcome !== "absent") kept.push({ name: named.stepName, reason: outcome.reason })
  }
  // This succeeds only once the folder is empty.
  yield* Effect.ignore(disk(() => rmdir(directiveFolder(repo.host.dataDir, repo.repository))))
  return { deleted: removed.length, removed, kept } satisfies CleanupReport
})
