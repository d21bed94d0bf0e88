/** Events and output, as pages and as streams. */
import type { Event, OutputEntry } from "@reeve/core"
import { expect, test } from "vitest"
import { answer, asks, begin, held, job, only, open, refused } from "./support.ts"

/** Reads a stream in the background, until it ends or its engine does. */
function follow<A>(stream: AsyncIterable<A>) {
  const items: Array<A> = []
  const ended = (async () => {
    for await (const item of stream) items.push(item)
  })().catch((error: unknown) => error)
  return { items, ended }
}

const sequences = (events: ReadonlyArray<Event>) => events.map(({ sequence }) => sequence)
const texts = (entries: ReadonlyArray<OutputEntry>) => entries.map(({ text }) => text)

test("events are numbered without gaps, name who acted, and page both ways", async () => {
  const h = await open({ worker: asks() })
  const { id, ...started } = await h.run(job("a"))
  await h.as({ ownerId: "default", actorId: "lead" }).questions.answer(only(started.waitingFor).id, { response: "x" })
  await h.wait(id)
  await h.settle()
  const all = await h.events.list(id, { after: 0 })
  expect(sequences(all)).toEqual(all.map((_event, index) => index + 1))
  expect(all.filter(({ eventType }) => /^question_|directive_completed/.test(eventType))).toMatchObject([
    { actorType: "agent", actorId: only(h.turns).runId },
    { actorType: "user", actorId: "lead" },
    { actorType: "system", actorId: null }
  ])
  expect(await h.events.list(id)).toEqual(all.toReversed())
  expect(sequences(await h.events.list(id, { after: 4, limit: 2 }))).toEqual([5, 6])
  expect(sequences(await h.events.list(id, { before: 6, limit: 2 }))).toEqual([5, 4])
})

test("a stream that reconnects across a crash has no gap and no repeat", async () => {
  const h = await open({ steps: { b: asks() } })
  const { id } = await h.directives.create(job("a", "b: a", "c: b"))
  const [before, onlyNew] = [follow(h.events.stream(id, { after: 0 })), follow(h.events.stream(id))]
  await h.settle()
  await h.directives.start(id)
  await h.settle()
  await h.crash()
  expect(await before.ended).toMatchObject({ _tag: "StorageError" })
  expect(onlyNew.items[0]?.eventType).toBe("directive_started")
  await h.restart()
  const after = follow(h.events.stream(id, { after: before.items.at(-1)?.sequence }))
  await answer(h, id, "left")
  await h.settle()
  expect([...before.items, ...after.items]).toEqual(await h.events.list(id, { after: 0, limit: 1000 }))
})

test("a reader that stalls holds up nothing, and misses nothing", async () => {
  const h = await open()
  const { id } = await h.directives.create(job(...Array.from({ length: 300 }, (_, n) => `s${n}`)))
  const reader = h.events.stream(id, { after: 0 })[Symbol.asyncIterator]()
  await reader.next()
  await h.directives.start(id)
  expect((await h.wait(id)).status).toBe("completed")
  const rest = follow({ [Symbol.asyncIterator]: () => reader })
  await h.settle()
  const [last] = await h.events.list(id)
  expect(sequences(rest.items)).toEqual(Array.from({ length: last!.sequence - 1 }, (_, index) => index + 2))
})

test("the stream of all directives has the owner's new events, and nobody else's", async () => {
  const h = await open()
  await h.run({ id: "old", ...job("a") })
  await h.advance("1 second")
  const { items } = follow(h.events.streamAll())
  await h.settle()
  await begin(h, { id: "theirs", ...job("a") }, h.as("other"))
  await begin(h, { id: "mine", ...job("a") })
  expect(items).toEqual(await h.events.list("mine", { after: 0 }))
})

test("output comes as history, then live, and its stream ends with the run", async () => {
  const worker = held()
  const h = await open({ worker: worker.turn })
  const id = await begin(h, job("a"))
  const { runId, log } = only(worker.runs)
  for (const line of ["one", "two"]) await log(line)
  const { items, ended } = follow(h.runs.streamOutput(id, runId, { after: 1 }))
  await h.settle()
  await log("NUL \0, half \ud83d and whole 🙂")
  await h.settle()
  expect(texts(items)).toEqual(["two", "NUL \0, half \ud83d and whole 🙂"])
  worker.finish()
  await h.advance("1 second")
  expect(await ended).toBeUndefined()
  expect(texts(await h.runs.output(id, runId, { limit: 2 }))).toEqual(["one", "two"])
  await refused(h.runs.output(id, "run_none"), "NotFound")
})

test("a step's runs are listed by its id or its name", async () => {
  const h = await open()
  const { id } = await h.run(job("a", "b"))
  const step = await h.steps.get(id, "b")
  for (const stepId of [step.id, "b"]) expect(await h.runs.list(id, { stepId })).toMatchObject([{ stepId: step.id }])
  await refused(h.runs.list(id, { stepId: "c" }), "NotFound", 'no step "c"')
})
