import * as fs from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { bareCopy, commitFiles, fingerprint, git, gitFolders, read, refused, start, write } from "./fixture.ts"

async function finished() {
  const d = await start({
    before: (path, root) => (
      bareCopy(path, join(root, "origin.git")),
      git(path, "remote", "add", "origin", "../origin.git")
    )
  })
  const work = await d.step("s", { c: "1\n" })
  return {
    ...d,
    work,
    result: await d.step("all", {}, [work]),
    origin: join(d.root, "origin.git"),
    branch: d.repository.resultBranch
  }
}

describe("publish", () => {
  it("pushes only when asked, and only the result", async () => {
    const d = await finished()
    git(d.path, "tag", "-am", "v1", "v1")
    git(d.path, "config", "push.followTags", "true")
    const refs = () => git(d.origin, "for-each-ref", "--format=%(refname:short)")
    expect(await d.publish(d.result)).toEqual({ branch: d.branch, prUrl: null })
    expect(refs()).toBe("main")
    const { files } = fingerprint(d.path)
    await d.publish(d.result, "push")
    await d.publish(d.result, "push")
    expect(refs()).toBe(`main\n${d.branch}`)
    expect(fingerprint(d.path).files).toEqual(files)
  })

  it("replaces its own earlier result", async () => {
    const d = await finished()
    await d.publish(d.result, "push")
    const other = await d.step("other", { d: "" })
    await d.publish(other, "push")
    expect([git(d.path, "rev-parse", d.branch), git(d.origin, "rev-parse", d.branch)]).toEqual([
      other.commit,
      other.commit
    ])
  })

  it("moves no branch that is checked out, and drops no commit of a person's", async () => {
    const d = await finished()
    await d.publish(d.result)
    git(d.path, "switch", "-q", d.branch)
    await d.publish(d.result)
    const next = await d.step("next", { d: "" }, [d.result])
    await refused(d.publish(next), /is checked out in .*Switch to another/)
    const mine = commitFiles(d.path, { mine: "" })
    git(d.path, "switch", "-q", "main")
    await d.publish(d.result)
    await refused(d.publish(next), new RegExp(`did not make.*git merge ${mine}`))
    expect(git(d.path, "rev-parse", d.branch)).toBe(mine)

    git((await d.prepare("next", [d.result])).folder, "merge", "-q", "--no-edit", mine)
    await d.publish(await d.finish("next"))
    expect(git(d.path, "ls-tree", "--name-only", d.branch)).toBe("a.txt\nb.txt\nc\nd\nmine")
    await refused(d.publish(await d.step("third", { e: "" }, [d.result])), /did not make/)
  })

  it("drops no commit that a person pushed", async () => {
    const d = await finished()
    await d.publish(d.result, "push")
    git(d.root, "clone", "-q", "-b", d.branch, d.origin, "theirs")
    const theirs = commitFiles(join(d.root, "theirs"), { review: "" })
    git(join(d.root, "theirs"), "push", "-q")
    await refused(
      d.publish(await d.step("next", { d: "" }, [d.result]), "push"),
      /on origin has commits that Reeve did not make/
    )
    expect(git(d.origin, "rev-parse", d.branch)).toBe(theirs)
  })

  it("keeps the result, and says what to fix, when it cannot push", async () => {
    const d = await finished()
    fs.writeFileSync(join(d.origin, "hooks/pre-receive"), "#!/bin/sh\necho Protected; exit 1\n", { mode: 0o755 })
    await refused(d.publish(d.result, "push"), /could not be pushed to origin[^]*Protected/)
    git(d.path, "remote", "remove", "origin")
    await refused(d.publish(d.result, "push"), /git remote add origin/)
    expect(git(d.path, "rev-parse", d.branch)).toBe(d.result.commit)
  })
})

describe("clean-up", () => {
  const names = ({ kept }) => kept.map(({ name }) => name)

  it("removes what is in the result, keeps the rest, and can be repeated", async () => {
    const d = await finished()
    await d.publish(d.result)
    await d.prepare("baseline")
    await d.step("skipped", { unwanted: "" })
    const { folder } = await d.prepare("loose", [d.work])
    write(folder, { draft: "d" })
    const ids = ["baseline", "s", "all", "skipped", "loose", "never-ran"]
    const kept = [
      { name: "skipped", reason: "Its work is not in the result." },
      { name: "loose", reason: expect.stringContaining("uncommitted") }
    ]
    expect(await d.cleanUp(d.result, ...ids)).toEqual({ deleted: 3, removed: ["baseline", "s", "all"], kept })
    expect(await d.cleanUp(d.result, ...ids)).toEqual({ deleted: 0, removed: [], kept })
    expect(gitFolders(d.path)).toHaveLength(2)
    expect(git(d.path, "branch", "--list", "*.steps/*").split("\n")).toHaveLength(2)
    expect(git(d.path, "show", `${(await d.ws.inspect(d.place("loose"))).checkpoint.commit}:draft`)).toBe("d")

    git(d.path, "gc", "-q", "--prune=now")
    expect([await d.changed("s"), await d.changed("s", d.work.commit)]).toEqual([[], ["c"]])
    expect(read((await d.prepare("all", [d.work])).folder, "c")).toBe("1\n")
  })

  it("keeps all work before there is a result, once the result is deleted, and where it is told to", async () => {
    const d = await finished()
    expect(names(await d.cleanUp(null, "s", "all"))).toEqual(["s", "all"])
    await d.publish(d.result)
    const steps = [{ stepId: "s", stepName: "s", keep: "It is running." }]
    expect((await d.ws.cleanUp({ repository: d.repository, result: d.result.commit, steps })).kept).toEqual([
      { name: "s", reason: "It is running." }
    ])
    git(d.path, "branch", "-qD", d.branch)
    commitFiles(d.path, { c: "something else\n" })
    expect(names(await d.cleanUp(d.result, "s", "all"))).toEqual(["s", "all"])
  })

  it.each(["here", "on the remote"])("knows a squash merge made %s, even under later changes", async (where) => {
    const d = await finished()
    await d.publish(d.result, "push")
    git(d.root, "clone", "-q", d.origin, "theirs")
    const merger = where === "here" ? d.path : join(d.root, "theirs")
    commitFiles(merger, { before: "" })
    git(merger, "merge", "-q", "--squash", d.result.commit)
    commitFiles(merger, {}, "Squashed")
    commitFiles(merger, { c: "2\n" })
    if (where !== "here") git(merger, "push", "-q")
    for (const holder of [d.path, d.origin]) git(holder, "branch", "-qD", d.branch)
    expect(await d.cleanUp(d.result, "s", "all")).toEqual({ deleted: 2, removed: ["s", "all"], kept: [] })
    expect(fs.readdirSync(join(d.dataDir, "worktrees"))).toEqual([])
  })

  it("leaves a step's branch to a person who has checked it out or added to it", async () => {
    const d = await finished()
    await d.publish(d.result)
    const { branch } = await d.ws.inspect(d.place("s"))
    fs.rmSync(d.dataDir, { recursive: true })
    git(d.path, "switch", "-q", branch)
    expect((await d.cleanUp(d.result, "s")).kept[0].reason).toMatch(/checked out/)
    await refused(d.prepare("s"), /is checked out in/)
    commitFiles(d.path, { mine: "" })
    git(d.path, "switch", "-q", "main")
    expect((await d.cleanUp(d.result, "s")).kept[0].reason).toMatch(/not in the result/)
    expect(read((await d.prepare("s")).folder, "mine")).toBe("")
  })

  it("keeps a folder with work inside a submodule", async () => {
    const submodule = (folder, ...args) => git(folder, "-c", "protocol.file.allow=always", "submodule", "-q", ...args)
    const d = await start({
      before: (path, root) => (
        submodule(path, "add", bareCopy(path, join(root, "lib.git")), "lib"),
        commitFiles(path, {})
      )
    })
    for (const id of ["clean", "dirty"]) submodule((await d.prepare(id)).folder, "update", "--init")
    write((await d.prepare("dirty")).folder, { "lib/a.txt": "changed" })
    expect(await d.cleanUp(null, "clean", "dirty")).toMatchObject({
      removed: ["clean"],
      kept: [{ reason: "It has work inside a submodule." }]
    })
  })
})
