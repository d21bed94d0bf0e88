/** Commits a step's folder, and merges other work into it. A conflict is left in the folder for an agent. */
import type { Committed } from "@reeve/core"
import * as Effect from "effect/Effect"
import { type Capture, capture, workMessage } from "./capture.ts"
import type { Start, State } from "./checkpoints.ts"
import { moveTo, save } from "./folder.ts"
import type { Git } from "./git.ts"
import { mergeAll, mergeMessage, mergeTrees, missingTips, type Tip, type Work } from "./merges.ts"
import { changedPaths, contains, makeCommit, overlay, readFiles, treeOf } from "./objects.ts"
import { type RawPath, toText } from "./paths.ts"
import { type Held, ownWork, type Step } from "./step.ts"

/** Where the step starts from, now that `head` holds these sources too. */
const startsWith = Effect.fnUntraced(function* (git: Git, before: State, head: string, sources: ReadonlyArray<Work>) {
  const [latest, ...earlier] = before.starts
  if (sources.length === 0) return before.starts
  if (latest.from === before.head) return [{ at: head, from: head }, ...earlier] satisfies [Start, ...Array<Start>]
  let { from } = latest
  for (const { name, commit } of sources) {
    const merged = yield* mergeTrees(git, from, commit)
    // Where the sources conflict with each other, their sum is whatever the agent made of them.
    const tree = merged.clean ? merged.tree : yield* overlay(git, merged.tree, merged.conflicts, head)
    from = yield* makeCommit(git, tree, [from, commit], mergeMessage(name))
  }
  return [{ at: head, from }, ...before.starts] satisfies [Start, ...Array<Start>]
})

/** Merges the tips into a state that has nothing uncommitted, as far as the first conflict. */
export const mergeInto = Effect.fnUntraced(function* (git: Git, state: State, tips: ReadonlyArray<Tip>, own: boolean) {
  if (tips.length === 0) return state
  const { head, merged, conflict } = yield* mergeAll(git, state.head, tips, "stop")
  const next: State = { ...state, head, tip: head, starts: yield* startsWith(git, state, head, own ? [] : merged) }
  if (conflict === null) return { ...next, tree: yield* treeOf(git, head) } satisfies State
  const { tip, result } = conflict
  const merge = { name: tip.name, commit: tip.commit, files: result.conflicts, own }
  const strays = own ? tips.slice(merged.length + 1).map(({ commit }) => commit) : []
  return { ...next, tree: result.tree, dirty: true, merge, strays } satisfies State
})

const markersIn = (content = ""): Array<string> => content.match(/^(([<>|])\2{6,}( .*)?|={7})$/gm) ?? []

/** The files of the conflict on which no decision has been made. */
const unresolvedFiles = Effect.fnUntraced(function* (git: Git, { state, snapshot, abandoned }: Capture) {
  const { merge, head, tree } = state
  if (merge && abandoned) return merge.files
  const unstaged = new Set(snapshot.changes.filter(({ kind }) => kind === "unmerged").map(({ path }) => path))
  const files = [...new Set([...(merge?.files ?? []), ...unstaged])]
  if (files.length === 0) return files

  // A conflict in a binary or a deleted file has no markers. Only editing or staging the file shows a decision.
  const presented = merge ? (yield* mergeTrees(git, head, merge.commit)).tree : state.tip
  const edited = new Set(yield* changedPaths(git, presented, tree))
  const [now, ours, theirs] = yield* Effect.forEach([tree, head, merge?.commit ?? head], (side) =>
    readFiles(git, side, files)
  )
  // A line that either side already had, as a page about git might, is no marker.
  const hasMarkers = (path: RawPath): boolean => {
    const known = new Set([...markersIn(ours?.get(path)), ...markersIn(theirs?.get(path))])
    return markersIn(now?.get(path)).some((line) => !known.has(line))
  }
  return files.filter((path) => hasMarkers(path) || (unstaged.has(path) && !edited.has(path)))
})

/** The state once the files are committed. It has a new conflict if the agent's history had parted from the step's. */
export const committed = Effect.fnUntraced(function* (step: Step, state: State, message: string, saved: State = state) {
  const git = step.worktree.shared
  const { merge, tip, tree } = state
  const tipTree = saved.tip === tip && !saved.dirty ? Effect.succeed(saved.tree) : treeOf(git, tip)
  const parents = merge && !(yield* contains(git, tip, merge.commit)) ? [tip, merge.commit] : [tip]
  const isNew = parents.length > 1 || (state.dirty && (yield* tipTree) !== tree)
  const head = isNew
    ? yield* makeCommit(git, tree, parents, /[^\s\0]/.test(message) ? message : workMessage(step))
    : tip
  const starts = yield* startsWith(git, state, head, merge && !merge.own ? [merge] : [])
  const next: State = { ...state, head, tip: head, dirty: false, merge: null, strays: [], starts }
  return yield* mergeInto(git, next, yield* missingTips(git, head, ownWork(step, state)), true)
})

export const commit = Effect.fnUntraced(function* (step: Step, held: Held, message: string) {
  const git = step.worktree.shared
  const unresolved = (files: ReadonlyArray<RawPath>): Committed => ({ type: "unresolved", files: files.map(toText) })
  const seen = yield* capture(step, held.saved, held.notes)
  const open = yield* unresolvedFiles(git, seen)
  if (open.length > 0) return { saved: (yield* save(step, held)).saved, outcome: unresolved(open) }

  const next = yield* committed(step, seen.state, message, held.saved)
  const worked = next.worked || next.head !== held.saved.head
  const { saved } = yield* moveTo(step, held.notes, seen.snapshot, { ...next, worked }, seen.theirs)
  if (saved.merge) return { saved, outcome: unresolved(saved.merge.files) }
  const files = (yield* changedPaths(git, held.saved.head, saved.head)).map(toText)
  return { saved, outcome: { type: "committed", commit: saved.head, files } satisfies Committed }
}, Effect.scoped)
