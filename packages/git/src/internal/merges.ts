/** Merges commits in the object store, without a checkout. A conflict is reported and never settled here. */
import type { WorkspaceError } from "@reeve/core"
import * as Effect from "effect/Effect"
import { type Call, failure } from "./failure.ts"
import { asLines, type Git, lines, run } from "./git.ts"
import { oneLine } from "./names.ts"
import { makeCommit } from "./objects.ts"
import { type RawPath, splitRaw } from "./paths.ts"

/** Work to merge, under the name that people know it by. */
export interface Work {
  readonly name: string
  readonly commit: string
}

export interface Tip extends Work {
  /** True when it already contains the commit that it is to be merged into. */
  readonly ahead: boolean
}

interface Merged {
  readonly clean: boolean
  /** With conflict markers, where there are conflicts. */
  readonly tree: string
  readonly conflicts: ReadonlyArray<RawPath>
  /** The sides of each conflict, as rows for the index. */
  readonly stages: ReadonlyArray<string>
}

const mergeOnce = Effect.fnUntraced(function* (git: Git, ours: string, theirs: string) {
  const args = ["merge-tree", "--write-tree", "-z", "--no-messages", "--allow-unrelated-histories", ours, theirs]
  const { code, stdout, stderr } = yield* run(git, args, { accept: [1] })
  const [tree, ...stages] = splitRaw(stdout)
  if (!tree) return yield* failure(`git merge-tree failed: ${stderr}`, true)
  const conflicts = [...new Set(stages.map((row) => row.slice(row.indexOf("\t") + 1)))]
  return { clean: code === 0, tree, conflicts, stages } satisfies Merged
})

/** A folder that one side split up is a conflict in no file, which nobody could resolve. New files then stay in it. */
export const mergeTrees = (git: Git, ours: string, theirs: string): Call<Merged> =>
  Effect.flatMap(mergeOnce(git, ours, theirs), (merged) =>
    merged.clean || merged.conflicts.length > 0
      ? Effect.succeed(merged)
      : mergeOnce({ ...git, config: ["merge.directoryRenames=false"] }, ours, theirs)
  )

/** The work that `head` lacks, less any that the rest contains, in the order given. One walk serves any number. */
export const missingTips = Effect.fnUntraced(function* (git: Git, head: string, works: ReadonlyArray<Work>) {
  const tips: Array<Tip> = []
  if (works.length === 0) return tips
  const input = asLines([`^${head}`, ...works.map(({ commit }) => commit)])
  const unmerged = new Set<string>()
  const ahead = new Set([head])
  for (const row of yield* lines(git, ["rev-list", "--parents", "--topo-order", "--reverse", "--stdin"], { input })) {
    const [commit = "", ...parents] = row.split(" ")
    unmerged.add(commit)
    for (const parent of parents) unmerged.delete(parent)
    if (parents.some((parent) => ahead.has(parent))) ahead.add(commit)
  }
  for (const work of works) if (unmerged.delete(work.commit)) tips.push({ ...work, ahead: ahead.has(work.commit) })
  return tips
})

export const mergeMessage = (name: string): string => `Merge ${oneLine(name)}`

type Commit = (git: Git, tree: string, parents: [string, string], message: string) => Call<string>

interface Progress {
  readonly head: string
  /** The tips that `head` now contains. */
  readonly merged: ReadonlyArray<Tip>
  readonly conflict: { readonly tip: Tip; readonly result: Merged } | null
}

/** Merges the tips one by one. */
export const mergeEach = Effect.fnUntraced(function* (
  git: Git,
  from: string,
  tips: ReadonlyArray<Tip>,
  onConflict: "stop" | "skip",
  commit: Commit = makeCommit
): Effect.fn.Return<Progress, WorkspaceError> {
  let head = from
  const merged: Array<Tip> = []
  for (const tip of tips) {
    if (head === from && tip.ahead) head = tip.commit
    else {
      const result = yield* mergeTrees(git, head, tip.commit)
      if (!result.clean && onConflict === "stop") return { head, merged, conflict: { tip, result } }
      if (!result.clean) continue
      head = yield* commit(git, result.tree, [head, tip.commit], mergeMessage(tip.name))
    }
    merged.push(tip)
  }
  return { head, merged, conflict: null }
})

const groupSize = 32

/** Merges the tips with each other, and then their sum into `head`. Null if anything conflicts. */
const mergeGroup = Effect.fnUntraced(function* (git: Git, head: string, [first, ...rest]: ReadonlyArray<Tip>) {
  if (first === undefined) return head
  const sum = yield* mergeEach(git, first.commit, rest, "stop")
  if (sum.conflict) return null
  const tip = { name: `${first.name} and ${rest.length} more`, commit: sum.head, ahead: false }
  const whole = yield* mergeEach(git, head, [tip], "stop")
  return whole.conflict ? null : whole.head
})

/**
 * Merges any number of tips. Each merge walks all the history that was merged before it, so after the first few they go
 * in groups. A group with a conflict is merged one by one, which finds the tip to name.
 */
export const mergeAll = Effect.fnUntraced(function* (
  git: Git,
  from: string,
  tips: ReadonlyArray<Tip>,
  onConflict: "stop" | "skip"
): Effect.fn.Return<Progress, WorkspaceError> {
  let { head, merged, conflict } = yield* mergeEach(git, from, tips.slice(0, groupSize), onConflict)
  for (let start = groupSize; start < tips.length && conflict === null; start += groupSize) {
    const group = tips.slice(start, start + groupSize).map((tip) => ({ ...tip, ahead: false }))
    const sum = yield* mergeGroup(git, head, group)
    const next =
      sum === null ? yield* mergeEach(git, head, group, onConflict) : { head: sum, merged: group, conflict: null }
    head = next.head
    merged = [...merged, ...next.merged]
    conflict = next.conflict
  }
  return { head, merged, conflict }
})
