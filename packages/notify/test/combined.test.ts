import { Notifier } from "@reeve/core"
import * as Effect from "effect/Effect"
import { expect, test } from "vitest"
import { CombinedNotifier, SlackNotifier, WebhookNotifier } from "../src/index.ts"
import { failureOf, notice, secret, send, serve } from "./support.ts"

async function combine(statuses: Array<number>) {
  const hook = await serve((response) => response.writeHead(statuses.shift() ?? 200).end())
  const slack = await serve()
  const layer = CombinedNotifier.layer([
    WebhookNotifier.layer({ url: hook.url, secret }),
    SlackNotifier.layer({ webhookUrl: slack.url })
  ])
  const notifier = await Effect.runPromise(Effect.provide(Effect.service(Notifier), layer))
  return { hook, slack, notifier, made: Effect.succeed(notifier) }
}

test("a retry goes only to the notifier that failed", async () => {
  const { hook, made, notifier, slack } = await combine([503])
  expect(await failureOf(made)).toMatchObject({ retryable: true, message: "The webhook replied with 503." })
  await send(made)
  expect([hook.received.length, slack.received.length]).toEqual([2, 1])
  await send(made, notice({ id: "n2" }))
  expect([hook.received.length, slack.received.length]).toEqual([3, 2])
  expect(notifier.secrets).toEqual(expect.arrayContaining([hook.url, secret, slack.url]))
})

test("a final failure is final, and the others still deliver", async () => {
  const { made, slack } = await combine([410])
  expect((await failureOf(made)).retryable).toBe(false)
  expect(slack.received).toHaveLength(1)
})
