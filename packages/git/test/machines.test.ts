import * as fs from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import {
  bareCopy,
  commitFiles,
  directive,
  everCommitted,
  git,
  makeRepository,
  read,
  refused,
  sandbox,
  workspace,
  write
} from "./fixture.ts"

function remotes() {
  const root = sandbox()
  const path = makeRepository(join(root, "app"))
  const origin = bareCopy(path, join(root, "origin.git"))
  const checkpointRemote = join(root, "checkpoints.git")
  git(root, "init", "-q", "--bare", checkpointRemote)
  const machine = (name, options = { checkpointRemote }) => workspace({ dataDir: join(root, name), ...options })
  return { root, path, origin, checkpointRemote, machine }
}

async function twoMachines() {
  const r = remotes()
  const repository = await r.machine("a").open({ repositoryUrl: `file://${r.origin}` })
  return { ...r, a: directive(r.machine("a"), repository), b: directive(r.machine("b"), repository) }
}

it("clones a URL once, fetches it anew for each directive, and clones again onto an empty disk", async () => {
  const { root, path, origin, machine } = remotes()
  const ws = machine("a", {})
  const [first] = await Promise.all([
    ws.open({ repositoryUrl: origin }),
    machine("a", {}).open({ repositoryUrl: origin, directiveId: "twin" })
  ])
  const later = commitFiles(path, { later: "" })
  git(path, "push", "-q", origin, "main")
  expect(await ws.open({ repositoryUrl: origin, directiveId: "d2" })).toMatchObject({
    path: null,
    baseBranch: "main",
    baseCommit: later
  })
  expect(fs.readdirSync(join(root, "a/repositories"))).toHaveLength(1)

  fs.rmSync(join(root, "a"), { recursive: true })
  expect(await ws.listFiles(first, first.baseCommit)).toEqual(["a.txt", "b.txt"])
  const d = directive(ws, first)
  const work = await d.step("s", { c: "" })
  await refused(directive(machine("b", {}), first).prepare("next", [work]), /give all machines one checkpointRemote/)
  await refused(d.prepare("s", [], { copyFiles: [".env"] }), /copyFiles needs a localPath/)
  expect(git(origin, "for-each-ref", "--format=%(refname)")).toBe("refs/heads/main")
})

it("continues unfinished work on another machine, and back on the first", async () => {
  const { a, b, origin, checkpointRemote } = await twoMachines()
  const sources = [await a.step("dep", { dep: "" })]
  const first = (await a.prepare("s", sources)).folder
  commitFiles(first, { committed: "" })
  write(first, { loose: "a" })
  await a.ws.checkpoint(a.place("s"))
  expect(await b.ws.inspect(b.place("s"))).toEqual(await a.ws.inspect(a.place("s")))
  expect(await b.changed("s")).toEqual(["committed", "loose"])

  const second = (await b.prepare("s", sources)).folder
  expect(git(second, "status", "--short")).toBe("?? loose")
  const done = await b.step("s", { loose: "b" }, sources)
  expect(git(checkpointRemote, "rev-parse", git(second, "branch", "--show-current"))).toBe(done.commit)

  write(first, { loose: "stale" })
  await refused(a.ws.checkpoint(a.place("s")), /Another machine has taken over/, true)
  await a.ws.checkout(a.preparation("s", sources), done.commit, (lent) => expect(read(lent, "loose")).toBe("b"))
  const result = await a.step("all", {}, [done, await b.step("side", { side: "" })])
  const { branch } = await b.publish(result, "push")
  expect(git(origin, "ls-tree", "--name-only", branch)).toBe("a.txt\nb.txt\ncommitted\ndep\nloose\nside")
  expect((await a.cleanUp(result, "dep", "s", "side", "all")).deleted).toBe(4)
  expect(git(checkpointRemote, "branch")).toBe("")
  expect((await b.cleanUp(result, "dep", "s", "side", "all")).kept).toEqual([])
  expect(fs.existsSync(second)).toBe(false)
})

it("continues a conflict on another machine", async () => {
  const { a, b } = await twoMachines()
  const sources = [await a.step("x", { "a.txt": "x\n" }), await a.step("y", { "a.txt": "y\n" })]
  const { conflict } = await a.prepare("s", sources)
  const there = await b.prepare("s", sources)
  expect([there.conflict, git(there.folder, "status", "--short")]).toEqual([conflict, "UU a.txt"])
})

it("continues in a fresh clone at the same path, which lacks the base, and shares no copied file", async () => {
  const { root, path, origin, checkpointRemote, machine } = remotes()
  commitFiles(path, { unpushed: "" })
  write(path, { ".env": "SECRET" })
  const a = directive(machine("a"), await machine("a").open({ localPath: path }))
  const { folder } = await a.prepare("s", [], { copyFiles: [".env"] })
  commitFiles(folder, { own: "" })
  await a.ws.checkpoint(a.place("s"))
  expect(everCommitted(checkpointRemote)).not.toContain(".env")

  fs.rmSync(path, { recursive: true })
  git(root, "clone", "-q", origin, path)
  const b = directive(machine("b"), a.repository)
  expect(await b.files(await b.step("s", {}))).toEqual(["a.txt", "b.txt", "own", "unpushed"])
})

it("hands a step between two data folders that share one repository", async () => {
  const { path, machine } = remotes()
  const repository = await machine("a", {}).open({ localPath: path })
  const [a, b] = ["a", "b"].map((name) => directive(machine(name, {}), repository))
  await a.step("s", { one: "" })
  await b.step("s", { two: "" })
  expect(await a.files(await a.step("s", { three: "" }))).toEqual(["a.txt", "b.txt", "one", "three", "two"])
})

it("saves work locally while the remote is away, and pushes it when it is back", async () => {
  const { a, b, checkpointRemote } = await twoMachines()
  write((await a.prepare("s")).folder, { loose: "" })
  fs.renameSync(checkpointRemote, `${checkpointRemote}.away`)
  await expect(a.ws.checkpoint(a.place("s"))).rejects.toThrow(/saved on this machine/)
  expect((await a.ws.inspect(a.place("s"))).checkpoint).toHaveProperty("commit")
  fs.renameSync(`${checkpointRemote}.away`, checkpointRemote)
  await a.ws.checkpoint(a.place("s"))
  expect(await b.changed("s")).toEqual(["loose"])
})
