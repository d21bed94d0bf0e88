/** Where a directive's work happens. All of it is plain data, so that it can travel to another machine. */

/** What a directive says about its repository. */
export interface RepositorySource {
  readonly directiveId: string
  readonly title: string
  readonly localPath: string | null
  readonly repositoryUrl: string | null
  readonly baseBranch: string | null
}

/** A repository with its base pinned. */
export interface Repository {
  readonly directiveId: string
  /** The absolute path of the user's checkout, or null for one that the workspace clones from `url`. */
  readonly path: string | null
  readonly url: string | null
  /** Null when the checkout was on no branch. */
  readonly baseBranch: string | null
  readonly baseCommit: string
  /** The name of the branch that the result goes to. */
  readonly resultBranch: string
}

/** One step's workspace. `stepId` alone identifies it; `stepName` only makes names readable, and never changes. */
export interface Place {
  readonly repository: Repository
  readonly stepId: string
  readonly stepName: string
}

/** Work to build on. A null `commit` stands for whatever is in that step's workspace, committed or not. */
export interface Source {
  readonly stepId: string
  readonly stepName: string
  readonly commit: string | null
}

/** What an interrupted run left behind. Null is what could not be found out. */
export interface Remains {
  readonly branch: string | null
  readonly uncommittedChanges: number | null
  readonly checkpoint: { readonly time: string; readonly subject: string; readonly commit: string } | "none" | null
}
