import * as SqliteClient from "@effect/sql-sqlite-node/SqliteClient"
import { storageConformance } from "@reeve/core/testing"
import * as Layer from "effect/Layer"
import { describe, it } from "vitest"
import { SqliteStorage } from "../src/index.ts"
import { newFile } from "./files.ts"

describe("on its own connection", () => {
  for (const { name, run } of storageConformance(() => SqliteStorage.layer({ filename: newFile() }))) it(name, run)
})

describe("on a host's client that transforms names", () => {
  const shout = (name: string) => `${name.toUpperCase()}_`
  const onHost = () =>
    Layer.provide(
      SqliteStorage.layerFromClient,
      SqliteClient.layer({
        filename: newFile(),
        busyTimeout: 0,
        transformQueryNames: shout,
        transformResultNames: shout
      })
    )
  for (const { name, run } of storageConformance(onHost)) it(name, run)
})
