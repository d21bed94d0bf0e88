/** Runs turns on the Codex program, inside its own sandbox, through `codex exec --json`. */
import { AgentRunner, type AgentRunnerService, AgentUnavailable, type Outcome, type Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import { openBridge, patienceFor, withoutProxy } from "../bridge/bridge.ts"
import { launch, type LaunchError } from "../process/child.ts"
import { environment, type Variables } from "../process/environment.ts"
import { findProgram, folderOrScratch, scratchFolder } from "../process/files.ts"
import { reap } from "../process/reap.ts"
import { follow } from "../turn/events.ts"
import { logNewSession } from "../turn/log.ts"
import { settle } from "../turn/outcome.ts"
import { promptWithSchema } from "../turn/prompt.ts"
import * as Invocation from "./invocation.ts"
import { configuredServers } from "./servers.ts"
import { CodexTranscript } from "./transcript.ts"
import { Prices } from "./usage.ts"

export type Options = Invocation.Options
export type { Prices }

interface Setup {
  readonly options: Options
  readonly program: string
  readonly variables: Variables
  readonly prices: ReadonlyMap<string | undefined, Prices>
}

/** Models that call tools from code get control back after this long, with the call still running. */
const toolYieldSeconds = 30

/** Codex takes any other text for a thread's name, and silently starts a new thread when there is none. */
const threadId = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i

const startAnew = (setup: Setup, turn: Turn): Effect.Effect<Outcome, LaunchError, Scope.Scope> =>
  Effect.andThen(logNewSession(turn.report), runTurn(setup, { ...turn, session: null }))

const runTurn = Effect.fnUntraced(function* (
  setup: Setup,
  turn: Turn
): Effect.fn.Return<Outcome, LaunchError, Scope.Scope> {
  if (turn.session !== null && !threadId.test(turn.session.id)) return yield* startAnew(setup, turn)
  const { options, program, variables, prices } = setup
  const bridge = yield* openBridge(turn, patienceFor(turn, toolYieldSeconds))
  const folder = yield* folderOrScratch(turn)
  const servers = yield* configuredServers(program, { runId: turn.runId, folder, variables })
  const child = yield* launch({
    runId: turn.runId,
    argv: [program, ...Invocation.argumentsFor(options, turn, folder, bridge, servers)],
    folder,
    variables: {
      ...variables,
      TMPDIR: yield* scratchFolder(turn.runId),
      ...(bridge && { [Invocation.bridgeSecretVariable]: bridge.secret })
    },
    input: promptWithSchema(turn)
  })
  const model = Invocation.modelFor(options, turn)
  const transcript = new CodexTranscript(turn, prices.get(model))
  const exit = yield* follow(child, turn.report, transcript)
  return transcript.sessionRefused(exit) ? yield* startAnew(setup, turn) : { ...transcript.outcome(exit), model }
})

function faultInPrices({ model, prices }: Options): string | undefined {
  if (prices === undefined) return undefined
  if (model === undefined) return "Codex does not say which model it used, so `prices` needs `model` too."
  if (!Object.hasOwn(prices, model)) return `Codex's \`prices\` has no entry for its model, "${model}".`
  const bad = Object.keys(prices).find((name) => !Schema.is(Prices)(prices[name]))
  return bad && `Codex's prices for "${bad}" need \`input\` and \`output\`, in dollars for a million tokens.`
}

function faultInConfig({ config = {} }: Options): string | undefined {
  const key = Object.keys(config).find((name) => /^sandbox_(mode|workspace_write)\b/.test(name))
  return (
    key && `Codex's \`config\` has "${key}", which has no effect. Change the profile \`permissions.reeve\` instead.`
  )
}

export const make = Effect.fnUntraced(function* (
  options: Options = {}
): Effect.fn.Return<AgentRunnerService, AgentUnavailable> {
  const fault = faultInPrices(options) ?? faultInConfig(options)
  if (fault !== undefined) return yield* new AgentUnavailable({ message: fault })
  const { variables, secrets } = environment(Invocation.providerVariables, options.env)
  const advice = "Install Codex with `npm install --global @openai/codex`, or give its path."
  const setup: Setup = {
    options,
    program: yield* findProgram(options.program ?? "codex", variables, advice),
    variables: withoutProxy(variables),
    prices: new Map(Object.entries(options.prices ?? {}))
  }
  return { run: (turn) => settle(runTurn(setup, turn)), reportsCost: () => options.prices !== undefined, reap, secrets }
})

export const layer = (options?: Options): Layer.Layer<AgentRunner, AgentUnavailable> =>
  Layer.effect(AgentRunner, make(options))
