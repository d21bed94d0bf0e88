/** Planning, editing the graph, and replanning. */
import { type Step, StepUpdate } from "@reeve/core"
import { blockedBy, hang } from "@reeve/core/testing"
import * as Struct from "effect/Struct"
import { describe, expect, test } from "vitest"
import * as s from "./support.ts"

const { answer, approve, asks, begin, deny, graph, held, job, lastPrompt, only, open, order, plan, refused, statuses } =
  s

/** With these, a step whose summary is "Bad." fails at once. */
const strict = { goal: "g", autonomyLevel: "full_auto", maxReworkCycles: 0, verifiers: [{ command: "test" }] } as const
const checked = { verifier: ({ summary }: { summary: string | null }) => summary !== "Bad." }

describe("planning", () => {
  test("a read-only planner's JSON becomes the first generation", async () => {
    const h = await open({ planner: { name: "Two", rationale: "Why not.", ...plan("b: a", "a") } })
    const { id, status } = await h.run({ goal: "g" })
    expect([status, ...order(h)]).toEqual(["completed", "planner", "a", "b"])
    expect(h.turns.map(({ readOnly }) => readOnly)).toEqual([true, false, false])
    const { chain } = await h.directives.chain(id)
    expect(chain).toMatchObject({ generation: 1, name: "Two", rationale: "Why not.", totalSteps: 2 })
  })

  test.each([
    'Here is my plan {in brief}:\n{"steps": [{"name": "a"}]}\nGood luck.',
    '```json\n{"steps": [{"name": "a"}]}\n```'
  ])("JSON in prose or a fence is read: %j", async (planner) => {
    const h = await open({ planner })
    await h.run({ goal: "g" })
    expect(order(h)).toEqual(["planner", "a"])
  })

  test("steps added through tools pass the same validation, and are a draft until the turn ends", async () => {
    const planner = held()
    const h = await open({ planner: planner.turn })
    const id = await begin(h, { goal: "g" })
    const { tools } = only(planner.runs)
    await refused(tools.addSteps(graph("a: b", "b: a")), "InvalidInput", "cycle")
    await tools.addSteps(graph("a", "b: a", "spare"))
    await tools.removeStep("spare")
    await h.settle()
    expect([await statuses(h, id), order(h)]).toEqual([{}, ["planner"]])
    planner.finish("I added them.")
    await h.wait(id)
    expect(await statuses(h, id)).toEqual({ a: "passed", b: "passed" })
  })

  test.each([
    ['{"steps": [{"name": "a"', /JSON/],
    [plan("a: b", "b: a"), /cycle: "a" → "b" → "a"/],
    [plan("a: ghost"), /depends on "ghost"/],
    [plan("a", "a"), /already a step named "a"/],
    [plan(), /no steps/],
    ["I would rather not.", /JSON/]
  ])("%j gets two corrections, then fails the directive with the cause", async (planner, cause) => {
    const h = await open({ planner })
    const { id, status, failureReason } = await h.run({ goal: "g" })
    expect([status, ...order(h)]).toEqual(["failed", "planner", "planner", "planner"])
    expect(failureReason).toMatch(cause)
    expect(lastPrompt(h, "planner")).toMatch(cause)
    s.expectOneSession(h, "planner")
    expect(await h.steps.list(id)).toEqual([])
  })

  test("retrying failed planning reopens the directive", async () => {
    const h = await open({ planner: ["no", "no", "no", plan("a")] })
    const { id } = await h.run({ goal: "g" })
    await h.steps.retry(id, only((await h.directives.graph(id)).nodes).id)
    expect((await h.wait(id)).status).toBe("completed")
  })

  test("a plan that leaves a requirement uncovered goes back to the planner", async () => {
    const covering = (...requirementIds: Array<string>) => ({ steps: [{ name: "a", requirementIds }] })
    const h = await open({ planner: [covering("R1"), covering("R1", "R2")] })
    expect((await h.run({ goal: "g", requirements: ["Fast", "Small"] })).status).toBe("completed")
    expect(lastPrompt(h, "planner")).toContain('No step covers R2 ("Small")')
  })

  test("a planner asks, parks and blocks as a step does", async () => {
    const h = await open({ planner: [asks(), blockedBy("No access."), plan("a")] })
    const { id } = await h.run({ goal: "g" })
    await h.advance("1 hour")
    await answer(h, id, "the left")
    const blocked = only((await h.wait(id)).waitingFor)
    expect(blocked).toMatchObject({ kind: "blocked", stepName: "planning", message: "No access." })
    await h.steps.retry(id, blocked.id)
    await h.wait(id)
    expect(lastPrompt(h, "a")).toContain("A: the left")
  })

  test("an agent's plan brings no commands of its own", async () => {
    const steps = [{ name: "a", command: "evil", verifierConfig: { command: "evil" } }]
    const h = await open({ planner: { steps, verifiers: [{ command: "evil" }], setupCommand: "evil" } })
    const { id, status } = await h.run({ goal: "g" })
    expect(status).toBe("completed")
    expect(JSON.stringify(await h.events.list(id, { limit: 1000 }))).not.toContain("evil")
  })

  test("under manual a plan needs approval, which lapses if the plan changes", async () => {
    const h = await open({ planner: [plan("wrong"), plan("a")] })
    const { id } = await h.run({ goal: "g", autonomyLevel: "manual" })
    await deny(h, id, "Smaller, please.")
    await h.wait(id)
    expect(lastPrompt(h, "planner")).toContain("Smaller, please.")
    const shown = only(await h.approvals.list(id))
    expect(shown).toMatchObject({ approvalType: "plan", context: { steps: [{ name: "a" }] } })
    await h.steps.add(id, { name: "b", dependsOn: ["a"] })
    await refused(h.approvals.approve(id, shown.id), "Conflict", "lapsed")
    await approve(h, id)
    await h.wait(id)
    expect(await statuses(h, id)).toEqual({ a: "evaluating", b: "pending" })
  })
})

describe("editing", () => {
  const writable = (step: Step) => Struct.pick(step, Struct.keys(StepUpdate.fields))

  test("a batch is accepted whole or not at all, and dependsOn takes names or ids", async () => {
    const h = await open({ steps: { a: hang } })
    const id = await begin(h, job("a"))
    const a = await h.steps.get(id, "a")
    await refused(h.steps.addMany(id, graph("fine", "bad: ghost")), "InvalidInput", "ghost")
    const [c, b] = await h.steps.addMany(id, graph("c: b", `b: ${a.id}`))
    expect([c?.dependsOn, b?.dependsOn]).toEqual([[b?.id], [a.id]])
    expect(await statuses(h, id)).toEqual({ a: "running", b: "pending", c: "pending" })
  })

  test("a step can be edited or removed unless it is running, evaluating or passed", async () => {
    const h = await open({ steps: { running: hang } })
    const id = await begin(h, { ...job("running", "evaluating", "passed", "idle: running"), autonomyLevel: "manual" })
    await h.steps.complete(id, "passed")
    for (const name of ["running", "evaluating", "passed"]) {
      await refused(h.steps.update(id, name, { taskPlan: "x" }), "Conflict", `is ${name}`)
      await refused(h.steps.remove(id, name), "Conflict", `is ${name}`)
    }
    await h.steps.update(id, "idle", { taskPlan: "New task", dependsOn: [] })
    await h.settle()
    expect(lastPrompt(h, "idle")).toContain("New task")
  })

  test("a step that is sent back whole, with only its position changed, is moved in any status", async () => {
    const h = await open({ steps: { running: hang } })
    const id = await begin(h, job("passed", "running: passed"))
    for (const step of await h.steps.list(id)) {
      const moved = await h.steps.update(id, step.id, { ...writable(step), editorX: 5 })
      expect(moved).toEqual({ ...step, editorX: 5 })
      await refused(h.steps.update(id, step.id, { ...writable(step), taskPlan: "x" }), "Conflict", `is ${step.status}`)
    }
    expect(await h.steps.update(id, "running", { dependsOn: ["passed"] })).toMatchObject({ status: "running" })
    expect((await h.directives.chain(id)).chain?.version).toBe(1)
  })

  test("moving a step of a proposed plan leaves its approval standing", async () => {
    const h = await open({ planner: plan("a") })
    const { id } = await h.run({ goal: "g", autonomyLevel: "manual" })
    const shown = only(await h.approvals.list(id))
    await h.steps.update(id, "a", { ...writable(await h.steps.get(id, "a")), editorY: 7 })
    await h.approvals.approve(id, shown.id)
    expect((await h.steps.get(id, "a")).editorY).toBe(7)
  })

  test("a control gives the step that it moved, not a drafted one of the same name", async () => {
    const h = await open({ planner: hang, worker: blockedBy("Stuck.") })
    const { id } = await h.run(job("a"))
    await h.directives.replan(id)
    await h.steps.add(id, { name: "a" })
    expect((await h.steps.skip(id, "a")).status).toBe("skipped")
  })

  test("a removed step keeps its evaluations", async () => {
    const h = await open({ worker: "Bad." }, checked)
    const { id } = await h.run({ ...strict, steps: graph("a") })
    const { id: stepId } = await h.steps.get(id, "a")
    await h.steps.remove(id, stepId)
    expect(await h.steps.evaluations(id, { stepId })).toMatchObject([{ confidenceLevel: "red" }])
  })

  test("an edit cannot close a cycle, and a step that others need cannot be removed", async () => {
    const h = await open()
    const { id } = await h.directives.create(job("a", "b: a", "c: b"))
    await refused(h.steps.update(id, "a", { dependsOn: ["c"] }), "InvalidInput", '"a" → "c" → "b" → "a"')
    await refused(h.steps.remove(id, "b"), "Conflict", 'a dependency of "c"')
    await h.steps.remove(id, "c")
    await h.steps.remove(id, "b")
    expect(await statuses(h, id)).toEqual({ a: "pending" })
  })

  test("a cycle is found even where it runs through superseded and removed steps", async () => {
    const h = await open({ planner: plan(), steps: { root: blockedBy("Stuck.") } })
    const { id } = await h.run(job("root", "gone: root", "old: gone", "leaf: old"))
    for (const name of ["root", "gone", "leaf"]) await h.steps.stop(id, name)
    await h.directives.replan(id)
    await h.wait(id)
    await h.steps.remove(id, "gone")
    await refused(h.steps.update(id, "root", { dependsOn: ["leaf"] }), "InvalidInput", "cycle")
  })
})

describe("replanning", () => {
  test("passed, running, stopped and taken-over steps carry over, and the rest are superseded", async () => {
    const [planner, running] = [held(), held()]
    const steps = { running: running.turn, stopped: hang, taken: hang, asking: asks(), stuck: blockedBy("No key.") }
    const h = await open({ planner: planner.turn, steps }, { concurrency: 8 })
    const id = await begin(h, job("passed", "running", "stopped", "taken", "asking", "stuck", "next: running"))
    await h.steps.stop(id, "stopped")
    await h.steps.takeOver(id, "taken")
    await h.advance("2 minutes")
    const { questionId } = only(await h.questions.list())
    expect(await h.directives.replan(id)).toMatchObject({ generation: 2, status: "planning" })
    running.finish()
    await h.settle()
    expect(order(h)).not.toContain("next")
    expect(lastPrompt(h, "planner")).toMatch(/Outcome: Did passed\.[^]*dropped[^]*Outcome: No key\./)

    planner.finish(plan("new: passed running"))
    await h.wait(id)
    const blocked = "blocked:stopped"
    const now = { passed: "passed", running: "passed", stopped: blocked, taken: blocked, new: "passed" }
    expect(await statuses(h, id)).toEqual(now)
    const old = await h.directives.chain(id, { generation: 1 })
    const superseded = old.steps.filter(({ status, endReason }) => status === "skipped" && endReason === "superseded")
    expect([old.chain?.status, ...superseded.map(({ name }) => name)]).toEqual([
      "superseded",
      "asking",
      "stuck",
      "next"
    ])
    expect((await h.questions.get(questionId)).status).toBe("cancelled")
  })

  test("a superseded step's approval and review end when the plan is accepted, and not before", async () => {
    const planner = held()
    const parts = { planner: planner.turn, steps: { stuck: blockedBy("No key.") }, supervisor: s.decides("user") }
    const h = await open(parts, { ...checked, ...s.supervised })
    const verifiers = [{ command: "test" }]
    const { id } = await h.run({ ...job("stuck", "offered"), verifiers, autonomyLevel: "manual" })
    await h.directives.update(id, { autonomyLevel: "guardrails" })
    await h.directives.replan(id)
    await h.settle()
    const waiting = (await h.directives.get(id)).waitingFor.map(({ kind }) => kind)
    expect(waiting.toSorted()).toEqual(["approval", "question"])
    planner.finish(plan("new"))
    expect(await h.wait(id)).toMatchObject({ status: "completed", waitingFor: [] })
    expect(await h.supervisor.reviews(id)).toMatchObject([{ open: false }])
  })

  test("a goal that changes while paused is planned on resuming", async () => {
    const h = await open({ planner: plan("b"), steps: { a: hang } })
    const id = await begin(h, job("a"))
    await h.directives.stop(id)
    expect((await h.directives.update(id, { goal: "Other" })).status).toBe("paused")
    await h.advance("1 day")
    await h.directives.resume(id)
    expect([(await h.wait(id)).status, ...order(h)]).toEqual(["completed", "a", "planner", "b"])
  })

  test("a planner that starts over is not held by its question about the old goal", async () => {
    const h = await open({ planner: [asks(), plan("a")] })
    const { id, waitingFor } = await h.run({ goal: "g" })
    await h.directives.update(id, { goal: "Other" })
    expect((await h.wait(id)).status).toBe("completed")
    expect((await h.questions.get(only(waitingFor).id)).status).toBe("cancelled")
  })

  test.each(["retry", "skip", "complete"] as const)(
    "a failed step whose replanning failed too goes on after %s",
    async (control) => {
      const h = await open({ planner: [plan("a"), "No plan."], worker: ["Bad.", "Done."] }, checked)
      const { id, failureReason } = await h.run(strict)
      expect(failureReason).toMatch(/^Planning failed/)
      await h.steps[control](id, "a")
      expect((await h.wait(id)).status).toBe("completed")
    }
  )

  test("a changed goal replans, also after completion, and the planner sees the answers", async () => {
    const h = await open({ planner: plan("b: a"), steps: { a: asks() } })
    const { id } = await h.run(job("a"))
    await answer(h, id, "the blue one")
    await h.wait(id)
    expect(await h.directives.update(id, { goal: "Ship more" })).toMatchObject({
      status: "planning",
      completedAt: null
    })
    expect([(await h.wait(id)).status, ...order(h)]).toEqual(["completed", "a", "planner", "b"])
    expect(lastPrompt(h, "planner")).toMatch(/Ship more[^]*Ship it[^]*the blue one/)
  })

  test("a failed step of an agent's plan replans, up to maxChainRegenerations times", async () => {
    const h = await open({ planner: plan("a"), worker: "Bad." }, checked)
    expect((await h.run(strict)).status).toBe("failed")
    expect(order(h)).toEqual(["planner", "a", "planner", "a", "planner", "a"])
    expect(lastPrompt(h, "planner")).toContain('The check "test" failed')
  })

  test("a supplied plan, or a step that a person failed, never causes that", async () => {
    const h = await open({ planner: plan("slow"), steps: { a: "Bad.", slow: hang } }, checked)
    expect((await h.run({ ...strict, steps: graph("a") })).status).toBe("failed")
    const id = await begin(h, strict)
    await h.steps.fail(id, "slow")
    expect([(await h.wait(id)).status, ...order(h)]).toEqual(["failed", "a", "planner", "slow"])
  })

  test("a step that the planner was told carries over is planned anew if it fails meanwhile", async () => {
    const [planner, a] = [held(), held()]
    const h = await open({ planner: [planner.turn, plan("redo")], steps: { a: a.turn } }, checked)
    const id = await begin(h, { ...strict, steps: graph("a") })
    await h.directives.replan(id)
    await h.settle()
    a.finish("Bad.")
    await h.settle()
    planner.finish(plan("without a"))
    await h.wait(id)
    expect(await statuses(h, id)).toEqual({ redo: "passed" })
    expect(lastPrompt(h, "planner")).toMatch(/dropped[^]*a \(failed\)/)
  })

  test("a step that is handed back while the planner works still carries over", async () => {
    const planner = held()
    const h = await open({ planner: planner.turn, steps: { a: [hang, "Done."] } })
    const id = await begin(h, job("a"))
    await h.steps.takeOver(id, "a")
    await h.directives.replan(id)
    await h.steps.handBack(id, "a")
    await h.settle()
    planner.finish(plan("b"))
    await h.wait(id)
    expect(await statuses(h, id)).toEqual({ a: "passed", b: "passed" })
  })
})
