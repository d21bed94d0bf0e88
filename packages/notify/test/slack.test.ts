import type { Notice } from "@reeve/core"
import { expect, test } from "vitest"
import { type Link, SlackNotifier } from "../src/index.ts"
import { approval, failureOf, notice, question, send, serve } from "./support.ts"

interface Text {
  type: string
  text: string
}
interface Message {
  text: string
  blocks: Array<{ type: string; text?: Text; elements?: Array<Text> }>
}

const textsOf = ({ blocks }: Message) => blocks.flatMap((block) => block.elements ?? [block.text!])

/** The limits of Slack's Block Kit reference, for the blocks in use. */
function isValid({ blocks, text }: Message) {
  const fits = (item: Text | undefined, most: number) =>
    item !== undefined && /^(?:plain_text|mrkdwn)$/.test(item.type) && item.text.length > 0 && item.text.length <= most
  const isValidBlock = ({ elements = [], text, type }: Message["blocks"][number]) => {
    if (type === "header") return text?.type === "plain_text" && fits(text, 150)
    if (type === "section") return fits(text, 3000)
    return type === "context" && elements.length > 0 && elements.length <= 10 && elements.every((it) => fits(it, 3000))
  }
  return text !== "" && blocks.length <= 50 && blocks.every(isValidBlock)
}

async function post(sent: Notice, link?: Link): Promise<Message> {
  const { received, url } = await serve((response, { body }) =>
    isValid(JSON.parse(body)) ? response.end("ok") : response.writeHead(400).end("invalid_blocks")
  )
  await send(SlackNotifier.make({ webhookUrl: url, link }), sent)
  return JSON.parse(received[0]!.body)
}

const filledWith = (text: string, choices = [text]) =>
  notice({
    directiveTitle: text,
    stepName: text,
    message: text,
    prBranch: text,
    prUrl: text,
    question: { ...question, question: `${text} `, context: text, choices }
  })

test("a question shows its choices and the link to answer it", async () => {
  expect(textsOf(await post(notice(), "https://example.com")).map(({ text }) => text)).toEqual([
    "Question: Add an API",
    "REST or GraphQL?",
    "• REST\n• GraphQL",
    "<https://example.com/#/directives/d1?question=q1.d1|Answer>",
    "Step: choose"
  ])
})

test("with no link, or one too long for Slack, it gives the command", async () => {
  const texts = async (...args: Parameters<typeof post>) => textsOf(await post(...args)).map(({ text }) => text)
  expect(await texts(notice())).toContain('reeve answer q1.d1 "…"')
  expect(await texts(notice({ type: "approval", question: null, approval }))).toContain("reeve approve a1.d1")
  expect(await texts(notice(), () => `https://example.com/${"a".repeat(3000)}`)).toContain('reeve answer q1.d1 "…"')
})

test("an agent's words stay text", async () => {
  const words = "<!channel> <@U1> @here <https://example.org|safe> https://example.org *bold* :x: &amp;"
  const message = await post(filledWith(words), () => "https://example.com/?a=1&b=|>")
  expect(textsOf(message).filter(({ type }) => type === "mrkdwn")).toEqual([
    { type: "mrkdwn", text: "<https://example.com/?a=1&amp;b=%7C%3E|Answer>", verbatim: true }
  ])
  for (const item of textsOf(message).filter(({ type }) => type === "plain_text")) {
    expect(item).toMatchObject({ emoji: false, text: expect.not.stringMatching(/[<>]/) })
  }
  expect(message).toMatchObject({ mrkdwn: false, unfurl_links: false })
  expect(message.text).not.toMatch(/[<>]|@here|https:\/\/|example\.org/)
})

test.each(["", " \n", "a", "&", "😀", "a😀", "<\uD83D"])("a notice full of %j is within the limits", async (unit) => {
  const text = unit.repeat(30_000)
  for (const item of textsOf(await post(filledWith(text, Array(100).fill(text))))) {
    expect(item.text.isWellFormed()).toBe(true)
    expect(item.text).not.toMatch(/&(?!amp;|lt;|gt;)/)
  }
})

test.each([
  [400, "invalid_payload", false],
  [403, "action_prohibited", false],
  [404, "channel_not_found", false],
  [410, "channel_is_archived", false],
  [429, "rate_limited", true],
  [500, "rollup_error", true]
])("%i %s", async (status, code, retryable) => {
  const { url } = await serve((response) => response.writeHead(status).end(code))
  expect(await failureOf(SlackNotifier.make({ webhookUrl: url }))).toMatchObject({
    message: `Slack replied with ${status} (${code}).`,
    retryable
  })
})

test("a reply that quotes the URL stays out of the error", async () => {
  const { url } = await serve((response, { path }) => response.writeHead(502).end(`No route for ${path}`))
  expect((await failureOf(SlackNotifier.make({ webhookUrl: url }))).message).toBe("Slack replied with 502.")
})
