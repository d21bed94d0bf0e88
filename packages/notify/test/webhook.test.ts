import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Redacted from "effect/Redacted"
import { inspect } from "node:util"
import { Webhook } from "standardwebhooks"
import { expect, test } from "vitest"
import { WebhookNotifier } from "../src/index.ts"
import { approval, failureOf, notice, secret, send, serve } from "./support.ts"

test("the specification's library verifies each attempt, and the id and body stay the same", async () => {
  const { received, url } = await serve()
  const sent = notice({ message: "Größe 😀 \0 \uD83D" })
  await send(WebhookNotifier.make({ url, secret }), sent)
  await send(WebhookNotifier.make({ url: Redacted.make(url), secret: Redacted.make(`${secret.slice(6)}\r\n`) }), sent)
  expect(received).toHaveLength(2)
  for (const { body, headers } of received) {
    expect(headers).toMatchObject({ "webhook-id": "n1", "content-type": "application/json" })
    expect(new Webhook(secret).verify(body, headers)).toEqual({
      type: "directive.question",
      timestamp: sent.createdAt,
      data: { ...sent, link: null, command: 'reeve answer q1.d1 "…"' }
    })
    expect(() => new Webhook(secret).verify(body.replace("REST", "SOAP"), headers)).toThrow("No matching signature")
  }
})

test.each([
  [{}, "?question=q1.d1", 'reeve answer q1.d1 "…"'],
  [{ question: null, approval }, "?approval=a1.d1", "reeve approve a1.d1"],
  [{ question: null, stepId: "a b&c" }, "?step=a%20b%26c", null],
  [{ question: null, stepId: null }, "", null]
])("links to the place to act: %#", async (changes, query, command) => {
  const { received, url } = await serve()
  await send(WebhookNotifier.make({ url, secret, link: "https://example.com/reeve/" }), notice(changes))
  const link = `https://example.com/reeve/#/directives/d1${query}`
  expect(JSON.parse(received[0]!.body).data).toMatchObject({ link, command })
})

test("a base URL may come later, and is held to the same rule", async () => {
  const { received, url } = await serve()
  await send(WebhookNotifier.make({ url, secret, link: Effect.succeed("https://example.com") }))
  expect(JSON.parse(received[0]!.body).data.link).toBe("https://example.com/#/directives/d1?question=q1.d1")
  const error = await failureOf(
    WebhookNotifier.make({ url, secret, link: Effect.succeed("https://example.com/#key=k") })
  )
  expect(error.message).toContain("no password, query or fragment")
  expect(received).toHaveLength(1)
})

test("a link function is given the notice, and must give a web URL", async () => {
  const { received, url } = await serve()
  await send(WebhookNotifier.make({ url, secret, link: ({ id }) => `https://example.com/${id}` }))
  expect(JSON.parse(received[0]!.body).data.link).toBe("https://example.com/n1")
  const error = await failureOf(WebhookNotifier.make({ url, secret, link: () => "javascript:alert(1)" }))
  expect(error.message).toContain("link function")
  expect(received).toHaveLength(1)
})

test.each([307, 400, 401, 404, 410, 429, 500])("%i is one failed attempt, and final only if 410", async (status) => {
  const { received, url } = await serve((response, { path }) =>
    response.writeHead(status, { location: "/elsewhere" }).end(`Cannot POST ${path}`)
  )
  const error = await failureOf(WebhookNotifier.make({ url, secret }))
  expect(error).toMatchObject({ retryable: status !== 410, message: expect.stringContaining(`${status}`) })
  expect(inspect(error)).not.toContain("private-path")
  expect(received).toHaveLength(1)
})

test("silence and a closed port are worth a retry, and name no address", async () => {
  const silent = await serve(() => {})
  const late = await failureOf(WebhookNotifier.make({ url: silent.url, secret, timeoutSeconds: 0.05 }))
  expect(late).toMatchObject({ retryable: true, message: "The webhook did not reply within 0.05 seconds." })
  const closed = await serve()
  closed.close()
  const refused = await failureOf(WebhookNotifier.make({ url: closed.url, secret }))
  expect(refused).toMatchObject({ retryable: true, message: "The webhook could not be reached (ECONNREFUSED)." })
  expect(inspect(refused)).not.toContain("127.0.0.1")
})

test("a success counts even when its body never ends", async () => {
  const { url } = await serve((response) => response.flushHeaders())
  await expect(send(WebhookNotifier.make({ url, secret }))).resolves.toBeUndefined()
})

test.each([
  [{ url: "example.com/private" }, "url"],
  [{ url: "ftp://example.com/private" }, "url"],
  [{ url: "https://me:private@example.com" }, "password"],
  [{ secret: "" }, "secret"],
  [{ secret: "whsec_private words" }, "secret"],
  [{ secret: "whsec_private1" }, "24 to 64"],
  [{ link: "https://example.com/#key=private" }, "link"],
  [{ timeoutSeconds: 0 }, "timeoutSeconds"]
])("building the layer refuses %j", async (changes, named) => {
  const layer = WebhookNotifier.layer({ url: "https://example.com", secret, ...changes })
  const error = await Effect.runPromise(Effect.flip(Effect.scoped(Layer.build(layer))))
  expect(error).toMatchObject({ _tag: "InvalidInput", message: expect.stringContaining(named) })
  expect(error.message).not.toContain("private")
})

test("lists its secrets", () => {
  const { secrets } = Effect.runSync(WebhookNotifier.make({ url: "https://example.com/hook", secret }))
  expect(secrets).toEqual(["https://example.com/hook", secret, secret.slice(6)])
})
