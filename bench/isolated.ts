// Runs a measurement in a new process, with a new database and folder, and gives the JSON that it prints last.
import { execFile } from "node:child_process"
import { mkdtempDisposableSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { promisify } from "node:util"
import type { Postgres } from "../scripts/postgres.ts"

const env = {
  ...process.env,
  NODE_ENV: "production",
  LANGSMITH_TRACING: "false",
  DBOS__CLOUD: "false",
  DO_NOT_TRACK: "1"
}

export async function isolated(postgres: Postgres, script: string, args: ReadonlyArray<string>): Promise<unknown> {
  using folder = mkdtempDisposableSync(join(tmpdir(), "reeve-bench-"))
  const url = await postgres.createDatabase()
  const command = ["--expose-gc", join(import.meta.dirname, script), ...args, url, folder.path]
  const { stdout } = await promisify(execFile)(process.execPath, command, { env })
  return JSON.parse(stdout.trim().split("\n").at(-1) ?? "")
}
