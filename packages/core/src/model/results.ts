/** What an activity hands back to the machines. It is plain data, so that it can come from another machine. */
import type { CleanupReport } from "./directive.ts"
import type { Repository } from "./repository.ts"
import type { Failure, Finished } from "./run.ts"
import type { CheckResult, Detected } from "./verifier.ts"

export type Committed =
  /** `files` are those changed since the previous commit of the step, or since its folder was prepared. */
  | { readonly type: "committed"; readonly commit: string; readonly files: ReadonlyArray<string> }
  /** A merge is still in conflict in these files. Nothing was committed. */
  | { readonly type: "unresolved"; readonly files: ReadonlyArray<string> }

export interface FinishedTurn extends Finished {
  /** What became of a worker's folder. */
  readonly work?: Committed | undefined
  /** The turn was spent on a merge conflict in these files rather than on the step's task. */
  readonly conflicts?: ReadonlyArray<string> | undefined
}

export type RunResult =
  | (Failure & {
      /** The agent was cut off in mid-work. */
      readonly interrupted?: true | undefined
    })
  | FinishedTurn
  | { readonly type: "merged"; readonly work: Committed }
  | {
      readonly type: "checked"
      readonly results: ReadonlyArray<CheckResult>
      /** How the step weakened the tests. */
      readonly weakening: ReadonlyArray<string>
    }
  | { readonly type: "surveyed"; readonly repository: Repository; readonly detected: Detected }
  | { readonly type: "published"; readonly branch: string; readonly prUrl: string | null }
  | { readonly type: "cleaned"; readonly report: CleanupReport }
