/** Names the branches, refs and folders. They stay distinct on a file system that ignores case. */
import type { Place, Repository, RepositorySource } from "@reeve/core"
import { createHash } from "node:crypto"
import { join } from "node:path"

export const digest = (...parts: ReadonlyArray<unknown>): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 16)

/** Lower-case words joined by single hyphens, so that `--` can end a slug without ambiguity. */
export const slug = (text: string, fallback: string): string =>
  text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 40)
    .replace(/^-|-$/g, "") || fallback

/** The id itself where that is safe. Otherwise a hash tells it from the ids that read the same. */
const token = (id: string): string => (/^[a-z0-9_-]{1,64}$/.test(id) ? id : `${slug(id, "id")}.${digest(id)}`)

/** The first result branch for this directive that is none of the refs, and has none of them under it. */
export function freeResultBranch(source: RepositorySource, refs: ReadonlyArray<string>): string {
  // Git cannot hold a branch `reeve` and a branch `reeve/x` at once.
  const prefix = refs.some((ref) => ref.toLowerCase() === "refs/heads/reeve") ? "reeve-" : "reeve/"
  const name = `${prefix}${slug(source.title, "directive")}--${token(source.directiveId)}`
  for (let use = 1; ; use++) {
    const resultBranch = use === 1 ? name : `${name}.${use}`
    const branch = `refs/heads/${resultBranch}`
    const folders = [`${branch}/`, `${branch}.steps/`, `${ownRefs({ resultBranch })}/steps/`]
    if (!refs.some((ref) => ref === branch || folders.some((folder) => ref.startsWith(folder)))) return resultBranch
  }
}

type Named = Pick<Repository, "resultBranch">

const directiveName = ({ resultBranch }: Named): string => resultBranch.replace(/^reeve[/-]/, "")

/** Where a directive keeps the refs that are not branches. */
export const ownRefs = (repository: Named): string => `refs/reeve/${directiveName(repository)}`

export const checkpointRef = ({ repository, stepId }: Place): string => `${ownRefs(repository)}/steps/${token(stepId)}`

/** The refs that last only as long as the step's folder. */
export const folderRefs = ({ repository, stepId }: Place): string => `${ownRefs(repository)}/folders/${token(stepId)}`

export const isStepBranch = (ref: string): boolean => /^refs\/heads\/reeve[/-][^/]+\.steps\//.test(ref)

export const stepBranch = ({ repository, stepId, stepName }: Place): string =>
  `${repository.resultBranch}.steps/${slug(stepName, "step")}--${token(stepId)}`

export const directiveFolder = (dataDir: string, repository: Repository): string =>
  join(dataDir, "worktrees", `${directiveName(repository)}-${digest(repository.path ?? repository.url).slice(0, 8)}`)

/** Its git folder is named for the last part of its path, so that part alone is unique, across data folders too. */
export function stepFolder(dataDir: string, { repository, stepId, stepName }: Place): string {
  const parent = directiveFolder(dataDir, repository)
  return join(parent, `${slug(stepName, "step")}-${digest(parent, stepId)}`)
}

/** Arbitrary text as one line of a commit message. */
export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, " ").trim()
