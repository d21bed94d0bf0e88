// The engine on real databases that misbehave.
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { DatabaseSync } from "node:sqlite"
import { setTimeout as sleep } from "node:timers/promises"
import { type Client, createReeve, type ReeveOptions } from "@reeve/core/promise"
import { PgStorage } from "@reeve/store-pg"
import { SqliteStorage } from "@reeve/store-sqlite"
import * as SqliteClient from "@effect/sql-sqlite-node/SqliteClient"
import * as Layer from "effect/Layer"
import * as ManagedRuntime from "effect/ManagedRuntime"
import { SqlClient } from "effect/sql/SqlClient"
import { describe, expect, it, onTestFinished } from "vitest"
import { hasPgBouncer, startPgBouncer } from "../../../scripts/pgbouncer.ts"
import { hasCluster, startCluster } from "../../../scripts/postgres.ts"

async function open(options: ReeveOptions) {
  const reeve = await createReeve(options)
  onTestFinished(() => reeve.close())
  return reeve
}

async function begin({ directives }: Client, ...names: Array<string>) {
  const steps = names.map((name, index) => ({ name, dependsOn: names.slice(0, index) }))
  const { id } = await directives.create({ goal: "Work", steps })
  return (await directives.start(id)).id
}

function sqliteFile() {
  const folder = mkdtempSync(join(tmpdir(), "reeve-faults-"))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return join(folder, "reeve.db")
}

/** The first step finishes while storage is broken. Neither step may fail or run twice for it. */
async function finishesThrough(storage: ReeveOptions["storage"], breakIt: () => unknown, mendIt: () => unknown) {
  const [started, broken] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()]
  const turns: Array<string> = []
  await using reeve = await createReeve({
    storage,
    policy: { leaseSeconds: 1 },
    async agent({ step, log }) {
      turns.push(step.name)
      started.resolve()
      await broken.promise
      await log(`${step.name} says this`)
      return "x".repeat(15_000)
    }
  })
  const id = await begin(reeve, "during", "after")
  await started.promise
  await breakIt()
  broken.resolve()
  await sleep(3_000)
  expect(turns).toEqual(["during"])
  await mendIt()
  expect((await reeve.directives.wait(id)).status).toBe("completed")
  expect(turns).toEqual(["during", "after"])
  const { runId } = await reeve.steps.get(id, "during")
  expect(await reeve.runs.output(id, runId!)).toMatchObject([{ text: "during says this" }])
}

async function keepsAwkwardText(storage: ReeveOptions["storage"]) {
  const text = "a NUL \0, half an emoji \ud83d, a whole one 😀, and déjà vu"
  const reeve = await open({ storage, agent: ({ log }) => log(text).then(() => text) })
  const id = await begin(reeve, "speak")
  await reeve.directives.wait(id)
  const { runId, summary } = await reeve.steps.get(id, "speak")
  expect([summary, (await reeve.runs.output(id, runId!))[0]?.text]).toEqual([text, text])
}

describe("on SQLite", () => {
  it("fails no step while another process holds the lock past the busy timeout", async () => {
    const filename = sqliteFile()
    let other: DatabaseSync
    const lock = () => (other = new DatabaseSync(filename, { timeout: 5_000 })).exec("BEGIN IMMEDIATE")
    await finishesThrough(SqliteStorage.layer({ filename }), lock, () => other.close())
  })

  it("fails no step while the database is full", async () => {
    await using host = ManagedRuntime.make(SqliteClient.layer({ filename: sqliteFile() }))
    const sql = await host.runPromise(SqlClient.useSync((client) => client))
    const limitTo = (pages: number) => () => host.runPromise(sql.unsafe(`PRAGMA max_page_count = ${pages}`))
    await finishesThrough(
      Layer.provide(SqliteStorage.layerFromClient, Layer.succeed(SqlClient, sql)),
      limitTo(1),
      limitTo(1e9)
    )
  })

  it("stores a NUL and half an emoji", () => keepsAwkwardText(SqliteStorage.layer({ filename: sqliteFile() })))
})

describe.runIf(hasCluster("the engine on Postgres"))("on Postgres", () => {
  it("lets an agent go on while the server is down for longer than the lease", async () => {
    const cluster = await startCluster()
    onTestFinished(() => cluster.close())
    const storage = PgStorage.layer({ url: await cluster.createDatabase() })
    await finishesThrough(
      storage,
      () => cluster.stop("immediate"),
      () => cluster.start()
    )
    await keepsAwkwardText(storage)
  })
})

it.runIf(hasPgBouncer("the engine behind PgBouncer"))(
  "works behind PgBouncer in transaction mode, by polling",
  async () => {
    const bouncer = await startPgBouncer()
    onTestFinished(() => bouncer.close())
    const storage = PgStorage.layer({ url: await bouncer.createDatabase() })
    const front = await open({ storage, concurrency: 0 })
    await open({ storage, agent: async ({ ask }) => (await ask({ question: "Which?", phaseguard: true })).response })
    const id = await begin(front, "choose")
    const sequences: Array<number> = []
    for await (const { sequence, eventType, eventData } of front.events.stream(id, { after: 0 })) {
      sequences.push(sequence)
      if (eventType === "question_asked") {
        await front.questions.answer(eventData.questionId as string, { response: "This" })
      }
      if (eventType === "directive_completed") break
    }
    expect(sequences).toEqual(sequences.map((_, index) => index + 1))
    expect((await front.steps.get(id, "choose")).summary).toBe("This")
  }
)
