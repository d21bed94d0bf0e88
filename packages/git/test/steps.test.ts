import { noChanges } from "@reeve/core"
import * as fs from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { commitFiles, git, gitFolders, makeRepository, read, start, write } from "./fixture.ts"

describe("a step's folder", () => {
  it("holds its dependencies' work, and keeps uncommitted work when prepared again", async () => {
    const d = await start()
    const first = await d.step("first", { first: "1" })
    const sources = [
      first,
      await d.step("left", { left: "l" }, [first]),
      await d.step("right", { "b.txt": null }, [first])
    ]
    const { folder, conflict } = await d.prepare("join", sources)
    expect(conflict).toBeNull()
    expect(git(folder, "status", "--short")).toBe("")
    write(folder, { own: "o" })
    expect((await d.prepare("join", sources.toReversed())).folder).toBe(folder)
    const outcome = await d.commit("join")
    expect(outcome.files).toEqual(["own"])
    expect(await d.files(outcome)).toEqual(["a.txt", "first", "left", "own"])
    expect(git(folder, "status", "--short")).toBe("")
    expect(await d.commit("join")).toEqual({ ...outcome, files: [] })
  })

  it("commits every kind of change", async () => {
    const d = await start({ files: { same: "aaa", file: "f", "dir/x": "x", tool: "t", ".gitignore": "*.log\n" } })
    const { folder } = await d.prepare("s")
    write(folder, { same: "bbb", file: null, dir: null })
    write(folder, { "file/inner": "i", dir: "now a file", "out.log": "" })
    fs.chmodSync(join(folder, "tool"), 0o755)
    fs.writeFileSync(Buffer.concat([Buffer.from(`${folder}/caf`), Buffer.from([0xe9])]), "")
    makeRepository(join(folder, "nested"), { "kept.txt": "k" })
    git(folder, "init", "-q", "unborn")
    write(folder, { "unborn/u": "u" })
    const { commit } = await d.finish("s")
    expect(git(d.path, "ls-tree", "-r", "--format=%(objectmode) %(path)", commit).split("\n")).toEqual([
      "100644 .gitignore",
      '100644 "caf\\351"',
      "100644 dir",
      "100644 file/inner",
      "100644 nested/kept.txt",
      "100644 same",
      "100755 tool",
      "100644 unborn/u"
    ])
    expect(git(d.path, "show", `${commit}:same`)).toBe("bbb")
  })

  it("sees edits that keep a file's size and time, before and after a commit", async () => {
    const d = await start({ before: (path) => git(path, "config", "core.trustctime", "false") })
    const { folder } = await d.prepare("s")
    // A time that no index reaches during the test stands for the second in which the index was written.
    const soon = Math.floor(Date.now() / 1000) + 3600
    const edit = (path, content) => (write(folder, { [path]: content }), fs.utimesSync(join(folder, path), soon, soon))
    edit("a.txt", "one\n")
    edit("b.txt", "two\n")
    git(folder, "add", "-A")
    edit("a.txt", "ONE\n")
    expect((await d.commit("s")).files).toEqual(["a.txt"])
    edit("b.txt", "TWO\n")
    expect(git(folder, "status", "--short")).toBe(" M b.txt")
    expect((await d.commit("s")).files).toEqual(["b.txt"])
  })

  it("takes a source with no commit as its folder stands, and gives every dependent the same commit", async () => {
    const d = await start()
    const { folder } = await d.prepare("manual")
    write(folder, { draft: "1\n" })
    const manual = { stepId: "manual", stepName: "manual", commit: null }
    const next = await d.step("next", { draft: "2\n" }, [manual, { ...manual, stepId: "never-ran" }])
    const all = await d.prepare("all", [manual, next])
    expect([all.conflict, read(all.folder, "draft")]).toEqual([null, "2\n"])
    expect(git(folder, "status", "--short")).toBe("?? draft")
  })

  it("keeps submodules as they are", async () => {
    const d = await start({
      before: (path, root) => {
        git(
          path,
          "-c",
          "protocol.file.allow=always",
          "submodule",
          "add",
          "-q",
          makeRepository(join(root, "lib")),
          "lib"
        )
        git(path, "config", "submodule.recurse", "true")
        commitFiles(path, {})
      }
    })
    const all = await d.step("all", {}, [await d.step("x", { x: "" }), await d.step("y", { y: "" })])
    expect(await d.changed("all", all.commit, "base")).toEqual(["x", "y"])
  })
})

describe("an agent that uses git", () => {
  const doings = {
    "commits by itself": (folder) => commitFiles(folder, { own: "" }),
    "switches branch": (folder) => (git(folder, "switch", "-qc", "mine"), commitFiles(folder, { own: "" })),
    "detaches HEAD": (folder) => (git(folder, "switch", "-q", "--detach"), commitFiles(folder, { own: "" })),
    "commits, then leaves for an old commit": (folder) => (
      commitFiles(folder, { own: "" }),
      git(folder, "switch", "-q", "--detach", "main")
    ),
    "starts again from the base": (folder) => (
      git(folder, "reset", "-q", "--hard", "main"),
      write(folder, { own: "" })
    ),
    "amends its dependency's commit": (folder) => (
      write(folder, { own: "" }),
      git(folder, "add", "."),
      git(folder, "commit", "-qm", "x", "--amend")
    ),
    "starts an orphan branch": (folder) => (
      git(folder, "checkout", "-q", "--orphan", "fresh"),
      write(folder, { own: "" })
    ),
    "deletes the .git file": (folder) => write(folder, { ".git": null, own: "" }),
    "is killed holding locks": (folder) => {
      const names = ["index", "HEAD", git(folder, "symbolic-ref", "HEAD")]
      for (const name of names) fs.writeFileSync(git(folder, "rev-parse", "--git-path", name) + ".lock", "")
      write(folder, { own: "" })
    }
  }

  it.each(Object.keys(doings))("loses nothing when it %s", async (name) => {
    const d = await start()
    const sources = [await d.step("dep", { dep: "" })]
    const { folder } = await d.prepare("s", sources)
    const branch = git(folder, "branch", "--show-current")
    doings[name](folder)
    await d.ws.checkpoint(d.place("s"))
    expect(await d.changed("s")).toEqual(["own"])
    const outcome = await d.commit("s")
    expect(outcome.files).toEqual(["own"])
    expect(await d.files(outcome)).toEqual(["a.txt", "b.txt", "dep", "own"])
    git(d.path, "merge-base", "--is-ancestor", sources[0].commit, outcome.commit)
    expect([git(folder, "branch", "--show-current"), git(folder, "rev-parse", "HEAD")]).toEqual([
      branch,
      outcome.commit
    ])
    expect(git(folder, "status", "--short")).toBe("")
    commitFiles(folder, { more: "" })
  })

  it("keeps its own commits and their messages", async () => {
    const d = await start()
    const own = commitFiles((await d.prepare("s")).folder, { own: "" }, "Mine")
    expect((await d.finish("s")).commit).toBe(own)
  })
})

describe("checkpoints", () => {
  it("touch neither index nor HEAD, and stay out of the history", async () => {
    const d = await start()
    expect((await d.ws.inspect(d.place("s"))).checkpoint).toBe("none")
    await d.ws.checkpoint(d.place("s"))
    const { folder } = await d.prepare("s")
    const branch = git(folder, "branch", "--show-current")
    expect(await d.ws.inspect(d.place("s"))).toEqual({ branch, uncommittedChanges: 0, checkpoint: "none" })
    write(folder, { staged: "s", loose: "l" })
    git(folder, "add", "staged")
    const index = () => fs.readFileSync(git(folder, "rev-parse", "--git-path", "index"))
    const before = index()
    await d.ws.checkpoint(d.place("s"))
    const remains = await d.ws.inspect(d.place("s"))
    expect(index()).toEqual(before)
    expect(remains).toMatchObject({ uncommittedChanges: 2, checkpoint: { subject: "Checkpoint of s" } })
    expect(Math.abs(Date.parse(remains.checkpoint.time) - Date.now())).toBeLessThan(600_000)
    expect(git(d.path, "show", `${remains.checkpoint.commit}:loose`)).toBe("l")
    await d.ws.checkpoint(d.place("s"))
    expect(await d.ws.inspect(d.place("s"))).toEqual(remains)
    expect(git(d.path, "log", "--format=%s", (await d.finish("s")).commit)).toBe("Do s\nFirst")
  })

  it.each(["folder", "data folder"])("bring back a lost %s, with commits made since", async (lost) => {
    const d = await start()
    const { folder } = await d.prepare("s")
    write(folder, { loose: "l", "b.txt": null })
    await d.ws.checkpoint(d.place("s"))
    write(folder, { later: "" })
    git(folder, "add", "later")
    git(folder, "commit", "-qm", "Later")
    fs.rmSync(lost === "folder" ? folder : d.dataDir, { recursive: true })
    await d.ws.checkpoint(d.place("s"))
    await d.prepare("s")
    expect(git(folder, "status", "--short")).toBe(" D b.txt\n?? loose")
    expect((await d.commit("s")).files).toEqual(["b.txt", "later", "loose"])
  })

  it("set aside a folder that git has forgotten", async () => {
    const d = await start()
    const { folder } = await d.prepare("s")
    write(folder, { unsaved: "u" })
    fs.rmSync(join(d.path, ".git/reeve-folders"), { recursive: true })
    await d.prepare("s")
    expect(fs.globSync("rescued/*/unsaved", { cwd: d.dataDir })).toHaveLength(1)
  })

  it("leave unknown what git cannot tell", async () => {
    const d = await start()
    await d.prepare("s")
    fs.rmSync(d.path, { recursive: true })
    expect(await d.ws.inspect(d.place("s"))).toEqual({ branch: null, uncommittedChanges: null, checkpoint: null })
  })
})

describe("checkout and view", () => {
  it("gives checks exactly the commit, and the agent its files back", async () => {
    const d = await start({ files: { "a.txt": "one\n", ".gitignore": "cache/\n" } })
    const old = await d.step("s", { "a.txt": "old\n" })
    const last = await d.step("s", { newer: "" })
    const { folder } = await d.prepare("s")
    for (const [at, loose] of [
      [last, {}],
      [last, { loose: "l" }],
      [old, { loose: "l" }]
    ]) {
      write(folder, loose)
      await d.ws.checkout(d.preparation("s"), at.commit, async (lent) => {
        expect([git(lent, "rev-parse", "HEAD"), git(lent, "status", "--short")]).toEqual([at.commit, ""])
        commitFiles(lent, { version: "" })
        write(lent, { "a.txt": "formatted\n", "coverage/x": "", "cache/y": "" })
        await d.ws.checkpoint(d.place("s"))
        expect(await d.changed("s")).not.toContain("coverage/x")
      })
      expect(git(folder, "status", "--short", "--ignored")).toBe(`${loose.loose ? "?? loose\n" : ""}!! cache/`)
      expect(git(folder, "rev-parse", "HEAD")).toBe(last.commit)
    }
    expect(read(d.dataDir, "rescued")).toBeNull()
  })

  it("shows a reader the sources that merge, and leaves nothing", async () => {
    const d = await start()
    const sources = [
      await d.step("x", { "a.txt": "x\n" }),
      await d.step("y", { "a.txt": "y\n" }),
      await d.step("z", { z: "z" })
    ]
    const before = gitFolders(d.path)
    const folder = await d.ws.view(d.place("plan"), sources, (shown) => {
      expect([read(shown, "a.txt"), read(shown, "z"), git(shown, "status", "--short")]).toEqual(["x\n", "z", ""])
      return shown
    })
    expect(fs.existsSync(folder)).toBe(false)
    expect(gitFolders(d.path)).toEqual(before)
  })
})

describe("changes", () => {
  it("describes each file", async () => {
    const d = await start({ files: { "a.txt": "one\n", gone: "g\n", "old é": "long\nenough\nto\nfollow\n" } })
    expect(await d.ws.changes(d.place("s"), null, "start")).toEqual(noChanges)
    const { commit } = await d.step("s", {
      "a.txt": "1\n2\n",
      gone: null,
      "old é": null,
      ":new é": "long\nenough\nto\nfollow\n",
      bin: "\0"
    })
    expect(await d.ws.changes(d.place("s"), commit, "start")).toEqual({
      from: d.repository.baseCommit,
      to: commit,
      truncated: false,
      patch: expect.stringContaining("-one\n+1\n+2\n"),
      files: [
        { path: ":new é", status: "renamed", previousPath: "old é", additions: 0, deletions: 0 },
        { path: "a.txt", status: "modified", previousPath: null, additions: 2, deletions: 1 },
        { path: "bin", status: "added", previousPath: null, additions: null, deletions: null },
        { path: "gone", status: "deleted", previousPath: null, additions: 0, deletions: 1 }
      ]
    })
  })

  it("leaves out a dependency that was added after the work began", async () => {
    const d = await start()
    const [x, y] = [await d.step("x", { x: "" }), await d.step("y", { y: "" })]
    const early = await d.step("s", { own: "" }, [x])
    write((await d.prepare("s", [x])).folder, { loose: "" })
    const late = await d.step("s", { more: "" }, [x, y])
    expect(await d.changed("s", early.commit)).toEqual(["own"])
    expect(await d.changed("s", late.commit)).toEqual(["loose", "more", "own"])
    expect(await d.changed("s", null, "base")).toEqual(["loose", "more", "own", "x", "y"])
  })

  it("cuts a long patch at a line's end, and still lists every file", async () => {
    const d = await start()
    await d.step("s", { big: "é".repeat(50).concat("\n").repeat(60_000), last: "" })
    const { patch, truncated, files } = await d.ws.changes(d.place("s"), null, "start")
    expect([truncated, files.length, patch.endsWith("é\n")]).toEqual([true, 2, true])
    expect(4 * 1024 * 1024 - Buffer.byteLength(patch)).toSatisfy((spare) => spare >= 0 && spare < 200)
  })
})
