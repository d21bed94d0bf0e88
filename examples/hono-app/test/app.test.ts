import { createClient } from "@reeve/http/client"
import { expect, test } from "vitest"
import { launch } from "../../launch.ts"

test("each of the app's users has their own directives, by the app's cookie", async () => {
  const app = launch("hono-app", { PORT: "0" })
  const [, origin] = await app.printed(/Listening on (\S+)\n/)
  const url = `${origin}/reeve`
  async function signUp() {
    const response = await fetch(`${origin}/signup`, { method: "POST" })
    const cookie = response.headers.get("set-cookie")!.split(";")[0]!
    const { directiveId } = (await response.json()) as { directiveId: string }
    const client = createClient({ url, fetch: (address, init) => fetch(address, { ...init, headers: { cookie } }) })
    return { directiveId, cookie, client }
  }
  const [{ directiveId, client, cookie }, other] = [await signUp(), await signUp()]

  for await (const { eventType } of client.events.stream(directiveId, { after: 0 })) {
    if (eventType === "question_asked") break
  }
  const [question] = await client.questions.list()
  const answer = { response: "friendly" }
  await expect(other.client.questions.answer(question!.questionId, answer)).rejects.toMatchObject({ _tag: "NotFound" })
  await expect(createClient({ url }).directives.list()).rejects.toMatchObject({ _tag: "Unauthorized" })
  await client.questions.answer(question!.questionId, answer)
  await client.directives.wait(directiveId, { until: "end" })
  expect((await client.steps.get(directiveId, "choose a tone")).summary).toBe("Chose Friendly")

  const stream = await fetch(`${url}/api/v1/events/stream`, { headers: { cookie } })
  expect(await app.stop()).toBe(0)
  expect(await stream.text()).toContain("retry:")
})
