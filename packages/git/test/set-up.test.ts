import { WorkspaceError } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as fs from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { commitFiles, everCommitted, git, read, refused, settingUp, start, write } from "./fixture.ts"

const withSecrets = () =>
  start({
    files: { "a.txt": "one\n", lock: "1\n", "config/app": "tracked", ".gitignore": "modules/\n" },
    before: (path) => write(path, { ".env": "SECRET", "config/kéy": "KEY", "config/app": "local" })
  })

it.each([
  ["leaves them alone", () => {}],
  ["stages them", (folder) => git(folder, "add", "-Af")],
  ["commits them", (folder) => (git(folder, "add", "-Af"), git(folder, "commit", "-qm", "All"))],
  [
    "commits and then deletes them",
    (folder) => (
      commitFiles(folder, {}),
      git(folder, "rm", "-q", "--cached", ".env"),
      git(folder, "commit", "-qm", "Oops")
    )
  ],
  [
    "commits them and leaves the branch",
    (folder) => (commitFiles(folder, {}), git(folder, "switch", "-q", "--detach", "main"))
  ],
  ["stops ignoring them", (folder) => write(folder, { ".gitignore": "" })]
])("keeps copies and leftovers out of every commit when the agent %s", async (_, act) => {
  const d = await withSecrets()
  const more = { copyFiles: [".env", "config"], setUp: settingUp({ "gen/made": "", "modules/x/y": "" }) }
  const { folder } = await d.prepare("s", [], more)
  expect([read(folder, ".env"), read(folder, "config/kéy"), read(folder, "config/app")]).toEqual([
    "SECRET",
    "KEY",
    "tracked"
  ])
  expect((await d.ws.inspect(d.place("s"))).uncommittedChanges).toBe(0)
  write(folder, { "gen/own": "" })
  act(folder)
  // Leaving a branch that tracks a file makes git itself delete it.
  const leftover = read(folder, "gen/made")
  const hidden = /\.env|k.*y"?$|gen\/made|modules/m
  await d.ws.checkpoint(d.place("s"))
  expect(git(d.path, "log", "--glob=refs/reeve", "-m", "--format=", "--name-only")).not.toMatch(hidden)
  const done = await d.finish("s")
  expect(await d.files(done)).toContain("gen/own")
  expect(everCommitted(d.path).join("\n")).not.toMatch(hidden)
  await d.ws.checkout(d.preparation("s", [], more), done.commit, (lent) => {
    expect([read(lent, ".env"), read(lent, "gen/made"), read(lent, "modules/x/y")]).toEqual(["SECRET", leftover, ""])
  })
  expect(read(folder, ".env")).toBe("SECRET")
})

it("sets up once for a key and its sources, and takes no work for a leftover", async () => {
  const d = await withSecrets()
  const setUp = settingUp({ made: "by set-up" })
  const { folder } = await d.prepare("s", [], { setUp })
  write(folder, { own: "" })
  await d.prepare("s", [], { setUp })
  expect(setUp.runs).toBe(1)
  await d.prepare("s", [], { setUp: { ...setUp, key: "other" } })
  expect(setUp.runs).toBe(2)
  const sources = [await d.step("dep", { made: "by set-up" })]
  await d.prepare("s", sources, { setUp })
  expect(setUp.runs).toBe(3)
  write(folder, { made: "edited" })
  expect(await d.changed("s", (await d.finish("s")).commit)).toEqual(["made", "own"])
})

it("leaves out a tracked file that the set-up changed, until the agent changes it too", async () => {
  const d = await withSecrets()
  const more = { setUp: settingUp({ lock: "rewritten\n" }) }
  const first = await d.step("s", { own: "" }, [], more)
  expect(await d.changed("s", first.commit)).toEqual(["own"])
  await d.ws.checkout(d.preparation("s", [], more), first.commit, (lent) => write(lent, { junk: "" }))
  expect(read((await d.prepare("s", [], more)).folder, "lock")).toBe("rewritten\n")
  expect(await d.changed("s", (await d.step("s", { lock: "2\n" }, [], more)).commit)).toEqual(["lock", "own"])
})

it("commits a tracked file that the set-up changed when staging it is all that the agent does", async () => {
  const d = await withSecrets()
  git((await d.prepare("s", [], { setUp: settingUp({ lock: "rewritten\n" }) })).folder, "add", "lock")
  expect((await d.commit("s")).files).toEqual(["lock"])
})

it("passes on a set-up's failure, runs it again, and commits nothing that it left", async () => {
  const d = await withSecrets()
  const failing = (folder) => (
    write(folder, { half: "" }),
    Effect.fail(new WorkspaceError({ message: "no", retryable: true }))
  )
  await refused(d.prepare("s", [], { setUp: { key: "install", run: failing } }), /^no$/, true)
  const setUp = settingUp({})
  expect(await d.changed("s", (await d.step("s", { own: "" }, [], { setUp })).commit)).toEqual(["own"])
  expect(setUp.runs).toBe(1)
})

it("copies nothing from or to outside the repository", async () => {
  const d = await start({
    before: (path, root) => {
      write(root, { "outside/secret": "s", "target/.keep": "" })
      fs.symlinkSync(join(root, "target"), join(path, "exit"))
      commitFiles(path, {})
      fs.rmSync(join(path, "exit"))
      write(path, { "exit/file": "f", "deep/fine": "", "real.env": "R" })
      fs.symlinkSync(join(root, "outside/secret"), join(path, "file-link"))
      fs.symlinkSync(join(root, "outside"), join(path, "dir-link"))
      fs.symlinkSync("../../outside", join(path, "deep/link"))
      fs.symlinkSync("real.env", join(path, ".env"))
    }
  })
  for (const path of [
    "file-link",
    "dir-link/secret",
    "deep",
    "../outside/secret",
    join(d.root, "outside"),
    ".git/config"
  ]) {
    await refused(d.prepare("s", [], { copyFiles: [path] }), /leads out of the repository/)
  }
  await refused(d.prepare("s", [], { copyFiles: ["exit/file"] }), /has a link on the way/)
  expect(fs.readdirSync(join(d.root, "target"))).toEqual([".keep"])
  await refused(d.prepare("s", [], { copyFiles: ["absent"] }), /"absent", which is not in/)
  expect(read((await d.prepare("s", [], { copyFiles: ["./.env"] })).folder, ".env")).toBe("R")
})
