/** Gives one run its tools over MCP, so that an agent can ask questions in a host that has no HTTP server. */
import { type Patience, toolsFor, type Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { LaunchError } from "../process/child.ts"
import type { Variables } from "../process/environment.ts"
import type { Endpoint, ServedTool } from "./server.ts"

export type { Endpoint, ServedTool }

/** The name that agents know the bridge by. */
export const bridgeName = "reeve"

const secondsToEndTurn = 15
const secondsToReply = 5

/**
 * A call that waits for a person returns before the agent gives up on it, and early enough for the agent to end its
 * turn before the engine parks it. A turn that ends by itself reports its cost; one that is interrupted may not.
 */
export function patienceFor(
  { parkAfterSeconds }: Pick<Turn, "parkAfterSeconds">,
  toolTimeoutSeconds = Infinity
): Patience {
  const before = (seconds: number, margin: number): number => Math.max(seconds - margin, seconds / 2)
  return {
    waitSeconds: Math.min(before(parkAfterSeconds, secondsToEndTurn), before(toolTimeoutSeconds, secondsToReply))
  }
}

/** For agents that can be told how long a tool may take: long enough never to cut in, and within what a timer holds. */
export const toolTimeoutFor = ({ parkAfterSeconds }: Turn): number => Math.min(Math.ceil(parkAfterSeconds) + 60, 86_400)

/** A proxy could not reach the bridge, and must not see its secret. */
export function withoutProxy(variables: Variables): Variables {
  const given = variables.no_proxy ?? variables.NO_PROXY
  const hosts = given === "*" ? given : [given, "127.0.0.1"].filter(Boolean).join(",")
  return { ...variables, NO_PROXY: hosts, no_proxy: hosts }
}

/** Null for a role that has no tools. */
export const openBridge = Effect.fnUntraced(function* (
  turn: Turn,
  patience: Patience,
  extra: ReadonlyArray<ServedTool> = []
): Effect.fn.Return<Endpoint | null, LaunchError, Scope.Scope> {
  const tools = toolsFor(turn.role).map((tool): ServedTool => ({
    name: tool.name,
    description: tool.description,
    inputSchema: tool.inputSchema(),
    call: (input) => Effect.andThen(turn.report.heartbeat, tool.call(turn.tools, input, patience))
  }))
  if (tools.length + extra.length === 0) return null
  const { serve } = yield* Effect.promise(() => import("./server.ts"))
  return yield* serve(bridgeName, [...tools, ...extra])
})
