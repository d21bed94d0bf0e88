/** What ordinary git commands in a step's folder can and cannot do to the user's repository. */
import * as Effect from "effect/Effect"
import * as fs from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import {
  commitFiles,
  directive,
  fingerprint,
  git,
  makeRepository,
  read,
  sandbox,
  start,
  workspace,
  write
} from "./fixture.ts"

const script = (path, body) => fs.writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 })
const stash = (folder, files) => (write(folder, files), git(folder, "stash", "-qu"))

function prune(path) {
  git(path, "reflog", "expire", "--expire=now", "--all")
  git(path, "gc", "-q", "--prune=now")
  git(path, "prune")
}

describe("the user's repository", () => {
  it("keeps its configuration, hooks, stash and refs from a set-up, an agent, a check and a reader", async () => {
    const d = await start({
      before: (path) => {
        git(path, "branch", "topic")
        git(path, "tag", "v1")
        stash(path, { "a.txt": "the user's\n" })
      }
    })
    const before = fingerprint(d.path)
    let round = 0
    const meddle = (folder) => {
      git(folder, "config", "core.hooksPath", ".husky/_")
      git(folder, "config", "--unset", "core.hooksPath")
      git(folder, "config", "some.setting", `${++round}`)
      script(join(git(folder, "rev-parse", "--git-path", "hooks"), "pre-push"), "exit 1")
      fs.appendFileSync(git(folder, "rev-parse", "--git-path", "info/exclude"), "*.tmp\n")
      git(folder, "remote", "add", `fork${round}`, d.path)
      git(folder, "fetch", "-q", `fork${round}`)
      expect(() => git(folder, "stash", "pop")).toThrow(/No stash entries/)
      stash(folder, { "b.txt": "stashed\n" })
      git(folder, "stash", "clear")
      git(folder, "branch", "-qD", "topic")
      git(folder, "tag", "-d", "v1")
      git(folder, "tag", `new${round}`)
      git(folder, "update-ref", "refs/heads/main", "HEAD")
      git(folder, "gc", "-q", "--prune=now")
    }
    const more = { setUp: { key: "install", run: (folder) => Effect.sync(() => meddle(folder)) } }
    await d.prepare("s", [], more)
    meddle((await d.prepare("s", [], more)).folder)
    const done = await d.step("s", { own: "" }, [], more)
    await d.ws.checkout(d.preparation("s", [], more), done.commit, meddle)
    await d.ws.view(d.place("plan"), [done], meddle)
    expect(round).toBe(4)
    expect(fingerprint(d.path)).toEqual(before)
    git(d.path, "stash", "pop")
    expect(read(d.path, "a.txt")).toBe("the user's\n")
  })

  it("shows an agent's commits on the step's branch at each checkpoint, amended or not", async () => {
    const d = await start()
    const { folder } = await d.prepare("s")
    const branch = git(folder, "branch", "--show-current")
    commitFiles(folder, { own: "" })
    for (const message of ["One", "Two"]) {
      git(folder, "commit", "-q", "--amend", "-m", message)
      await d.ws.checkpoint(d.place("s"))
      expect(git(d.path, "log", "--format=%s", branch)).toBe(`${message}\nFirst`)
    }
  })

  it("keeps its checkout of a step's branch still, and the step takes in a commit made there", async () => {
    const d = await start()
    const { folder } = await d.prepare("s")
    const branch = git(folder, "branch", "--show-current")
    git(d.path, "switch", "-q", branch)
    await d.step("s", { own: "" })
    expect([git(d.path, "rev-parse", "HEAD"), git(d.path, "status", "--short")]).toEqual([d.repository.baseCommit, ""])
    const mine = commitFiles(d.path, { mine: "" })
    git(d.path, "switch", "-q", "main")
    commitFiles(folder, { more: "" })
    await d.ws.checkpoint(d.place("s"))
    expect(git(d.path, "rev-parse", branch)).toBe(mine)
    const done = await d.finish("s")
    expect(await d.files(done)).toEqual(["a.txt", "b.txt", "mine", "more", "own"])
    expect(git(d.path, "rev-parse", branch)).toBe(done.commit)
  })
})

describe("a step's own repository", () => {
  it("has a stash that no other step pops, and that outlives its folder", async () => {
    const d = await start()
    const [x, y] = [(await d.prepare("x")).folder, (await d.prepare("y")).folder]
    stash(x, { "a.txt": "x\n" })
    stash(y, { "a.txt": "y\n" })
    fs.rmSync(x, { recursive: true })
    await d.prepare("x")
    for (const folder of [x, y]) git(folder, "stash", "pop")
    expect([read(x, "a.txt"), read(y, "a.txt")]).toEqual(["x\n", "y\n"])
  })

  it("has the user's identity, settings, excludes and hooks", async () => {
    const d = await start({
      before: (path, root) => {
        write(root, {
          ".gitconfig": `[includeIf "gitdir:${path}/"]\npath = work\n`,
          work: "[user]\nname = Zoë\nemail = z@example.com\n",
          "tools/word": "linked"
        })
        write(path, { ".git/info/exclude": "*.tmp\n" })
        script(join(path, ".git/hooks/pre-commit"), `echo plain >> "${root}/ran"`)
        script(join(root, "tools/hook"), `cat "$(dirname "$(readlink -f "$0")")/word" >> "${root}/ran"`)
        fs.symlinkSync("../../../tools/hook", join(path, ".git/hooks/commit-msg"))
      }
    })
    const { folder } = await d.prepare("s")
    git(d.path, "config", "set.later", "yes")
    expect(git(folder, "config", "set.later")).toBe("yes")
    commitFiles(folder, { own: "", "scratch.tmp": "" })
    expect(read(d.root, "ran")).toBe("plain\nlinked")
    const done = await d.step("s", { more: "" })
    expect(await d.files(done)).toEqual(["a.txt", "b.txt", "more", "own"])
    expect(git(d.path, "show", "-s", "--format=%an", done.commit)).toBe("Zoë")
  })

  it("sees the user's refs as they are when it is prepared, and keeps those that it has changed", async () => {
    const root = sandbox()
    const localPath = join(root, 'a "clone" \\ #1')
    git(root, "clone", "-q", makeRepository(join(root, "origin")), localPath)
    git(localPath, "tag", "-am", "One", "v1")
    for (const name of ["gone", "moved", "visited", "café"]) git(localPath, "branch", name)
    const ws = workspace({ dataDir: join(root, "data") })
    const d = directive(ws, await ws.open({ localPath }))
    const { folder } = await d.prepare("s")
    expect(git(folder, "describe")).toBe("v1")
    expect(git(folder, "symbolic-ref", "refs/remotes/origin/HEAD")).toBe("refs/remotes/origin/main")
    const own = commitFiles(folder, { own: "" })
    git(folder, "branch", "-f", "moved")
    git(folder, "pack-refs", "--all")
    git(folder, "switch", "-q", "visited")

    const later = commitFiles(localPath, { later: "" })
    git(localPath, "branch", "-qD", "gone")
    for (const name of ["moved", "visited", "café"]) git(localPath, "branch", "-f", name)
    await d.prepare("s")
    const tips = git(folder, "rev-parse", "main", "café", "moved", "visited").split("\n")
    expect(tips).toEqual([later, later, own, d.repository.baseCommit])
    expect(git(folder, "branch", "--list", "gone")).toBe("")
    expect(await d.files(await d.finish("s"))).toEqual(["a.txt", "b.txt", "own"])
  })

  it.each(["--depth=1", "--filter=blob:none"])("works in a clone made with %s", async (flag) => {
    const root = sandbox()
    const origin = makeRepository(join(root, "origin"))
    commitFiles(origin, { "a.txt": "newer\n" })
    git(origin, "config", "uploadpack.allowFilter", "true")
    git(root, "clone", "-q", "--no-checkout", flag, `file://${origin}`, "clone")
    const ws = workspace({ dataDir: join(root, "data") })
    const d = directive(ws, await ws.open({ localPath: join(root, "clone") }))
    const { folder } = await d.prepare("s")
    commitFiles(folder, { own: "" })
    expect(git(folder, "log", "--patch")).toContain("+newer")
    expect(await d.files(await d.step("s", { more: "" }))).toEqual(["a.txt", "b.txt", "more", "own"])
    git(join(root, "clone"), "fsck")
  })

  it("stays at clean-up while it has a stash, or a branch with work that is not in the result", async () => {
    const d = await start()
    const { folder } = await d.prepare("s")
    git(folder, "branch", "backup")
    git(folder, "switch", "-qc", "idea")
    commitFiles(folder, { idea: "" })
    git(folder, "switch", "-q", "-")
    stash(folder, { draft: "" })
    const reason = async () => (await d.cleanUp(null, "s")).kept[0]?.reason
    expect(await reason()).toMatch(/branch idea with work/)
    git(folder, "branch", "-qD", "idea")
    expect(await reason()).toBe("It has stashed work.")
    git(folder, "stash", "drop")
    expect((await d.cleanUp(null, "s")).removed).toEqual(["s"])
    expect(git(d.path, "for-each-ref", "refs/reeve/*/folders/**")).toBe("")
  })
})

describe("git gc", () => {
  it("on either side keeps a step's commits, index and stash, checkpointed or not", async () => {
    const d = await start()
    const { folder } = await d.prepare("s")
    write(folder, { "a.txt": "stashed\n" })
    await d.ws.checkpoint(d.place("s"))
    git(folder, "stash", "-q")
    // Both sides now have the stashed file, the user only until the next checkpoint.
    for (const side of [d.path, folder]) git(side, "gc", "-q", "--prune=now")
    write(folder, { staged: "staged\n" })
    await d.ws.checkpoint(d.place("s"))
    git(folder, "add", "staged")
    write(folder, { staged: "edited\n" })
    await d.ws.checkpoint(d.place("s"))
    write(folder, { committed: "committed\n" })
    await d.changed("s")
    git(folder, "add", "committed")
    git(folder, "commit", "-qm", "Mine", "committed")

    git(folder, "gc", "-q", "--prune=now")
    prune(d.path)
    git(folder, "fsck", "--full")
    expect(git(folder, "show", ":staged")).toBe("staged")
    git(folder, "stash", "pop")
    const { commit } = await d.finish("s")
    fs.rmSync(join(d.path, ".git/reeve-folders"), { recursive: true })
    prune(d.path)
    git(d.path, "fsck", "--full")
    expect(git(d.path, "show", `${commit}:a.txt`, `${commit}:committed`)).toBe("stashed\ncommitted")
  })

  it("keeps what a rebuilt folder or a view was given", async () => {
    const d = await start()
    const { folder } = await d.prepare("s")
    write(folder, { draft: "first\n" })
    await d.ws.checkpoint(d.place("s"))
    fs.rmSync(join(d.path, ".git/reeve-folders"), { recursive: true })
    await d.prepare("s")
    git(folder, "stash", "-qu")
    await d.ws.checkpoint(d.place("s"))
    const sources = [await d.step("x", { x: "" }), await d.step("y", { y: "" })]
    await d.ws.view(d.place("plan"), sources, (shown) => (prune(d.path), git(shown, "fsck", "--full")))
    git(folder, "stash", "pop")
    expect(read(folder, "draft")).toBe("first\n")
    expect(git(d.path, "for-each-ref", "refs/reeve/*/views/*")).toBe("")
  })

  it("does not hold up a step by pruning a branch that the user has deleted", async () => {
    const d = await start({
      before: (path) => (git(path, "switch", "-qc", "old"), commitFiles(path, { old: "" }), git(path, "switch", "main"))
    })
    const { folder } = await d.prepare("s")
    await d.prepare("idle")
    git(d.path, "branch", "-qD", "old")
    prune(d.path)
    commitFiles(folder, { own: "" })
    expect((await d.commit("s")).files).toEqual(["own"])
    expect((await d.cleanUp(null, "idle")).removed).toEqual(["idle"])
    await d.prepare("s")
    git(folder, "fsck", "--full")
  })
})
