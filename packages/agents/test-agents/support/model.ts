/** A scripted model on loopback. It speaks the streaming forms of Anthropic's Messages and OpenAI's Responses APIs. */
import { once } from "node:events"
import { createServer } from "node:http"
import type { AddressInfo } from "node:net"
import { json } from "node:stream/consumers"
import { onTestFinished } from "vitest"
import { anthropic } from "./anthropic.ts"
import { type Conversation, conversationOf, type Script } from "./conversation.ts"
import { openai } from "./openai.ts"

export type { Conversation, Reply, Script } from "./conversation.ts"

/** Serves `script` until the test ends. `url` has no `/v1`. A script that throws fails the test. */
export async function startModel(script: Script) {
  const requests: Array<Conversation> = []
  const faults: Array<unknown> = []
  const server = createServer(async (request, response) => {
    const path = request.url!.split("?")[0]!
    const api = path.endsWith("/messages") ? anthropic : path.endsWith("/responses") ? openai : null
    if (api === null || request.method !== "POST") return void response.writeHead(404).end()
    const body = (await json(request).catch(() => null)) as Record<string, unknown> | null
    if (body === null) return void response.writeHead(400).end()
    const conversation = conversationOf(api.read(body), body, request.headers)
    requests.push(conversation)
    try {
      const reply = await script(conversation)
      if ("status" in reply) {
        response.writeHead(reply.status, { "content-type": "application/json", ...reply.headers })
        return void response.end(JSON.stringify(api.error(reply)))
      }
      const events = api.events(reply, conversation)
      response.writeHead(200, { "content-type": "text/event-stream" })
      response.end(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(""))
    } catch (fault) {
      faults.push(fault)
      response.writeHead(400).end(String(fault))
    }
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  onTestFinished(() => {
    server.close().closeAllConnections()
    if (faults.length > 0) throw faults[0]
  })
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests }
}
