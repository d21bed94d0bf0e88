/** Serves tools over MCP on a loopback port, to whoever holds the secret, until the scope closes. */
import { randomBytes, timingSafeEqual } from "node:crypto"
import { createServer } from "node:http"
import * as NodeHttpServer from "@effect/platform-node/NodeHttpServer"
import { limits, type ReeveError } from "@reeve/core"
import * as McpProtocol from "effect/ai/McpProtocol"
import * as McpSchema from "effect/ai/McpSchema"
import * as McpServer from "effect/ai/McpServer"
import * as ByteSize from "effect/ByteSize"
import * as Effect from "effect/Effect"
import * as HttpIncomingMessage from "effect/http/HttpIncomingMessage"
import * as HttpRouter from "effect/http/HttpRouter"
import * as HttpServerRequest from "effect/http/HttpServerRequest"
import * as HttpServerResponse from "effect/http/HttpServerResponse"
import type * as JsonSchema from "effect/JsonSchema"
import * as Layer from "effect/Layer"
import * as Context from "effect/Context"
import type * as Scope from "effect/Scope"
import { LaunchError } from "../process/child.ts"

export interface ServedTool {
  readonly name: string
  readonly description: string
  readonly inputSchema: JsonSchema.JsonSchema
  call(input: unknown): Effect.Effect<unknown, ReeveError>
}

export interface Endpoint {
  readonly url: string
  /** The bearer token. It goes to the agent in a file, its environment or a pipe, never on a command line. */
  readonly secret: string
}

const protocols = [
  McpProtocol.v2025_11_25,
  McpProtocol.v2025_06_18,
  McpProtocol.v2025_03_26,
  McpProtocol.v2026_07_28
] as const

const reply = (text: string, isError: boolean): McpSchema.CallToolResult =>
  new McpSchema.CallToolResult({ content: [{ type: "text", text }], isError })

const register = ({ name, description, inputSchema, ...tool }: ServedTool) =>
  McpServer.McpServer.use((server) =>
    server.addTool({
      tool: new McpSchema.Tool({ name, description, inputSchema: { properties: {}, ...inputSchema, type: "object" } }),
      annotations: Context.empty(),
      handle: (input: unknown) =>
        Effect.match(tool.call(input), {
          onSuccess: (value) => reply(JSON.stringify(value), false),
          onFailure: (error) => reply(error.message, true)
        })
    })
  )

export const serve = Effect.fnUntraced(
  function* (name: string, tools: ReadonlyArray<ServedTool>): Effect.fn.Return<Endpoint, Error, Scope.Scope> {
    const secret = randomBytes(32).toString("base64url")
    const expected = Buffer.from(`Bearer ${secret}`)
    const registrations = Layer.effectDiscard(Effect.forEach(tools, register))
    // Fresh, or the tools would join those of any MCP server that the host has already built.
    const mcp = yield* HttpRouter.toHttpEffect(
      Layer.fresh(McpServer.layerHttp({ name, version: "1", path: "/mcp", protocols, registrations }))
    )
    const guarded = Effect.gen(function* () {
      const given = Buffer.from((yield* HttpServerRequest.HttpServerRequest).headers.authorization ?? "")
      const allowed = given.length === expected.length && timingSafeEqual(given, expected)
      return allowed ? yield* mcp : HttpServerResponse.empty({ status: 401 })
    })

    const socket = createServer()
    const server = yield* NodeHttpServer.make(() => socket, { host: "127.0.0.1", port: 0 })
    yield* server.serve(
      Effect.provideService(guarded, HttpIncomingMessage.MaxBodySize, ByteSize.bytes(limits.requestBytes))
    )
    // A call that is still waiting for a person must not hold up the end of the run.
    yield* Effect.addFinalizer(() => Effect.sync(() => socket.close().closeAllConnections()))
    return { url: `http://${server.address.toString()}/mcp`, secret }
  },
  Effect.mapError(
    (error) => new LaunchError({ message: `Could not serve the run's tools: ${error.message}`, retryable: true })
  )
)
