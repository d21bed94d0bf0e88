import * as PgClient from "@effect/sql-pg/PgClient"
import { Storage } from "@reeve/core"
import { createReeve } from "@reeve/core/promise"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Redacted from "effect/Redacted"
import { SqlClient } from "effect/sql/SqlClient"
import { inspect } from "node:util"
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest"
import { freePort, hasPostgres, psql, startPostgres, type Postgres } from "../../../scripts/postgres.ts"
import { batch, change, item, load, pending, put, times } from "../../core/src/testing/conformance/kit.ts"
import { PgStorage } from "../src/index.ts"
import { follow, open, run, untilHeard } from "./stores.ts"

const failureOf = (options: PgStorage.Options) => run(Effect.flip(Effect.scoped(Layer.build(PgStorage.layer(options)))))

it("says what is wrong with its options, and never shows the password", async () => {
  const nobody = `127.0.0.1:${await freePort()}`
  const url = `postgres://me:sesame@${nobody}/db`
  for (const [options, message, retryable] of [
    [{ url }, `ECONNREFUSED ${nobody}`, true],
    [{ url: `postgres://me:sesame/#@${nobody}/db` }, "percent-encoded", false],
    [{ url: Redacted.make(`me:sesame@${nobody}`) }, "must look like postgres://", false],
    [{ url: `${url}?sslmode=maybe` }, "sslmode", false],
    [{ url, poolSize: 0 }, "poolSize", false],
    [{ url, timeoutSeconds: NaN }, "timeoutSeconds", false]
  ] as const) {
    const error = await failureOf(options)
    expect(error).toMatchObject({ _tag: "StorageError", retryable, message: expect.stringContaining(message) })
    expect(inspect(error, { depth: null }) + JSON.stringify(error)).not.toContain("sesame")
  }
})

describe.runIf(hasPostgres("PgStorage"))("PgStorage", () => {
  let postgres: Postgres
  let url: string
  beforeAll(async () => void (postgres = await startPostgres()))
  beforeEach(async () => void (url = await postgres.createDatabase()))
  afterAll(() => postgres.close())

  const onHost = <A, E>(effect: Effect.Effect<A, E, Storage | SqlClient>) =>
    run(
      Effect.provide(effect, Layer.provideMerge(PgStorage.layerFromClient, PgClient.layer({ url: Redacted.make(url) })))
    )

  it("has its password masked in what an agent says", async () => {
    const secret = new URL(url)
    // A shared server may need no password, and then takes any.
    secret.password ||= "unused-password"
    const agent = () => `Found ${secret.href} and ${secret.password}.`
    await using reeve = await createReeve({ storage: PgStorage.layer({ url: secret.href }), agent })
    const { id } = await reeve.directives.create({ goal: "Go", steps: [{ name: "a" }] })
    await reeve.directives.start(id)
    await reeve.directives.wait(id)
    expect((await reeve.steps.get(id, "a")).summary).toBe("Found [masked] and [masked].")
  })

  it("does not call a missing database retryable", async () => {
    const error = await failureOf({ url: url.replace("reeve_test_", "missing_") })
    expect(error).toMatchObject({ retryable: false, message: expect.stringContaining("does not exist") })
  })

  it("migrates once when many start together, adding only names that start with reeve_", async () => {
    await Promise.all(times(8, () => open(PgStorage.layer({ url }))))
    expect(await psql(url, "SELECT count(*) FROM reeve_migrations")).toBe("1")
    const names = "SELECT relname, relnamespace FROM pg_class UNION SELECT proname, pronamespace FROM pg_proc"
    const others = `SELECT * FROM (${names}) n WHERE relnamespace = 'public'::regnamespace AND relname !~ '^reeve_'`
    expect(await psql(url, others)).toBe("")
  })

  it("compresses a long value with LZ4", async () => {
    const store = await open(PgStorage.layer({ url }))
    await run(put(store, change("a", 0, { events: { last: 1, body: "word ".repeat(10_000) } })))
    expect(await psql(url, "SELECT pg_column_compression(body) FROM reeve_journal")).toBe("lz4")
  })

  it("refuses a newer database and leaves it unchanged", async () => {
    await psql(url, "CREATE TABLE reeve_migrations AS SELECT 99 AS migration_id")
    const error = await failureOf({ url })
    expect(error).toMatchObject({ retryable: false, message: expect.stringMatching(/in format 99.*Upgrade Reeve/) })
    expect(await psql(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")).toBe("reeve_migrations")
  })

  it("keeps apart the stores of two schemas, and their hints", async () => {
    await psql(url, "CREATE SCHEMA second")
    const inSecond = new URL(url)
    inSecond.searchParams.set("options", "-csearch_path=second")
    const first = await open(PgStorage.layer({ url }))
    const [second, peer] = await Promise.all(times(2, () => open(PgStorage.layer({ url: inSecond.href }))))
    const heard = follow(second!)
    await untilHeard(peer!, heard)
    await run(put(first, change("a", 0)))
    await first.close()
    await run(put(peer!, change("b", 0)))
    await expect.poll(() => heard.map((hint) => hint.directiveId)).toContain("b")
    expect(heard.map((hint) => hint.directiveId)).not.toContain("a")
    expect(await run(load(second!, "a"))).toBeNull()
  })

  it("commits synchronously on a database whose default is not to", async () => {
    await psql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET synchronous_commit = off`)
    const store = await open(PgStorage.layer({ url, poolSize: 1 }))
    // A deferred trigger sees the setting that its transaction commits with.
    const watch = (table: string) => `
      CREATE CONSTRAINT TRIGGER watch AFTER INSERT OR DELETE ON ${table} INITIALLY DEFERRED
      FOR EACH ROW EXECUTE FUNCTION note();`
    await psql(
      url,
      `CREATE TABLE seen (setting text);
       CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS
       $$ BEGIN INSERT INTO seen VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$;
       ${["reeve_journal", "reeve_output", "reeve_values", "reeve_descriptions"].map(watch).join("")}`
    )
    await run(put(store, change("a", 0)))
    await run(put(store, change("a", 1)))
    await run(store.appendOutput([{ directiveId: "a", runId: "run", ...batch(1) }]))
    await run(store.swapValue("owner", "key", null, "1"))
    await run(store.purge("a"))
    expect(await psql(url, "SELECT setting, count(*) FROM seen GROUP BY 1")).toBe("on|9")
  })

  it("stays out of a host's transaction", () =>
    onHost(
      Effect.gen(function* () {
        const [sql, store] = [yield* SqlClient, yield* Storage]
        yield* Effect.flip(sql.withTransaction(Effect.andThen(put(store, change("a", 0)), Effect.fail("undo"))))
        expect((yield* load(store, "a"))?.version).toBe(1)
      })
    ))

  it("reads back a body over the driver's usual limit, and refuses it on a client that could not", async () => {
    const snapshot = JSON.stringify("é".repeat(9_000_000))
    const store = await open(PgStorage.layer({ url }))
    await run(put(store, change("a", 0, { snapshot })))
    expect((await run(load(store, "a")))?.snapshot?.body === snapshot).toBe(true)
    const error = await onHost(Storage.use((hosted) => Effect.flip(hosted.commit([change("b", 0, { snapshot })]))))
    expect(error).toMatchObject({ retryable: false, message: expect.stringContaining("maxMessageSize") })
  })

  // A connection reports what it has read when it closes.
  const rowsRead = async () => {
    const connections = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
    await expect.poll(() => psql(url, connections), { timeout: 10_000 }).toBe("1")
    const fromIndexes = "(SELECT sum(idx_tup_read) FROM pg_stat_user_indexes)"
    return Number(await psql(url, `SELECT sum(seq_tup_read) + ${fromIndexes} FROM pg_stat_user_tables`))
  }

  it("renews a lease without reading the directives that are due later", async () => {
    const store = await open(PgStorage.layer({ url, poolSize: 1 }))
    await run(put(store, ...times(5000, (index) => change(`b${index}`, 0, { wakeAt: Date.now() + 3_600_000 }))))
    await run(put(store, change("held", 0, { holder: "p", wakeAt: 0 })))
    expect((await run(store.renew("p", 60_000))).held).toEqual(["held"])
    await store.close()
    expect(await rowsRead()).toBeLessThan(100)
  })

  it.each([1, 3])("reads few rows from a large table whose statistics say that it has %i", async (few) => {
    const store = await open(PgStorage.layer({ url, poolSize: 1 }))
    const running = { holder: "p", wakeAt: 0, items: [item("q")] }
    await run(put(store, ...times(few, (index) => change(`a${index}`, 0, running))))
    await psql(url, "VACUUM ANALYZE")
    const use = (version: number) =>
      Effect.all([
        put(store, change("a0", version, { holder: "p", expectedHolder: "p", wakeAt: 0 })),
        put(store, change("a0", version + 1, { ...running, expectedHolder: "p" })),
        store.list({ ownerId: "owner", status: "active", limit: 2, offset: 0 }),
        store.items({ ...pending, limit: 2 }),
        store.items({ ...pending, directiveIds: ["a0"] }),
        store.claim({ processId: "p", now: 1, limit: 2, directiveIds: null }),
        store.claim({ processId: "p", now: 1, limit: 2, directiveIds: ["a0"] }),
        put(store, change("z", 0, running)),
        store.purge("z")
      ])
    await run(Effect.andThen(store.renew("p", 60_000), use(1)))
    await run(put(store, ...times(5000, (index) => change(`b${index}`, 0, { wakeAt: 9, items: [item("q")] }))))
    await run(use(3))
    await store.close()
    expect(await rowsRead()).toBeLessThan(1000)
  })

  it("does not call refused data retryable", async () => {
    const store = await open(PgStorage.layer({ url }))
    const error = await run(Effect.flip(store.commit([change("a", 0, { items: [item("\u0000")] })])))
    expect(error).toMatchObject({ retryable: false, message: expect.stringContaining("0x00") })
  })

  it("sends its last hints as it closes, and leaves out one that no payload could hold", async () => {
    const writer = await open(PgStorage.layer({ url }))
    const heard = follow(await open(PgStorage.layer({ url, poolSize: 1 })))
    await untilHeard(writer, heard)
    await run(put(writer, change("first", 0)))
    await run(put(writer, change("long", 0, { ownerId: "o".repeat(8000) }), change("last", 0)))
    await writer.close()
    await expect.poll(() => heard.map((hint) => hint.directiveId).slice(-2)).toEqual(["first", "last"])
  })
})
