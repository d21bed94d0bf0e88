/** Runs one turn of an agent. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type * as JsonSchema from "effect/JsonSchema"
import type { Outcome, OutputKind, Role } from "../model/run.ts"
import type { SupervisorSettings } from "../model/review.ts"
import type { Phase } from "../model/step.ts"
import type { RunTools } from "./RunTools.ts"

/** An agent's conversation, which a later turn can resume. */
export interface Session {
  readonly id: string
  /** What its earlier turns cost, for agents that report a running total. */
  readonly costUsd: number
  /** Whatever else the runner asked to have kept with it. */
  readonly note: string | null
}

/** The part of a turn that is plain data. */
export interface TurnRequest {
  readonly role: Role
  readonly directiveId: string
  readonly runId: string
  readonly step: {
    readonly id: string
    readonly name: string
    readonly stepType: string
    readonly taskPlan: string | null
    readonly phase: Phase
  }
  /** The session to resume. A runner that cannot resume it starts a new one: the prompt stands alone. */
  readonly session: Session | null
  /** The shape of the result that a planner, judge or supervisor must give. */
  readonly outputSchema: JsonSchema.JsonSchema | null
  /** The agent must not be able to change anything. */
  readonly readOnly: boolean
  /** The most that this turn may spend. */
  readonly budgetUsd: number | null
  /** The directive's set-up and verifier commands, which a worker should be allowed to run. */
  readonly commands: ReadonlyArray<string>
  /** Reeve's own files, which the agent should not be able to read or change. */
  readonly deny: ReadonlyArray<string>
  /** For the supervisor, the owner's choice of model. */
  readonly model: Omit<SupervisorSettings, "enabled"> | null
  /** How long a blocking question may be open before the run is interrupted and parked. */
  readonly parkAfterSeconds: number
}

/** How a turn tells the engine what it is doing. Any call counts as a sign of life. */
export interface Reporter {
  /** Adds whole lines to the run's log. Waits while storage is behind. */
  output(kind: OutputKind, text: string): Effect.Effect<void>
  /** A sign of life with nothing to log. */
  readonly heartbeat: Effect.Effect<void>
  /** Records the session as soon as it is known, so that it can be resumed after a crash. */
  session(id: string, note?: string): Effect.Effect<void>
  /** What this turn has cost so far. */
  cost(costUsd: number): Effect.Effect<void>
}

export interface Turn extends TurnRequest {
  readonly prompt: string
  /** Null when the directive has no repository. */
  readonly folder: string | null
  readonly report: Reporter
  readonly tools: RunTools
}

export interface AgentRunnerService {
  /** Interrupting it ends the agent. However it ends, no process that it started is left. */
  run(turn: Turn): Effect.Effect<Outcome>
  /** A directive with a cost limit does not run on an agent that cannot say what it spent. */
  reportsCost(role: Role): boolean
  /** Ends whatever is left on this machine of a run that an engine was killed in. */
  reap?(runId: string): Effect.Effect<void>
  /** Values to mask in logs, events and replies, such as the agent's API key. */
  readonly secrets?: ReadonlyArray<string>
}

export class AgentRunner extends Context.Service<AgentRunner, AgentRunnerService>()("@reeve/core/AgentRunner") {}

export interface Routes extends Partial<Record<Role, AgentRunnerService>> {
  /** For the roles that have no runner of their own. */
  readonly default: AgentRunnerService
  /** The runners that an owner can name as the supervisor's `provider`. */
  readonly providers?: Readonly<Record<string, AgentRunnerService>>
}

/** One runner that hands each turn to the runner for its role. */
export function routeByRole(routes: Routes): AgentRunnerService {
  const { providers = {}, ...roles } = routes
  const all = [...new Set([...Object.values(roles), ...Object.values(providers)])]
  return {
    run: (turn) => {
      const provider = turn.model?.provider
      if (!provider) return (roles[turn.role] ?? roles.default).run(turn)
      const runner = Object.hasOwn(providers, provider) ? providers[provider] : undefined
      const known = Object.keys(providers).join(", ") || "none"
      const message = `The supervisor's provider "${provider}" is not one that this host has (${known}).`
      return runner?.run(turn) ?? Effect.succeed({ type: "error", message, retryable: false, costUsd: 0 })
    },
    reportsCost: (role) => (roles[role] ?? roles.default).reportsCost(role),
    reap: (runId) => Effect.forEach(all, (runner) => runner.reap?.(runId) ?? Effect.void, { discard: true }),
    secrets: all.flatMap((runner) => runner.secrets ?? [])
  }
}
