/**
 * Gives each step a folder of its own, and brings the steps' work together. Any call may be cut off by a crash and made
 * again, so each is safe to repeat. None changes the user's checkout, index, current branch or configuration.
 */
import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { CleanupReport } from "../model/directive.ts"
import type { WorkspaceError } from "../model/errors.ts"
import type { Place, Remains, Repository, RepositorySource, Source } from "../model/repository.ts"
import type { Committed } from "../model/results.ts"
import type { PublishMode } from "../model/settings.ts"
import type { Changes } from "../model/step.ts"

type Call<A> = Effect.Effect<A, WorkspaceError>

export interface Preparation {
  readonly place: Place
  /** The work that the folder must hold, on top of the base commit. */
  readonly sources: ReadonlyArray<Source>
  /** Files of the user's checkout to copy in, such as `.env`. They never enter a commit or a checkpoint. */
  readonly copyFiles: ReadonlyArray<string>
  /**
   * Readies the folder once it holds every source. It is called until it has succeeded once for this `key` and these
   * sources. The new files that it leaves never enter a commit or a checkpoint.
   */
  readonly setUp: { readonly key: string; run(folder: string): Call<void> } | null
}

export interface Prepared {
  readonly folder: string
  /**
   * Not null when a source did not merge. The files then hold conflict markers for an agent to resolve; after `commit`,
   * preparing again goes on with the remaining sources.
   */
  readonly conflict: { readonly source: string; readonly files: ReadonlyArray<string> } | null
}

export interface Publication {
  readonly repository: Repository
  readonly commit: string
  readonly mode: PublishMode
  readonly title: string
  /** The pull request's text, in Markdown. */
  readonly body: string
  /** The pull request that an earlier generation opened. */
  readonly prUrl: string | null
}

export interface Cleanup {
  readonly repository: Repository
  /** The commit that was last published. */
  readonly result: string | null
  /** Every step that may have a workspace. One with a `keep` reason is left alone, and reported as kept. */
  readonly steps: ReadonlyArray<{ readonly stepId: string; readonly stepName: string; readonly keep: string | null }>
}

export interface WorkspaceService {
  /** Finds or clones the repository and pins its base commit. */
  open(source: RepositorySource): Call<Repository>
  /** Every path in a commit. */
  listFiles(repository: Repository, commit: string): Call<ReadonlyArray<string>>
  /** The text of those of the paths that are files in the commit. */
  readFiles(repository: Repository, commit: string, paths: ReadonlyArray<string>): Call<ReadonlyMap<string, string>>
  /** Makes the step's folder, or finds it as it was left. A lost folder comes back from its last checkpoint. */
  prepare(preparation: Preparation): Call<Prepared>
  /** Commits whatever the agent left uncommitted. */
  commit(place: Place, message: string): Call<Committed>
  /** Saves the folder's files while an agent works in it, without touching its index or `HEAD`. */
  checkpoint(place: Place): Call<void>
  inspect(place: Place): Effect.Effect<Remains>
  /**
   * The step's prepared folder at exactly this commit, for checks. Anything uncommitted is checkpointed first, and what
   * the checks leave behind is gone when the scope closes. Ignored and set-up files stay.
   */
  checkout(preparation: Preparation, commit: string): Effect.Effect<string, WorkspaceError, Scope.Scope>
  /**
   * A throw-away folder for an agent that only reads: the base commit with those of the sources that merge cleanly.
   * It is removed when the scope closes.
   */
  view(place: Place, sources: ReadonlyArray<Source>): Effect.Effect<string, WorkspaceError, Scope.Scope>
  /**
   * What a step changed, up to `commit` or, when that is null, as its folder stands. It is measured from where the step
   * began (the base with its sources), or from the base commit itself.
   */
  changes(place: Place, commit: string | null, from: "start" | "base"): Call<Changes>
  /** Points the result branch at the commit, and pushes it and opens or updates a pull request if asked. */
  publish(publication: Publication): Call<{ readonly branch: string; readonly prUrl: string | null }>
  /** Removes the folders and branches whose work is provably in the result, after saving anything uncommitted. */
  cleanUp(cleanup: Cleanup): Call<CleanupReport>
  /** Values to mask in logs, events and replies. */
  readonly secrets?: ReadonlyArray<string>
}

export class Workspace extends Context.Service<Workspace, WorkspaceService>()("@reeve/core/Workspace") {}
