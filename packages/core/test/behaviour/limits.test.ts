/** Each limit: what is on it is taken, and what is past it is refused by name. */
import { expect, test } from "vitest"
import { answer, begin, held, job, only, open, refused } from "./support.ts"

const KiB = 1024
const text = (bytes: number) => "é".repeat(Math.floor(bytes / 2)) + "x".repeat(bytes % 2)
const times = <A>(length: number, make: (index: number) => A) => Array.from({ length }, (_, index) => make(index))
const nested = (depth: number): unknown => (depth === 0 ? 1 : [nested(depth - 1)])

test.each<[string, number, (size: number) => object, string]>([
  ["goal", 256 * KiB, (size) => ({ goal: text(size) }), "goal is longer than the limit of 256 KiB"],
  ["task plan", 256 * KiB, (size) => ({ steps: [{ name: "a", taskPlan: text(size) }] }), "taskPlan is longer"],
  ["JSON nesting", 64, (size) => ({ metadata: nested(size) }), "deeper than the limit of 64"],
  ["steps", 10_000, (size) => ({ steps: times(size, (n) => ({ name: `${n}` })) }), "limit of 10,000"]
])("%s: %i", async (_name, limit, input, message) => {
  const h = await open()
  await h.directives.create({ goal: "g", ...input(limit) })
  await refused(h.directives.create({ goal: "g", ...input(limit + 1) }), "InvalidInput", message)
})

test("a chain of 10,000 steps runs to its end, and takes no more", async () => {
  const h = await open({}, { agent: () => "Done." })
  const steps = times(10_000, (n) => ({ name: `${n}`, dependsOn: n === 0 ? [] : [`${n - 1}`] }))
  const { id, status } = await h.run({ goal: "g", steps })
  expect(status).toBe("completed")
  await refused(h.steps.add(id, { name: "more" }), "LimitExceeded", "10,000")
})

test("dependency edges: 100,000", async () => {
  const h = await open()
  const roots = times(100, (n) => `root ${n}`)
  const steps = [...roots.map((name) => ({ name })), ...times(1_000, (n) => ({ name: `${n}`, dependsOn: roots }))]
  const { id } = await h.directives.create({ goal: "g", steps })
  await refused(h.steps.add(id, { name: "more", dependsOn: ["0"] }), "LimitExceeded", "100,000")
})

test("a question and its answer: 64 KiB each, 100 choices, and 20 open in a run", async () => {
  const worker = held()
  const h = await open({ worker: worker.turn })
  const id = await begin(h, job("a"))
  const ask = (question: string, choices = 0) =>
    only(worker.runs).ask({ question, choices: times(choices, String), nonBlocking: true })
  await refused(ask(text(64 * KiB + 1)), "InvalidInput", "64 KiB")
  await refused(ask("Which?", 101), "InvalidInput", "limit of 100")
  await ask(text(64 * KiB), 100)
  await refused(answer(h, id, text(64 * KiB + 1)), "InvalidInput", "64 KiB")
  await answer(h, id, text(64 * KiB))
  await Promise.all(times(20, (n) => ask(`Question ${n}`)))
  await refused(ask("One more"), "LimitExceeded", "20 open questions")
})

test("memory: 1,000 keys, and 64 KiB a value", async () => {
  const h = await open()
  const { id } = await h.directives.create({ goal: "g" })
  await h.memory.setMany(
    id,
    times(1_000, (n) => ({ key: `${n}`, value: "" }))
  )
  await h.memory.set(id, { key: "0", value: text(64 * KiB) })
  await refused(h.memory.set(id, { key: "0", value: text(64 * KiB + 1) }), "InvalidInput", "64 KiB")
  await refused(h.memory.set(id, { key: "more", value: "" }), "LimitExceeded", "1000 keys")
})

test("past 64 MiB of output the start and end are kept, the cut is marked, and the run goes on", async () => {
  const h = await open({
    async worker({ log }) {
      await log("The start")
      for (let count = 0; count < 70; count++) await log("x".repeat(KiB * KiB))
      await log("The end")
    }
  })
  const { id, status } = await h.run(job("a"))
  const [lines, sizes] = [[] as Array<string>, [] as Array<number>]
  for await (const entry of h.runs.streamOutput(id, only(h.turns).runId)) {
    sizes.push(entry.text.length)
    if (!entry.text.startsWith("x")) lines.push(entry.text)
    if (entry.text === "The end") break
  }
  expect([status, ...lines]).toEqual(["completed", "The start", expect.stringMatching(/left out.*64 MiB/), "The end"])
  const stored = sizes.reduce((sum, size) => sum + size) / KiB / KiB
  expect(stored).toBeGreaterThan(60)
  expect(stored).toBeLessThanOrEqual(64)
})
