/** A directive's settings and its way from draft to its end. */
import { blockedBy, hang } from "@reeve/core/testing"
import { expect, test } from "vitest"
import { asks, begin, held, job, lastPrompt, open, order, plan, refused, statuses } from "./support.ts"

test("a new directive is a draft with the default settings, titled by its goal's first line", async () => {
  const h = await open()
  expect(await h.directives.create({ goal: "Add a cache\nIt should expire." })).toMatchObject({
    status: "draft",
    title: "Add a cache",
    autonomyLevel: "guardrails",
    confidenceThresholdGreen: 0.8,
    confidenceThresholdYellow: 0.5,
    maxReworkCycles: 3,
    maxChainRegenerations: 2,
    maxTotalCostUsd: null,
    maxWallTimeMinutes: null,
    reconcileMode: false,
    memoryEnabled: false,
    questionTimeoutSeconds: 60,
    publish: "none",
    waitingFor: []
  })
  expect((await h.directives.create({ goal: "g", title: "Mine" })).title).toBe("Mine")
  await h.advance("1 hour")
  expect(h.turns).toEqual([])
})

test("a host's defaults apply until a directive gives its own, and null puts one back", async () => {
  const h = await open({}, { defaults: { maxReworkCycles: 7 } })
  const { id, maxReworkCycles } = await h.directives.create({ goal: "g", maxReworkCycles: 1 })
  expect(maxReworkCycles).toBe(1)
  expect((await h.directives.update(id, { maxReworkCycles: null })).maxReworkCycles).toBe(7)
})

test.each([
  [{ goal: " \n" }, "goal is empty"],
  [{}, "goal is required"],
  [{ goal: "g", confidenceThresholdYellow: 0.9 }, "may not exceed"],
  [{ goal: "g", autonomyLevel: "yolo" }, "autonomyLevel"],
  [{ goal: "g", maxCost: 3 }, "maxCost is not a known field"],
  [{ goal: "g", localPath: ".", repositoryUrl: "git@example.com:a/b" }, "not both"],
  [{ goal: "g", copyFiles: ["../.env"] }, "copyFiles[0] must stay inside"],
  [{ goal: "g", id: "../up" }, "id must be"]
])("%j is refused, naming the fault", async (input, fault) => {
  const h = await open()
  await refused(h.directives.create(input as never), "InvalidInput", fault)
  expect((await h.directives.list()).total).toBe(0)
})

test("requirements, criteria and constraints, as strings or with ids, reach the prompts", async () => {
  const steps = [{ name: "a", requirementIds: ["R1", "OWN"], acceptanceCriteriaIds: ["AC1"] }]
  const h = await open({ planner: { steps }, judge: { score: 1 } })
  const lists = { requirements: ["Fast", { id: "OWN", text: "Small" }], acceptanceCriteria: ["Loads"] }
  await h.run({ goal: "g", ...lists, constraints: ["No deps"] })
  for (const who of ["planner", "a", "judge"]) {
    for (const line of ["R1: Fast", "OWN: Small", "AC1: Loads", "C1: No deps"]) {
      expect(lastPrompt(h, who)).toContain(line)
    }
  }
})

test("a requirement or criterion that no step names reaches every step's prompt", async () => {
  const h = await open({ judge: { score: 1 } })
  const steps = [1, 2].map((n) => ({ name: `s${n}`, requirementIds: [`R${n}`], acceptanceCriteriaIds: [`AC${n}`] }))
  await h.run({ goal: "g", steps, requirements: ["a", "b", "c"], acceptanceCriteria: ["d", "e", "f"] })
  expect(lastPrompt(h, "s1").match(/^- (R|AC)\d/gm)).toEqual(["- R1", "- R3", "- AC1", "- AC3"])
})

test.each(["Fix\tit", "界".repeat(190), "x".repeat(300)])(
  "a title from the goal can be sent back (%#)",
  async (goal) => {
    const h = await open()
    const { id, title } = await h.directives.create({ goal })
    expect(await h.directives.update(id, { title })).toMatchObject({ title, version: 1 })
  }
)

test("creating twice with one id makes one directive", async () => {
  const h = await open()
  await Promise.all([1, 2].map(() => h.directives.create({ id: "once", ...job("a") })))
  expect((await h.directives.create({ id: "once", goal: "Other" })).goal).toBe("Ship it")
  expect((await h.directives.list()).total).toBe(1)
})

test("start plans, or goes straight to supplied steps, and only once", async () => {
  const h = await open({ planner: hang, worker: hang })
  const [planned, supplied] = [await h.directives.create({ goal: "g" }), await h.directives.create(job("a"))]
  expect((await h.directives.start(planned.id)).status).toBe("planning")
  expect((await h.directives.start(supplied.id)).status).toBe("active")
  await refused(h.directives.start(supplied.id), "Conflict", "active")
})

test("pause lets running work finish and starts nothing new; resume carries on", async () => {
  const a = held()
  const h = await open({ steps: { a: a.turn } })
  const id = await begin(h, job("a", "b: a"))
  expect(await h.directives.pause(id)).toMatchObject({ status: "paused", pausedReason: "paused" })
  a.finish()
  await h.advance("1 day")
  expect(await statuses(h, id)).toEqual({ a: "passed", b: "ready" })
  expect(await h.directives.resume(id)).toMatchObject({ status: "active", pausedReason: null })
  expect((await h.wait(id)).status).toBe("completed")
})

test("stop interrupts running work, whose late result counts for nothing", async () => {
  const a = held()
  const h = await open({ steps: { a: [a.turn, "Second time."] } })
  const id = await begin(h, job("a"))
  expect(await h.directives.stop(id)).toMatchObject({ status: "paused", pausedReason: "stopped" })
  expect(a.runs[0]?.signal.aborted).toBe(true)
  a.finish("Too late.")
  await h.restart()
  await h.advance("1 day")
  expect(order(h)).toEqual(["a"])
  await h.directives.resume(id)
  await h.wait(id)
  expect((await h.steps.get(id, "a")).summary).toBe("Second time.")
})

test("a directive that is stopped while planning resumes planning", async () => {
  const h = await open({ planner: [hang, plan("a")] })
  const id = await begin(h, { goal: "g" })
  await h.directives.stop(id)
  expect((await h.directives.resume(id)).status).toBe("planning")
  expect((await h.wait(id)).status).toBe("completed")
})

test("archive stops it and makes it read-only; only purge deletes", async () => {
  const a = held()
  const h = await open({ worker: a.turn })
  const id = await begin(h, job("a"))
  await refused(h.directives.purge(id), "Conflict", "archived")
  await h.directives.archive(id)
  expect(a.runs[0]?.signal.aborted).toBe(true)
  await refused(h.directives.update(id, { title: "x" }), "Conflict", "read-only")
  await refused(h.directives.resume(id), "Conflict", "read-only")
  await refused(h.memory.set(id, { key: "k", value: "v" }), "Conflict", "read-only")
  expect((await h.directives.get(id)).status).toBe("archived")
  await h.directives.purge(id)
  await refused(h.directives.get(id), "NotFound")
  expect((await h.directives.list()).total).toBe(0)
})

test("advance is harmless in any status", async () => {
  const h = await open({ worker: hang })
  const { id } = await h.directives.create(job("a"))
  for (const move of ["start", "pause", "archive", "advance"] as const) {
    const before = await h.events.list(id)
    await h.directives.advance(id)
    expect(await h.events.list(id)).toEqual(before)
    await h.directives[move](id)
    await h.settle()
  }
})

test.each(["retry", "skip"] as const)(
  "it fails only once nothing else can move, and %s reopens it",
  async (control) => {
    const b = held()
    const h = await open({ steps: { a: [hang, "Done."], b: b.turn } })
    const id = await begin(h, job("a", "b", "c: a"))
    await h.steps.fail(id, "a", { message: "Wrong idea." })
    expect((await h.directives.get(id)).status).toBe("active")
    b.finish()
    expect(await h.wait(id)).toMatchObject({ status: "failed", failureReason: 'Step "a" failed. Wrong idea.' })
    await h.steps[control](id, "a")
    expect(await h.wait(id)).toMatchObject({ status: "completed", failureReason: null })
  }
)

test("waitingFor lists all that needs a person, and the inbox gathers it across directives", async () => {
  const h = await open({ steps: { asking: asks(), stuck: blockedBy("No key.") } })
  const first = await h.run(job("asking", "stuck"))
  await h.advance("1 second")
  const second = await h.run({ ...job("fine"), autonomyLevel: "manual" })
  const brief = ({ kind, stepName }: { kind: string; stepName: string | null }) => `${kind} ${stepName}`
  expect(first.waitingFor.map(brief).sort()).toEqual(["blocked stuck", "question asking"])
  expect((await h.directives.inbox()).map(brief).sort()).toEqual(["approval fine", "blocked stuck", "question asking"])
  const { directives } = await h.directives.list({ status: "active" })
  expect(directives.map(({ id, waitingFor }) => [id, waitingFor.length])).toEqual([
    [second.id, 1],
    [first.id, 2]
  ])
  await h.directives.archive(first.id)
  expect((await h.directives.inbox()).map(brief)).toEqual(["approval fine"])
})

test("version counts edits to the settings, not progress, and a stale one is a conflict", async () => {
  const h = await open()
  const { id, version } = await h.directives.create(job("a", "b: a"))
  await h.directives.start(id)
  await h.wait(id)
  expect((await h.directives.update(id, { title: "One", version })).version).toBe(version + 1)
  await refused(h.directives.update(id, { title: "Two", version }), "Conflict", "stale")
})
