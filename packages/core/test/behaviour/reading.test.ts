/** What reading costs storage, and what a caller's own objects can reach. */
import { Storage } from "@reeve/core"
import type { AgentRun } from "@reeve/core/promise"
import { MemoryStorage } from "@reeve/core/testing"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { expect, test } from "vitest"
import { begin, job, only, open } from "./support.ts"

test("a stream reads each stored batch once, however many entries are in it", async () => {
  const store = Effect.runSync(MemoryStorage.make())
  const read: Array<string> = []
  const noting = (name: string, reading: ReturnType<typeof store.journal>) =>
    Effect.tap(reading, (batches) => Effect.sync(() => read.push(...batches.map(({ last }) => `${name} ${last}`))))
  const storage = Layer.succeed(Storage, {
    ...store,
    journal: (...args) => noting("journal", store.journal(...args)),
    output: (...args) => noting("output", store.output(...args))
  })
  const lines = Array.from({ length: 20_000 }, (_, index) => `line ${index}`)
  const h = await open(
    { steps: { s0: (run) => Promise.all(lines.map((line) => run.log(line))).then(() => "") } },
    { storage, concurrency: 1_000 }
  )
  const { id } = await h.run(job(...Array.from({ length: 1_000 }, (_, index) => `s${index}`)))
  const [latest] = await h.events.list(id)
  read.length = 0

  const logged = Array.fromAsync(h.runs.streamOutput(id, only(h.turns.filter(({ step }) => step.name === "s0")).runId))
  await h.advance("1 second")
  expect((await logged).map(({ text }) => text)).toEqual(lines)
  let count = 0
  for await (const { sequence } of h.events.stream(id, { after: 0 })) {
    expect(sequence).toBe(++count)
    if (sequence === latest!.sequence) break
  }
  expect(read).toEqual([...new Set(read)])
})

test("changing an input after the call changes nothing", async () => {
  const h = await open()
  const step = { name: "a", requirementIds: ["R"], verifierConfig: { only: ["v"] } }
  const verifier = { name: "v", command: "true", environment: { A: "1" } }
  const requirement = { id: "R", text: "kept" }
  const creating = h.directives.create({ goal: "g", requirements: [requirement], verifiers: [verifier], steps: [step] })
  const given = structuredClone({ requirements: [requirement], steps: [step], verifiers: [verifier] })
  step.requirementIds[0] = step.verifierConfig.only[0] = verifier.environment.A = requirement.text = "changed"
  const { id } = await creating
  expect({ ...(await h.directives.get(id)), verifiers: await h.verifiers.list(id) }).toMatchObject(given)
})

test("the latest runs and progress are read from the journal's end, in order although runs overlap", async () => {
  const store = Effect.runSync(MemoryStorage.make())
  let batches = 0
  const storage = Layer.succeed(Storage, {
    ...store,
    journal: (...args) => Effect.tap(store.journal(...args), ({ length }) => Effect.sync(() => (batches += length)))
  })
  const h = await open({ steps: { slow: () => h.sleep("1 minute") } }, { storage })
  const row = Array.from({ length: 200 }, (_, index) => (index === 0 ? "s0" : `s${index}: s${index - 1}`))
  const { id } = await h.run(job(...row, "slow: s197"))
  const names = new Map((await h.steps.list(id)).map((step) => [step.id, step.name]))

  batches = 0
  const runs = await h.runs.list(id, { limit: 3, offset: 1 })
  const progress = await h.runs.progress(id, { limit: 3 })
  expect(await h.steps.evaluations(id)).toEqual([])
  expect(batches).toBeLessThan(50)
  expect(runs.map(({ stepId, status }) => `${names.get(stepId)} ${status}`)).toEqual([
    "slow finished",
    "s198 finished",
    "s197 finished"
  ])
  expect(progress.map(({ stepName }) => stepName)).toEqual(["slow", "s199", "s198"])
  expect(await h.runs.progress(id, { limit: 2, offset: 199 })).toMatchObject([{ stepName: "s1" }, { stepName: "s0" }])
})

test("a step's runs and evaluations are read from its own stretch of the journal", async () => {
  const store = Effect.runSync(MemoryStorage.make())
  let batches = 0
  const storage = Layer.succeed(Storage, {
    ...store,
    journal: (...args) => Effect.tap(store.journal(...args), ({ length }) => Effect.sync(() => (batches += length)))
  })
  const h = await open({}, { storage, verifier: async () => true })
  const row = Array.from({ length: 200 }, (_, index) => (index === 0 ? "s0" : `s${index}: s${index - 1}`))
  const { id } = await h.run({ ...job(...row), verifiers: [{ command: "true" }] })
  const runs = await h.runs.list(id, { limit: 1_000 })
  const evaluations = await h.steps.evaluations(id, { limit: 1_000 })
  expect([runs.length, evaluations.length]).toEqual([400, 200])

  for (const name of ["s0", "s100", "s199"]) {
    const { id: stepId } = await h.steps.get(id, name)
    const own = <A extends { stepId: string }>(all: ReadonlyArray<A>) => all.filter((each) => each.stepId === stepId)
    batches = 0
    expect(await h.runs.list(id, { stepId: name })).toEqual(own(runs))
    expect(await h.steps.evaluations(id, { stepId: name })).toEqual(own(evaluations))
    expect(await h.steps.evaluations(id, { stepId: name, after: 0 })).toEqual(own(evaluations))
    expect(batches).toBeLessThan(25)
  }
})

test("an edit writes again only the inbox items that show what it changed", async () => {
  const store = Effect.runSync(MemoryStorage.make())
  let written = 0
  const storage = Layer.succeed(Storage, {
    ...store,
    commit: (commits) => {
      for (const { items } of commits) written += items.length
      return store.commit(commits)
    }
  })
  const ask = (run: AgentRun) => run.ask({ question: "Which?", phaseguard: true })
  const h = await open({ steps: { a: ask, b: ask, c: ask } }, { storage })
  const id = await begin(h, job("a", "b", "c"))
  await h.advance("2 minutes")
  const shown = async () => (await h.directives.inbox()).map((item) => `${item.directiveTitle}/${item.stepName}`).sort()

  written = 0
  await h.steps.update(id, "a", { editorX: 5 })
  await h.directives.update(id, { maxReworkCycles: 9 })
  expect(written).toBe(0)
  await h.steps.update(id, "a", { name: "z" })
  expect(written).toBe(1)
  expect(await shown()).toEqual(["Ship it/b", "Ship it/c", "Ship it/z"])
  await h.directives.update(id, { title: "New" })
  expect(await shown()).toEqual(["New/b", "New/c", "New/z"])
})
