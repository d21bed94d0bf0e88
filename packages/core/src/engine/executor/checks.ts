/** Runs a step's checks on its commit, and finds what a repository can be checked with. */
import * as Effect from "effect/Effect"
import { detect, filesToRead } from "../../machines/verification/detect.ts"
import { filesToCompare, findWeakening } from "../../machines/verification/weakening.ts"
import type { WorkspaceError } from "../../model/errors.ts"
import type { Place, Repository } from "../../model/repository.ts"
import type { RunResult } from "../../model/results.ts"
import type { Detected, VerifierDefinition } from "../../model/verifier.ts"
import type { CheckTask } from "../../ports/Executor.ts"
import type { WorkspaceService } from "../../ports/Workspace.ts"
import { type Job, preparationOf, runCommand } from "./commands.ts"
import { needWorkspace } from "./Ports.ts"

export const detectIn = Effect.fnUntraced(function* (
  workspace: WorkspaceService,
  repository: Repository
): Effect.fn.Return<Detected, WorkspaceError> {
  const paths = yield* workspace.listFiles(repository, repository.baseCommit)
  return detect(paths, yield* workspace.readFiles(repository, repository.baseCommit, filesToRead(paths)))
})

const guard = Effect.fnUntraced(function* (
  workspace: WorkspaceService,
  place: Place,
  commit: string,
  verifiers: ReadonlyArray<VerifierDefinition>
) {
  const changes = yield* workspace.changes(place, commit, "start")
  if (changes.from === null || changes.files.length === 0) return []
  const paths = filesToCompare(changes, verifiers)
  const before = yield* workspace.readFiles(place.repository, changes.from, paths)
  const after = yield* workspace.readFiles(place.repository, commit, paths)
  return findWeakening({ changes, verifiers, before, after })
})

export const runChecks = Effect.fnUntraced(function* (
  job: Job,
  { verifiers, guarded, site, commit, summary }: CheckTask
): Effect.fn.Return<RunResult, WorkspaceError> {
  const runAll = (folder: string | null): Effect.Effect<RunResult & { type: "checked" }> =>
    Effect.forEach(verifiers, ({ id, name, command, workingDirectory, environment, timeoutSeconds }) => {
      const check = {
        name,
        command: command ?? "",
        folder,
        commit,
        summary,
        workingDirectory,
        environment,
        timeoutSeconds
      }
      return Effect.map(runCommand(job, check), (result) => ({ verifierId: id, ...result }))
    }).pipe(Effect.map((results) => ({ type: "checked", results, weakening: [] })))
  if (site === null || commit === null) return yield* runAll(null)

  const workspace = yield* needWorkspace(job.ports.workspace)
  const weakening = guarded ? yield* guard(workspace, site.place, commit, guarded) : []
  if (verifiers.length === 0) return { type: "checked", results: [], weakening }
  const checked = yield* Effect.scoped(Effect.flatMap(workspace.checkout(preparationOf(job, site), commit), runAll))
  return { ...checked, weakening }
})
