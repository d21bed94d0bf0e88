/** An agent that is a plain async function in this process. */
import type * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { Outcome, OutputKind } from "../model/run.ts"
import type { AgentRunnerService, Turn, TurnRequest } from "../ports/AgentRunner.ts"
import type { RunTools } from "../ports/RunTools.ts"
import { messageOf } from "./functionPorts.ts"
import { type Promisified, promisify } from "./promisify.ts"

/** Throw this from an agent at a rate or usage limit. The step waits until `resetAt`, spending no attempt. */
export class QuotaError extends Error {
  readonly resetAt: Date | null
  constructor(message: string, options: { readonly resetAt?: Date | undefined } = {}) {
    super(message)
    this.resetAt = options.resetAt ?? null
  }
}

/** Throw this from an agent when trying again cannot help, as with bad credentials. Any other error is tried again. */
export class FatalError extends Error {}

/** Most agents never touch their signal or their tools, so each is made when it is first asked for. */
export class AgentRun {
  readonly role: TurnRequest["role"]
  readonly directiveId: string
  readonly runId: string
  readonly step: TurnRequest["step"]
  /** Stands alone: it has all that this turn needs to know. */
  readonly prompt: string
  /** The step's worktree. Null when the directive has no repository. */
  readonly folder: string | null
  /** What an earlier turn of this step gave to `saveSession`. */
  readonly sessionId: string | null
  /** For a planner, judge or supervisor: the shape of what to return. */
  readonly outputSchema: TurnRequest["outputSchema"]
  readonly budgetUsd: number | null
  readonly model: TurnRequest["model"]
  readonly #turn: Turn
  readonly #life: Life
  #tools: Promisified<RunTools> | undefined

  constructor(turn: Turn, life: Life) {
    this.role = turn.role
    this.directiveId = turn.directiveId
    this.runId = turn.runId
    this.step = turn.step
    this.prompt = turn.prompt
    this.folder = turn.folder
    this.sessionId = turn.session?.id ?? null
    this.outputSchema = turn.outputSchema
    this.budgetUsd = turn.budgetUsd
    this.model = turn.model
    this.#turn = turn
    this.#life = life
  }

  /** Aborted when the run is stopped, parked or timed out. Stop working then: whatever is returned counts for nothing. */
  get signal(): AbortSignal {
    this.#life.controller ??= new AbortController()
    if (this.#life.isInterrupted) this.#life.controller.abort()
    return this.#life.controller.signal
  }

  /** Memory, the directive's status, and for a planner, edits to the draft. */
  get tools(): Promisified<RunTools> {
    return (this.#tools ??= promisify(this.#turn.tools, this.#life.context, this.signal))
  }

  /**
   * Asks a person, and waits. If that takes long the run is parked: the promise rejects, the function is called again
   * once there is an answer, and asking the same thing then gives that answer at once.
   */
  get ask(): Promisified<RunTools>["ask"] {
    return this.tools.ask
  }

  /** Adds lines to the run's log, which also shows that the agent is alive. */
  get log(): (text: string, kind?: OutputKind) => Promise<void> {
    return (text, kind = "text") => this.#tell(this.#turn.report.output(kind, String(text)))
  }

  /** Adds to what this turn has cost. */
  get addCost(): (usd: number) => Promise<void> {
    return (usd) => this.#tell(this.#turn.report.cost((this.#life.costUsd = (this.#life.costUsd ?? 0) + usd)))
  }

  /** Keeps an id, such as that of a conversation, for this step's later turns. */
  get saveSession(): (id: string) => Promise<void> {
    return (id) => this.#tell(this.#turn.report.session(id))
  }

  #tell(effect: Effect.Effect<void>): Promise<void> {
    return Effect.runPromiseWith(this.#life.context)(effect)
  }
}

interface Life {
  readonly context: Context.Context<never>
  controller: AbortController | undefined
  isInterrupted: boolean
  costUsd: number | undefined
}

/** A worker returns its summary. A planner, judge or supervisor returns its result, as a value or within text. */
export type AgentFunction = (run: AgentRun) => unknown

function finished(returned: unknown, { costUsd }: Life): Outcome {
  if (typeof returned === "string" || returned === undefined || returned === null) {
    return { type: "finished", message: returned ?? "", costUsd }
  }
  const message = JSON.stringify(returned) ?? ""
  return { type: "finished", message, result: message === "" ? undefined : JSON.parse(message), costUsd }
}

function failed(thrown: unknown, { costUsd }: Life): Outcome {
  const message = messageOf(thrown)
  return thrown instanceof QuotaError
    ? { type: "quota", message, resetAt: thrown.resetAt?.getTime() ?? null, costUsd }
    : { type: "error", message, retryable: !(thrown instanceof FatalError), costUsd }
}

export interface FunctionAgentOptions {
  /** Promises that the function calls `addCost` for all that it spends, which a cost limit needs. */
  readonly reportsCost?: boolean | undefined
}

export function functionAgent(
  agent: AgentFunction,
  { reportsCost = false }: FunctionAgentOptions = {}
): AgentRunnerService {
  async function call(turn: Turn, life: Life, resume: (outcome: Effect.Effect<Outcome>) => void): Promise<void> {
    let outcome: Outcome
    try {
      outcome = finished(await agent(new AgentRun(turn, life)), life)
    } catch (thrown) {
      outcome = failed(thrown, life)
    }
    resume(Effect.succeed(outcome))
  }
  return {
    reportsCost: () => reportsCost,
    run: (turn) =>
      Effect.withFiber(({ context }) =>
        Effect.callback<Outcome>((resume) => {
          const life: Life = {
            context,
            controller: undefined,
            isInterrupted: false,
            costUsd: reportsCost ? 0 : undefined
          }
          void call(turn, life, resume)
          return Effect.sync(() => {
            life.isInterrupted = true
            life.controller?.abort()
          })
        })
      )
  }
}
