// The peers are installed only for a benchmark, so that they are no part of the workspace.
import { execFileSync } from "node:child_process"
import { existsSync } from "node:fs"
import { dirname, join } from "node:path"

export function installPeers(): void {
  const cwd = import.meta.dirname
  if (existsSync(join(cwd, "node_modules/better-sqlite3/build/Release/better_sqlite3.node"))) return
  console.error("Installing the peers into bench/node_modules. Compiling better-sqlite3 takes a few minutes.")
  const env = {
    ...process.env,
    npm_config_nodedir: dirname(dirname(process.execPath)),
    npm_config_build_from_source: "true"
  }
  execFileSync("npm", ["install", "--ignore-scripts"], { cwd, stdio: ["ignore", 2, 2] })
  execFileSync("npm", ["rebuild", "better-sqlite3"], { cwd, env, stdio: ["ignore", 2, 2] })
}
