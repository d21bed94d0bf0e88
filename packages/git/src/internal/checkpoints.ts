/**
 * A step's checkpoint: one commit, on a ref of its own, from which any machine can rebuild the step's folder. Its tree
 * is the folder's files, its message holds the step's state, and its parents keep every commit that the state names.
 * No branch ever contains it.
 */
import type { Place } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { type Call, explain, failure, refusal } from "./failure.ts"
import { type Git, text } from "./git.ts"
import { checkpointRef, oneLine, stepBranch } from "./names.ts"
import { makeCommit } from "./objects.ts"
import { fetchCommit, push, type Remote, remoteRefs, type Update } from "./remotes.ts"
import { checkpointRemote, type Repo } from "./repositories.ts"

const Strings = Schema.Array(Schema.String)

const Start = Schema.Struct({
  /** The commit at which the step came to hold its sources. */
  at: Schema.String,
  /** The base with those sources and none of the step's own work. */
  from: Schema.String
})
export type Start = typeof Start.Type

const State = Schema.Struct({
  /** The folder that works on the step. Each change of folder raises `epoch`, and each checkpoint `sequence`. */
  holder: Schema.NullOr(Schema.String),
  epoch: Schema.Int,
  sequence: Schema.Int,
  /** The last commit that Reeve made or accepted. */
  head: Schema.String,
  /** `head` with the agent's own commits. */
  tip: Schema.String,
  /** The folder's files. */
  tree: Schema.String,
  /** False when the files are known to be those of `tip`. */
  dirty: Schema.Boolean,
  /** Commits of the step's branch that the agent walked away from. The next commit merges them. */
  strays: Strings,
  /** Newest first. There are several when sources were added after the work began. */
  starts: Schema.NonEmptyArray(Start),
  /** A digest of the sources, once all are merged. */
  sources: Schema.NullOr(Schema.String),
  /** A merge into `head` that waits for an agent. It is `own` when both sides are this step's work. */
  merge: Schema.NullOr(
    Schema.Struct({ name: Schema.String, commit: Schema.String, files: Strings, own: Schema.Boolean })
  ),
  /** The files that were copied in. */
  copied: Strings,
  /** False until an agent's work has been saved. */
  worked: Schema.Boolean,
  /** True once clean-up has removed the folder and the branch. */
  removed: Schema.Boolean
})
export type State = typeof State.Type

export interface Checkpoint extends State {
  readonly id: string
}

const StateJson = Schema.fromJsonString(State)

export const subjectOf = (place: Place): string => `Checkpoint of ${oneLine(place.stepName)}`

/** Makes the commit, and leaves moving the ref to the caller. */
export function makeCheckpoint(git: Git, place: Place, state: State): Call<Checkpoint> {
  const next = { ...state, sequence: state.sequence + 1 }
  const { tip, head, strays, starts, merge } = next
  const parents = [tip, head, ...strays, ...starts.flatMap(({ at, from }) => [at, from]), merge?.commit ?? tip]
  const message = `${subjectOf(place)}\n\n${Schema.encodeSync(StateJson)(next)}`
  return Effect.map(makeCommit(git, next.tree, parents, message), (id) => ({ ...next, id }))
}

const read = Effect.fnUntraced(function* (git: Git, revision: string) {
  const found = yield* text(git, ["log", "-1", "--ignore-missing", "--format=%H %b", revision, "--"])
  if (found === "") return null
  const space = found.indexOf(" ")
  const state = yield* Schema.decodeEffect(StateJson)(found.slice(space)).pipe(
    Effect.mapError(() => refusal(`${revision} is not a checkpoint that this version of Reeve can read.`))
  )
  return { ...state, id: found.slice(0, space) } satisfies Checkpoint
})

export const localCheckpoint = (repo: Repo, place: Place): Call<Checkpoint | null> =>
  read(repo.git, checkpointRef(place))

const readRemote = Effect.fnUntraced(function* (remote: Remote, place: Place, local: Checkpoint | null) {
  const branchRef = `refs/heads/${stepBranch(place)}`
  const refs = yield* remoteRefs(remote, checkpointRef(place), branchRef)
  const id = refs.get(checkpointRef(place))
  const branch = { ref: branchRef, from: refs.get(branchRef) ?? null }
  if (id === undefined || id === local?.id) return { branch, theirs: id === undefined ? null : local }
  yield* fetchCommit(remote, id)
  return { branch, theirs: yield* read(remote.git, id) }
})

/** Two folders that took a step over from the same checkpoint are equal in epoch. The one that pushed first wins. */
const supersedes = (theirs: Checkpoint, ours: Checkpoint): boolean =>
  theirs.epoch === ours.epoch
    ? theirs.holder !== ours.holder || theirs.sequence > ours.sequence
    : theirs.epoch > ours.epoch

/** The step's latest checkpoint on any machine. */
export const latestCheckpoint = Effect.fnUntraced(function* (repo: Repo, place: Place) {
  const local = yield* localCheckpoint(repo, place)
  const remote = checkpointRemote(repo.host, repo)
  if (remote === null) return local
  const { theirs } = yield* readRemote(remote, place, local).pipe(explain("Could not read the checkpoint remote."))
  return theirs !== null && (local === null || supersedes(theirs, local)) ? theirs : local
})

/** Pushes the checkpoint and the step's branch, unless another machine has gone further. */
export const share = Effect.fnUntraced(function* (repo: Repo, place: Place, ours: Checkpoint) {
  const remote = checkpointRemote(repo.host, repo)
  if (remote === null) return
  const { branch, theirs } = yield* readRemote(remote, place, ours)
  if (theirs?.id === ours.id) return
  if (theirs !== null && supersedes(theirs, ours)) {
    return yield* failure(`Another machine has taken over the step "${place.stepName}".`, true)
  }
  const updates: Array<Update> = [{ ref: checkpointRef(place), from: theirs?.id ?? null, to: ours.id }]
  // The branch is pushed at `tip`, which holds no copied file, and is left alone once a person has pushed to it.
  const to = ours.removed ? null : ours.tip
  if (branch.from !== to && (branch.from === null || branch.from === theirs?.tip)) updates.push({ ...branch, to })
  yield* push(remote, updates)
}, explain("The work is saved on this machine, but could not be pushed to the checkpoint remote."))
