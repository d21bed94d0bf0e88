// Runs a command with the project's toolchain: a recent Node, the pinned pnpm and installed dependencies.
// This file is plain JavaScript because it has to start on whatever Node the machine has.
import { spawn, spawnSync } from "node:child_process"
import { createHash } from "node:crypto"
import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { constants } from "node:os"
import { delimiter, dirname, join } from "node:path"
import { fileURLToPath } from "node:url"

const root = join(dirname(fileURLToPath(import.meta.url)), "..")
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"))
const pnpm = ["npx", "--yes", "--loglevel=error", packageManager]

/** Set-up talks on stderr, so that stdout belongs to the command. */
function setUp([program, ...args], env, advice) {
  const { status } = spawnSync(program, args, { cwd: root, env, stdio: ["ignore", 2, 2] })
  if (status === 0) return
  console.error(advice)
  process.exit(1)
}

function nodeFolder() {
  const [major, minor] = process.versions.node.split(".").map(Number)
  if (major >= 24 || (major === 22 && minor >= 19)) return dirname(process.execPath)
  const prefix = join(root, ".tools", "node")
  if (!existsSync(join(prefix, "bin", "node"))) {
    console.error(`Node ${process.versions.node} is too old for Reeve. Fetching Node 24 into .tools/node.`)
    setUp(
      ["micromamba", "create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge", "nodejs=24"],
      process.env,
      "Could not fetch Node 24 with micromamba. Install Node 22.19 or newer (or micromamba), then run this again."
    )
  }
  return join(prefix, "bin")
}

function install(env) {
  const stamp = join(root, "node_modules", ".installed-lockfile")
  const wanted = createHash("sha256")
    .update(readFileSync(join(root, "pnpm-lock.yaml")))
    .digest("hex")
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return
  setUp([...pnpm, "install", "--frozen-lockfile"], env, "Could not install the dependencies; pnpm says why above.")
  writeFileSync(stamp, wanted)
}

const env = {
  ...process.env,
  PATH: [join(root, "node_modules", ".bin"), nodeFolder(), process.env.PATH].join(delimiter)
}
const command = process.argv.slice(2)
if (command[0] === "pnpm") command.splice(0, 1, ...pnpm)
else install(env)

const child = spawn(command[0], command.slice(1), { env, stdio: "inherit" })
// The terminal sends Ctrl-C to the command too, which decides when to end.
process.on("SIGINT", () => {})
process.on("SIGTERM", () => child.kill("SIGTERM"))
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]))
