import * as SqliteClient from "@effect/sql-sqlite-node/SqliteClient"
import { Directives, Events, Reeve, Storage, type StorageService } from "@reeve/core"
import { createHarness } from "@reeve/core/testing"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Layer from "effect/Layer"
import { SqlClient } from "effect/sql/SqlClient"
import * as Stream from "effect/Stream"
import { TestClock } from "effect/testing"
import { execFile } from "node:child_process"
import { readFileSync, statSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { DatabaseSync } from "node:sqlite"
import { promisify } from "node:util"
import { expect, it } from "vitest"
import { change, put, times } from "../../core/src/testing/conformance/kit.ts"
import { SqliteStorage } from "../src/index.ts"
import { newFile } from "./files.ts"

const withStore = <A>(filename: string, use: (store: StorageService) => Effect.fn.Return<A, unknown>) =>
  Storage.use(Effect.fnUntraced(use)).pipe(Effect.provide(SqliteStorage.layer({ filename })), Effect.runPromise)

const opening = (filename: string) => withStore(filename, function* () {})

const onHost = <A, E>(effect: Effect.Effect<A, E, Storage | SqlClient>) => {
  const host = Layer.effectDiscard(SqlClient.use((sql) => sql`PRAGMA synchronous = OFF`)).pipe(
    Layer.provideMerge(SqliteClient.layer({ filename: newFile(), disableWAL: true }))
  )
  return Effect.runPromise(Effect.provide(effect, Layer.provideMerge(SqliteStorage.layerFromClient, host)))
}

it("makes its folder and files for its user only", async () => {
  const filename = join(dirname(newFile()), "dossier privé", "data", "reeve.db")
  const modes = await withStore(filename, function* (store) {
    yield* put(store, change("a", 0))
    return [dirname(filename), filename, `${filename}-wal`, `${filename}-shm`].map(
      (path) => statSync(path).mode & 0o777
    )
  })
  expect(modes).toEqual([0o700, 0o600, 0o600, 0o600])
})

it("keeps its log short while commits are small", async () => {
  const filename = newFile()
  const bytes = await withStore(filename, function* (store) {
    for (const id of times(600, String)) yield* put(store, change(id, 0))
    return statSync(`${filename}-wal`).size
  })
  expect(bytes).toBeLessThan(6_000_000)
})

it("makes a host's connection durable, and adds only names that start with reeve_", () =>
  onHost(
    Effect.gen(function* () {
      const sql = yield* SqlClient
      expect(yield* sql`PRAGMA journal_mode`.values).toEqual([["wal"]])
      expect(yield* sql`PRAGMA synchronous`.values).toEqual([[2]])
      expect(yield* sql`SELECT name FROM sqlite_schema WHERE sql IS NOT NULL AND name NOT GLOB 'reeve_*'`).toEqual([])
    })
  ))

it("refuses a call from inside the host's transaction, and serves one that comes after it", () =>
  onHost(
    Effect.gen(function* () {
      const [sql, directives, events] = [yield* SqlClient, yield* Directives, yield* Events]
      const create = (id: string) => directives.create({ id, goal: "Go" })
      const calls: Array<Effect.Effect<unknown, unknown>> = [
        create("inside"),
        directives.list(),
        Stream.runDrain(events.streamAll())
      ]
      for (const call of calls) {
        expect(yield* Effect.flip(sql.withTransaction(call))).toMatchObject({
          _tag: "StorageError",
          retryable: false,
          message: expect.stringContaining("inside a transaction")
        })
      }
      yield* sql.withTransaction(sql.afterCommit(Effect.asVoid(Effect.orDie(create("after")))))
      const forked = yield* sql.withTransaction(Effect.forkChild(Effect.delay(create("forked"), 20)))
      yield* Fiber.join(forked)
      expect((yield* directives.list()).directives.map(({ id }) => id)).toEqual(["forked", "after"])
    }).pipe(Effect.provide(Reeve.layer({ concurrency: 0 })))
  ))

it("has every turn deny its files to the agent", async () => {
  const filename = newFile()
  const denied = async (filename: string) => {
    await using harness = await createHarness({ storage: SqliteStorage.layer({ filename }) })
    await harness.run({ goal: "Go", steps: [{ name: "a" }] })
    return harness.turns[0]?.deny
  }
  expect(await denied(filename)).toEqual([filename, `${filename}-wal`, `${filename}-shm`, `${filename}-journal`])
  expect(await denied(":memory:")).toEqual([])
})

it("names the file and the cause when it cannot open one", async () => {
  const filename = newFile()
  writeFileSync(filename, "These are somebody's notes, which are no database.")
  await expect(opening(filename)).rejects.toMatchObject({
    _tag: "StorageError",
    retryable: false,
    message: `Could not open the database "${filename}". SQLite failed: file is not a database`
  })
  await expect(opening(join(filename, "below", "reeve.db"))).rejects.toThrow(/Could not open .*ENOTDIR/)
  await expect(opening(dirname(filename))).rejects.toMatchObject({ _tag: "StorageError", retryable: false })
})

it("refuses a newer database and leaves it unchanged", async () => {
  const filename = newFile()
  await opening(filename)
  const database = new DatabaseSync(filename)
  database.exec("INSERT INTO reeve_migrations (migration_id, name) VALUES (99, 'later'); PRAGMA journal_mode = DELETE")
  database.close()
  const before = readFileSync(filename)
  await expect(opening(filename)).rejects.toThrow(/in format 99.*Upgrade Reeve/)
  expect(readFileSync(filename).equals(before)).toBe(true)
})

it("lets processes start together on a new file and write at once, with no error for any", async () => {
  const filename = newFile()
  const script = join(import.meta.dirname, "writer.ts")
  const start = `${Date.now() + 2000}`
  const write = (name: string) =>
    promisify(execFile)(process.execPath, ["--conditions=reeve-source", script, filename, name, start])
  await Promise.all(times(4, (index) => write(`d${index}`)))
  using database = new DatabaseSync(filename)
  expect(database.prepare("SELECT count(*) AS n FROM reeve_migrations").get()).toEqual({ n: 1 })
  expect(database.prepare("SELECT count(*) AS n FROM reeve_journal").get()).toEqual({ n: 4 * 300 })
})

it("waits out a short lock, even under a virtual clock, and reports a long one as retryable", async () => {
  const filename = newFile()
  await withStore(filename, function* (store) {
    using rival = new DatabaseSync(filename)
    rival.exec("BEGIN IMMEDIATE")
    const error = yield* Effect.flip(store.commit([change("a", 0)]))
    expect(error).toMatchObject({ retryable: true, message: "SQLite failed: database is locked" })
    expect(yield* store.heads(["a"])).toEqual([])

    const waiting = yield* Effect.forkChild(Effect.provide(store.commit([change("a", 0)]), TestClock.layer()))
    // This timer could not fire if the wait blocked the event loop.
    yield* Effect.sleep("100 millis")
    rival.exec("COMMIT")
    expect(yield* Fiber.join(waiting)).toEqual([true])
  })
})

it("reports a full database as retryable, applies none of the group, and takes it once there is room", () =>
  onHost(
    Effect.gen(function* () {
      const [sql, store] = [yield* SqlClient, yield* Storage]
      const group = [change("a", 0), change("b", 0, { snapshot: JSON.stringify("x".repeat(2_000_000)) })]
      yield* sql`PRAGMA max_page_count = 100`
      const error = yield* Effect.flip(store.commit(group))
      expect(error).toMatchObject({ retryable: true, message: "SQLite failed: database or disk is full" })
      expect(yield* store.heads(["a", "b"])).toEqual([])
      yield* sql`PRAGMA max_page_count = 100000`
      expect(yield* store.commit(group)).toEqual([true, true])
    })
  ))
