/** The commands that a directive takes. Their input has been checked against its schema. */
import type { PermissionInput } from "../model/approval.ts"
import type { DirectiveInput, DirectiveUpdate } from "../model/directive.ts"
import type { Fact } from "../model/facts.ts"
import type { MemoryEntry } from "../model/memory.ts"
import type { AnswerInput, QuestionInput } from "../model/question.ts"
import type { Repository } from "../model/repository.ts"
import type { RunResult } from "../model/results.ts"
import type { Role } from "../model/run.ts"
import type { StepInput, StepUpdate } from "../model/step.ts"
import type { Detected, VerifierInput } from "../model/verifier.ts"
import type { Moment } from "./Moment.ts"
import type { State } from "./state/State.ts"

interface Control {
  readonly stepId: string
  readonly message: string | null
}

interface OfRun {
  readonly stepId: string
  readonly runId: string
}

interface CommandData {
  create: { readonly id: string; readonly input: DirectiveInput }
  update: { readonly input: DirectiveUpdate }
  /**
   * `unpinned` does nothing to a directive that has a repository, so that the caller can pin its base and start again.
   * Null leaves the pinning to the process that runs it. `unpriced` are the roles whose agents cannot report cost.
   */
  start: { readonly repository: Repository | null | "unpinned"; readonly unpriced: ReadonlyArray<Role> }
  pause: unknown
  resume: unknown
  stop: unknown
  archive: unknown
  /** States nothing: it only checks that the caller may delete the directive. */
  purge: unknown
  advance: unknown
  replan: { readonly reason: string | null }
  cleanUp: unknown

  addSteps: { readonly steps: ReadonlyArray<StepInput> }
  updateStep: { readonly stepId: string; readonly input: StepUpdate }
  removeStep: { readonly stepId: string }
  completeStep: Control
  failStep: Control
  skipStep: Control
  retryStep: Control
  stopStep: Control
  takeOverStep: Control
  handBackStep: Control

  ask: { readonly input: QuestionInput }
  answer: { readonly questionId: string; readonly input: AnswerInput }
  /** The calling run has been given the reply to its question or permission. */
  deliver: { readonly requestId: string }
  requestPermission: { readonly input: PermissionInput }
  resolveApproval: { readonly approvalId: string; readonly approved: boolean; readonly response: string | null }
  /** Reviews the blocked steps. `afresh` is a person's request, which resets the counts. */
  review: { readonly afresh: boolean }

  addVerifier: { readonly input: VerifierInput }
  updateVerifier: { readonly verifierId: string; readonly input: VerifierInput }
  removeVerifier: { readonly verifierId: string }
  addDetected: { readonly detected: Detected }
  setMemory: { readonly entries: ReadonlyArray<MemoryEntry> }
  /** Null clears it. */
  deleteMemory: { readonly key: string | null }
  issueToken: { readonly hash: string }

  /** The rest come from the engine. */
  tick: unknown
  startNext: { readonly freeSlots: number }
  /** This process is shutting down, and has interrupted its runs. */
  handOver: unknown
  runPlaced: OfRun & { readonly folder: string }
  runSession: OfRun & { readonly sessionId: string; readonly note: string | null }
  runCost: OfRun & { readonly costUsd: number }
  runEnded: OfRun & { readonly result: RunResult }
  noticeSent: {
    readonly noticeId: string
    readonly failure: { readonly message: string; readonly retryable: boolean } | null
  }
}

export type CommandType = keyof CommandData

export type Command<T extends CommandType = CommandType> = { [K in T]: { readonly type: K } & CommandData[K] }[T]

/** A handler reads the state and gives facts, or throws a `Rejection`. */
export type Handlers<T extends CommandType> = {
  readonly [K in T]: (state: State, command: Command<K>, moment: Moment) => Array<Fact>
}
