// Runs a measurement in a new process, with a new database and folder, and gives the JSON that it prints last.
import { execFile } from "node:child_process"
import { mkdtempSync, rmSync } from "node:fs"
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
  const folder = mkdtempSync(join(tmpdir(), "reeve-bench-"))
  try {
    const command = ["--expose-gc", join(import.meta.dirname, script), ...args, await postgres.createDatabase(), folder]
    const { stdout } = await promisify(execFile)(process.execPath, command, { env })
    return JSON.parse(stdout.trim().split("\n").at(-1) ?? "")
  } finally {
    rmSync(folder, { recursive: true, force: true })
  }
}
