/** Checkpoints, the Context Recovery section, the progress log and memory. */
import { AgentRunner } from "@reeve/core"
import { functionAgent, QuotaError } from "@reeve/core/promise"
import { hang, notReady, script } from "@reeve/core/testing"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { expect, test } from "vitest"
import { fakeRepository } from "./fakeRepository.ts"
import { asks, begin, expectOneSession, job, lastPrompt, only, open, order, plan, refused } from "./support.ts"

const inRepository = (...lines: Array<string>) => ({ ...job(...lines), localPath: "/repo" })

test("a running step is checkpointed every 60 seconds, before parking and before a stop", async () => {
  const repo = fakeRepository()
  const h = await open({ steps: { a: hang, asking: asks() } }, repo.ports)
  const id = await begin(h, inRepository("a", "asking"))
  const checkpoints = () => [...repo.folders.values()].map((folder) => folder.checkpoints)
  await h.advance("89 seconds")
  expect(checkpoints()).toEqual([1, 1])
  await h.advance("40 seconds")
  expect(checkpoints()).toEqual([2, 2])
  await h.directives.stop(id)
  expect(checkpoints()).toEqual([3, 2])
})

test("after a crash, the next run resumes its session and is told what is there", async () => {
  const repo = fakeRepository()
  const finished = (name: string) => repo.writes({ [name]: "1" }, () => `Learned ${name}.`)
  const steps = { last: [repo.writes({ x: "half", y: "half" }, hang), "Done."] }
  const h = await open({ steps, worker: (run) => finished(run.step.name)(run) }, repo.ports)
  const id = await begin(h, inRepository("a", "b: a", "c: b", "d: c", "e: d", "f: e", "last: f"))
  await h.crash()
  await h.restart()
  expect((await h.wait(id)).status).toBe("completed")
  expect(order(h)).toEqual(["a", "b", "c", "d", "e", "f", "last", "last"])
  expectOneSession(h, "last")
  const [opening] = lastPrompt(h, "last").split("\n\n## ")
  expect(opening?.split("\n").toSpliced(1, 3)).toEqual([
    "## Context Recovery",
    "- Branch: reeve/last",
    "- Uncommitted changes: 2",
    '- Last checkpoint: noon, "Checkpoint 1", 0123456',
    "- Phase: execute",
    "- Recent progress, newest first:",
    "  - 2030-01-01T00:00:00.000Z last: failed. The process that ran it was lost.",
    ...["f", "e", "d", "c"].map(
      (name) => `  - 2030-01-01T00:00:00.000Z ${name}: done. Files: ${name}. Learned ${name}.`
    )
  ])
  expect(repo.result()).toMatchObject({ x: "half", y: "half" })
})

test("what cannot be found out is unknown, and the section lasts until a turn has used it", async () => {
  const h = await open({ worker: [hang, new QuotaError("Later."), notReady("More."), "Done."] })
  const id = await begin(h, job("a"))
  await h.restart()
  await h.wait(id)
  expect(h.turns.map(({ prompt }) => prompt.startsWith("## Context Recovery"))).toEqual([false, true, true, false])
  expect(h.turns[1]?.prompt).toContain("Branch: unknown\n- Uncommitted changes: unknown\n- Last checkpoint: unknown")
})

test("clean restarts are not counted as crashes", async () => {
  const h = await open({ worker: hang })
  const id = await begin(h, job("a"))
  for (let count = 0; count < 8; count++) await h.restart()
  expect([(await h.steps.get(id, "a")).status, h.turns.length]).toEqual(["running", 9])
})

test("what is left of a dead run is ended before the next attempt starts", async () => {
  const happened: Array<string> = []
  const runner = functionAgent(script({ worker: (run) => happened.push(`start ${run.runId}`) > 1 || hang(run) }))
  const reap = (runId: string) => Effect.sync(() => void happened.push(`reap ${runId}`))
  const h = await open({}, { agent: Layer.succeed(AgentRunner, { ...runner, reap }) })
  await begin(h, job("a"))
  await h.crash()
  await h.restart()
  const [first, second] = h.turns.map(({ runId }) => runId)
  expect([...new Set(happened)]).toEqual([`start ${first}`, `reap ${first}`, `start ${second}`])
})

test("the progress log has each turn's time, step, result, files and learnings, newest first", async () => {
  const repo = fakeRepository()
  const h = await open({ worker: [new Error("Broke."), repo.writes({ a: "1" }, () => "Use pnpm.")] }, repo.ports)
  const { id } = await h.run(inRepository("a"))
  await h.restart()
  expect(await h.runs.progress(id)).toMatchObject([
    { createdAt: "2030-01-01T00:00:02.000Z", stepName: "a", status: "done", files: ["a"], learnings: "Use pnpm." },
    { createdAt: "2030-01-01T00:00:00.000Z", stepName: "a", status: "failed", files: [], learnings: "Broke." }
  ])
})

test.each([true, false])(
  "memory lasts across generations, and is in prompts if enabled (%s)",
  async (memoryEnabled) => {
    const h = await open({
      planner: plan("b"),
      steps: { a: ({ tools }) => tools.setMemory({ key: "db", value: "pg" }) }
    })
    const { id } = await h.run({ ...job("a"), memoryEnabled })
    await h.restart()
    await h.directives.replan(id)
    await h.wait(id)
    expect(await h.memory.get(id, "db")).toEqual({ key: "db", value: "pg" })
    expect(["planner", "b"].map((who) => lastPrompt(h, who).includes("db: pg"))).toEqual([memoryEnabled, memoryEnabled])
  }
)

test("memory belongs to one directive, and any text is a key", async () => {
  const h = await open()
  const [one, other] = [await h.directives.create({ goal: "g" }), await h.directives.create({ goal: "g" })]
  await h.memory.setMany(
    one.id,
    ["__proto__", "b"].map((key) => ({ key, value: "1" }))
  )
  await h.memory.delete(one.id, "b")
  expect(only(await h.memory.list(one.id)).key).toBe("__proto__")
  await refused(h.memory.get(other.id, "__proto__"), "NotFound")
  await h.memory.clear(one.id)
  expect(await h.memory.list(one.id)).toEqual([])
})
