import { randomBytes } from "node:crypto"
import { readdirSync, readFileSync } from "node:fs"
import { createReeve } from "@reeve/core/promise"
import { storageConformance } from "@reeve/core/testing"
import { SqliteStorage } from "@reeve/store-sqlite"
import { expect, test } from "vitest"
import { scratch } from "../../launch.ts"
import * as EncryptedStorage from "../src/EncryptedStorage.ts"

const storeIn = (folder: string) =>
  EncryptedStorage.layer(SqliteStorage.layer({ filename: `${folder}/reeve.db` }), randomBytes(32))

for (const { name, run } of storageConformance(() => storeIn(scratch()))) test(name, run)

test("Reeve runs on it, and the files hold none of the text", async () => {
  const folder = scratch()
  const reeve = await createReeve({ storage: storeIn(folder), agent: () => "The confidential summary" })
  await reeve.directives.create({ id: "readable-id", goal: "The confidential goal", steps: [{ name: "work" }] })
  await reeve.directives.start("readable-id")
  expect(await reeve.directives.wait("readable-id")).toMatchObject({
    status: "completed",
    goal: "The confidential goal"
  })
  await reeve.close()

  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile())
  const bytes = files.map(({ name }) => readFileSync(`${folder}/${name}`, "latin1")).join()
  expect([bytes.includes("readable-id"), bytes.includes("confidential")]).toEqual([true, false])
})
