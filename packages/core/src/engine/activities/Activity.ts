/** One run in progress in this process: its channel back to the engine, its log, and the report of how it ended. */
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type * as Fiber from "effect/Fiber"
import type { Command } from "../../machines/Command.ts"
import type { RunIdentity } from "../../model/caller.ts"
import type { ReeveError } from "../../model/errors.ts"
import type { RunResult } from "../../model/results.ts"
import type { OutputKind, Role } from "../../model/run.ts"
import type { Reporter } from "../../ports/AgentRunner.ts"
import type { Channel } from "../../ports/Executor.ts"
import type { RunTools } from "../../ports/RunTools.ts"
import type { Runtime } from "../Runtime.ts"
import { newLog, type OutputLog, type RunLog } from "./OutputLog.ts"

/** A running total is stored this long after it is reported, so that one reported at the very end goes with the result. */
const costDelayMillis = 1_000

export interface Host {
  readonly runtime: Runtime
  readonly output: OutputLog
  /** Queues one of the engine's own commands. `done` hears when it is durable, or has failed for good. */
  post(
    directiveId: string,
    command: Command,
    supervised?: boolean,
    done?: (exit: Exit.Exit<unknown, ReeveError>) => void
  ): void
  toolsFor(ownerId: string, run: RunIdentity): RunTools
}

export interface Identity {
  readonly ownerId: string
  readonly directiveId: string
  readonly stepId: string
  readonly runId: string
  readonly role: Role | null
}

const isCost = (value: unknown): value is number => typeof value === "number" && Number.isFinite(value) && value >= 0

export class Activity {
  readonly identity: Identity
  /** Null once its task has ended. */
  fiber: Fiber.Fiber<RunResult> | null = null
  holdsSlot = false
  lastSignAt: number
  /** Set when it is interrupted for saying nothing, which is the one interruption that it reports. */
  silent = false
  /** The questions that have been written to its log, and whether their answers have. */
  logged: Map<string, boolean> | null = null
  readonly #host: Host
  #log: RunLog | null = null
  #costUsd = 0
  #costTimer: Fiber.Fiber<void> | null = null

  constructor(host: Host, identity: Identity) {
    this.#host = host
    this.identity = identity
    this.lastSignAt = host.runtime.now()
  }

  write(kind: OutputKind, text: string): void {
    this.lastSignAt = this.#host.runtime.now()
    this.#log ??= newLog(this.identity.directiveId, this.identity.runId)
    this.#host.output.append(this.#log, kind, text)
  }

  channel(): Channel {
    const { ownerId, directiveId, stepId, runId, role } = this.identity
    const { runtime } = this.#host
    const record = (command: Command): Effect.Effect<void> =>
      Effect.callback((resume) => this.#host.post(directiveId, command, false, () => resume(Effect.void)))
    const report: Reporter = {
      output: (kind, text) =>
        Effect.suspend(() => {
          this.write(kind, text)
          return this.#host.output.hasRoom ? Effect.void : this.#host.output.stored
        }),
      heartbeat: Effect.sync(() => {
        this.lastSignAt = runtime.now()
      }),
      session: (sessionId, note) => record({ type: "runSession", stepId, runId, sessionId, note: note ?? null }),
      cost: (costUsd) =>
        Effect.sync(() => {
          this.lastSignAt = runtime.now()
          if (!isCost(costUsd) || costUsd <= this.#costUsd) return
          this.#costUsd = costUsd
          this.#costTimer ??= runtime.fork(
            Effect.delay(
              Effect.sync(() => this.#storeCost()),
              costDelayMillis
            )
          )
        })
    }
    return {
      report,
      tools: this.#host.toolsFor(ownerId, { directiveId, stepId, runId, role: role ?? "judge" }),
      placed: (folder) => record({ type: "runPlaced", stepId, runId, folder })
    }
  }

  #storeCost(): void {
    const { directiveId, stepId, runId } = this.identity
    this.#costTimer = null
    this.#host.post(directiveId, { type: "runCost", stepId, runId, costUsd: this.#costUsd })
  }

  /** The result to report for the way that its task ended, or null when the state has already moved on. */
  resultOf(exit: Exit.Exit<RunResult>, wasStopped: boolean): RunResult | null {
    if (Exit.isSuccess(exit)) {
      const result = exit.value
      return "costUsd" in result && !isCost(result.costUsd) ? { ...result, costUsd: undefined } : result
    }
    if (this.silent) {
      const message = `The agent was silent for ${this.#host.runtime.policy.idleTimeoutSeconds} seconds.`
      return { type: "error", message, retryable: true, interrupted: true }
    }
    return wasStopped ? null : { type: "error", message: Cause.pretty(exit.cause), retryable: true }
  }

  /** Finishes its log. The effect, if there is one, waits until that is stored: whoever sees a run end can read it all. */
  close(result: RunResult | null): Effect.Effect<void> | null {
    const hasOwnCost = result !== null && "costUsd" in result && result.costUsd !== undefined
    const timer = this.#costTimer
    timer?.interruptUnsafe()
    if (timer && !hasOwnCost) this.#storeCost()
    if (result?.type === "error" || result?.type === "quota") this.write("system", result.message)
    return this.#log && this.#host.output.close(this.#log)
  }

  report(result: RunResult, supervised: boolean): void {
    const { directiveId, stepId, runId } = this.identity
    const { mask } = this.#host.runtime
    this.#host.post(directiveId, { type: "runEnded", stepId, runId, result: mask.deep(result) }, supervised, (exit) => {
      if (Exit.isSuccess(exit) || result.type === "error") return
      // The step would otherwise be left running, with nothing to end it.
      const message = `Its result could not be recorded. ${Cause.pretty(exit.cause).slice(0, 1_000)}`
      this.report({ type: "error", message, retryable: false }, supervised)
    })
  }
}
