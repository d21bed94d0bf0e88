import { execFile, spawn } from "node:child_process"
import { once } from "node:events"
import * as fs from "node:fs"
import { join } from "node:path"
import { promisify } from "node:util"
import { expect, it, vi } from "vitest"
import {
  directive,
  everCommitted,
  git,
  gitFolders,
  read,
  realGit,
  settingUp,
  start,
  workspace,
  write
} from "./fixture.ts"

const workerArgs = (d, ids) => [
  "--conditions=reeve-source",
  join(import.meta.dirname, "worker.ts"),
  d.dataDir,
  JSON.stringify(d.repository),
  ...ids
]

it("runs sixteen steps at once from two processes", async () => {
  const d = await start()
  const halves = ["p", "q"].map((half) => Array.from({ length: 8 }, (_, index) => `${half}${index}`))
  const outputs = await Promise.all(halves.map((ids) => promisify(execFile)(process.execPath, workerArgs(d, ids))))
  const result = await d.step(
    "all",
    {},
    outputs.flatMap(({ stdout }) => JSON.parse(stdout))
  )
  expect(await d.changed("all", result.commit, "base")).toEqual(halves.flat())
})

it("mends what kill -9 leaves during checks", async () => {
  const d = await start()
  const child = spawn(process.execPath, workerArgs(d, ["s"]), { env: { ...process.env, HANG_IN_CHECKS: "1" } })
  const view = String(await once(child.stdout, "data")).trim()
  await d.ws.view(d.place("plan"), [], () => expect(fs.existsSync(view)).toBe(true))
  child.kill("SIGKILL")
  await once(child, "exit")
  await d.ws.checkpoint(d.place("s"))
  expect(await d.files(await d.step("s", {}))).toEqual(["a.txt", "b.txt", "s"])
  await d.ws.view(d.place("plan"), [], () => expect(fs.existsSync(view)).toBe(false))
})

it("clears a lock that a crash left on its own ref", async () => {
  const d = await start()
  write((await d.prepare("s")).folder, { own: "" })
  const lock = join(
    d.path,
    ".git",
    `${git(d.path, "for-each-ref", "--format=%(refname)", "refs/reeve/*/steps/*")}.lock`
  )
  fs.writeFileSync(lock, "")
  expect((await d.commit("s")).files).toEqual(["own"])
})

/**
 * Cuts `call` off after each git command that changes something, in turn, and has `verify` carry on from there with a
 * new workspace. Every git command after the cut fails, so no clean-up code can help.
 */
async function atEveryCut(d, call, verify) {
  const [saved, count] = [join(d.root, "saved"), join(d.root, "count")]
  const shim = `#!/bin/sh
read left < "${count}"
[ "$left" -gt 0 ] || exit 137
case " $* " in *" update-ref "* | *" symbolic-ref "* | *" read-tree "* | *" unpack-objects "* | *" status "*) echo $((left - 1)) > "${count}.new"; mv "${count}.new" "${count}" ;; esac
"${realGit}" "$@"
code=$?
read left < "${count}"
[ "$left" -gt 0 ] && exit $code || exit 137
`
  write(d.root, { "bin/git": shim })
  fs.chmodSync(join(d.root, "bin/git"), 0o755)
  const folders = [d.path, d.dataDir]
  const copy = (from, to) => (
    fs.rmSync(to, { recursive: true, force: true }),
    fs.cpSync(from, to, { recursive: true, preserveTimestamps: true })
  )
  folders.forEach((folder, index) => copy(folder, saved + index))
  const restarted = () => directive(workspace({ dataDir: d.dataDir }), d.repository)
  const { PATH } = process.env
  for (let cut = 1; ; cut++) {
    fs.writeFileSync(count, `${cut}\n`)
    vi.stubEnv("PATH", `${join(d.root, "bin")}:${PATH}`)
    const failure = await call(restarted()).then(
      () => null,
      (error) => error
    )
    vi.stubEnv("PATH", PATH)
    const wasCut = fs.readFileSync(count, "utf8") === "0\n"
    if (!wasCut) expect([failure, cut > 1]).toEqual([null, true])
    await verify(restarted())
    if (!wasCut) return
    folders.forEach((folder, index) => copy(saved + index, folder))
  }
}

const more = { copyFiles: [".env"], setUp: settingUp({ leftover: "" }) }
const withSecret = () => start({ before: (path) => write(path, { ".env": "SECRET" }) })

it("survives a cut anywhere in making a folder", async () => {
  const d = await withSecret()
  const sources = [await d.step("x", { x: "" }), await d.step("y", { y: "" })]
  await atEveryCut(
    d,
    (e) => e.prepare("s", sources, more),
    async (e) => {
      const done = await e.step("s", { own: "" }, sources, more)
      expect(await e.files(done)).toEqual(["a.txt", "b.txt", "own", "x", "y"])
      expect(await e.changed("s", done.commit)).toEqual(["own"])
      expect(gitFolders(d.path)).toHaveLength(3)
    }
  )
})

it("survives a cut anywhere in merging into unfinished work, and in committing the resolution", async () => {
  const d = await withSecret()
  const sources = [await d.step("x", { "a.txt": "x\n", x: "" })]
  const { folder } = await d.prepare("s", [], more)
  write(folder, { "a.txt": "own\n" })
  git(folder, "add", "-A")
  await atEveryCut(
    d,
    (e) => e.prepare("s", sources, more),
    async (e) => {
      expect((await e.prepare("s", sources, more)).conflict.files).toEqual(["a.txt"])
      expect(git(folder, "status", "--short")).toBe("UU a.txt\nA  x")
      expect(read(folder, "a.txt")).toMatch(/own\n=======\nx/)
      expect(everCommitted(d.path)).not.toContain(".env")
    }
  )
  write(folder, { "a.txt": "both\n" })
  await atEveryCut(
    d,
    (e) => e.commit("s"),
    async (e) => {
      await e.prepare("s", sources, more)
      const { commit } = await e.finish("s")
      expect(git(d.path, "show", "-s", "--format=%P", commit).split(" ")[1]).toBe(sources[0].commit)
      expect([git(d.path, "show", `${commit}:a.txt`), git(folder, "status", "--short", "-uno")]).toEqual(["both", ""])
    }
  )
})

it("survives a cut anywhere around checks", async () => {
  const d = await start()
  const { commit } = await d.step("s", { own: "" })
  const { folder } = await d.prepare("s")
  write(folder, { loose: "l" })
  await atEveryCut(
    d,
    (e) => e.ws.checkout(e.preparation("s"), commit, (lent) => write(lent, { junk: "", own: null })),
    async (e) => {
      await e.ws.checkpoint(e.place("s"))
      await e.prepare("s")
      expect(git(folder, "status", "--short", "--branch")).toMatch(/^## reeve\/.*\n\?\? loose$/)
    }
  )
})

it("survives a cut anywhere in publishing and cleaning up", async () => {
  const d = await start()
  const result = await d.step("s", { own: "" })
  const finish = async (e) => (await e.publish(result), e.cleanUp(result, "s"))
  await atEveryCut(d, finish, async (e) => {
    expect((await finish(e)).kept).toEqual([])
    expect(git(d.path, "branch", "--format=%(refname:short) %(objectname)", "--list", "reeve/*")).toBe(
      `${d.repository.resultBranch} ${result.commit}`
    )
    expect(fs.readdirSync(join(d.dataDir, "worktrees"))).toEqual([])
    expect(await e.changed("s", result.commit)).toEqual(["own"])
  })
})
