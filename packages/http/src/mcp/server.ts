/** An MCP server over a caller's tools. It keeps no state, so any replica can answer any message. */
import type { McpServerFactory } from "@modelcontextprotocol/server"
import { Caller, NotFound, type ReeveError } from "@reeve/core"
import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type { Fields } from "../operations/input.ts"
import { type McpTool, toolsOf } from "./tools.ts"

/** The SDK is loaded on first use, since most processes never speak MCP. */
export const sdk: Effect.Effect<typeof import("@modelcontextprotocol/server")> = Effect.promise(
  () => import("@modelcontextprotocol/server")
)

export type CallTool = (tool: McpTool, input: Fields) => Effect.Effect<unknown, ReeveError>

const reply = (text: string, isError: boolean) => ({ content: [{ type: "text" as const, text }], isError })

/** Makes servers that act as the present `Caller`. `explain` words a failure for the model. */
export const serversFor = Effect.fnUntraced(function* (
  callTool: CallTool,
  explain: (cause: Cause.Cause<ReeveError>) => Effect.Effect<{ readonly message: string }>
): Effect.fn.Return<McpServerFactory> {
  const { Server } = yield* sdk
  const tools = toolsOf(yield* Caller)
  const run = Effect.runPromiseWith(yield* Effect.context())
  return () => {
    const server = new Server({ name: "reeve", version: "1" }, { capabilities: { tools: {} } })
    server.setRequestHandler("tools/list", () => ({
      tools: tools.map((tool) => ({
        name: tool.name,
        description: tool.description,
        inputSchema: { properties: {}, ...tool.inputSchema(), type: "object" as const },
        annotations: { readOnlyHint: tool.isReadOnly ?? false }
      }))
    }))
    server.setRequestHandler("tools/call", ({ params }, { mcpReq: { signal } }) => {
      const tool = tools.find(({ name }) => name === params.name)
      const call = tool
        ? callTool(tool, params.arguments ?? {})
        : Effect.fail(new NotFound({ message: `There is no tool "${params.name.slice(0, 100)}" for this caller.` }))
      const replying = Effect.matchCauseEffect(call, {
        onSuccess: (result) => Effect.succeed(reply(JSON.stringify(result), false)),
        onFailure: (cause) => Effect.map(explain(cause), ({ message }) => reply(message, true))
      })
      return run(replying, { signal })
    })
    return server
  }
})
