// A throw-away Postgres on loopback for tests and benchmarks, with the server's default durability.
import { execFile, spawnSync } from "node:child_process"
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { chownSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { createServer, type AddressInfo } from "node:net"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { promisify } from "node:util"
import { hasProgram } from "./requires.ts"

export interface Postgres {
  /** Makes a new, empty database and gives its URL. */
  createDatabase(): Promise<string>
  /** Removes the server, or on a shared one the databases made here. */
  close(): Promise<void>
}

export interface Cluster extends Postgres {
  /** `immediate` is a crash: the next start recovers from the log. */
  stop(mode?: "fast" | "immediate"): Promise<void>
  start(): Promise<void>
  restart(mode?: "fast" | "immediate"): Promise<void>
}

const run = promisify(execFile)
const printed = (program: string, ...args: Array<string>): string =>
  spawnSync(program, args, { encoding: "utf8" }).stdout?.trim() ?? ""
const tool = (name: string): string => join(printed("pg_config", "--bindir"), name)

/** Whether `startCluster` can work here. Meant for `describe.runIf`. */
export const hasCluster = (suite: string): boolean => hasProgram(tool("initdb"), suite)

/** Whether `startPostgres` can work here. Meant for `describe.runIf`. */
export const hasPostgres = (suite: string): boolean =>
  process.env.TEST_DATABASE_URL ? hasProgram(tool("psql"), suite) : hasCluster(suite)

/** Runs SQL and gives what it returns, one row a line with `|` between columns. */
export async function psql(url: string, sql: string): Promise<string> {
  const { stdout } = await run(tool("psql"), ["-XAtq", "-v", "ON_ERROR_STOP=1", "-d", url, "-c", sql])
  return stdout.trim()
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1")
  await once(server, "listening")
  const { port } = server.address() as AddressInfo
  await once(server.close(), "close")
  return port
}

/** A new folder, and the spawn options for a server that works in it. Postgres and PgBouncer refuse to run as root. */
export function serverFolder(prefix: string): { cwd: string; uid?: number; gid?: number } {
  const cwd = mkdtempSync(join(tmpdir(), prefix))
  if (process.getuid?.() !== 0) return { cwd }
  const [uid, gid] = [Number(printed("id", "-u", "nobody")), Number(printed("id", "-g", "nobody"))]
  chownSync(cwd, uid, gid)
  return { cwd, uid, gid }
}

async function createDatabase(serverUrl: string): Promise<string> {
  const name = `reeve_test_${randomUUID().replaceAll("-", "")}`
  await psql(serverUrl, `CREATE DATABASE ${name}`)
  const url = new URL(serverUrl)
  url.pathname = name
  return url.href
}

/** A server of its own even when TEST_DATABASE_URL is set, for tests that stop it. */
export async function startCluster(): Promise<Cluster> {
  const options = serverFolder("reeve-postgres-")
  const data = join(options.cwd, "data")
  const log = join(options.cwd, "log")
  const passwordFile = join(options.cwd, "password")
  const password = randomUUID()
  writeFileSync(passwordFile, password, { mode: 0o644 })
  const setup = ["-D", data, "-U", "reeve", "-A", "scram-sha-256", "--pwfile", passwordFile]
  await run(tool("initdb"), [...setup, "-E", "UTF8", "--no-locale", "--no-sync"], options)

  const port = await freePort()
  const url = `postgres://reeve:${password}@127.0.0.1:${port}/postgres`
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`
  const remove = (): void => {
    spawnSync(tool("pg_ctl"), ["-D", data, "-m", "immediate", "stop"], options)
    rmSync(options.cwd, { recursive: true, force: true })
  }
  process.once("exit", remove)
  const cluster: Cluster = {
    createDatabase: () => createDatabase(url),
    async start() {
      await run(tool("pg_ctl"), ["-D", data, "-l", log, "-o", settings, "start"], options).catch((cause: unknown) => {
        throw new Error(`Postgres did not start:\n${readFileSync(log, "utf8")}`, { cause })
      })
    },
    async stop(mode = "fast") {
      await run(tool("pg_ctl"), ["-D", data, "-m", mode, "stop"], options)
    },
    async restart(mode) {
      await cluster.stop(mode)
      await cluster.start()
    },
    async close() {
      process.off("exit", remove)
      remove()
    }
  }
  await cluster.start()
  return cluster
}

/** The server at TEST_DATABASE_URL, whose user must be able to create databases, or else a new one. */
export async function startPostgres(): Promise<Postgres> {
  const serverUrl = process.env.TEST_DATABASE_URL
  if (!serverUrl) return startCluster()
  const made: Array<string> = []
  return {
    async createDatabase() {
      const url = await createDatabase(serverUrl)
      made.push(new URL(url).pathname.slice(1))
      return url
    },
    async close() {
      for (const name of made.splice(0)) await psql(serverUrl, `DROP DATABASE ${name} WITH (FORCE)`)
    }
  }
}
