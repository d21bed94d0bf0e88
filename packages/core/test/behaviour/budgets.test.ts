/** Cost and wall time. */
import { AgentRunner, routeByRole } from "@reeve/core"
import { type AgentFunction, functionAgent } from "@reeve/core/promise"
import { blockedBy, createHarness, hang, script } from "@reeve/core/testing"
import * as Layer from "effect/Layer"
import { expect, test } from "vitest"
import { answer, asks, begin, decides, job, open, order, refused, spends, statuses, supervised } from "./support.ts"

const priced = { reportsCost: true }

test("cost covers all four roles, and survives a crash", async () => {
  const h = await open(
    {
      planner: spends(1, { steps: [{ name: "a", acceptanceCriteriaIds: ["AC1"] }] }),
      worker: [spends(0.1, blockedBy("Stuck.")), spends(0.2)],
      supervisor: spends(10, decides("retry")),
      judge: spends(100, { score: 1 })
    },
    { ...priced, ...supervised }
  )
  const { id } = await h.run({ goal: "g", acceptanceCriteria: ["Works"] })
  await h.crash()
  await h.restart()
  expect(await h.directives.get(id)).toMatchObject({ status: "completed", totalCostUsd: 111.3, unpricedRuns: 0 })
})

test("runs in flight share what is left, and each is told its cap", async () => {
  const h = await open({ steps: { first: spends(4) }, worker: hang }, priced)
  await begin(h, { ...job("first", "a: first", "b: first", "c: first"), maxTotalCostUsd: 10 })
  expect(h.turns.map(({ budgetUsd }) => budgetUsd)).toEqual([10, 2, 2, 2])
})

test("at the limit it stops with the reason, and resumes only once the limit is raised", async () => {
  const h = await open({ worker: spends(1) }, priced)
  const { id, ...stopped } = await h.run({ ...job("a", "b: a", "c: b"), maxTotalCostUsd: 2 })
  expect(stopped).toMatchObject({ status: "paused", pausedReason: "cost_limit", waitingFor: [{ kind: "budget" }] })
  expect(h.notices).toMatchObject([{ type: "paused", message: expect.stringContaining("Raise maxTotalCostUsd") }])
  await refused(h.directives.resume(id), "Conflict", "$2 of its $2")
  await h.directives.update(id, { maxTotalCostUsd: 3 })
  await h.directives.resume(id)
  expect(await h.wait(id)).toMatchObject({ status: "completed", totalCostUsd: 3 })
  expect(await h.directives.inbox()).toEqual([])
})

test("parallel steps near the budget, then a restart: totals persist and nothing starts past the limit", async () => {
  const spendsItsCap: AgentFunction = (run) => run.addCost(run.budgetUsd ?? 0).then(() => hang(run))
  const h = await open({ worker: spendsItsCap }, { ...priced, concurrency: 2 })
  const id = await begin(h, { ...job("a", "b", "c"), maxTotalCostUsd: 1 })
  await h.advance("2 seconds")
  await h.crash()
  await h.restart()
  expect(await h.wait(id)).toMatchObject({ pausedReason: "cost_limit", totalCostUsd: 1 })
  expect(order(h)).toEqual(["a", "b"])
})

test("a step that waits for the share of a run that will park does not wait for a person", async () => {
  const h = await open({ steps: { a: asks() } }, { ...priced, concurrency: 1 })
  const { id } = await h.run({ ...job("a", "b"), maxTotalCostUsd: 10 })
  expect(await statuses(h, id)).toEqual({ a: "blocked:question", b: "passed" })
})

test("a run that passes its cap is interrupted", async () => {
  const h = await open({ worker: (run) => run.addCost(5).then(() => hang(run)) }, priced)
  const { id, pausedReason } = await h.run({ ...job("a"), maxTotalCostUsd: 1 })
  expect(pausedReason).toBe("cost_limit")
  expect(await h.runs.list(id)).toMatchObject([{ status: "budget", costUsd: 5 }])
})

test("unknown cost is never zero, and a limit cannot be kept without it", async () => {
  const h = await open()
  const { id, unpricedRuns } = await h.run(job("a", "b"))
  expect(unpricedRuns).toBe(2)
  expect((await h.directives.list()).directives).toMatchObject([{ totalCostUsd: 0, unpricedRuns: 2 }])
  expect(await h.runs.list(id)).toMatchObject([{ costUsd: null }, { costUsd: null }])
  await refused(h.run({ ...job("a"), maxTotalCostUsd: 5 }), "InvalidInput", "cannot report its cost")
})

test("at the wall-time limit it stops, says what to do, and resumes only once the limit is raised", async () => {
  const h = await open({ worker: [hang, "Done."] })
  const { id, ...stopped } = await h.run({ ...job("a"), maxWallTimeMinutes: 5 })
  expect(stopped).toMatchObject({ status: "paused", pausedReason: "wall_time_limit", wallTimeSeconds: 300 })
  expect(h.notices).toMatchObject([{ message: expect.stringContaining("Raise maxWallTimeMinutes") }])
  await refused(h.directives.resume(id), "Conflict", "5-minute limit")
  await h.directives.update(id, { maxWallTimeMinutes: 6 })
  await h.directives.resume(id)
  expect((await h.wait(id)).status).toBe("completed")
})

test("a limit that is lowered below what was spent stops a running directive at once", async () => {
  const h = await open({ worker: (run) => run.addCost(2).then(() => hang(run)) }, priced)
  const [cost, time] = [await begin(h, job("a")), await begin(h, job("a"))]
  await h.advance("2 minutes")
  await h.directives.update(cost, { maxTotalCostUsd: 1 })
  await h.directives.update(time, { maxWallTimeMinutes: 1 })
  const reasons = [(await h.wait(cost)).pausedReason, (await h.wait(time)).pausedReason]
  expect([reasons, await statuses(h, cost)]).toEqual([["cost_limit", "wall_time_limit"], { a: "ready" }])
})

test("a directive that was stopped past its cost limit does not resume either", async () => {
  const h = await open({ steps: { a: spends(2), b: hang } }, priced)
  const id = await begin(h, job("a", "b: a"))
  await h.directives.stop(id)
  await h.directives.update(id, { maxTotalCostUsd: 1 })
  expect(await h.directives.resume(id)).toMatchObject({ status: "paused", pausedReason: "cost_limit" })
  expect(order(h)).toEqual(["a", "b"])
})

test("wall time leaves out time paused", async () => {
  const h = await open({ worker: hang })
  const id = await begin(h, { ...job("a"), maxWallTimeMinutes: 5 })
  await h.advance("1 minute")
  await h.directives.stop(id)
  await h.advance("1 day")
  expect(await h.directives.resume(id)).toMatchObject({ status: "active", wallTimeSeconds: 60 })
})

test.each([{ phaseguard: true }, { timeoutSeconds: 7200 }])("wall time leaves out a wait on %j", async (question) => {
  const h = await open({ worker: asks(question) })
  const id = await begin(h, { ...job("a"), maxWallTimeMinutes: 5 })
  await h.advance("1 hour")
  expect(await statuses(h, id)).toEqual({ a: "blocked:question" })
  await answer(h, id, "this")
  expect(await h.wait(id)).toMatchObject({ status: "completed", wallTimeSeconds: 0 })
})

test("a cost limit refuses to start when any role that will run cannot report its cost", async () => {
  const priced = functionAgent(script({}), { reportsCost: true })
  const agent = Layer.succeed(AgentRunner, routeByRole({ default: priced, planner: functionAgent(script({})) }))
  await using h = await createHarness({ agent })
  await expect(h.run({ goal: "Plan", maxTotalCostUsd: 1 })).rejects.toThrow(
    "the planner's agent cannot report its cost"
  )
  expect((await h.run({ goal: "Work", maxTotalCostUsd: 1, steps: [{ name: "a" }] })).status).toBe("completed")
})
