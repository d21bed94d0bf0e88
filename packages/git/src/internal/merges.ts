/** Merges commits in the object store, without a checkout. A conflict is reported and never settled here. */
import * as Effect from "effect/Effect"
import { failure } from "./failure.ts"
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

export interface Merged {
  readonly clean: boolean
  /** With conflict markers, where there are conflicts. */
  readonly tree: string
  readonly conflicts: ReadonlyArray<RawPath>
  /** The sides of each conflict, as rows for the index. */
  readonly stages: ReadonlyArray<string>
}

export const mergeTrees = Effect.fnUntraced(function* (git: Git, ours: string, theirs: string) {
  // With rename detection for folders, git can report a conflict that lies in no file, which nobody could be shown.
  const plain = { ...git, config: ["merge.directoryRenames=false"] }
  const args = ["merge-tree", "--write-tree", "-z", "--no-messages", "--allow-unrelated-histories", ours, theirs]
  const { code, stdout, stderr } = yield* run(plain, args, { accept: [1] })
  const [tree, ...stages] = splitRaw(stdout)
  if (!tree) return yield* failure(`git merge-tree failed: ${stderr}`, true)
  const conflicts = [...new Set(stages.map((row) => row.slice(row.indexOf("\t") + 1)))]
  return { clean: code === 0, tree, conflicts, stages } satisfies Merged
})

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

/** Merges each tip that merges cleanly, and gives the first that does not. */
export const mergeClean = Effect.fnUntraced(function* (
  git: Git,
  from: string,
  tips: ReadonlyArray<Tip>,
  onConflict: "stop" | "skip",
  commit: (
    git: Git,
    tree: string,
    parents: [string, string],
    message: string
  ) => ReturnType<typeof makeCommit> = makeCommit
) {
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
