import { once } from "node:events"
import { get, type IncomingMessage } from "node:http"
import { setTimeout as sleep } from "node:timers/promises"
import { type Event, Storage } from "@reeve/core"
import { SqliteStorage } from "@reeve/store-sqlite"
import * as Layer from "effect/Layer"
import { EventSource } from "eventsource"
import { expect, onTestFinished, test } from "vitest"
import { createClient } from "../src/index.ts"
import { eventually, keys, scratch, start } from "./support.ts"

function listen(url: string, path: string) {
  const source = new EventSource(`${url}/api/v1/${path}${path.includes("?") ? "&" : "?"}token=${keys.ann}`)
  onTestFinished(() => source.close())
  const [received, ids]: [Array<Record<string, unknown>>, Array<string>] = [[], []]
  source.onmessage = ({ data, lastEventId }) => {
    received.push(JSON.parse(data))
    ids.push(lastEventId)
  }
  return { source, received, ids, opened: once(source, "open") }
}

function gather<A>(entries: AsyncIterable<A>) {
  const received: Array<A> = []
  const done = (async () => {
    for await (const entry of entries) received.push(entry)
  })()
  return { received, done }
}

test("EventSource and the client get every event once, across a restart and from another process", async () => {
  const first = await start()
  const other = await start({}, { file: first.file, concurrency: 0 })
  const { id } = await first.ann.directives.create({ goal: "Line one\n\ndata: line two" })
  const note = (on: typeof first, key: string) => on.ann.memory.set(id, { key, value: "v" })
  await note(first, "history")
  const past = (await first.ann.events.list(id)).length

  const states: Array<string> = []
  const stop = new AbortController()
  const client = createClient({ url: first.url, key: keys.ann, onConnection: (state) => states.push(state) })
  const whole = listen(first.url, `directives/${id}/events/stream?after=0`)
  const fromNow = listen(first.url, `directives/${id}/events/stream`)
  const clientWhole = gather(client.withSignal(stop.signal).events.stream(id, { after: 0 }))
  const clientFromNow = gather(client.withSignal(stop.signal).events.stream(id))
  await Promise.all([whole.opened, fromNow.opened])
  await eventually(() => expect([states.length, whole.received.length]).toEqual([2, past]))

  // The two that began from now have had no event to resume from.
  await first.close()
  await note(other, "while away")
  const second = await start({ port: first.port }, { file: first.file })
  await note(second, "after")
  await note(other, "elsewhere")

  const all = await second.ann.events.list(id, { after: 0 })
  expect(all).toHaveLength(past + 3)
  await eventually(() => expect([whole.received, clientWhole.received]).toEqual([all, all]))
  await eventually(() => expect([fromNow.received, clientFromNow.received]).toEqual([all.slice(past), all.slice(past)]))
  expect(whole.ids).toEqual(all.map(({ sequence }) => String(sequence)))
  expect(states).toEqual(["open", "open", "lost", "lost", "open", "open"])
  stop.abort()
  await Promise.all([clientWhole.done, clientFromNow.done])
})

test("a run's log is history and then live across a restart of the server, and ends with the run", async () => {
  const worker = await start()
  const front = await start({}, { file: worker.file, concurrency: 0 })
  const { id, run, finish } = await worker.working()
  await run.log("one")
  const source = listen(front.url, `directives/${id}/runs/${run.runId}/output/stream`)
  const client = gather(front.client.runs.streamOutput(id, run.runId))
  const waiting = front.client.directives.wait(id, { until: "end" })
  await run.log("two")
  await eventually(() => {
    for (const { received } of [source, client]) expect(JSON.stringify(received)).toContain("two")
  })
  await front.close()
  await run.log("three")
  await start({ port: front.port }, { file: worker.file, concurrency: 0 })
  finish()

  await client.done
  await eventually(() => expect(source.source.readyState).toBe(EventSource.CLOSED))
  const log = await worker.ann.runs.output(id, run.runId)
  expect(log.map(({ text }) => text).join("\n")).toContain("one\ntwo\nthree")
  expect([source.received, client.received]).toEqual([log, log])
  expect((await waiting).status).toBe("completed")
})

test("the owner's stream has what follows its opening, and nobody else's", async () => {
  const { url, ann, reeve } = await start()
  const { received, opened } = listen(url, "events/stream")
  await opened
  await reeve.as("bob").directives.create({ goal: "Bob's" })
  const ids = [(await ann.directives.create({ goal: "a" })).id, (await ann.directives.create({ goal: "b" })).id]
  await eventually(() => expect([...new Set(received.map((event) => (event as Event).directiveId))]).toEqual(ids))
})

test("a quiet stream has heartbeats", async () => {
  const { send } = await start({ heartbeatSeconds: 0.02 })
  let text = ""
  for await (const piece of (await send("GET", "events/stream")).body!.pipeThrough(new TextDecoderStream())) {
    text += piece
    if (text.split(": heartbeat\n\n").length > 3) break
  }
  expect(text).toMatch(/^retry: \d+\n\n(: heartbeat\n\n){3,}$/)
})

test("an owner's streams and long polls are bounded together, and a closed one frees its place", async () => {
  const { send, call, working } = await start({ maxOpenPerOwner: 2 })
  const { id, tools, token } = await working()
  const { questionId } = await tools.ask({ question: "Why?", nonBlocking: true })
  const streams = [await send("GET", "events/stream"), await send("GET", `directives/${id}/events/stream`)]
  const refused = { status: 429, body: { code: "TooManyOpen", message: expect.stringContaining("limit of 2") } }
  expect(await call("GET", "events/stream")).toEqual(refused)
  expect(await call("GET", `questions/${questionId}?wait=1`)).toEqual(refused)
  expect(await call("GET", `directives/${id}/wait`)).toEqual(refused)
  expect((await call("GET", `questions/${questionId}`)).status).toBe(200)
  expect((await call("GET", `questions/${questionId}?wait=0.01`, { key: token })).status).toBe(200)
  expect((await send("GET", "events/stream", { key: keys.bob })).status).toBe(200)

  await streams[0]!.body!.cancel()
  await eventually(async () => expect((await call("GET", `questions/${questionId}?wait=0.01`)).status).toBe(200))
  const polls = [1, 2].map(() => call("GET", `questions/${questionId}?wait=60`))
  expect(await Promise.race(polls)).toEqual(refused)
  await call("POST", `questions/${questionId}/answer`, { body: { response: "So" } })
  expect((await Promise.all(polls)).map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 429])
  await streams[1]!.body!.cancel()
})

test("closing the server ends its streams and long polls in good order", async () => {
  const { send, call, working, closeServer } = await start({ maxOpenPerOwner: 2 })
  const { id } = await working()
  const stream = await send("GET", "events/stream")
  const polls = [1, 2].map(() => call("GET", `directives/${id}/wait?wait=600`))
  await Promise.race(polls)
  await closeServer()
  // A connection that was cut instead would make these reject.
  expect(await stream.text()).toContain("retry:")
  expect(await Promise.all(polls)).toContainEqual({
    status: 503,
    body: { code: "StorageError", message: expect.stringContaining("shutting down") }
  })
})

test("a reader that stalls stops the server reading for it, and holds up nobody", async () => {
  let furthest = 0
  const watched = Layer.effect(
    Storage,
    Storage.useSync((store) => ({
      ...store,
      output(id, runId, range) {
        furthest = Math.max(furthest, range.after)
        return store.output(id, runId, range)
      }
    }))
  ).pipe(Layer.provide(SqliteStorage.layer({ filename: `${scratch()}/reeve.db` })))
  const { url, client, ann, working, closeServer } = await start({}, { storage: watched })
  const { id, run, finish } = await working()
  for (let line = 0; line < 4000; line++) await run.log("x".repeat(10_000), line % 2 ? "text" : "stderr")
  finish()
  await ann.directives.wait(id)

  const request = get(`${url}/api/v1/directives/${id}/runs/${run.runId}/output/stream?token=${keys.ann}`)
  const [response] = (await once(request, "response")) as [IncomingMessage]
  response.on("error", () => {})
  await eventually(async () => {
    const before = furthest
    await sleep(500)
    expect(before > 0 && furthest === before).toBe(true)
  })
  expect(furthest).toBeLessThan(2000)

  const other = gather(client.runs.streamOutput(id, run.runId))
  await other.done
  expect(other.received.length).toBeGreaterThanOrEqual(4000)
  await closeServer()
})
