// Runs a command with the project's toolchain: the pinned pnpm and installed dependencies.
// This file is plain JavaScript so that a Node which is too old can still be told so.
import { spawn, spawnSync } from "node:child_process"
import { createHash } from "node:crypto"
import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { constants } from "node:os"
import { delimiter, dirname, join } from "node:path"
import { fileURLToPath } from "node:url"

const root = join(dirname(fileURLToPath(import.meta.url)), "..")
const { engines, packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"))
const pnpm = ["npx", "--yes", "--loglevel=error", packageManager]

const oldest = engines.node.replace(">=", "")

function fail(message) {
  console.error(message)
  process.exit(1)
}

function install(env) {
  const stamp = join(root, "node_modules", ".installed-lockfile")
  const wanted = createHash("sha256")
    .update(readFileSync(join(root, "pnpm-lock.yaml")))
    .digest("hex")
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return
  const [program, ...args] = [...pnpm, "install", "--frozen-lockfile"]
  // Set-up talks on stderr, so that stdout belongs to the command.
  const { status } = spawnSync(program, args, { cwd: root, env, stdio: ["ignore", 2, 2] })
  if (status !== 0) fail("Could not install the dependencies; pnpm says why above.")
  writeFileSync(stamp, wanted)
}

if (Number.parseInt(process.versions.node) < Number(oldest)) {
  fail(`Reeve needs Node ${oldest} or newer, but this is Node ${process.versions.node}.`)
}

const env = {
  ...process.env,
  PATH: [join(root, "node_modules", ".bin"), dirname(process.execPath), process.env.PATH].join(delimiter)
}
const command = process.argv.slice(2)
if (command[0] === "pnpm") command.splice(0, 1, ...pnpm)
else install(env)

const child = spawn(command[0], command.slice(1), { env, stdio: "inherit" })
// The terminal sends Ctrl-C to the command too, which decides when to end.
process.on("SIGINT", () => {})
process.on("SIGTERM", () => child.kill("SIGTERM"))
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]))
