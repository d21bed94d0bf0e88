// Runs the suites that drive real agent programs against a scripted model. Arguments go to vitest.
// The programs are installed here, and run with no network but loopback, a new home and none of this shell's variables.
import { spawnSync } from "node:child_process"
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { delimiter, dirname, join } from "node:path"
import { root } from "./packages.ts"

const versions = { "@anthropic-ai/claude-code": "2.1.361", "@openai/codex": "0.182.0", "opencode-ai": "1.19.6" }

/** Each program's path in node_modules. Install scripts, which would run the programs unconfined, are left off. */
const programs = {
  claude: `@anthropic-ai/claude-code-linux-${process.arch}/claude`,
  codex: "@openai/codex/bin/codex.js",
  opencode: `opencode-linux-${process.arch}/bin/opencode`
}

const folder = join(root, ".tools", "agents")
const bin = join(folder, "bin")

function install(): void {
  const wanted = Object.entries(versions).map(([name, version]) => `${name}@${version}`)
  const stamp = join(bin, ".installed")
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted.join()) return
  console.error(`Installing ${wanted.join(", ")} into .tools/agents.`)
  rmSync(bin, { recursive: true, force: true })
  mkdirSync(bin, { recursive: true })
  const flags = ["--prefix", folder, "--ignore-scripts", "--save-exact", "--no-audit", "--no-fund", "--loglevel=error"]
  if (spawnSync("npm", ["install", ...flags, ...wanted], { stdio: ["ignore", 2, 2] }).status !== 0) {
    throw new Error("Could not install the agent programs; npm says why above.")
  }
  for (const [name, path] of Object.entries(programs)) {
    if (!existsSync(join(folder, "node_modules", path))) throw new Error(`npm did not install ${path}.`)
    symlinkSync(join("..", "node_modules", path), join(bin, name))
  }
  writeFileSync(stamp, wanted.join())
}

const PATH = [bin, join(root, "node_modules", ".bin"), dirname(process.execPath), "/usr/bin:/bin:/usr/sbin:/sbin"].join(
  delimiter
)

function isolated(command: ReadonlyArray<string>, env: NodeJS.ProcessEnv): number {
  const namespaces = process.getuid?.() === 0 ? ["--net"] : ["--net", "--map-root-user"]
  const args = [...namespaces, "sh", "-c", 'ip link set lo up && exec "$@"', "sh", ...command]
  return spawnSync("unshare", args, { cwd: root, env: { PATH, ...env }, stdio: "inherit" }).status ?? 1
}

function environmentIn(home: string): NodeJS.ProcessEnv {
  const inHome = (name: string): string => (mkdirSync(join(home, name), { mode: 0o700 }), join(home, name))
  const switches = [
    "REEVE_TEST_ISOLATED",
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC",
    "DISABLE_TELEMETRY",
    "DISABLE_AUTOUPDATER",
    "DISABLE_ERROR_REPORTING",
    "OPENCODE_DISABLE_AUTOUPDATE",
    "OPENCODE_DISABLE_MODELS_FETCH"
  ]
  return {
    ...Object.fromEntries(switches.map((name) => [name, "1"])),
    CI: process.env.CI,
    NO_COLOR: process.env.NO_COLOR,
    LANG: "C.UTF-8",
    HOME: inHome("home"),
    CLAUDE_CONFIG_DIR: inHome("claude"),
    CODEX_HOME: inHome("codex"),
    TMPDIR: inHome("tmp"),
    CLAUDE_CODE_TMPDIR: inHome("claude-tmp"),
    XDG_RUNTIME_DIR: inHome("run")
  }
}

if (isolated(["true"], {}) !== 0) {
  const verdict = process.env.CI ? "CI skips no suite" : "No agent test was run"
  console.error(`The agent tests need Linux, \`ip\` and the right to run \`unshare --net\`. ${verdict}.`)
  process.exit(process.env.CI ? 1 : 0)
}

install()
const home = mkdtempSync(join(tmpdir(), "reeve-agents-"))
// The terminal sends Ctrl-C to vitest too, and the folder is removed once that has ended.
process.on("SIGINT", () => {})
process.exitCode = isolated(
  ["vitest", "run", "--config", "vitest.agents.config.ts", ...process.argv.slice(2)],
  environmentIn(home)
)
rmSync(home, { recursive: true, force: true, maxRetries: 3 })
