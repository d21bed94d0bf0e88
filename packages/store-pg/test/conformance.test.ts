import * as PgClient from "@effect/sql-pg/PgClient"
import { storageConformance } from "@reeve/core/testing"
import * as Layer from "effect/Layer"
import * as Redacted from "effect/Redacted"
import { afterAll, beforeAll, describe, it } from "vitest"
import { hasPostgres, startPostgres, type Postgres } from "../../../scripts/postgres.ts"
import { PgStorage } from "../src/index.ts"

describe.runIf(hasPostgres("PgStorage conformance"))("PgStorage", () => {
  let postgres: Postgres
  beforeAll(async () => void (postgres = await startPostgres()))
  afterAll(() => postgres.close())

  describe("on its own pool", () => {
    const own = async () => PgStorage.layer({ url: await postgres.createDatabase() })
    for (const { name, run } of storageConformance(own, { hints: true })) it(name, run)
  })

  describe("on a host's client that transforms names", () => {
    const shout = (name: string) => `${name.toUpperCase()}_`
    const onHost = async () => {
      const url = Redacted.make(await postgres.createDatabase())
      const client = PgClient.layer({ url, transformQueryNames: shout, transformResultNames: shout })
      return Layer.provide(PgStorage.layerFromClient, client)
    }
    for (const { name, run } of storageConformance(onHost, { hints: true })) it(name, run)
  })
})
