/** What an agent can do to its own directive while its run lasts. The engine gives one of these to each turn. */
import type * as Effect from "effect/Effect"
import type { Approval, PermissionInput } from "../model/approval.ts"
import type { DirectiveDetail } from "../model/directive.ts"
import type { ReeveError } from "../model/errors.ts"
import type { MemoryEntry } from "../model/memory.ts"
import type { AskResult, QuestionInput } from "../model/question.ts"
import type { Step, StepInput } from "../model/step.ts"

type Call<A> = Effect.Effect<A, ReeveError>

/** How long a call may wait for a person. Unless given, it waits until they act or the run is parked. */
export interface Patience {
  readonly waitSeconds?: number | undefined
}

export interface RunTools {
  ask(input: QuestionInput, patience?: Patience): Call<AskResult>
  /** Fetches the answer to an earlier question, without waiting. */
  answerTo(questionId: string): Call<AskResult>
  /**
   * Asks a person to allow an action. If the result is still `pending`, the agent should end its turn: it is resumed
   * with the decision, and asking for the same action then gives that decision at once.
   */
  requestPermission(input: PermissionInput, patience?: Patience): Call<Approval>
  status(): Call<DirectiveDetail>
  listMemory(): Call<ReadonlyArray<MemoryEntry>>
  getMemory(key: string): Call<MemoryEntry>
  setMemory(entry: MemoryEntry): Call<MemoryEntry>
  deleteMemory(key: string): Call<void>
  /** For a planner. The steps are a draft until its turn ends cleanly. */
  addSteps(steps: ReadonlyArray<StepInput>): Call<ReadonlyArray<Step>>
  removeStep(stepId: string): Call<void>
  /** Issues a token that carries these same rights over HTTP, until the run ends. */
  issueToken(): Call<string>
}
