import { Storage } from "@reeve/core"
import * as Effect from "effect/Effect"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { join } from "node:path"
import { DatabaseSync } from "node:sqlite"
import { expect, it, onTestFinished } from "vitest"
import { SqliteStorage } from "../src/index.ts"
import { newFile } from "./files.ts"

async function startHolder() {
  const filename = newFile()
  const args = ["--conditions=reeve-source", join(import.meta.dirname, "holder.ts"), filename]
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] })
  onTestFinished(() => void child.kill("SIGKILL"))
  await once(child.stdout, "data")
  const database = new DatabaseSync(filename)
  onTestFinished(() => database.close())
  const claim = () =>
    Storage.use((store) =>
      Effect.andThen(store.renew("me", 60_000), store.claim({ processId: "me", now: 0, limit: 9, directiveIds: null }))
    ).pipe(
      Effect.map((claimed) => claimed.directiveIds),
      Effect.provide(SqliteStorage.layer({ filename })),
      Effect.runPromise
    )
  const kill = () => (child.kill("SIGKILL"), once(child, "exit"))
  const processes = () =>
    database
      .prepare("SELECT id FROM reeve_processes")
      .all()
      .map((row) => row.id)
  return { child, database, claim, kill, processes }
}

it("takes over at once from a killed process, whose commit is there, and never from a running or frozen one", async () => {
  const { child, claim, kill, processes } = await startHolder()
  expect(await claim()).toEqual([])
  child.kill("SIGSTOP")
  expect(await claim()).toEqual([])
  await kill()
  expect(await claim()).toEqual(["a"])
  expect(processes()).toEqual(["me"])
})

it("waits for the lease of a process on another machine or in another container, and then forgets it", async () => {
  const { database, claim, kill, processes } = await startHolder()
  database.exec("UPDATE reeve_processes SET machine = machine || ' elsewhere'")
  await kill()
  expect(await claim()).toEqual([])
  database.exec("UPDATE reeve_processes SET expires_at = 1 WHERE id = 'child'")
  expect(await claim()).toEqual(["a"])
  expect(processes()).toEqual(["me"])
})

it.runIf(process.platform === "linux")("is not misled by a later process with the holder's pid", async () => {
  const { database, claim, kill } = await startHolder()
  await kill()
  database.exec(`UPDATE reeve_processes SET pid = ${process.pid}`)
  expect(await claim()).toEqual(["a"])
})
