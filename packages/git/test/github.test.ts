import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as fs from "node:fs"
import { join } from "node:path"
import { expect, it, vi } from "vitest"
import { GitWorkspace } from "../src/index.ts"
import { bareCopy, directive, git, makeRepository, read, refused, sandbox, start, workspace, write } from "./fixture.ts"
import { listen, mockGitHub } from "./github-mock.ts"

const token = "ghp_s3cr3t"

async function served() {
  const root = sandbox()
  const path = makeRepository(join(root, "app"))
  const bare = bareCopy(path, join(root, "acme/app.git"))
  const github = await mockGitHub(root, token)
  const url = `${github.origin}/acme/app.git`
  git(path, "remote", "add", "origin", url)
  const dataDir = join(root, "data")
  const ws = workspace({ dataDir, github: { token, baseUrl: `${github.origin}/api/v3/` } })
  return { root, path, bare, github, url, dataDir, ws }
}

async function finished(before = (_path) => {}) {
  const s = await served()
  before(s.path)
  const d = directive(s.ws, await s.ws.open({ localPath: s.path }))
  return { ...s, ...d, result: await d.step("s", { c: "" }) }
}

it("opens one pull request, which a later generation updates", async () => {
  const d = await finished()
  const { branch, prUrl } = await d.publish(d.result, "pullRequest", { title: "Two\nlines {owner}" })
  expect(d.github.pulls).toMatchObject([{ html_url: prUrl, base: "main", title: "Two lines {owner}", body: "Body" }])
  const next = await d.step("next", { d: "" }, [d.result])
  expect(await d.publish(next, "pullRequest", { prUrl, body: "😀".repeat(70_000) })).toEqual({ branch, prUrl })
  expect(d.github.pulls).toMatchObject([{ head: { sha: next.commit }, body: expect.stringMatching(/^😀.*…$/) }])
})

it("finds the pull request again when the reply was lost, or the list was late to show it", async () => {
  const d = await finished()
  d.github.intercept = (method) => (method === "POST" ? "drop" : undefined)
  await refused(d.publish(d.result, "pullRequest"), /Could not reach GitHub/, true)
  const lagging = [[200, []]]
  d.github.intercept = () => lagging.pop()
  expect((await d.publish(d.result, "pullRequest")).prUrl).toBe(d.github.pulls[0].html_url)
  expect(d.github.pulls).toHaveLength(1)
})

it("opens another only for new work after the first was closed", async () => {
  const d = await finished()
  const { prUrl } = await d.publish(d.result, "pullRequest")
  d.github.pulls[0].state = "closed"
  expect((await d.publish(d.result, "pullRequest")).prUrl).toBe(prUrl)
  expect((await d.publish(await d.step("next", { d: "" }, [d.result]), "pullRequest", { prUrl })).prUrl).toMatch(
    /pull\/2$/
  )
})

it("opens none for a result that changes nothing", async () => {
  const d = await finished()
  expect((await d.publish(await d.step("idle", {}), "pullRequest")).prUrl).toBeNull()
})

it("aims at the default branch from a detached HEAD, and says when the base was never pushed", async () => {
  const detached = await finished((path) => git(path, "switch", "-q", "--detach"))
  await detached.publish(detached.result, "pullRequest")
  expect(detached.github.pulls[0].base).toBe("main")
  const local = await finished((path) => git(path, "switch", "-qc", "local"))
  await refused(local.publish(local.result, "pullRequest"), /Push the base branch/)
})

it("tells the errors that pass from those that need a person", async () => {
  const d = await finished()
  for (const [reply, message, retryable] of [
    [[401, { message: "Bad credentials" }], /token that is valid/, false],
    [[403, { message: "Resource not accessible by personal access token" }], /may write its pull requests/, false],
    [[404, { message: "Not Found" }], /acme\/app.*\n.*repository exists/, false],
    [[200, "<html>"], /Check github\.baseUrl/, false],
    [[403, { message: "Slow down" }, { "x-ratelimit-remaining": "0" }], /403/, true],
    [[403, { message: "You have exceeded a secondary rate limit." }], /403/, true],
    [[429, { message: "Slow down" }, { "retry-after": "60" }], /429/, true],
    [[502, { message: `Bad gateway for ${token}` }], /for \*\*\*$/, true]
  ]) {
    d.github.intercept = () => reply
    await refused(d.publish(d.result, "pullRequest"), message, retryable)
  }
})

it("says what a pull request lacks before it pushes anything", async () => {
  const d = await start({
    before: (path, root) => git(path, "remote", "add", "origin", bareCopy(path, join(root, "acme/app.git")))
  })
  const result = await d.step("s", { c: "" })
  await refused(d.publish(result, "pullRequest"), /Set GITHUB_TOKEN/)
  vi.stubEnv("GITHUB_TOKEN", token)
  const ws = workspace({ dataDir: d.dataDir })
  expect(ws.service.secrets).toEqual([token])
  await refused(directive(ws, d.repository).publish(result, "pullRequest"), /is not a repository on github\.com/)
  expect(git(join(d.root, "acme/app.git"), "branch")).toBe("* main")
  expect(workspace({ github: { baseUrl: "http://127.0.0.1:1" } }).service.secrets).toEqual([])
})

it("clones with the token, and gives it to no other server and no credential store", async () => {
  const s = await served()
  write(s.root, { ".gitconfig": "[credential]\nhelper = store\n" })
  await s.ws.open({ repositoryUrl: s.url })
  expect(read(s.root, ".git-credentials")).toBeNull()

  const other = await mockGitHub(s.root, token)
  await refused(s.ws.open({ repositoryUrl: `${other.origin}/acme/app.git` }), /could not read Username/)
  const moved = await listen((request, response) =>
    response.writeHead(301, { location: other.origin + request.url }).end()
  )
  const redirected = workspace({ dataDir: s.dataDir, github: { token, baseUrl: `${moved}/api/v3` } })
  await refused(redirected.open({ repositoryUrl: `${moved}/acme/app.git` }), /could not read Username/)
  expect(other.authorizations).toEqual([])
})

it("uses the credentials in a URL, and shows or stores them nowhere", async () => {
  const s = await served()
  const ws = workspace({ dataDir: s.dataDir })
  const withPassword = (password) => s.url.replace("//", `//me:${password}@`)
  const d = directive(ws, await ws.open({ repositoryUrl: withPassword(token.replace("_", "%5F")) }))
  const { branch } = await d.publish(await d.step("s", { c: "" }), "push")
  expect(git(s.bare, "ls-tree", "--name-only", branch)).toContain("c")
  for (const file of fs.readdirSync(s.dataDir, { recursive: true })) {
    const content = fs.statSync(join(s.dataDir, file)).isFile() ? read(s.dataDir, file) : ""
    expect(file + content).not.toContain("s3cr3t")
  }
  for (const repositoryUrl of [
    withPassword("hunter2"),
    withPassword("a/b@hunter2"),
    withPassword("a hunter2"),
    `${s.url}?key=hunter2`,
    "ftp://me:hunter2@127.0.0.1/x"
  ]) {
    const error = await ws.open({ repositoryUrl }).catch((cause) => cause)
    expect(error).toMatchObject({ retryable: false, message: expect.not.stringContaining("hunter2") })
  }
})

it("refuses a baseUrl that is no address", () =>
  refused(
    Effect.runPromise(GitWorkspace.make({ github: { baseUrl: "github.example.com" } })),
    /must be an HTTP address/
  ))

it("ends git and its helpers when a call is interrupted", async () => {
  const arrived = Promise.withResolvers()
  const repositoryUrl = `${await listen((request) => arrived.resolve(request.socket))}/silent.git`
  const { service } = workspace({ dataDir: sandbox() })
  const fiber = Effect.runFork(
    service.open({ directiveId: "d", title: "T", localPath: null, repositoryUrl, baseBranch: null })
  )
  const socket = await arrived.promise
  await Effect.runPromise(Fiber.interrupt(fiber))
  await expect.poll(() => socket.destroyed, { timeout: 10_000 }).toBe(true)
})

it("never asks for a password", async () => {
  const s = await served()
  fs.writeFileSync(join(s.root, "ask"), `#!/bin/sh\ntouch "${s.root}/asked"\n`, { mode: 0o755 })
  write(s.root, { ".gitconfig": `[core]\naskPass = ${s.root}/ask\n` })
  for (const name of ["GIT_ASKPASS", "SSH_ASKPASS"]) vi.stubEnv(name, join(s.root, "ask"))
  await refused(workspace({ dataDir: s.dataDir }).open({ repositoryUrl: s.url }), /prompts disabled/)
  expect(read(s.root, "asked")).toBeNull()
})
