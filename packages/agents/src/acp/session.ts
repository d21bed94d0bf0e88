/** Opens the ACP session for a turn: the earlier one if the agent can resume it, with the chosen model. */
import * as Sdk from "@agentclientprotocol/sdk"
import type { Turn } from "@reeve/core"
import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { bridgeName, type Endpoint } from "../bridge/bridge.ts"
import { logNewSession } from "../turn/log.ts"

/** `code` is null when the agent gave no reply at all. */
export class CallFailed extends Data.TaggedError("CallFailed")<{
  readonly message: string
  readonly code: number | null
}> {}

export const call = <A>(request: () => Promise<A>): Effect.Effect<A, CallFailed> =>
  Effect.tryPromise({
    try: () => request(),
    catch: (cause) =>
      cause instanceof Sdk.RequestError
        ? new CallFailed({ message: `${cause.message} ${JSON.stringify(cause.data) ?? ""}`.trim(), code: cause.code })
        : new CallFailed({ message: String(cause), code: null })
  })

export interface Wanted {
  readonly folder: string
  readonly bridge: Endpoint | null
  readonly model: string | undefined
}

interface Opened {
  readonly sessionId: string
  readonly resumed: boolean
  readonly configOptions?: ReadonlyArray<Sdk.SessionConfigOption> | null | undefined
}

const serverFor = ({ url, secret }: Endpoint): Sdk.McpServer => ({
  type: "http",
  name: bridgeName,
  url,
  headers: [{ name: "Authorization", value: `Bearer ${secret}` }]
})

const resume = Effect.fnUntraced(function* (
  agent: Sdk.ClientContext,
  { session, report }: Turn,
  abilities: Sdk.AgentCapabilities,
  place: Sdk.NewSessionRequest
): Effect.fn.Return<Opened | undefined> {
  if (session === null) return undefined
  const method = abilities.sessionCapabilities?.resume
    ? "session/resume"
    : abilities.loadSession
      ? "session/load"
      : null
  // A session stays in the folder where it began, which its note records.
  if (method !== null && session.note === place.cwd) {
    const reply = yield* Effect.option(call(() => agent.request(method, { ...place, sessionId: session.id })))
    if (Option.isSome(reply)) return { ...reply.value, sessionId: session.id, resumed: true }
  }
  yield* logNewSession(report)
  return undefined
})

const invalidParams = -32602

const chooseModel = Effect.fnUntraced(function* (
  agent: Sdk.ClientContext,
  { sessionId, configOptions }: Opened,
  value: string
) {
  const configId = configOptions?.find(({ category }) => category === "model")?.id
  if (configId === undefined) {
    const message = `It offers no choice of model, so "${value}" must be set in its own configuration.`
    return yield* new CallFailed({ message, code: invalidParams })
  }
  return yield* call(() => agent.request("session/set_config_option", { sessionId, configId, value }))
})

/** The same request would be refused again: the credentials, the method or its parameters are wrong. */
export const isFinal = ({ code }: CallFailed): boolean => code === -32000 || code === -32601 || code === invalidParams

export const openSession = Effect.fnUntraced(function* (
  agent: Sdk.ClientContext,
  turn: Turn,
  { folder, bridge, model }: Wanted
): Effect.fn.Return<Opened, CallFailed> {
  const { agentCapabilities: abilities = {} } = yield* call(() =>
    agent.request("initialize", { protocolVersion: Sdk.PROTOCOL_VERSION, clientCapabilities: {} })
  )
  const reachable = abilities.mcpCapabilities?.http === true
  if (bridge && !reachable) {
    yield* turn.report.output(
      "system",
      "This agent cannot use MCP over HTTP, so it cannot ask questions or keep notes."
    )
  }
  const place = { cwd: folder, mcpServers: bridge && reachable ? [serverFor(bridge)] : [] }
  const opened = (yield* resume(agent, turn, abilities, place)) ?? {
    ...(yield* call((): Promise<Sdk.NewSessionResponse> => agent.request("session/new", place))),
    resumed: false
  }
  yield* turn.report.session(opened.sessionId, folder)
  if (model !== undefined) yield* chooseModel(agent, opened, model)
  return opened
})
