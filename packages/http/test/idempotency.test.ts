import { DatabaseSync } from "node:sqlite"
import { Storage, StorageError } from "@reeve/core"
import { SqliteStorage } from "@reeve/store-sqlite"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { expect, test } from "vitest"
import { eventually, keys, scratch, type Server, start } from "./support.ts"

const post = ({ call }: Server, path: string, body: unknown, idempotencyKey = "k", key = keys.ann) =>
  call("POST", path, { key, body, headers: { "idempotency-key": idempotencyKey } })

test("concurrent repeats on two replicas, and one after a restart, have one effect", async () => {
  const first = await start()
  const second = await start({}, { file: first.file })
  const race = (path: string, body: object, key: string) =>
    Promise.all(Array.from({ length: 12 }, (_, index) => post(index % 2 ? first : second, path, body, key)))

  const created = await race("directives", { goal: "g" }, "create")
  const { id } = created[0]!.body
  expect(created.map(({ body }) => body.id)).toEqual(Array(12).fill(id))
  const path = `directives/${id}/chain/steps`
  const added = await race(path, { name: "once" }, "add")
  expect(added[0]!.status).toBe(200)
  expect(added).toEqual(Array(12).fill(added[0]))

  await Promise.all([first.close(), second.close()])
  const third = await start({}, { file: first.file })
  expect(await post(third, path, { name: "once" }, "add")).toEqual(added[0])
  expect((await third.client.withIdempotencyKey("create").directives.create({ goal: "g" })).id).toBe(id)
  expect((await third.ann.directives.list()).directives).toMatchObject([{ id, totalSteps: 1 }])
})

test("a key belongs to one caller and one request", async () => {
  const server = await start()
  const mine = await post(server, "directives", { goal: "g" })
  const different = { status: 409, body: { message: expect.stringContaining("different request") } }
  expect(await post(server, "directives", { goal: "other" })).toMatchObject(different)
  expect(await post(server, `directives/${mine.body.id}/start`, undefined)).toMatchObject(different)
  expect((await post(server, "directives", { goal: "g" }, "k", keys.bob)).body.ownerId).toBe("bob")
  const { token } = await server.working()
  expect((await post(server, "directives", { goal: "g" }, "k", token)).status).toBe(403)
})

test("a repeat may have its keys in another order, but not its lists", async () => {
  const server = await start()
  const first = await post(server, "directives", { goal: "g", metadata: { a: 1, b: [1, 2] } })
  expect(await post(server, "directives", { metadata: { b: [1, 2], a: 1 }, goal: "g" })).toEqual(first)
  expect((await post(server, "directives", { goal: "g", metadata: { a: 1, b: [2, 1] } })).status).toBe(409)
})

test("a tool call that is repeated over MCP has one effect", async () => {
  const { send, ann } = await start()
  const headers = {
    "idempotency-key": "k",
    "content-type": "application/json",
    accept: "application/json, text/event-stream"
  }
  const create = async (goal: string) => {
    const body = {
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "create_directive", arguments: { goal } }
    }
    return (await send("POST", "/mcp", { body, headers })).text()
  }
  expect(await create("g")).toBe(await create("g"))
  expect(await create("other")).toContain("different request")
  expect((await ann.directives.list()).total).toBe(1)
})

test("a request that was refused leaves its key free", async () => {
  const server = await start()
  const entry = { key: "a", value: "b" }
  expect((await post(server, "directives/later/memories", entry)).status).toBe(404)
  await server.ann.directives.create({ id: "later", goal: "g" })
  expect(await post(server, "directives/later/memories", entry)).toEqual({ status: 200, body: entry })
})

test("when the reply was never stored, a repeat still has no second effect", async () => {
  const file = `${scratch()}/reeve.db`
  const losingReplies = Layer.effect(
    Storage,
    Storage.useSync((store) => ({
      ...store,
      swapValue: (owner, key, expected, value) =>
        key.startsWith("reply/")
          ? Effect.fail(new StorageError({ message: "Lost on purpose.", retryable: false }))
          : store.swapValue(owner, key, expected, value)
    }))
  ).pipe(Layer.provide(SqliteStorage.layer({ filename: file })))
  const server = await start({}, { storage: losingReplies })
  const { id } = (await post(server, "directives", { goal: "g" }, "create")).body
  expect((await post(server, "directives", { goal: "g" }, "create")).body.id).toBe(id)

  const entry = { key: "a", value: "first" }
  expect((await post(server, `directives/${id}/memories`, entry)).status).toBe(200)
  await server.ann.memory.set(id, { key: "a", value: "later" })
  expect(await post(server, `directives/${id}/memories`, entry)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining("cut off") }
  })
  expect((await server.ann.memory.get(id, "a")).value).toBe("later")
})

test("keys and their replies leave the database once they expire", async () => {
  const server = await start({ idempotencySeconds: 2 })
  using database = new DatabaseSync(server.file, { readOnly: true, timeout: 5000 })
  const stored = () => database.prepare("SELECT count(*) AS n FROM reeve_values").get()!["n"]
  const first = await post(server, "directives", { goal: "g" })
  expect(stored()).toBe(2)
  await eventually(() => expect(stored()).toBe(0))
  expect((await post(server, "directives", { goal: "g" })).body.id).not.toBe(first.body.id)
})
