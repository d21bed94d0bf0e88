/** An ACP agent unlike opencode: it loads rather than resumes, has no MCP over HTTP, and does what the prompt names. */
import { Readable, Writable } from "node:stream"
import * as Sdk from "@agentclientprotocol/sdk"

const sessionId = "the-session"
const cancelled = Promise.withResolvers<void>()
const update = (client: Sdk.AgentContext, update: Sdk.SessionUpdate) =>
  client.notify("session/update", { sessionId, update })
const say = (client: Sdk.AgentContext, text: string) =>
  update(client, { sessionUpdate: "agent_message_chunk", content: { type: "text", text } })

Sdk.agent({ name: "scripted" })
  .onRequest("initialize", () => ({ protocolVersion: 1, agentCapabilities: { loadSession: true } }))
  .onRequest("session/new", () => {
    if (process.argv.includes("--signed-out")) throw Sdk.RequestError.authRequired()
    return { sessionId }
  })
  .onRequest("session/load", ({ client }) => say(client, "Replayed history.\n"))
  .onNotification("session/cancel", () => cancelled.resolve())
  .onRequest("session/prompt", async ({ client, params }) => {
    const { text } = params.prompt[0] as Sdk.TextContent
    if (text === "crash") process.exit(3)
    if (text === "refuse") return { stopReason: "refusal" }
    if (text === "linger") setInterval(() => {}, 1000)
    if (text === "spend" || text === "write") {
      await update(
        client,
        text === "spend"
          ? { sessionUpdate: "usage_update", used: 1, size: 2, cost: { amount: 5, currency: "USD" } }
          : { sessionUpdate: "tool_call", toolCallId: "1", title: "Write a.txt", kind: "edit", status: "completed" }
      )
      await cancelled.promise
      return { stopReason: "cancelled" }
    }
    for (const piece of ["He", "llo\n\nwor", "ld", ...process.argv.slice(2)]) await say(client, piece)
    return { stopReason: "end_turn" }
  })
  .connect(Sdk.ndJsonStream(Writable.toWeb(process.stdout), Readable.toWeb(process.stdin) as ReadableStream))
