/** Tells what a step changed and what an interrupted run left. It takes no lock and moves nothing. */
import { type Changes, type FileChange, noChanges, type Remains } from "@reeve/core"
import * as Effect from "effect/Effect"
import { type Checkpoint, latestCheckpoint, localCheckpoint, subjectOf } from "./checkpoints.ts"
import { type Git, run, text } from "./git.ts"
import { changedPaths, contains } from "./objects.ts"
import { requireCommits } from "./repositories.ts"
import { privatePaths, status, visibleChanges } from "./snapshot.ts"
import { asCommit, currentState, heldNotes, type Step } from "./step.ts"

const maxPatchBytes = 4 * 1024 * 1024

const statuses: Record<string, FileChange["status"]> = { A: "added", D: "deleted", R: "renamed" }

/** Reads `--raw --numstat -z`, which lists the files once for their statuses and again, in order, for their counts. */
function parseFiles(output: string): Array<FileChange> {
  const fields = output.split("\0").values()
  const next = (): string => fields.next().value ?? ""
  const named: Array<Pick<FileChange, "path" | "status" | "previousPath">> = []
  let field = next()
  for (; field.startsWith(":"); field = next()) {
    const status = statuses[field.charAt(field.lastIndexOf(" ") + 1)] ?? "modified"
    const previousPath = status === "renamed" ? next() : null
    named.push({ path: next(), status, previousPath })
  }
  return named.map((file) => {
    const [additions = null, deletions = null] = field
      .split("\t", 2)
      .map((count) => (count === "-" ? null : Number(count)))
    for (let skip = file.status === "renamed" ? 3 : 1; skip > 0; skip--) field = next()
    return { ...file, additions, deletions }
  })
}

const diff = Effect.fnUntraced(function* (git: Git, from: string, to: string) {
  if (from === to) return { ...noChanges, from, to } satisfies Changes
  const args = ["diff-tree", "-r", "--find-renames", "--ignore-submodules=none", from, to]
  const files = parseFiles(yield* text(git, [...args, "--raw", "--numstat", "-z"]))
  const { stdout } = yield* run(git, [...args, "--patch"], { maxBytes: maxPatchBytes })
  const truncated = stdout.length > maxPatchBytes
  const end = truncated ? stdout.lastIndexOf("\n", maxPatchBytes - 1) + 1 : stdout.length
  return { from, to, files, patch: stdout.toString("utf8", 0, end), truncated } satisfies Changes
})

/** Where the step stood, without its own work, when it made the commit. */
const startOf = Effect.fnUntraced(function* (git: Git, { starts, head, merge }: Checkpoint, commit: string) {
  if (commit === head && merge === null) return starts[0].from
  for (const { at, from } of starts) if (yield* contains(git, commit, at)) return from
  // The commit lacks some of the sources, so only what it adds to those that it has is the step's own.
  return (yield* text(git, ["merge-base", commit, starts[0].from], { accept: [1] })) || starts[0].from
})

export const changes = Effect.fnUntraced(function* (step: Step, commit: string | null, from: "start" | "base") {
  const { repo } = step
  if (commit !== null && from === "base") {
    yield* requireCommits(repo, [commit])
    return yield* diff(repo.git, repo.repository.baseCommit, commit)
  }
  const saved = yield* latestCheckpoint(repo, step.place)
  if (commit !== null && commit !== saved?.head) yield* requireCommits(repo, [commit])
  if (saved === null || (commit === null && saved.removed)) return noChanges
  const to = commit ?? (yield* asCommit(step, yield* currentState(step, saved)))
  return yield* diff(repo.git, from === "base" ? repo.repository.baseCommit : yield* startOf(repo.git, saved, to), to)
})

const describeFolder = Effect.fnUntraced(function* (step: Step, saved: Checkpoint) {
  const notes = yield* heldNotes(step, saved)
  // Without a folder, the next run finds what the checkpoint has.
  if (notes === null) {
    return {
      branch: step.branch,
      uncommittedChanges: (yield* changedPaths(step.repo.git, saved.tip, saved.tree)).length
    }
  }
  const found = yield* status(step.worktree.git)
  const visible = visibleChanges(step.worktree.folder, found, privatePaths(saved, notes), notes)
  return { branch: found.branch, uncommittedChanges: new Set(visible.map(({ path }) => path)).size }
})

export const nothingKnown: Remains = { branch: null, uncommittedChanges: null, checkpoint: null }

export const inspect = Effect.fnUntraced(function* (step: Step) {
  const { repo, place } = step
  const saved = yield* latestCheckpoint(repo, place).pipe(
    Effect.catch((error) =>
      Effect.filterOrFail(
        localCheckpoint(repo, place),
        (local) => local !== null,
        () => error
      )
    )
  )
  if (saved === null) return { ...nothingKnown, checkpoint: "none" } satisfies Remains
  const folder = yield* Effect.orElseSucceed(describeFolder(step, saved), () => nothingKnown)
  if (!saved.worked) return { ...folder, checkpoint: "none" } satisfies Remains
  const seconds = Number(yield* text(repo.git, ["log", "-1", "--format=%ct", saved.id, "--"]))
  const checkpoint = { time: new Date(seconds * 1000).toISOString(), subject: subjectOf(place), commit: saved.id }
  return { ...folder, checkpoint } satisfies Remains
})
