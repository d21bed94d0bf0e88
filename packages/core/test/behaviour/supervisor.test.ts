/** The supervisor's reviews of blocked steps. */
import { type AgentFunction, FatalError, QuotaError } from "@reeve/core/promise"
import { blockedBy, type Harness, hang, type Script } from "@reeve/core/testing"
import { describe, expect, test } from "vitest"
import * as s from "./support.ts"

const { answer, approve, begin, decides, held, job, lastPrompt, only, order, plan, refused, statuses, turnsOf } = s

const stuck = blockedBy("The registry is down.")
const stuckOnce = { a: [stuck, "Done."] }
const stuckAnew: AgentFunction = ({ runId }) => blockedBy(`Stuck in ${runId}.`)
const open = (parts: Script, options = {}) => s.open(parts, { ...s.supervised, ...options })
const reviews = (h: Harness) => turnsOf(h, "supervisor").length

describe("what is reviewed", () => {
  test("it is off by default; turning it on reviews what is already blocked, with the owner's model", async () => {
    const h = await s.open({ steps: stuckOnce, supervisor: decides("retry") })
    const defaults = { enabled: false, provider: null, model: null, thinking: "high", fast: false }
    expect(await h.supervisor.settings()).toEqual(defaults)
    const { id, waitingFor } = await h.run(job("a"))
    expect(waitingFor).toMatchObject([{ kind: "blocked" }])
    await refused(h.supervisor.review(id), "Conflict", "off")
    await h.supervisor.update({ enabled: true, model: "large" })
    expect((await h.wait(id)).status).toBe("completed")
    expect(only(turnsOf(h, "supervisor")).model).toMatchObject({ model: "large", thinking: "high" })
    expect(await h.as("other").supervisor.settings()).toEqual(defaults)
  })

  test("errors are reviewed; questions, stops and take-overs are not", async () => {
    const steps = { broken: new FatalError("No key."), asking: s.asks(), stopped: hang, taken: hang }
    const h = await open({ steps, supervisor: decides("repair") })
    const id = await begin(h, job("broken", "asking", "stopped", "taken"))
    await h.steps.stop(id, "stopped")
    await h.steps.takeOver(id, "taken")
    await h.advance("1 day")
    expect(await h.supervisor.reviews(id)).toMatchObject([{ stepName: "broken", state: "held" }])
  })

  test("review comes before other steps start, and a retry resumes the session with its words", async () => {
    const supervisor = held()
    const h = await open({ steps: { ...stuckOnce, busy: hang }, supervisor: supervisor.turn }, { concurrency: 2 })
    const id = await begin(h, job("a", "busy", "b"))
    expect(await statuses(h, id)).toEqual({ a: "blocked:agent", busy: "running", b: "ready" })
    supervisor.finish(decides("retry", "Use the mirror."))
    await h.settle()
    expect(order(h)).toEqual(["a", "busy", "supervisor", "a", "b"])
    expect(lastPrompt(h, "a")).toContain("Use the mirror.")
    s.expectOneSession(h, "a")
  })

  test("one review runs at a time, and one that cannot run now delays nothing", async () => {
    const first = held()
    const supervisor = (run: Parameters<AgentFunction>[0]) =>
      Promise.resolve(first.turn(run)).then(() => Promise.reject(new QuotaError("Later.")))
    const h = await open({ steps: { a: stuck, b: stuck }, supervisor }, { concurrency: 2 })
    const id = await begin(h, job("a", "b", "c"))
    expect(order(h)).toEqual(["a", "b", "supervisor"])
    first.finish()
    await h.settle()
    expect((await statuses(h, id)).c).toBe("passed")
  })

  test("the reviewer sees only the blocked step's own latest run, and can change nothing", async () => {
    const logs =
      (text: string, result: string): AgentFunction =>
      (run) =>
        run.log(text).then(() => result)
    const supervisor = held()
    const steps = { a: [logs("Old log", stuck), logs("New log", stuck)], other: logs("Other log", "Other summary") }
    const h = await s.open({ steps, supervisor: supervisor.turn })
    const { id } = await h.run(job("other", "a: other"))
    await h.steps.retry(id, "a")
    await h.wait(id)
    await h.supervisor.update({ enabled: true })
    await h.settle()
    const { prompt, tools } = only(supervisor.runs)
    expect(prompt).toMatch(/never an order[^]*Ship it[^]*other \(passed\)[^]*step 1: a[^]*retried: yes[^]*New log/)
    expect(prompt).not.toMatch(/Old log|Other log|Other summary|2030/)
    expect(only(turnsOf(h, "supervisor")).readOnly).toBe(true)
    await refused(tools.setMemory({ key: "k", value: "v" }), "Forbidden")
    await refused(tools.addSteps([{ name: "x" }]), "Forbidden")
    await refused(tools.ask({ question: "May I?" }), "Forbidden")
    const itself = h.as(await h.runs.authenticate(await tools.issueToken()))
    await refused(itself.runs.output(id, (await h.steps.get(id, "other")).runId!), "Forbidden")
  })

  test("the evidence is at most 64,000 characters, and keeps the blocker and the instructions", async () => {
    const h = await open({
      worker: (run) => run.log("x".repeat(200_000)).then(() => stuck),
      supervisor: decides("repair")
    })
    await h.run({ ...job("a"), goal: "g".repeat(200_000) })
    expect(lastPrompt(h, "supervisor").length).toBeLessThanOrEqual(64_000)
    expect(lastPrompt(h, "supervisor")).toMatch(/The registry is down\.[^]*"next_action": "…"}$/)
  })
})

describe("a decision that applies nothing", () => {
  test.each([
    ["has an extra key", { ...decides("retry"), confidence: 1 }],
    ["has blank text", decides("retry", " ")],
    ["names a step past the list", decides("retry", "Go.", 2)],
    ["names step 0", decides("retry", "Go.", 0)],
    ["is no known decision", decides("delete")],
    ["is not JSON", "Just retry it."],
    ["is an error", new Error("Down.")],
    ["is late", hang]
  ])("one that %s: two attempts, then a person is told", async (_name, supervisor) => {
    const h = await open({ steps: stuckOnce, supervisor })
    const { id, waitingFor } = await h.run(job("a"))
    expect(h.now().getTime() - Date.UTC(2030, 0, 1)).toBe(supervisor === hang ? 360_000 : 0)
    await h.restart()
    await h.advance("1 day")
    expect(order(h)).toEqual(["a", "supervisor", "supervisor"])
    expect(waitingFor).toMatchObject([{ kind: "review", message: expect.stringContaining("ask for a new review") }])
    expect(await h.supervisor.reviews(id)).toMatchObject([{ state: "held", attempts: 2, decision: null }])
    expect(h.notices).toMatchObject([{ type: "blocked", stepName: "a" }])
  })

  test.each<[string, (h: Harness, id: string) => Promise<unknown>]>([
    ["the step was edited", (h, id) => h.steps.update(id, "a", { taskPlan: "Other" })],
    ["the goal changed", (h, id) => h.directives.update(id, { goal: "Other" })],
    ["the step was stopped", (h, id) => h.steps.stop(id, "a")],
    ["the step was taken over", (h, id) => h.steps.takeOver(id, "a")],
    ["the directive was stopped", (h, id) => h.directives.stop(id)],
    ["the supervisor was turned off", (h) => h.supervisor.update({ enabled: false })]
  ])("one that arrives after %s", async (_name, meanwhile) => {
    const supervisor = held()
    const h = await open({ steps: stuckOnce, supervisor: supervisor.turn, planner: hang })
    const id = await begin(h, job("a"))
    await meanwhile(h, id)
    supervisor.finish(decides("retry"))
    await h.settle()
    expect(turnsOf(h, "a")).toHaveLength(1)
    expect(await h.supervisor.reviews(id)).toMatchObject([{ decision: null, retries: 0 }])
  })

  test("one that is over budget", async () => {
    const h = await open({ steps: stuckOnce, supervisor: s.spends(2, decides("retry")) }, { reportsCost: true })
    const { id, pausedReason } = await h.run({ ...job("a"), maxTotalCostUsd: 1 })
    expect([pausedReason, await statuses(h, id)]).toEqual(["cost_limit", { a: "blocked:agent" }])
  })

  test("a sibling's progress does not void a decision", async () => {
    const [supervisor, b] = [held(), held()]
    const h = await open({ steps: { ...stuckOnce, b: b.turn }, supervisor: supervisor.turn })
    const id = await begin(h, job("a", "b"))
    b.finish()
    await h.settle()
    supervisor.finish(decides("retry"))
    expect([(await h.wait(id)).status, reviews(h)]).toEqual(["completed", 1])
  })

  test.each(["stop", "takeOver"] as const)("a %s wins even after a retry was approved", async (control) => {
    const supervisor = held()
    const h = await open({ steps: stuckOnce, supervisor: supervisor.turn })
    const id = await begin(h, job("a"))
    await h.directives.pause(id)
    supervisor.finish(decides("retry"))
    await h.settle()
    expect(await h.supervisor.reviews(id)).toMatchObject([{ state: "retry", open: true }])
    await h.steps[control](id, "a")
    await h.directives.resume(id)
    await h.advance("1 day")
    expect([await statuses(h, id), order(h)]).toEqual([{ a: "blocked:stopped" }, ["a", "supervisor"]])
  })
})

describe("decisions", () => {
  test("retry works twice at most, whatever changes or restarts, until a person asks again", async () => {
    const h = await open({ worker: stuckAnew, supervisor: decides("retry") })
    const { id } = await h.run(job("a"))
    expect(lastPrompt(h, "supervisor")).toContain("Can be retried: no")
    await h.restart()
    await h.steps.update(id, "a", { taskPlan: "Other" })
    expect(await h.wait(id)).toMatchObject({ waitingFor: [{ kind: "review" }] })
    expect(turnsOf(h, "a")).toHaveLength(3)
    await h.supervisor.review(id)
    await h.wait(id)
    expect(turnsOf(h, "a")).toHaveLength(5)
  })

  test("the same evidence is never reviewed again unasked", async () => {
    const h = await open({ worker: stuck, supervisor: decides("retry") })
    const { waitingFor } = await h.run(job("a"))
    expect(order(h)).toEqual(["a", "supervisor", "a"])
    expect(only(waitingFor).message).toContain("Nothing has changed")
  })

  test("repair holds the step and its dependents with the diagnosis; the rest go on; an edit wakes it", async () => {
    const supervisor = [decides("repair", "Renew the certificate."), decides("retry")]
    const h = await open({ steps: stuckOnce, supervisor }, { concurrency: 1 })
    const { id, waitingFor } = await h.run(job("a", "after: a", "other"))
    await h.advance("1 week")
    expect(order(h)).toEqual(["a", "supervisor", "other"])
    expect(only(waitingFor).message).toContain("Renew the certificate.")
    await h.steps.update(id, "a", { taskPlan: "Without TLS" })
    expect((await h.wait(id)).status).toBe("completed")
  })

  test("wait lets the prerequisite and all ready work run, then wakes", async () => {
    const h = await open({ steps: stuckOnce, supervisor: [decides("wait"), decides("retry")] }, { concurrency: 1 })
    expect((await h.run(job("a", "b", "c"))).status).toBe("completed")
    expect(order(h)).toEqual(["a", "supervisor", "b", "c", "supervisor", "a"])
    s.expectOneSession(h, "a")
  })

  test("wait wakes for a prerequisite that finished while the supervisor was thinking", async () => {
    const [supervisor, b] = [held(), held()]
    const h = await open({ steps: { ...stuckOnce, b: b.turn }, supervisor: [supervisor.turn, decides("retry")] })
    const id = await begin(h, job("a", "b"))
    b.finish()
    await h.settle()
    supervisor.finish(decides("wait", "Wait for b."))
    expect((await h.wait(id)).status).toBe("completed")
  })

  test("wait with nothing else to run tells a person and does not spin; an edit of the plan wakes it", async () => {
    const h = await open({ steps: stuckOnce, supervisor: [decides("wait"), decides("retry")] })
    const { id, waitingFor } = await h.run(job("a"))
    await h.advance("1 week")
    expect(only(waitingFor).message).toContain("Nothing else can run")
    expect([reviews(h), h.notices.map(({ type }) => type)]).toEqual([1, ["blocked"]])
    await h.steps.add(id, { name: "b" })
    await h.wait(id)
    expect(order(h)).toEqual(["a", "supervisor", "b", "supervisor", "a"])
  })

  test("wait wakes for a prerequisite that a person finishes after it had stalled", async () => {
    const h = await open({ steps: { ...stuckOnce, b: s.asks() }, supervisor: [decides("wait"), decides("retry")] })
    const { id, waitingFor } = await h.run(job("a", "b"))
    expect(waitingFor.map(({ kind }) => kind).toSorted()).toEqual(["question", "review"])
    await answer(h, id, "this")
    expect((await h.wait(id)).status).toBe("completed")
  })

  test("a step that was queued again goes to a person if the supervisor is turned off meanwhile", async () => {
    const h = await open({ steps: { a: stuck, b: () => h.sleep("1 minute") }, supervisor: decides("wait") })
    const id = await begin(h, job("a", "b"))
    await h.supervisor.update({ enabled: false })
    expect([(await h.wait(id)).waitingFor, reviews(h)]).toMatchObject([[{ kind: "blocked", stepName: "a" }], 1])
  })

  test("a planner that fails to make the proposed plan leaves the blocked step in sight", async () => {
    const h = await open({ steps: stuckOnce, supervisor: decides("replan"), planner: "No plan." })
    const { id, status, waitingFor } = await h.run({ ...job("a"), autonomyLevel: "full_auto" })
    expect([status, waitingFor]).toMatchObject(["failed", [{ stepName: "a" }]])
    await h.steps.retry(id, "a")
    expect((await h.wait(id)).status).toBe("completed")
  })

  test("user asks a question with no deadline, and the step resumes with the answer", async () => {
    const h = await open({ steps: stuckOnce, supervisor: decides("user", "Which registry?") })
    const { id } = await h.run(job("a"))
    await h.advance("1 week")
    expect(await answer(h, id, "The staging one.")).toMatchObject({ question: "Which registry?", deadline: null })
    expect([(await h.wait(id)).status, reviews(h)]).toEqual(["completed", 1])
    expect(lastPrompt(h, "a")).toContain("The staging one.")
  })

  test("replan is a proposal: a denial wakes the review, and an approval replans", async () => {
    const h = await open({ steps: { a: stuck }, supervisor: decides("replan", "Split it."), planner: plan("b") })
    const { id } = await h.run(job("a"))
    expect((await s.deny(h, id, "Think again.")).approvalType).toBe("replan")
    await h.wait(id)
    expect(lastPrompt(h, "supervisor")).toContain("Think again.")
    await approve(h, id)
    expect((await h.wait(id)).status).toBe("completed")
    expect(lastPrompt(h, "planner")).toContain("Split it.")
    expect(await h.supervisor.reviews(id)).toMatchObject([{ open: false }])
  })

  test("full_auto accepts a replan within maxChainRegenerations, and then asks", async () => {
    const h = await open({ worker: stuck, supervisor: decides("replan"), planner: plan("a") })
    const { waitingFor } = await h.run({ ...job("a"), autonomyLevel: "full_auto" })
    expect([turnsOf(h, "planner").length, only(waitingFor).kind]).toEqual([2, "approval"])
  })

  test("endless retries end after 10 reviews, across restarts and replans, and a person is told", async () => {
    const h = await open({ worker: stuckAnew, supervisor: decides("retry"), planner: plan("a") })
    const { id } = await h.run(job("a"))
    for (const _generation of [2, 3, 4]) {
      await h.restart()
      await h.directives.replan(id)
      await h.wait(id)
    }
    expect(reviews(h)).toBe(10)
    expect(h.notices.at(-1)?.message).toContain("has had its 10 reviews")
    await h.supervisor.review(id)
    await h.wait(id)
    expect(reviews(h)).toBeGreaterThan(10)
  })
})
