/** A `Workspace` in memory. A commit is a record of files, and a conflict is two sides that changed one file. */
import { type Place, type Preparation, type Publication, Workspace, WorkspaceError } from "@reeve/core"
import type { AgentFunction, VerifierFunction } from "@reeve/core/promise"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"

type Files = Record<string, string>

interface Folder {
  files: Files
  start: string
  head: string
  merged: Set<string>
  conflict: { source: string; files: Array<string> } | null
  checkpoints: number
  setUpKey?: string | undefined
}

const marker = "<<<<<<<"

const differing = (one: Files, other: Files) =>
  Object.keys({ ...one, ...other }).filter((path) => one[path] !== other[path])

export function fakeRepository(base: Files = {}) {
  const commits = new Map([["c0", { files: base, parents: [] as Array<string> }]])
  const folders = new Map<string, Folder>()
  const published: Array<Publication> = []
  const filesAt = (commit: string) => commits.get(commit)!.files
  const folderOf = ({ stepId }: Pick<Place, "stepId">) => folders.get(stepId)!
  const history = (commit: string): Array<string> => [commit, ...commits.get(commit)!.parents.flatMap(history)]

  function save(folder: Folder) {
    const commit = `c${commits.size}`
    commits.set(commit, { files: { ...folder.files }, parents: [folder.head, ...folder.merged] })
    return (folder.head = commit)
  }

  function merge(folder: Folder, commit: string, source: string) {
    const ours = new Set(history(folder.head))
    const common = history(commit).filter((one) => ours.has(one))
    const [ancestor, theirs] = [filesAt(`c${Math.max(...common.map((id) => Number(id.slice(1))))}`), filesAt(commit)]
    const files = differing(ancestor, theirs).filter((path) => {
      const clashes = folder.files[path] !== ancestor[path] && folder.files[path] !== theirs[path]
      if (theirs[path] === undefined) delete folder.files[path]
      else folder.files[path] = clashes ? marker : theirs[path]
      return clashes
    })
    folder.merged.add(commit)
    if (files.length > 0) folder.conflict = { source, files }
    else folder.start = save(folder)
  }

  const prepare = Effect.fnUntraced(function* ({ place, sources, setUp }: Preparation) {
    const isNew = !folders.has(place.stepId)
    const fresh = { start: "c0", head: "c0", conflict: null, checkpoints: 0 }
    if (isNew) folders.set(place.stepId, { files: { ...base }, merged: new Set(), ...fresh })
    const folder = folderOf(place)
    for (const source of sources) {
      const commit = source.commit ?? (folders.has(source.stepId) ? save(folderOf(source)) : "c0")
      if (folder.conflict === null && !folder.merged.has(commit)) merge(folder, commit, source.stepName)
    }
    if (setUp && folder.setUpKey !== setUp.key) yield* setUp.run(place.stepId)
    folder.setUpKey = setUp?.key
    return { folder: place.stepId, conflict: folder.conflict }
  })

  const workspace = Layer.succeed(Workspace, {
    open: ({ directiveId, localPath: path }) =>
      path === "/repo"
        ? Effect.succeed({ directiveId, path, url: null, baseBranch: "main", baseCommit: "c0", resultBranch: "result" })
        : Effect.fail(new WorkspaceError({ message: `${path} is not a repository.`, retryable: false })),
    listFiles: (_repository, commit) => Effect.sync(() => Object.keys(filesAt(commit))),
    readFiles: (_repository, commit, paths) =>
      Effect.sync(() => new Map(Object.entries(filesAt(commit)).filter(([path]) => paths.includes(path)))),
    prepare,
    commit: (place) =>
      Effect.sync(() => {
        const folder = folderOf(place)
        const unresolved = Object.keys(folder.files).filter((path) => folder.files[path] === marker)
        if (unresolved.length > 0) return { type: "unresolved", files: unresolved }
        const files = differing(filesAt(folder.head), folder.files)
        const commit = files.length > 0 || folder.conflict ? save(folder) : folder.head
        if (folder.conflict) Object.assign(folder, { start: commit, conflict: null })
        return { type: "committed", commit, files }
      }),
    checkpoint: (place) => Effect.asVoid(Effect.sync(() => folderOf(place).checkpoints++)),
    inspect: (place) =>
      Effect.sync(() => {
        const { files, head, checkpoints } = folderOf(place)
        const checkpoint = { time: "noon", subject: `Checkpoint ${checkpoints}`, commit: "0123456789abcdef" }
        const uncommittedChanges = differing(filesAt(head), files).length
        return { branch: `reeve/${place.stepName}`, uncommittedChanges, checkpoint: checkpoints ? checkpoint : "none" }
      }),
    checkout: (preparation) => Effect.map(prepare(preparation), ({ folder }) => folder),
    view: () => Effect.succeed("view"),
    changes: (place, to, since) =>
      Effect.sync(() => {
        const from = since === "base" ? "c0" : folderOf(place).start
        const [before, after] = [filesAt(from), to === null ? folderOf(place).files : filesAt(to)]
        const files = differing(before, after).map((path) => {
          const status = path in after ? (path in before ? "modified" : "added") : "deleted"
          return { path, status, previousPath: null, additions: 1, deletions: 1 } as const
        })
        const patch = files.map(({ path }) => `+++ ${path}\n+${after[path] ?? ""}`).join("\n")
        return { from, to, files, patch, truncated: false }
      }),
    publish: (publication) =>
      Effect.sync(() => {
        published.push(publication)
        return { branch: "result", prUrl: publication.mode === "pullRequest" ? "https://example.com/pull/1" : null }
      }),
    cleanUp: ({ steps }) =>
      Effect.sync(() => {
        const removed = steps.filter(({ keep }) => keep === null).map(({ stepName }) => stepName)
        const kept = steps.flatMap(({ stepName: name, keep: reason }) => (reason ? [{ name, reason }] : []))
        return { deleted: removed.length, removed, kept }
      })
  })

  /** A check fails when any file of its commit holds `breaks NAME`, or when two files hold `clash`. */
  const verifier: VerifierFunction = ({ name, commit }) => {
    const texts = Object.values(commit === null ? {} : filesAt(commit))
    const passed = !texts.includes(`breaks ${name}`) && texts.filter((text) => text === "clash").length < 2
    return { passed, output: passed ? "ok" : `${name} is broken` }
  }

  /** A turn that writes these files, and deletes those given as null. */
  const writes =
    (changes: Record<string, string | null>, then: AgentFunction = () => "Done."): AgentFunction =>
    (run) => {
      const { files } = folderOf({ stepId: run.folder! })
      for (const [path, text] of Object.entries(changes)) {
        if (text === null) delete files[path]
        else files[path] = text
      }
      return then(run)
    }

  const result = () => filesAt(published.at(-1)!.commit)
  return { ports: { workspace, verifier }, writes, folders, filesAt, published, result }
}
