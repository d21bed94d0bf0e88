/** Makes throw-away folders for agents that only read, and sweeps away those that a dead process left. */
import type { Source } from "@reeve/core"
import * as Effect from "effect/Effect"
import { randomUUID } from "node:crypto"
import { existsSync } from "node:fs"
import { readdir } from "node:fs/promises"
import { join } from "node:path"
import { type Call, disk } from "./failure.ts"
import { mergeAll } from "./merges.ts"
import { directiveFolder, ownRefs } from "./names.ts"
import { updateRefs } from "./objects.ts"
import type { Repo } from "./repositories.ts"
import { resolveSources, tipsToMerge } from "./step.ts"
import { addWorktree, fillWorktree, removeWorktree, type Worktree, worktreeAt } from "./worktrees.ts"

/** A restarted container has the process id of the one before it, so the id alone does not say whose a view is. */
const startedAt = Math.round(performance.timeOrigin)

function isOrphan(name: string): boolean {
  const [, pid, started] = /^view_(\d+)_(\d+)_/.exec(name)?.map(Number) ?? []
  if (pid === undefined) return false
  if (pid === process.pid) return started !== startedAt
  try {
    return !process.kill(pid, 0)
  } catch (error) {
    return String(error).includes("ESRCH")
  }
}

/** Keeps a view's commit, which no branch has, from `git gc`. */
const viewRef = ({ repository }: Repo, name: string): string => `${ownRefs(repository)}/views/${name}`

const viewAt = (repo: Repo, name: string): Worktree =>
  worktreeAt(repo, join(directiveFolder(repo.host.dataDir, repo.repository), name))

const removeView = (repo: Repo, name: string): Call<void> =>
  Effect.andThen(updateRefs(repo.git, [`delete ${viewRef(repo, name)}`]), removeWorktree(viewAt(repo, name)))

export const sweepViews = Effect.fnUntraced(function* (repo: Repo) {
  const parent = directiveFolder(repo.host.dataDir, repo.repository)
  const names = existsSync(parent) ? yield* disk(() => readdir(parent)) : []
  for (const name of names.filter(isOrphan)) yield* removeView(repo, name)
})

export const view = Effect.fnUntraced(function* (repo: Repo, sources: ReadonlyArray<Source>) {
  const { baseCommit } = repo.repository
  yield* sweepViews(repo)
  const tips = yield* tipsToMerge(repo, baseCommit, yield* resolveSources(repo, sources))
  const { head } = yield* mergeAll(repo.git, baseCommit, tips, "skip")
  const name = `view_${process.pid}_${startedAt}_${randomUUID().slice(0, 8)}`
  const worktree = viewAt(repo, name)
  yield* Effect.addFinalizer(() => Effect.ignore(removeView(repo, name), { log: "Warn" }))
  yield* addWorktree(repo, worktree, head, null)
  yield* updateRefs(repo.git, [`update ${viewRef(repo, name)} ${head}`])
  yield* fillWorktree(worktree, head)
  return worktree.folder
})
