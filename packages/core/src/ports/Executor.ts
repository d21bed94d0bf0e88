/**
 * Where the heavy activities run: agent turns, checks and merges. A task and its result are plain data, so an executor
 * may hand them to another machine. Without one they run in this process, on its `AgentRunner`, `Workspace` and `Verifier`.
 */
import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import type { Place, RepositorySource, Repository, Source } from "../model/repository.ts"
import type { RunResult } from "../model/results.ts"
import type { Role } from "../model/run.ts"
import type { VerifierDefinition } from "../model/verifier.ts"
import type { AnyBrief } from "../prompts/Brief.ts"
import type { Reporter, TurnRequest } from "./AgentRunner.ts"
import type { RunTools } from "./RunTools.ts"
import type { Cleanup, Publication } from "./Workspace.ts"

/** How to get a step's folder ready. */
export interface Site {
  readonly place: Place
  readonly sources: ReadonlyArray<Source>
  readonly copyFiles: ReadonlyArray<string>
  readonly setupCommand: string | null
  readonly setupTimeoutSeconds: number
}

export interface AgentTask {
  readonly type: "agent"
  readonly request: TurnRequest
  readonly brief: AnyBrief
  readonly site: Site | null
  /** For a judge, the commit to judge. */
  readonly commit: string | null
  readonly checkpointSeconds: number
  readonly timeoutSeconds: number | null
}

export interface CheckTask {
  readonly type: "check"
  readonly verifiers: ReadonlyArray<VerifierDefinition>
  /** The verifiers whose scripts must not be weakened. Null when there is no step's work to guard. */
  readonly guarded: ReadonlyArray<VerifierDefinition> | null
  readonly site: Site | null
  readonly commit: string | null
  readonly summary: string | null
}

export type Work =
  | AgentTask
  | CheckTask
  | { readonly type: "merge"; readonly site: Site }
  | { readonly type: "survey"; readonly source: RepositorySource; readonly repository: Repository | null }
  | { readonly type: "publish"; readonly publication: Publication }
  | { readonly type: "cleanup"; readonly cleanup: Cleanup }

export interface Task {
  readonly directiveId: string
  readonly runId: string
  /** An earlier run of the same step that was cut off. Whatever is left of it must be dead before this one starts. */
  readonly after: string | null
  readonly work: Work
}

/** A running task's way back to the engine. */
export interface Channel {
  readonly report: Reporter
  readonly tools: RunTools
  /** Records where the step's folder is. */
  readonly placed: (folder: string) => Effect.Effect<void>
}

export interface ExecutorService {
  /** Interrupting it ends the task, after saving any unfinished work. */
  run(task: Task, channel: Channel): Effect.Effect<RunResult>
  /** Ends whatever is left of a run that an engine was killed in. */
  reap(runId: string): Effect.Effect<void>
  reportsCost(role: Role): boolean
  /** Values to mask in logs, events and replies. */
  readonly secrets?: ReadonlyArray<string>
}

export class Executor extends Context.Service<Executor, ExecutorService>()("@reeve/core/Executor") {}
