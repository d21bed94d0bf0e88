// Installs Reeve outside the checkout, in both of the ways that a user can, and uses it there.
import { execFile, spawn } from "node:child_process"
import { once } from "node:events"
import { cpSync, existsSync, globSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { promisify } from "node:util"
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest"
import { readPackages, root } from "../packages.ts"
import { samplesIn, writeProject } from "../samples.ts"

const scratch = mkdtempSync(join(tmpdir(), "reeve-install-"))
afterAll(() => rmSync(scratch, { recursive: true }))

const timeout = 900_000
const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_OPTIONS|NODE_PATH)/.test(name))
const env = { ...Object.fromEntries(inherited), XDG_DATA_HOME: join(scratch, "data") }

const run = async (cwd: string, program: string, ...args: Array<string>) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 1e8 })).stdout

async function projectWith(name: string, ...specifiers: Array<string>) {
  const folder = join(scratch, name)
  mkdirSync(folder)
  writeProject(folder)
  await run(folder, "npm", "install", "--prefer-offline", "@types/node@26", ...specifiers)
  return folder
}

async function expectItToWork(project: string, importsFrom: string) {
  const reeve = join(project, "node_modules/.bin/reeve")
  expect(await run(project, reeve, "demo")).toMatch(/reeve\/\S+/)

  const server = spawn(reeve, ["serve", "--port", "0", "--agent-command", "true"], { cwd: project, env })
  onTestFinished(async () => {
    if (server.kill()) await once(server, "exit")
  })
  let printed = ""
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (data) => (printed += data))
  const address = await vi.waitUntil(() => /http:\/\/[\d.:]+\//.exec(printed)?.[0], { timeout: 30_000 })
  const page = await (await fetch(address)).text()
  const script = await fetch(new URL(/<script[^>]+src="([^"]+)"/.exec(page)![1]!, address))
  expect(script.headers.get("content-type")).toMatch(/javascript/)

  writeFileSync(join(project, "embedding.ts"), samplesIn("README.md")[0]!.replaceAll('"@reeve/', `"${importsFrom}`))
  await run(project, "tsc", "--noEmit", "false", "--outDir", "out")
  expect(await run(project, "node", "out/embedding.js")).toMatch(/^completed: Built it/m)
}

describe("from packed tarballs", () => {
  const packed = join(scratch, "packed")
  const tarballs = () => globSync(join(packed, "*.tgz"))
  beforeAll(
    () => run(root, "npm", "run", "pnpm", "--", "--filter", "./packages/*", "pack", "--pack-destination", packed),
    timeout
  )

  it("passes publint and arethetypeswrong", { timeout }, async () => {
    expect(tarballs()).toHaveLength(readPackages().length)
    for (const tarball of tarballs()) {
      await run(root, "publint", "run", "--strict", tarball)
      if (!tarball.includes("reeve-cli-")) await run(root, "attw", tarball, "--profile", "esm-only")
    }
  })

  it("runs the demo, serves the dashboard, and compiles and runs the README's embedding", { timeout }, async () => {
    await expectItToWork(await projectWith("tarballs", ...tarballs()), "@reeve/")
  })
})

it("does the same after npm install git+file://…", { timeout }, async () => {
  // A repository of the files as they stand, so that changes that are not yet committed are tested too.
  const source = join(scratch, "source")
  const files = (await run(root, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")).split("\0")
  for (const file of files) if (file && existsSync(join(root, file))) cpSync(join(root, file), join(source, file))
  await run(source, "git", "init", "--quiet")
  await run(source, "git", "add", "--all")
  await run(
    source,
    "git",
    "-c",
    "user.name=Test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--quiet",
    "--message",
    "Reeve"
  )
  await expectItToWork(await projectWith("git", `git+file://${source}`), "reeve/")
})
