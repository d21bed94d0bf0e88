import { expect, test } from "vitest"
import { eventually, type Server, start } from "./support.ts"

const pending = ({ ann }: Server) =>
  eventually(async () => {
    const [question] = await ann.questions.list()
    expect(question).toBeDefined()
    return question!
  })

test("a question with a deadline holds until its answer", async () => {
  const server = await start()
  const { id, token } = await server.working()
  const body = { question: "Which?", choices: ["A", "B"], multiSelect: true }
  const asking = server.call("POST", `directives/${id}/ask-question`, { key: token, body })
  const { questionId, questionType } = await pending(server)
  expect(questionType).toBe("directive")
  await server.call("POST", `questions/${questionId}/answer`, { body: { response: ["b", "a"] } })
  expect(await asking).toMatchObject({
    status: 200,
    body: { questionId, response: "B,A", selected: ["B", "A"], timedOut: false, reconcilePaused: false }
  })
})

test("its deadline is a 408 with the same body, and a late answer a 409", async () => {
  const { call, working } = await start()
  const { id, token } = await working()
  const reply = await call("POST", `directives/${id}/ask-question`, {
    key: token,
    body: { question: "Quick?", timeoutSeconds: 0.1 }
  })
  expect(reply).toMatchObject({ status: 408, body: { response: null, selected: [], timedOut: true } })
  expect((await call("POST", `questions/${reply.body.questionId}/answer`, { body: { response: "x" } })).status).toBe(
    409
  )
})

test("one with no deadline returns at once, and is long-polled", async () => {
  const { call, working } = await start()
  const { id, token: key } = await working()
  await call("POST", `directives/${id}/reconcile-mode`, { body: { enabled: true } })
  const asked = await call("POST", `directives/${id}/ask-question`, { key, body: { question: "Sure?" } })
  expect(asked).toMatchObject({ status: 200, body: { response: null, timedOut: false, reconcilePaused: true } })
  const path = `questions/${asked.body.questionId}`
  expect((await call("GET", `${path}?wait=0.05`, { key })).body.status).toBe("pending")
  const polling = call("GET", `${path}?wait=60`, { key })
  await call("POST", `${path}/answer`, { body: { response: "Quite" } })
  expect((await polling).body).toMatchObject({ status: "answered", response: "Quite", answeredBy: "ann" })
})

test("a question that is repeated under its key is asked once, and gets the answer", async () => {
  const server = await start()
  const { id, token } = await server.working()
  const ask = () =>
    server.call("POST", `directives/${id}/ask-question`, {
      key: token,
      body: { question: "Once?" },
      headers: { "idempotency-key": "k" }
    })
  const first = ask()
  await server.ann.questions.answer((await pending(server)).questionId, { response: "Yes" })
  expect((await first).body.response).toBe("Yes")
  expect(await ask()).toEqual(await first)
  expect(await server.ann.questions.list()).toEqual([])
})
