/** Puts a result on its branch, here and on the remote. It moves no checkout and drops no commit of a person's. */
import type { Publication } from "@reeve/core"
import * as Effect from "effect/Effect"
import { readBranch } from "./branches.ts"
import { explain, refusal } from "./failure.ts"
import { text } from "./git.ts"
import { projectAt, proposePullRequest } from "./github.ts"
import { ownRefs } from "./names.ts"
import { contains, listRefs, readRef, updateRefs } from "./objects.ts"
import { fetchBranch, push, type Remote } from "./remotes.ts"
import { fetchCheckpoints, type Repo, requireCommits, upstream } from "./repositories.ts"

/** A commit of a person's that moving a branch from `tip` to `commit` would drop. */
const droppedCommit = Effect.fnUntraced(function* ({ git, repository }: Repo, tip: string, commit: string) {
  const refs = ownRefs(repository)
  const unknown = yield* text(git, ["rev-list", "-1", tip, "--not", commit, `--glob=${refs}/*`, "--"])
  if (unknown !== "") return unknown
  const [takenIn] = (yield* listRefs(git, `--merged=${tip}`, `--no-merged=${commit}`, `${refs}/taken-in`)).values()
  return takenIn ?? null
})

/** Once a step has merged a person's commits they look like its own, so they are marked while that can be told. */
const markTakenIn = Effect.fnUntraced(function* ({ git, repository }: Repo, tip: string) {
  const refs = ownRefs(repository)
  if ((yield* readRef(git, `${refs}/published/${tip}`)) !== null) return
  yield* updateRefs(git, [`update ${refs}/taken-in/${tip} ${tip}`])
})

/** Whether a branch that is at `tip` has to move. It fails if moving it would drop a commit that Reeve did not make. */
const mustMove = Effect.fnUntraced(function* (repo: Repo, tip: string | null, commit: string, where: string) {
  if (tip === null || tip === commit) return tip === null
  const { git, repository } = repo
  if (yield* contains(git, commit, tip)) return yield* Effect.as(markTakenIn(repo, tip), true)
  yield* fetchCheckpoints(repo)
  const added = yield* droppedCommit(repo, tip, commit)
  if (added === null) return true
  if (yield* contains(git, tip, commit)) return false
  return yield* refusal(
    `The branch ${repository.resultBranch} ${where} has commits that Reeve did not make, ` +
      `such as ${added.slice(0, 12)}. ` +
      `To have them in the result, run \`git merge ${tip}\` in the completion step's folder. ` +
      "To keep them apart, rename that branch. Then retry."
  )
})

const moveBranch = Effect.fnUntraced(function* (repo: Repo, commit: string) {
  const { git, repository } = repo
  const ref = `refs/heads/${repository.resultBranch}`
  const { tip, checkout } = yield* readBranch(git, repository.resultBranch)
  // Each published commit is remembered, so that a later generation knows it for Reeve's own.
  const remember = `update ${ownRefs(repository)}/published/${commit} ${commit}`
  if (!(yield* mustMove(repo, tip, commit, `in ${git.cwd}`))) return yield* updateRefs(git, [remember])
  if (checkout !== null) {
    return yield* refusal(
      `The branch ${repository.resultBranch} is checked out in ${checkout}, and Reeve does not change a checkout. ` +
        "Switch to another branch there, then retry."
    )
  }
  yield* updateRefs(git, [remember, tip === null ? `create ${ref} ${commit}` : `update ${ref} ${commit} ${tip}`])
})

const pushBranch = Effect.fnUntraced(function* (repo: Repo, remote: Remote, commit: string) {
  const { resultBranch } = repo.repository
  const failed = explain(
    `The result is on the branch ${resultBranch} in ${repo.git.cwd}, but could not be pushed to ${remote.address}\n` +
      "Check that git can push there without asking for a password, then retry."
  )
  const tip = yield* failed(fetchBranch(remote, resultBranch))
  if (!(yield* mustMove(repo, tip, commit, `on ${remote.address}`))) return
  yield* failed(push(remote, [{ ref: `refs/heads/${resultBranch}`, from: tip, to: commit }]))
})

export const publish = Effect.fnUntraced(function* (repo: Repo, publication: Publication) {
  const { commit, mode, prUrl } = publication
  const branch = repo.repository.resultBranch
  yield* requireCommits(repo, [commit])
  yield* moveBranch(repo, commit)
  if (mode === "none") return { branch, prUrl }

  const remote = yield* upstream(repo)
  if (remote === null) {
    return yield* refusal(
      `The result is on the branch ${branch}, but ${repo.git.cwd} has no remote "origin" to push it to. ` +
        'Add one with `git remote add origin URL`, or set publish to "none". Then retry.'
    )
  }
  const project = mode === "pullRequest" ? yield* projectAt(repo.host.github, remote.url) : null
  yield* pushBranch(repo, remote, commit)
  return { branch, prUrl: project ? yield* proposePullRequest(repo.host.github, project, publication) : prUrl }
})
