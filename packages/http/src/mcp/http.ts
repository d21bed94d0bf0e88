/** MCP over HTTP. Each request is authenticated like any other, and gets a server of its own. */
import { InvalidInput } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as HttpServerResponse from "effect/http/HttpServerResponse"
import { readJson } from "../server/body.ts"
import { errorBodyOf } from "../server/replies.ts"
import type { Handle, Site } from "../server/route.ts"
import { type CallTool, sdk, serversFor } from "./server.ts"

export const serveMcp = ({ services, once }: Site): Handle =>
  Effect.fnUntraced(function* (request) {
    if (request.method !== "POST") {
      const body = {
        code: "InvalidInput",
        message: "MCP is served by POST alone: there is no session to follow or end."
      }
      return HttpServerResponse.jsonUnsafe(body, { status: 405, headers: { allow: "POST" } })
    }
    const parsedBody = yield* readJson(request)
    if (parsedBody === null) return yield* new InvalidInput({ message: "The body must be a JSON-RPC message." })
    const { createMcpHandler } = yield* sdk
    const key = request.headers["idempotency-key"]
    const call: CallTool = (tool, input) =>
      key === undefined
        ? tool.call(services, input)
        : once({ key, request: [tool.name, input], isSafeToRedo: false, carryOut: () => tool.call(services, input) })
    // The tools never change, so there is nothing to subscribe to.
    const handler = createMcpHandler(yield* serversFor(call, errorBodyOf), { maxSubscriptions: 0 })
    yield* Effect.addFinalizer(() => Effect.promise(handler.close))
    const init = { method: "POST", headers: request.headers, signal: yield* Effect.abortSignal }
    // The SDK reads the headers and the parsed body, and nothing of the address.
    const response = yield* Effect.promise(() => handler.fetch(new Request("http://reeve/mcp", init), { parsedBody }))
    return HttpServerResponse.fromWeb(response)
  })
