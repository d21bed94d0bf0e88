/** Runs turns on any program that speaks the Agent Client Protocol on its standard streams. */
import { AgentRunner, type AgentRunnerService, AgentUnavailable, type Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { openBridge, patienceFor, withoutProxy } from "../bridge/bridge.ts"
import { launch, shell } from "../process/child.ts"
import { environment, type ExtraVariables, type Variables } from "../process/environment.ts"
import { findProgram, folderOrScratch } from "../process/files.ts"
import { reap } from "../process/reap.ts"
import { deniedPaths } from "../turn/denied.ts"
import { settle } from "../turn/outcome.ts"
import type { Permissions } from "../turn/permission.ts"
import { type InlineConfig, inlineConfigIn, opencodeVariables } from "./opencode.ts"

export interface Options {
  /** Run by `/bin/sh` in the step's folder, such as `opencode acp`. */
  readonly command: string
  /** For read-only roles, a command that starts the agent without the means to write. opencode needs none. */
  readonly readOnlyCommand?: string | undefined
  /** As the agent names it, such as `anthropic/claude-sonnet-4-5`. */
  readonly model?: string | undefined
  readonly env?: ExtraVariables | undefined
  /** Files and folders for which permission is always refused, such as the database. */
  readonly deny?: ReadonlyArray<string> | undefined
  /** `ask` unless given. */
  readonly permissions?: Permissions | undefined
  /** Whether the agent reports its cost in dollars, which ACP leaves optional. Unless given, true for opencode only. */
  readonly reportsCost?: boolean | undefined
}

/** The protocol does not say whose models an agent uses, so it gets the usual providers' variables. */
const providerVariables = [
  ...["ANTHROPIC", "OPENAI", "GEMINI", "OPENROUTER"].map((provider) => `${provider}_*`),
  ...["API_KEY", "CONFIG*", "DISABLE_*"].map((name) => `OPENCODE_${name}`),
  "GOOGLE_GENERATIVE_AI_API_KEY"
]

/** The default of the MCP SDK that most agents are built on. */
const toolTimeoutSeconds = 60

const runTurn = Effect.fnUntraced(function* (options: Options, variables: Variables, config: InlineConfig, turn: Turn) {
  const { takeTurn } = yield* Effect.promise(() => import("./client.ts"))
  const command = (turn.readOnly ? options.readOnlyCommand : undefined) ?? options.command
  const bridge = yield* openBridge(turn, patienceFor(turn, toolTimeoutSeconds))
  const folder = yield* folderOrScratch(turn)
  const child = yield* launch({
    runId: turn.runId,
    argv: shell(command),
    folder,
    variables: { ...variables, ...opencodeVariables(turn, config) }
  })
  return yield* takeTurn(`The agent \`${command}\``, child, turn, {
    folder,
    bridge,
    model: turn.model?.model ?? options.model,
    deny: deniedPaths(options, turn),
    permissions: options.permissions ?? "ask",
    patience: patienceFor(turn)
  })
})

export const make = Effect.fnUntraced(function* (
  options: Options
): Effect.fn.Return<AgentRunnerService, AgentUnavailable> {
  const { variables, secrets } = environment(providerVariables, options.env)
  const [program = ""] = options.command.trim().split(/\s/)
  if (program === "") {
    return yield* new AgentUnavailable({ message: "The ACP command is empty. Give one such as `opencode acp`." })
  }
  // Anything but a plain name or an absolute path is for the shell to work out.
  if (/^(\/[\w./@-]+|(?!(exec|cd|export)$)\w[\w.-]*)$/.test(program)) {
    yield* findProgram(program, variables, "Install it, or give its path in the command.")
  }
  const config = yield* inlineConfigIn(variables)
  const reportsCost = options.reportsCost ?? /\bopencode\b/.test(options.command)
  return {
    run: (turn) => settle(runTurn(options, withoutProxy(variables), config, turn)),
    reportsCost: () => reportsCost,
    reap,
    secrets
  }
})

export const layer = (options: Options): Layer.Layer<AgentRunner, AgentUnavailable> =>
  Layer.effect(AgentRunner, make(options))
