// format-1.db.gz is a SQLite database as the first release stored it, with every kind of event, made by seeded random
// commands. It is never made again: every later release must open it, and read from it what format-1.json says.
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { DatabaseSync } from "node:sqlite"
import { gunzipSync } from "node:zlib"
import { createReeve, type ReeveOptions } from "@reeve/core/promise"
import { PgStorage } from "@reeve/store-pg"
import { SqliteStorage } from "@reeve/store-sqlite"
import { describe, expect, it, onTestFinished } from "vitest"
import { hasPostgres, startPostgres } from "../../../../scripts/postgres.ts"
import { world } from "../support/cli.ts"
import { readAll } from "./readAll.ts"

const expected = JSON.parse(readFileSync(join(import.meta.dirname, "format-1.json"), "utf8"))
const count = expected.directives.length

function stored() {
  const w = world()
  const filename = join(w.root, "stored.db")
  writeFileSync(filename, gunzipSync(readFileSync(join(import.meta.dirname, "format-1.db.gz"))))
  return { ...w, filename }
}

async function contentsOf(storage: ReeveOptions["storage"]) {
  await using reeve = await createReeve({ storage, concurrency: 0 })
  return await readAll(reeve)
}

describe("a database of format 1", () => {
  it("holds each of that format's 76 kinds of event", () => {
    expect(new Set(expected.directives.flatMap(({ events }: { events: string }) => events.split(" "))).size).toBe(76)
  })

  it("opens whole, from its snapshots and from its journal alone", async () => {
    const { filename } = stored()
    expect(await contentsOf(SqliteStorage.layer({ filename }))).toEqual(expected)
    using database = new DatabaseSync(filename)
    expect(database.prepare("DELETE FROM reeve_snapshots").run().changes).toBeGreaterThan(0)
    expect(await contentsOf(SqliteStorage.layer({ filename }))).toEqual(expected)
  })
})

describe("reeve export and import", () => {
  it.runIf(hasPostgres("import into Postgres"))(
    "move everything from SQLite to Postgres and back, through a pipe",
    async () => {
      const postgres = await startPostgres()
      onTestFinished(() => postgres.close())
      const [{ filename, root, typed }, url] = [stored(), await postgres.createDatabase()]
      const moved = await typed(`reeve export --db ${filename} | reeve import --db '${url}'`)
      expect(moved).toMatchObject({ code: 0, stdout: `Directives imported: ${count}. Already there: 0.\n` })
      expect(await contentsOf(PgStorage.layer({ url }))).toEqual(expected)
      await typed(`reeve export --db '${url}' | reeve import --db ${root}/back.db`)
      expect(await contentsOf(SqliteStorage.layer({ filename: join(root, "back.db") }))).toEqual(expected)
    }
  )

  it("says when an export is cut short, and goes on from there with a whole one, however it was saved", async () => {
    const { filename, root, reeve, json } = stored()
    const [file, target] = [join(root, "all.ndjson"), join(root, "target.db")]
    const text = (await reeve(["export", "--db", filename])).stdout
    const lines = text.split("\n")
    writeFileSync(file, lines.slice(0, lines.length / 2).join("\n"))
    expect(await reeve(["import", file, "--db", target])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("is cut short")
    })
    writeFileSync(file, `\ufeff${text.replaceAll("\n", "\r\n")}\r\n`)
    const { imported, alreadyThere } = await json(["import", file, "--db", target, "--json"])
    expect([imported > 0, alreadyThere > 0, imported + alreadyThere]).toEqual([true, true, count])
    expect(await contentsOf(SqliteStorage.layer({ filename: target }))).toEqual(expected)
  })

  it("replaces nothing: not a file, and not another directive of the same id", async () => {
    const { filename, root, reeve } = stored()
    const [file, target] = [join(root, "all.ndjson"), join(root, "target.db")]
    expect((await reeve(["export", file, "--db", filename])).code).toBe(0)
    expect((await reeve(["export", file, "--db", filename])).stderr).toContain("already exists")
    expect((await reeve(["import", filename, "--db", target])).stderr).toContain("not an export of Reeve's")
    await using other = await createReeve({ storage: SqliteStorage.layer({ filename: target }), concurrency: 0 })
    await other.directives.create({ id: "d1", goal: "Mine" })
    expect((await reeve(["import", file, "--db", target])).stderr).toContain('already has a different directive "d1"')
    expect((await other.directives.get("d1")).goal).toBe("Mine")
  })

  it("lets a parked directive finish in its new database", async () => {
    const { root, typed } = world()
    const open = (name: string) =>
      createReeve({
        storage: SqliteStorage.layer({ filename: join(root, name) }),
        agent: async ({ ask }) => (await ask({ question: "Which?", phaseguard: true })).response
      })
    const before = await open("old.db")
    await before.directives.create({ id: "d", goal: "Choose", steps: [{ name: "choose" }] })
    await before.directives.start("d")
    await before.directives.wait("d")
    await before.close()
    await typed(`reeve export --db ${root}/old.db | reeve import --db ${root}/new.db`)
    await using after = await open("new.db")
    await after.questions.answer((await after.directives.inbox())[0]!.id, { response: "This" })
    await after.directives.wait("d")
    expect((await after.steps.get("d", "choose")).summary).toBe("This")
  })
})
