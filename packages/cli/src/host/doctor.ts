/** The checks of `reeve doctor`. Each uses the same code as a run would, so that it finds the same faults. */
import { spawnSync } from "node:child_process"
import { accessSync, constants, existsSync } from "node:fs"
import { dirname } from "node:path"
import { Storage } from "@reeve/core"
import * as Effect from "effect/Effect"
import { apiAt } from "../api/Api.ts"
import { connect, isLocal } from "../api/connect.ts"
import { type AgentFlags, isUrl, type PlaceFlags } from "../commands/flags.ts"
import { asCliError, CliError, exitCodes } from "../exit.ts"
import { findRepository } from "../run/request.ts"
import { print, printJson } from "../terminal/output.ts"
import { counted, styled, table } from "../terminal/text.ts"
import { hasAgent, makeRunner } from "./agents.ts"
import { type Place, placeOf, storageOn, withoutPassword } from "./place.ts"

interface Finding {
  /** A `note` is something that only some uses need. */
  readonly status: "ok" | "note" | "fault"
  readonly message: string
}

type Check = () => Finding | Promise<Finding>

const ok = (message: string): Finding => ({ status: "ok", message })
const note = (message: string): Finding => ({ status: "note", message })

function git(): Finding {
  const { stdout, error } = spawnSync("git", ["version"], { encoding: "utf8" })
  const [version] = /\d+\.\d+[\d.]*/.exec(error ? "" : stdout) ?? []
  if (version !== undefined && version.localeCompare("2.38", "en", { numeric: true }) >= 0) return ok(version)
  throw new CliError(`Found ${version ?? "none on PATH"}. Install git 2.38 or newer.`)
}

function writable(path: string): Finding {
  let nearest = path
  while (!existsSync(nearest)) nearest = dirname(nearest)
  // The dot makes it a fault for that to be a file.
  accessSync(`${nearest}/.`, constants.W_OK)
  return ok(nearest === path ? path : `${path}, which will be made`)
}

async function database({ db }: Place): Promise<Finding> {
  if (!isUrl(db) && !existsSync(db)) return writable(db)
  const listing = Storage.use((storage) => storage.list({ ownerId: null, status: null, limit: 1, offset: 0 }))
  const { total } = await Effect.runPromise(Effect.provide(listing, storageOn(db)))
  return ok(`${withoutPassword(db)}, with ${counted(total, "directive")}`)
}

async function agents(flags: AgentFlags, repository: string | null): Promise<Finding> {
  const callback = Effect.succeed({ apiUrl: Effect.never, bin: "." })
  const make = (wanted: AgentFlags): ReturnType<typeof makeRunner> => makeRunner(wanted, { repository, callback })
  if (hasAgent(flags)) {
    const runner = await Effect.runPromise(make(flags))
    return ok(
      `Installed. ${runner.reportsCost("worker") ? "It reports" : "It does not report"} cost; its login is not checked.`
    )
  }
  const known = ["claude", "codex", "acp:opencode acp"]
  const found = await Effect.runPromise(Effect.filter(known, (agent) => Effect.isSuccess(make({ ...flags, agent }))))
  return note(`None is chosen with --agent. Installed: ${found.join(", ") || "none that Reeve knows"}.`)
}

const server = (flags: PlaceFlags): Promise<Finding> =>
  connect(flags, async (address) => {
    await apiAt(address).call("GET", "/directives?limit=1")
    return ok(`${new URL(address.url).origin} accepts REEVE_API_KEY`)
  })

const marks = { ok: styled("green", "✓"), note: styled("yellow", "·"), fault: styled("red", "✗") }

export async function examine(flags: AgentFlags & PlaceFlags & { readonly json: boolean }): Promise<number> {
  const place = placeOf(flags)
  const { path, fault } = findRepository(process.cwd())
  const checks: Readonly<Record<string, Check>> = {
    Node: () => ok(process.versions.node),
    git,
    Repository: () => (path === null ? note(fault) : ok(path)),
    "Data folder": () => writable(place.dataDir),
    Database: () => database(place),
    Agent: () => agents(flags, path),
    GitHub: () =>
      process.env["GITHUB_TOKEN"] ? ok("GITHUB_TOKEN is set") : note("--pr needs GITHUB_TOKEN, which is not set."),
    ...(!isLocal(flags) && { Server: () => server(flags) })
  }
  const findings: Array<Finding & { readonly name: string }> = []
  for (const [name, check] of Object.entries(checks)) {
    try {
      findings.push({ name, ...(await check()) })
    } catch (thrown) {
      const error = asCliError(thrown)
      if (error === null) throw thrown
      findings.push({ name, status: "fault", message: error.message })
    }
  }
  if (flags.json) printJson(findings)
  else print(table(findings.map(({ name, status, message }) => [marks[status], name, message])))
  return findings.some(({ status }) => status === "fault") ? exitCodes.failed : exitCodes.ok
}
