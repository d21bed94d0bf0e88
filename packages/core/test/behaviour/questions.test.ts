/** Asking, deadlines, answers and parking. */
import type { AgentFunction } from "@reeve/core/promise"
import { hang } from "@reeve/core/testing"
import { describe, expect, test } from "vitest"
import * as s from "./support.ts"

const { answer, asks, begin, held, job, lastPrompt, only, open, order, refused, statuses } = s

describe("deadlines", () => {
  test.each([
    [{}, {}, 60],
    [{}, { questionTimeoutSeconds: 30 }, 30],
    [{ timeoutSeconds: 5 }, { questionTimeoutSeconds: 30 }, 5],
    [{ timeoutSeconds: 5, phaseguard: true }, {}, null],
    [{ timeoutSeconds: 5 }, { reconcileMode: true }, null],
    [{ nonBlocking: true }, {}, null],
    [{ nonBlocking: true, timeoutSeconds: 5 }, {}, 5]
  ])("%j under %j has %s seconds", async (question, settings, seconds) => {
    const h = await open({ worker: asks(question) })
    await begin(h, { ...job("a"), ...settings })
    const { deadline } = only(await h.questions.list())
    expect(deadline && (Date.parse(deadline) - h.now().getTime()) / 1000).toBe(seconds)
  })

  test("on a timeout the agent goes on, and a later answer is refused, saying why", async () => {
    const h = await open({ worker: asks({}) })
    const { id } = await h.run(job("a"))
    expect([(await h.steps.get(id, "a")).summary, h.turns.length]).toEqual(["Guessed.", 1])
    const { questionId } = only(await h.questions.list({ status: "timed_out" }))
    await refused(h.questions.answer(questionId, { response: "late" }), "Conflict", "timed out")
  })

  test("turning reconcile mode on lifts the deadlines of open questions", async () => {
    const h = await open({ worker: asks({}) })
    const id = await begin(h, job("a"))
    await h.directives.update(id, { reconcileMode: true })
    await h.advance("1 week")
    expect(await h.questions.list()).toMatchObject([{ status: "pending", deadline: null }])
  })

  test("a deadline holds across a crash, and resumes a parked step when it passes", async () => {
    const h = await open({ worker: asks({ timeoutSeconds: 3600 }) })
    const id = await begin(h, job("a"))
    await h.advance("30 minutes")
    await h.crash()
    await h.restart()
    await h.advance("29 minutes")
    expect(await statuses(h, id)).toEqual({ a: "blocked:question" })
    await h.advance("1 minute")
    expect((await h.steps.get(id, "a")).summary).toBe("Guessed.")
    expect(lastPrompt(h, "a")).toContain("Nobody answered in time")
  })

  test("a question that times out and is asked again: the live one gets the answer", async () => {
    const h = await open({ worker: async (run) => `${await asks({})(run)} ${await asks({})(run)}` })
    const id = await begin(h, job("a"))
    const old = only(await h.questions.list())
    await h.advance("61 seconds")
    await refused(h.questions.answer(old.questionId, { response: "x" }), "Conflict", "timed out")
    await answer(h, id, "left")
    await h.wait(id)
    expect((await h.steps.get(id, "a")).summary).toBe("Guessed. Chose left.")
  })
})

describe("answers", () => {
  const choices = ["REST", "GraphQL", "a, b"]

  test.each([
    [false, "rest", "REST", ["REST"]],
    [false, "Neither, use gRPC", "Neither, use gRPC", []],
    [true, ["graphql", "REST"], "GraphQL,REST", ["GraphQL", "REST"]],
    [true, "rest, graphql", "REST,GraphQL", ["REST", "GraphQL"]],
    [true, "A, B", "a, b", ["a, b"]]
  ])("with multiSelect %s, %j is read as %j", async (multiSelect, given, response, selected) => {
    const h = await open({ worker: asks({ choices, multiSelect }) })
    expect(await answer(h, await begin(h, job("a")), given)).toMatchObject({ status: "answered", response, selected })
  })

  test("several answers to a single choice are refused, and the first good answer wins", async () => {
    const h = await open({ worker: asks({ choices }) })
    const id = await begin(h, job("a"))
    const { questionId } = only(await h.questions.list())
    await refused(answer(h, id, choices), "InvalidInput", "takes one answer")
    const first = h.as({ ownerId: "default", actorId: "lead" }).questions.answer(questionId, { response: "REST" })
    await refused(h.questions.answer(questionId, { response: "GraphQL" }), "Conflict", 'answered, by "lead"')
    await first
    await h.wait(id)
    expect((await h.steps.get(id, "a")).summary).toBe("Chose REST.")
  })

  test("a non-blocking question returns at once; its answer can be fetched and reaches later prompts", async () => {
    const a = held()
    const h = await open({ steps: { a: a.turn } })
    const id = await begin(h, job("a", "b: a"))
    const { tools } = only(a.runs)
    const { questionId, status } = await tools.ask({ question: "Colour?", nonBlocking: true })
    await h.advance("5 minutes")
    expect([status, await statuses(h, id)]).toEqual(["pending", { a: "running", b: "pending" }])
    await answer(h, id, "Teal")
    expect((await tools.answerTo(questionId)).response).toBe("Teal")
    a.finish()
    await h.wait(id)
    expect(lastPrompt(h, "b")).toContain("Q: Colour?\n  A: Teal")
  })

  test("one branch is answered while its siblings run: nothing runs twice", async () => {
    const slow = held()
    const h = await open({ steps: { asking: asks(), slow: slow.turn } })
    const id = await begin(h, job("asking", "quick", "slow", "join: asking quick slow"))
    await answer(h, id, "left")
    slow.finish()
    await h.wait(id)
    expect(order(h)).toEqual(["asking", "quick", "slow", "join"])
  })

  test("two steps wait and one is answered: the other still waits", async () => {
    const h = await open({ worker: asks() })
    const { id } = await h.run(job("a", "b"))
    await h.advance("1 hour")
    const first = (await h.questions.list()).find(({ stepName }) => stepName === "a")!
    await h.questions.answer(first.questionId, { response: "left" })
    expect(await h.wait(id)).toMatchObject({ status: "active", waitingFor: [{ kind: "question", stepName: "b" }] })
    expect(await statuses(h, id)).toEqual({ a: "passed", b: "blocked:question" })
  })
})

describe("parking", () => {
  test("after 90 seconds the run ends and frees its slot; the answer resumes its session weeks later", async () => {
    const h = await open({ steps: { a: asks() } }, { concurrency: 1 })
    const id = await begin(h, job("a", "b"))
    await h.advance("89 seconds")
    expect(await statuses(h, id)).toEqual({ a: "running", b: "ready" })
    await h.advance("1 second")
    expect(await statuses(h, id)).toEqual({ a: "blocked:question", b: "passed" })
    for (const _week of [1, 2, 3]) {
      await h.crash()
      await h.advance("1 week")
      await h.restart()
    }
    await answer(h, id, "left")
    await h.wait(id)
    expect([(await h.steps.get(id, "a")).summary, ...order(h)]).toEqual(["Chose left.", "a", "b", "a"])
    expect(lastPrompt(h, "a")).toContain("A: left")
    s.expectOneSession(h, "a")
  })

  test("the resumed run gets the stored answer once; asking again is a new question", async () => {
    const h = await open({ worker: async (run) => `${await asks()(run)} ${await asks()(run)}` })
    const { id } = await h.run(job("a"))
    await h.advance("1 hour")
    await answer(h, id, "left")
    await h.wait(id)
    await answer(h, id, "right")
    await h.wait(id)
    expect((await h.steps.get(id, "a")).summary).toBe("Chose left. Chose right.")
  })

  test("an answer that comes just as the agent ends its turn is kept, and the step resumes with it", async () => {
    const a = held()
    const h = await open({ worker: [a.turn, "Used it."] })
    const id = await begin(h, job("a"))
    await only(a.runs).ask({ question: "Which?", phaseguard: true }, { waitSeconds: 0 })
    await answer(h, id, "left")
    a.finish("Waiting.")
    await h.wait(id)
    expect((await h.steps.get(id, "a")).summary).toBe("Used it.")
    expect(lastPrompt(h, "a")).toContain("A: left")
  })

  test("an answer that comes when nothing can take the step is kept", async () => {
    const h = await open({ worker: asks() })
    const { id } = await h.run(job("a"))
    await h.directives.stop(id)
    await answer(h, id, "left")
    await h.restart()
    await h.directives.resume(id)
    await h.wait(id)
    expect((await h.steps.get(id, "a")).summary).toBe("Chose left.")
  })

  test("an answer does not undo a stop", async () => {
    const h = await open({ worker: asks() })
    const { id } = await h.run(job("a"))
    await h.steps.stop(id, "a")
    await answer(h, id, "left")
    await h.advance("1 hour")
    expect(await statuses(h, id)).toEqual({ a: "blocked:stopped" })
  })

  test("a retried run is not excused its silence by a question that an earlier run left open", async () => {
    const h = await open({ worker: [asks(), hang] })
    const { id } = await h.run(job("a"))
    await h.steps.stop(id, "a")
    await h.steps.retry(id, "a")
    await h.wait(id)
    expect((await h.runs.list(id))[0]).toMatchObject({ status: "error", error: expect.stringContaining("silent") })
  })

  test("a permission parks and resumes as a question does", async () => {
    const worker: AgentFunction = async ({ tools }) => (await tools.requestPermission({ action: "npm publish" })).status
    const h = await open({ worker })
    const { id } = await h.run(job("a"))
    await h.advance("1 hour")
    await s.deny(h, id, "Not yet.")
    await h.wait(id)
    expect((await h.steps.get(id, "a")).summary).toBe("denied")
  })
})

test("a question and its answer are in the run's log after a restart", async () => {
  const h = await open({ worker: asks({ choices: ["x", "y"] }) })
  const id = await begin(h, job("a"))
  const { runId } = await answer(h, id, "x")
  await h.wait(id)
  await h.restart()
  expect(await h.runs.output(id, runId!)).toMatchObject([
    { kind: "question", text: "Which one?\nChoices: x, y" },
    { kind: "question", text: "Answer: x" }
  ])
})

test.each(["skip", "fail", "remove", "archive"] as const)("%s cancels a question", async (action) => {
  const h = await open({ worker: asks() })
  const { id } = await h.run(job("a"))
  await h.advance("1 hour")
  await (action === "archive" ? h.directives.archive(id) : h.steps[action](id, "a"))
  const { questionId } = only(await h.questions.list({ status: "cancelled" }))
  await refused(h.questions.answer(questionId, { response: "x" }), "Conflict", "cancelled")
  expect(await h.directives.inbox()).toEqual([])
})

describe("a question that is asked again with phaseguard", () => {
  test("is not given the earlier timeout", async () => {
    const h = await open({ worker: [asks({ timeoutSeconds: 600 }), asks()] })
    const { id, status } = await h.run(job("a"))
    expect(status).toBe("active")
    await answer(h, id, "this")
    await h.wait(id)
    expect((await h.steps.get(id, "a")).summary).toBe("Chose this.")
  })

  test("loses the deadline that it still has", async () => {
    const h = await open({
      worker: (run) => run.ask({ question: "Which one?" }, { waitSeconds: 5 }).then(() => asks()(run))
    })
    const { id } = await h.run(job("a"))
    expect(await h.questions.list({ directiveId: id })).toMatchObject([{ deadline: null }])
  })
})
