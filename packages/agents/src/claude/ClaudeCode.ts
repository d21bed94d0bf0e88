/** Runs turns on the Claude Code program, through its JSON streams. */
import { AgentRunner, type AgentRunnerService, type AgentUnavailable, type Outcome, type Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Layer from "effect/Layer"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import { openBridge, patienceFor, type ServedTool, toolTimeoutFor, withoutProxy } from "../bridge/bridge.ts"
import { launch, type LaunchError } from "../process/child.ts"
import { environment, type Variables } from "../process/environment.ts"
import { findProgram, folderOrScratch, scratchJson } from "../process/files.ts"
import { reap } from "../process/reap.ts"
import { follow } from "../turn/events.ts"
import { logNewSession } from "../turn/log.ts"
import { briefly, settle } from "../turn/outcome.ts"
import { decide } from "../turn/permission.ts"
import * as Invocation from "./invocation.ts"
import { ClaudeTranscript } from "./transcript.ts"

export type Options = Invocation.Options

interface Setup {
  readonly options: Options
  readonly program: string
  readonly variables: Variables
}

const decodePrompt = Schema.decodeUnknownOption(
  Schema.Struct({ tool_name: Schema.String, input: Schema.Record(Schema.String, Schema.Unknown) })
)

/** Claude Code calls this where it would otherwise ask at the terminal, and hides it from the model. */
const permissionPrompt = ({ permissions = "ask" }: Options, turn: Turn): ServedTool => ({
  name: Invocation.permissionTool,
  description: "Decides whether a tool may be used.",
  inputSchema: {},
  call: Effect.fnUntraced(function* (raw) {
    const prompt = decodePrompt(raw)
    if (Option.isNone(prompt)) return { behavior: "deny", message: "The request names no tool and input." }
    const { tool_name: tool, input } = prompt.value
    const command = tool === "Bash" && typeof input.command === "string" ? input.command : undefined
    const verdict = yield* decide(turn, { tool, command, input }, permissions, patienceFor(turn, toolTimeoutFor(turn)))
    return verdict.type === "allowed"
      ? { behavior: "allow", updatedInput: input }
      : { behavior: "deny", message: verdict.message }
  })
})

const runTurn = Effect.fnUntraced(function* (
  setup: Setup,
  turn: Turn
): Effect.fn.Return<Outcome, LaunchError, Scope.Scope> {
  const { options, program, variables } = setup
  const extraTools = turn.readOnly ? [] : [permissionPrompt(options, turn)]
  const bridge = yield* openBridge(turn, patienceFor(turn, toolTimeoutFor(turn)), extraTools)
  const files = {
    settings: yield* scratchJson(turn.runId, Invocation.settingsFor(options, turn)),
    mcpConfig: yield* scratchJson(turn.runId, Invocation.mcpConfigFor(bridge, turn))
  }
  const child = yield* launch({
    runId: turn.runId,
    argv: [program, ...Invocation.argumentsFor(options, turn, files)],
    folder: yield* folderOrScratch(turn),
    variables
  })
  child.stdin.write(Invocation.promptLine(turn.prompt))
  const interrupt = Effect.sync(() => void child.stdin.end(Invocation.interruptLine))
  const transcript = new ClaudeTranscript(turn, interrupt)
  const following = yield* Effect.forkScoped(follow(child, turn.report, transcript))
  const exit = yield* Effect.onInterrupt(Fiber.join(following), () =>
    Effect.andThen(interrupt, briefly(Fiber.await(following)))
  )
  if (!transcript.sessionRefused) return transcript.outcome(exit)
  yield* logNewSession(turn.report)
  return yield* runTurn(setup, { ...turn, session: null })
})

export const make = Effect.fnUntraced(function* (
  options: Options = {}
): Effect.fn.Return<AgentRunnerService, AgentUnavailable> {
  const { variables, secrets } = environment(Invocation.providerVariables(options.env), options.env)
  const advice = "Install Claude Code with `npm install --global @anthropic-ai/claude-code`, or give its path."
  const setup: Setup = {
    options,
    program: yield* findProgram(options.program ?? "claude", variables, advice),
    variables: withoutProxy({ ...Invocation.defaultVariables, ...variables })
  }
  return { run: (turn) => settle(runTurn(setup, turn)), reportsCost: () => true, reap, secrets }
})

export const layer = (options?: Options): Layer.Layer<AgentRunner, AgentUnavailable> =>
  Layer.effect(AgentRunner, make(options))
