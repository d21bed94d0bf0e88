import { Workspace } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as fs from "node:fs"
import { join } from "node:path"
import { expect, it, vi } from "vitest"
import { defaultDataDir, GitWorkspace } from "../src/index.ts"
import {
  bareCopy,
  commitFiles,
  directive,
  fingerprint,
  git,
  makeRepository,
  read,
  refused,
  sandbox,
  start,
  workspace,
  write
} from "./fixture.ts"

it("needs no option, and keeps its folders in the user's data folder", async () => {
  const root = sandbox()
  expect(defaultDataDir()).toBe(join(root, ".local/share/reeve"))
  vi.stubEnv("XDG_DATA_HOME", join(root, "xdg"))
  const localPath = makeRepository(join(root, "repo"))
  const { folder } = await Effect.gen(function* () {
    const ws = yield* Workspace
    const repository = yield* ws.open({
      directiveId: "d",
      title: "T",
      localPath,
      repositoryUrl: null,
      baseBranch: null
    })
    return yield* ws.prepare({
      place: { repository, stepId: "s", stepName: "S" },
      sources: [],
      copyFiles: [],
      setUp: null
    })
  }).pipe(Effect.provide(GitWorkspace.layer()), Effect.runPromise)
  expect(folder.startsWith(join(root, "xdg/reeve/worktrees/"))).toBe(true)
})

it("leaves a dirty checkout as it is, under failing hooks, signing and a misleading environment", async () => {
  let before
  const d = await start({
    before: (path, root) => {
      git(path, "switch", "-qc", "función/ñ")
      write(path, { "a.txt": "stashed\n" })
      git(path, "stash", "-q")
      write(path, { "a.txt": "staged\n", "new.txt": "untracked\n" })
      git(path, "add", "a.txt")
      write(path, { "a.txt": "unstaged\n" })
      const settings = [
        "commit.gpgSign=true",
        "gpg.program=false",
        "merge.ff=only",
        "core.splitIndex=true",
        "diff.noprefix=true",
        "color.ui=always",
        "log.showSignature=true",
        "status.showUntrackedFiles=no"
      ]
      for (const setting of settings) git(path, "config", ...setting.split("="))
      for (const hook of [
        "pre-commit",
        "commit-msg",
        "post-checkout",
        "post-merge",
        "reference-transaction",
        "post-index-change"
      ]) {
        fs.writeFileSync(join(path, ".git/hooks", hook), `#!/bin/sh\ntouch "${root}/hooked"; exit 1\n`, { mode: 0o755 })
      }
      before = fingerprint(path)
      vi.stubEnv("GIT_DIR", join(root, "nowhere"))
      vi.stubEnv("GIT_WORK_TREE", path)
      vi.stubEnv("GIT_INDEX_FILE", join(path, ".git/index"))
    }
  })
  expect(d.repository.baseBranch).toBe("función/ñ")
  const sources = [await d.step("x", { "x.txt": "x\n" }), await d.step("y", { "a.txt": "y\n" })]
  const result = await d.step("all", {}, sources)
  await d.ws.checkout(d.preparation("all", sources), result.commit, (folder) => write(folder, { junk: "" }))
  await d.ws.view(d.place("plan"), sources, () => {})
  expect((await d.ws.changes(d.place("all"), result.commit, "base")).patch).toContain("--- a/a.txt\n+++ b/a.txt\n")
  const { branch } = await d.publish(result)
  expect((await d.cleanUp(result, "x", "y", "all")).deleted).toBe(3)

  expect(fingerprint(d.path)).toEqual(before)
  expect(read(d.root, "hooked")).toBeNull()
  expect(git(d.path, "ls-tree", "--name-only", branch)).toBe("a.txt\nb.txt\nx.txt")
  expect(git(d.path, "show", "-s", "--format=%an", sources[0].commit)).toBe("Reeve")
})

it("commits under the user's identity when there is one", async () => {
  const d = await start({
    before: (_, root) => write(root, { ".gitconfig": "[user]\nname = Zoë\nemail = z@example.com\n" })
  })
  expect(git(d.path, "show", "-s", "--format=%an %ce", (await d.step("s", { c: "" })).commit)).toBe("Zoë z@example.com")
})

it.each([
  ["a subfolder", "main", (path) => join(path, "sub")],
  ["a linked worktree", "other", (path) => (git(path, "worktree", "add", "-q", "../other"), join(path, "../other"))],
  ["a bare repository", "main", (path) => bareCopy(path, `${path}.git`)],
  ["a detached HEAD", null, (path) => (git(path, "switch", "-q", "--detach"), path)],
  ["a sparse checkout", "main", (path) => (git(path, "sparse-checkout", "set", "none"), path)],
  ["a repository with a branch called reeve", "main", (path) => (git(path, "branch", "reeve"), path)],
  ["a SHA-256 repository", "main", (path) => makeRepository(`${path}256`, { "sub/a": "a" }, "--object-format=sha256")]
])("works from %s", async (_, baseBranch, arrange) => {
  const root = sandbox()
  const localPath = arrange(makeRepository(join(root, "-repo"), { "sub/a": "a" }))
  const ws = workspace({ dataDir: join(root, "data") })
  const d = directive(ws, await ws.open({ localPath }))
  expect(d.repository.baseBranch).toBe(baseBranch)
  expect(read((await d.prepare("s")).folder, "sub/a")).toBe("a")
  const { branch } = await d.publish(await d.step("s", { b: "b" }))
  expect(git(localPath, "ls-tree", "-r", "--full-tree", "--name-only", branch)).toBe("b\nsub/a")
})

it("pins the base, which later commits do not move", async () => {
  const d = await start()
  commitFiles(d.path, { "later.txt": "" })
  expect(await d.files(await d.step("s", {}))).toEqual(["a.txt", "b.txt"])
})

it("says what is wrong with a repository that it cannot use", async () => {
  const root = sandbox()
  const ws = workspace({ dataDir: join(root, "data") })
  const localPath = makeRepository(join(root, "repo"))
  git(root, "init", "-q", "empty")
  await refused(ws.open({}), /localPath or a repositoryUrl/)
  await refused(ws.open({ localPath: root }), /is not a git repository/)
  await refused(ws.open({ localPath: join(root, "missing") }), /no folder .*missing/)
  await refused(ws.open({ localPath: join(localPath, "a.txt") }), /no folder/)
  await refused(ws.open({ localPath: join(root, "empty") }), /has no commits/)
  await refused(ws.open({ repositoryUrl: join(root, "empty") }), /has no commits/)
  await refused(ws.open({ repositoryUrl: join(root, "missing") }), /Check repositoryUrl/)
  for (const baseBranch of ["nope", "--all", "main~0", "ma*"]) {
    await refused(ws.open({ localPath, baseBranch }), /There is no branch/)
    await refused(ws.open({ repositoryUrl: localPath, baseBranch }), /There is no branch/)
  }
  for (const repositoryUrl of [
    `ext::touch ${root}/ran`,
    `--upload-pack=touch ${root}/ran`,
    "ssh://-oProxyCommand=x/y",
    "fd::0"
  ]) {
    await refused(ws.open({ repositoryUrl }), /repositoryUrl must be/)
  }
  expect(read(root, "ran")).toBeNull()

  vi.stubEnv("PATH", join(root, "bin"))
  await refused(ws.open({ localPath }), /git is not installed/)
  write(root, { "bin/git": "#!/bin/sh\necho git version 2.34.1\n" })
  fs.chmodSync(join(root, "bin/git"), 0o755)
  await refused(ws.open({ localPath }), /2\.38 or newer, but found git version 2\.34\.1/)
})

it("gives every directive and step a name of its own, whatever its text", async () => {
  const d = await start()
  const branches = []
  for (const [directiveId, title] of [
    ["abc", "Café ../x.lock @{"],
    ["ABC", "Café ../x.lock @{"],
    ["b-c", "a"],
    ["c", "a b"],
    ["e", "日本語"]
  ]) {
    branches.push((await d.ws.open({ localPath: d.path, directiveId, title })).resultBranch.toLowerCase())
  }
  expect(branches[0]).toBe("reeve/cafe-x-lock--abc")
  expect(new Set(branches).size).toBe(5)
  for (const stepId of ["s1", "S1", "s10"]) {
    const place = { repository: d.repository, stepId, stepName: "--force $(x)\n\0*" }
    write((await d.ws.prepare({ ...d.preparation(stepId), place })).folder, { [`-${stepId} é`]: "" })
    expect((await d.ws.commit(place, "--amend\0")).files).toEqual([`-${stepId} é`])
  }
  expect(new Set(git(d.path, "branch", "--format=%(refname)").toLowerCase().split("\n")).size).toBe(4)
})

it("repeats its answer until work begins, and then keeps a reused id apart from the old work", async () => {
  const d = await start()
  expect(await d.ws.open({ localPath: d.path })).toEqual(d.repository)
  await d.step("s", { old: "" })
  const again = directive(d.ws, await d.ws.open({ localPath: d.path }))
  expect(again.repository.resultBranch).toBe(`${d.repository.resultBranch}.2`)
  expect(await again.files(await again.step("s", {}))).toEqual(["a.txt", "b.txt"])
})

it("lists and reads the files of a commit", async () => {
  const d = await start({
    files: { "dir/é \n.txt": "héllo", empty: "", z: "z\n" },
    before: (path) => (fs.symlinkSync("z", join(path, "link")), commitFiles(path, {}))
  })
  const { baseCommit } = d.repository
  expect(await d.ws.listFiles(d.repository, baseCommit)).toEqual(["dir/é \n.txt", "empty", "link", "z"])
  const files = await d.ws.readFiles(d.repository, baseCommit, ["dir", "dir/é \n.txt", "nope", "empty", "link", "z"])
  expect(Object.fromEntries(files)).toEqual({ "dir/é \n.txt": "héllo", empty: "", z: "z\n" })
  await refused(d.ws.listFiles(d.repository, "--help"), /not the full id/)
  await refused(d.ws.listFiles(d.repository, "a".repeat(40)), /is not in/)
})
