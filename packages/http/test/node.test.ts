import { once } from "node:events"
import { createServer, type IncomingMessage } from "node:http"
import type { AddressInfo } from "node:net"
import { buffer, json, text } from "node:stream/consumers"
import { expect, onTestFinished, test } from "vitest"
import { createNodeHandler } from "../src/index.ts"
import { eventually, start } from "./support.ts"

type HostRequest = IncomingMessage & { user?: string }

/** Mounts it under `/reeve` as Express does, behind a sign-in and a body parser. */
async function mount(parse?: (request: IncomingMessage) => Promise<unknown>) {
  const server = await start()
  const handler = await createNodeHandler<HostRequest>(server.reeve, {
    prefix: "/reeve",
    authenticate: ({ request }) => request.user
  })
  const host = createServer(async (request, response) => {
    const body = request.method === "POST" ? await parse?.(request) : undefined
    const url = request.url!.slice("/reeve".length)
    handler(Object.assign(request, { body, user: request.headers.cookie, originalUrl: request.url, url }), response)
  }).listen(0, "127.0.0.1")
  await once(host, "listening")
  onTestFinished(async () => {
    await handler.close()
    host.close().closeAllConnections()
  })
  const url = `http://127.0.0.1:${(host.address() as AddressInfo).port}/reeve/api/v1`
  const send = (path: string, body?: string, headers = {}) =>
    fetch(url + path, {
      ...(body !== undefined && { method: "POST", body }),
      headers: { cookie: "ann", "content-type": "application/json", ...headers }
    })
  return { ...server, handler, send }
}

test.each([
  ["no parser", undefined],
  ["a JSON parser", json],
  ["a text parser", text],
  ["a parser of bytes", buffer]
])("a host's user answers a question behind %s", async (_, parse) => {
  const { send, working, handler } = await mount(parse)
  const { id, run } = await working()
  const stream = await send(`/directives/${id}/events/stream`)
  const asked = run.ask({ question: "Which?", phaseguard: true })
  const { questionId } = await eventually(async () => {
    const [question] = (await (await send("/questions")).json()) as Array<{ questionId: string }>
    expect(question).toBeDefined()
    return question!
  })
  const path = `/questions/${questionId}/answer`
  expect((await send(path, '{"response": "Mine"}', { cookie: "bob" })).status).toBe(404)
  expect((await send(path, '{"response": "Mine"}', { cookie: "" })).status).toBe(401)
  expect((await send(path, '{"response": "Thé"}')).status).toBe(200)
  expect((await asked).response).toBe("Thé")
  await handler.close()
  expect(await stream.text()).toContain("question_asked")
  expect((await send(`/directives/${id}/events/stream`)).status).toBe(503)
})

test("a body that the host parsed keeps its limits, and one that it took for a form is explained", async () => {
  const parsed = await mount(json)
  for (const depth of [65, 200_000]) {
    const reply = await parsed.send("/directives", "[".repeat(depth) + "]".repeat(depth))
    expect(await reply.text()).toContain("nested deeper")
  }
  const form = await mount(async (request) => Object.fromEntries(new URLSearchParams(await text(request))))
  const reply = await form.send("/directives", '{"goal": "g"}', { "content-type": "application/x-www-form-urlencoded" })
  expect(await reply.text()).toContain("Send Content-Type: application/json")
})
