import { execFileSync } from "node:child_process"
import { mkdirSync, symlinkSync } from "node:fs"
import { pathToFileURL } from "node:url"
import { expect, test } from "vitest"
import { scratch, type Server, start } from "./support.ts"

const repository = (path: string) => execFileSync("git", ["init", "--quiet", path])

/** The statuses of a creation and of an update that name the source. Nothing is started, so nothing is fetched. */
async function tried({ call, ann }: Server, source: object) {
  const { id } = await ann.directives.create({ goal: "g" })
  const replies = [
    await call("POST", "directives", { body: { goal: "g", ...source } }),
    await call("PUT", `directives/${id}`, { body: source })
  ]
  expect(replies[1]!.status, JSON.stringify(source)).toBe(replies[0]!.status)
  return replies[0]!
}

test("by default no repository may be named", async () => {
  const server = await start()
  for (const source of [{ localPath: scratch() }, { localPath: "." }, { repositoryUrl: "https://git.invalid/a" }]) {
    expect(await tried(server, source)).toMatchObject({
      status: 403,
      body: { message: expect.stringContaining(Object.keys(source)[0]!) }
    })
  }
})

test("a path must really be within an allowed folder, however it is written", async () => {
  const top = scratch()
  for (const name of ["allowed/app", "allowed-not/app", "outside", "home", "plain.git"]) repository(`${top}/${name}`)
  for (const name of ["allowed/app/src", "home/projects/empty", "plain"]) {
    mkdirSync(`${top}/${name}`, { recursive: true })
  }
  symlinkSync(`${top}/outside`, `${top}/allowed/way-out`)
  symlinkSync(`${top}/allowed/app`, `${top}/allowed/alias`)
  const server = await start({
    allowPaths: [`${top}/allowed`, `${top}/home/projects`, `${top}/plain`],
    allowRemotes: ["*"]
  })

  const statuses = {
    "allowed/app": 200,
    "allowed/app/src": 200,
    "allowed/missing": 400,
    "allowed/../outside": 403,
    "allowed/way-out": 403,
    "allowed-not/app": 403,
    "home/projects/empty": 403,
    outside: 403,
    missing: 403
  }
  for (const [name, status] of Object.entries(statuses)) {
    const path = `${top}/${name}`
    for (const source of [{ localPath: path }, { repositoryUrl: path }, { repositoryUrl: `file://${path}` }]) {
      expect.soft((await tried(server, source)).status, JSON.stringify(source)).toBe(status)
    }
  }
  expect((await tried(server, { repositoryUrl: `FILE://${top}/allowed/%2e%2e/outside` })).status).toBe(403)
  expect((await tried(server, { repositoryUrl: `${top}/plain` })).status).toBe(403)
  expect((await tried(server, { localPath: `${top}/allowed/alias` })).body.localPath).toBe(`${top}/allowed/app`)
  expect((await tried(server, { repositoryUrl: `file://${top}/allowed/alias` })).body.repositoryUrl).toBe(
    pathToFileURL(`${top}/allowed/app`).href
  )
})

test("a remote must match a pattern", async () => {
  const server = await start({
    allowRemotes: ["https://git.invalid/acme/*", "git@git.invalid:acme/*", "https://*.corp.invalid/app"]
  })
  const statuses = {
    "https://git.invalid/acme/app.git": 200,
    "https://GIT.invalid:443/acme/group/app": 200,
    "git@git.invalid:acme/app.git": 200,
    "https://eu.corp.invalid/app.git": 200,
    "https://git.invalid/other/app": 403,
    "https://gitXinvalid/acme/app": 403,
    "http://git.invalid/acme/app": 403,
    "https://git.invalid/acme/../other/app": 403,
    "https://git.invalid/acme/%2e%2e/other/app": 403,
    "https://git.invalid/acme/..%2fother/app": 403,
    "git@git.invalid:acme/../other/app": 403,
    "https://git.invalid@other.invalid/acme/app": 403,
    "https://other.invalid/.corp.invalid/app": 403,
    "https://other.invalid#.corp.invalid/app": 403,
    "ext::git.invalid": 403
  }
  for (const [repositoryUrl, status] of Object.entries(statuses)) {
    expect.soft((await tried(server, { repositoryUrl })).status, repositoryUrl).toBe(status)
  }
})

test("an allowed folder that does not exist stops the server from starting", async () => {
  await expect(start({ allowPaths: [`${scratch()}/typo`] })).rejects.toThrow(/typo does not exist/)
})
