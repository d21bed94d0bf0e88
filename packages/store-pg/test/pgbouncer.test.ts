import { storageConformance } from "@reeve/core/testing"
import { setTimeout } from "node:timers/promises"
import { afterAll, beforeAll, describe, expect, it } from "vitest"
import { hasPgBouncer, startPgBouncer } from "../../../scripts/pgbouncer.ts"
import { type Postgres, psql } from "../../../scripts/postgres.ts"
import { change, times } from "../../core/src/testing/conformance/kit.ts"
import { PgStorage } from "../src/index.ts"
import { follow, open, run } from "./stores.ts"

const suite = "PgStorage behind PgBouncer in transaction mode"

describe.runIf(hasPgBouncer(suite))(suite, () => {
  let bouncer: Postgres
  const createDatabase = () => bouncer.createDatabase()
  beforeAll(async () => {
    bouncer = await startPgBouncer()
  })
  afterAll(() => bouncer.close())

  for (const { name, run: check } of storageConformance(async () => PgStorage.layer({ url: await createDatabase() }))) {
    it(name, check)
  }

  it("migrates from several at once, and leaves no LISTEN or prepared statement on a shared connection", async () => {
    const url = await createDatabase()
    for (const store of await Promise.all(times(4, () => open(PgStorage.layer({ url }))))) {
      follow(store)
      expect(await run(store.commit([change(crypto.randomUUID(), 0)]))).toEqual([true])
    }
    await setTimeout(500)
    const left = "SELECT pg_listening_channels() UNION ALL SELECT statement FROM pg_prepared_statements"
    for (const _ of times(4, String)) expect(await psql(url, left)).toBe("")
  })
})
