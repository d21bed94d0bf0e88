import { execFileSync } from "node:child_process"
import * as fs from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { commitFiles, git, read, realGit, refused, start, write } from "./fixture.ts"

async function conflicted(ours = { "a.txt": "x\n" }, theirs = { "a.txt": "y\n" }, files) {
  const d = await start({ files })
  const sources = [await d.step("x", ours), await d.step("y", { ...theirs, y: "" }), await d.step("z", { z: "" })]
  return { ...d, sources, again: () => d.prepare("s", sources), ...(await d.prepare("s", sources)) }
}

const unresolved = (...files) => ({ type: "unresolved", files })

it("hands a conflict to an agent, then goes on with the other sources", async () => {
  const d = await conflicted()
  expect(d.conflict).toEqual({ source: "y", files: ["a.txt"] })
  expect(read(d.folder, "a.txt")).toMatch(/^<{7} .*\nx\n={7}\ny\n>{7} /)
  expect(git(d.folder, "status", "--short")).toBe("UU a.txt\nA  y")
  expect(await d.commit("s")).toEqual(unresolved("a.txt"))
  expect(await d.changed("s")).toEqual([])
  await refused(
    d.ws.checkout(d.preparation("s", d.sources), d.sources[0].commit, () => {}),
    /conflict in a\.txt/
  )

  write(d.folder, { "a.txt": "x\ny\n" })
  expect((await d.again()).conflict).toEqual(d.conflict)
  await d.finish("s")
  expect((await d.again()).conflict).toBeNull()
  const done = await d.step("s", { own: "" }, d.sources)
  for (const { commit } of d.sources) git(d.path, "merge-base", "--is-ancestor", commit, done.commit)
  expect(read(d.folder, "a.txt")).toBe("x\ny\n")
  expect(await d.changed("s", done.commit)).toEqual(["own"])
})

it.each([
  ["stages", (folder) => git(folder, "add", "-A")],
  ["commits", (folder) => commitFiles(folder, {})],
  ["half removes", (folder) => (write(folder, { "a.txt": "x\n=======\ny\n" }), git(folder, "add", "-A"))]
])("is not fooled by an agent that %s the markers", async (_, act) => {
  const d = await conflicted()
  act(d.folder)
  expect(await d.commit("s")).toEqual(unresolved("a.txt"))
  expect((await d.again()).conflict).toEqual(d.conflict)
  write(d.folder, { "a.txt": "both\n" })
  expect(git(d.path, "show", `${(await d.finish("s")).commit}:a.txt`)).toBe("both")
})

it("merges many sources, and names the one among them that conflicts", async () => {
  const d = await start()
  const names = Array.from({ length: 70 }, (_, index) => `s${index}`)
  const change = (name) =>
    `M 644 inline ${name}\ndata 0\n${["s3", "s66"].includes(name) ? `M 644 inline a.txt\ndata 2\n${name.slice(0, 2)}\n` : ""}`
  const commits = names.map(
    (name) =>
      `commit refs/heads/${name}\ncommitter P <p@example.com> now\ndata 0\nfrom ${d.repository.baseCommit}\n${change(name)}`
  )
  execFileSync(realGit, ["fast-import", "--quiet", "--date-format=now"], { cwd: d.path, input: commits.join("\n") })
  const ids = git(d.path, "rev-parse", ...names).split("\n")
  const sources = names.map((name, index) => ({ stepId: name, stepName: name, commit: ids[index] }))
  const { folder, conflict } = await d.prepare("all", sources)
  expect(conflict).toEqual({ source: "s66", files: ["a.txt"] })
  write(folder, { "a.txt": "both" })
  await d.finish("all")
  const result = await d.step("all", {}, sources)
  expect(await d.files(result)).toHaveLength(72)
  expect(git(d.path, "rev-list", ...ids, `^${result.commit}`)).toBe("")
})

it("accepts a merge that the agent committed itself", async () => {
  const d = await conflicted()
  write(d.folder, { "a.txt": "both\n" })
  git(d.folder, "commit", "-qa", "--no-edit")
  const own = git(d.folder, "rev-parse", "HEAD")
  expect((await d.finish("s")).commit).toBe(own)
})

it.each(["merge --abort", "reset --hard", "reset --hard main", "reset"])(
  "puts the conflict back after git %s",
  async (command) => {
    const d = await conflicted()
    git(d.folder, ...command.split(" "))
    write(d.folder, { "a.txt": "one side only\n", notes: "kept" })
    expect(await d.commit("s")).toEqual(unresolved("a.txt"))
    expect((await d.again()).conflict).toEqual(d.conflict)
    expect(git(d.folder, "status", "--short")).toBe("UU a.txt\nA  y\n?? notes")
    expect(read(d.folder, "a.txt")).toContain("=======")
    expect(fs.globSync("rescued/*/a.txt", { cwd: d.dataDir })).toHaveLength(1)
  }
)

it.each([
  ["a deleted and a changed file", { "a.txt": null }, { "a.txt": "y\n" }],
  ["two binary files", { "a.txt": "\0x" }, { "a.txt": "\0y" }]
])("picks no side between %s until the agent does", async (_, ours, theirs) => {
  for (const decide of [(folder) => git(folder, "add", "a.txt"), (folder) => write(folder, { "a.txt": null })]) {
    const d = await conflicted(ours, theirs)
    await d.ws.checkpoint(d.place("s"))
    expect(await d.commit("s")).toEqual(unresolved("a.txt"))
    expect(await d.commit("s")).toEqual(unresolved("a.txt"))
    decide(d.folder)
    const kept = read(d.folder, "a.txt") !== null
    expect((await d.files(await d.finish("s"))).includes("a.txt")).toBe(kept)
  }
})

it("reports a file that meets a folder", async () => {
  const d = await conflicted({ thing: "file" }, { "thing/inner": "i" })
  expect(await d.commit("s")).toEqual(unresolved(...d.conflict.files))
  fs.renameSync(join(d.folder, d.conflict.files[0]), join(d.folder, "thing/file"))
  expect(await d.files(await d.finish("s"))).toEqual(["a.txt", "b.txt", "thing/file", "thing/inner", "y"])
})

it("shows a file that was added to a moved folder, and merges past a folder that was split", async () => {
  const files = { "old/a": "a\n", "old/b": "b\n" }
  const moved = await conflicted({ old: null, "new/a": "a\n", "new/b": "b\n" }, { "old/c": "c\n" }, files)
  expect(await moved.commit("s")).toEqual(unresolved("new/c"))
  const split = await conflicted({ old: null, "one/a": "a\n", "two/b": "b\n" }, { "old/c": "c\n" }, files)
  expect([split.conflict, read(split.folder, "old/c")]).toEqual([null, "c\n"])
})

it("reports a submodule that two steps moved apart", async () => {
  const d = await start()
  const sources = []
  for (const id of ["1", "2"]) {
    const { folder } = await d.prepare(id)
    fs.mkdirSync(join(folder, "lib"))
    git(folder, "update-index", "--add", "--cacheinfo", `160000,${id.repeat(40)},lib`)
    sources.push(await d.finish(id))
  }
  const { folder, conflict } = await d.prepare("s", sources)
  expect(conflict.files).toEqual(["lib"])
  expect(await d.commit("s")).toEqual(unresolved("lib"))
  git(folder, "update-index", "--cacheinfo", `160000,${"2".repeat(40)},lib`)
  expect(git(d.path, "rev-parse", `${(await d.finish("s")).commit}:lib`)).toBe("2".repeat(40))
})

it("lets a file keep marker lines that it always had", async () => {
  const page = "<<<<<<< HEAD\n=======\n>>>>>>> topic\n\n\n"
  const d = await conflicted({ doc: `${page}x\n` }, { doc: `${page}y\n` }, { doc: page })
  git(d.folder, "add", "doc")
  expect(await d.commit("s")).toEqual(unresolved("doc"))
  write(d.folder, { doc: `${page}x\ny\n` })
  await d.finish("s")
})

it("follows the repository's merge attributes", async () => {
  const d = await conflicted({ log: "x\n" }, { log: "y\n" }, { log: "", ".gitattributes": "log merge=union\n" })
  expect([d.conflict, read(d.folder, "log")]).toEqual([null, "x\ny\n"])
})

it("brings a half-resolved conflict back from its checkpoint", async () => {
  const d = await conflicted({ "a.txt": "x\n", "b.txt": "x\n" }, { "a.txt": "y\n", "b.txt": "y\n" })
  write(d.folder, { "a.txt": "both\n" })
  await d.ws.checkpoint(d.place("s"))
  fs.rmSync(d.dataDir, { recursive: true })
  expect((await d.again()).conflict).toEqual(d.conflict)
  expect(read(d.folder, "a.txt")).toBe("both\n")
  expect(await d.commit("s")).toEqual(unresolved("b.txt"))
})

it("asks the agent when its own two lines of work conflict", async () => {
  const d = await start()
  const { folder } = await d.prepare("s")
  commitFiles(folder, { "a.txt": "first\n" })
  git(folder, "switch", "-q", "--detach", "main")
  write(folder, { "a.txt": "second\n" })
  expect(await d.commit("s")).toEqual(unresolved("a.txt"))
  expect((await d.prepare("s")).conflict.files).toEqual(["a.txt"])
  write(folder, { "a.txt": "both\n" })
  expect(await d.changed("s", (await d.finish("s")).commit)).toEqual(["a.txt"])
})

it("keeps a late dependency out of the step's changes when it conflicts with them", async () => {
  const d = await start()
  const late = [await d.step("late", { "a.txt": "late\n", extra: "" })]
  await d.step("s", { "a.txt": "own\n", own: "" })
  write((await d.prepare("s", late)).folder, { "a.txt": "late\nown\n" })
  const { files, patch } = await d.ws.changes(d.place("s"), (await d.finish("s")).commit, "start")
  expect(files.map(({ path }) => path)).toEqual(["a.txt", "own"])
  expect(patch).toContain(" late\n+own\n")
})
