import { storageConformance } from "@reeve/core/testing"
import { spawn, type ChildProcess } from "node:child_process"
import { once } from "node:events"
import { rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest"
import { freePort, hasCluster, psql, serverFolder, startCluster, type Cluster } from "../../../scripts/postgres.ts"
import { hasProgram } from "../../../scripts/requires.ts"
import { times } from "../../core/src/testing/conformance/kit.ts"
import { PgStorage } from "../src/index.ts"
import { follow, open } from "./stores.ts"

const suite = "PgStorage behind PgBouncer in transaction mode"
// Debian puts it where only root's PATH looks.
process.env.PATH += ":/usr/sbin"

describe.runIf(hasCluster(suite) && hasProgram("pgbouncer", suite))(suite, () => {
  let cluster: Cluster
  let bouncer: ChildProcess
  let folder: string
  let port: number

  async function createDatabase() {
    const url = new URL(await cluster.createDatabase())
    url.port = `${port}`
    return url.href
  }

  beforeAll(async () => {
    cluster = await startCluster()
    port = await freePort()
    const options = serverFolder("reeve-pgbouncer-")
    folder = options.cwd
    const server = new URL(await cluster.createDatabase())
    const settings = `[databases]
      * = host=127.0.0.1 port=${server.port}
      [pgbouncer]
      listen_addr = 127.0.0.1
      listen_port = ${port}
      unix_socket_dir =
      auth_type = scram-sha-256
      auth_file = users
      pool_mode = transaction
      default_pool_size = 2
      server_round_robin = 1
      server_idle_timeout = 2`
    writeFileSync(join(folder, "users"), `"${server.username}" "${server.password}"\n`)
    writeFileSync(join(folder, "pgbouncer.ini"), settings)
    bouncer = spawn("pgbouncer", ["pgbouncer.ini"], { ...options, stdio: "ignore" })
    const url = await createDatabase()
    await vi.waitFor(() => psql(url, "SELECT 1"), { timeout: 20_000 })
  })

  afterAll(async () => {
    if (bouncer.kill("SIGKILL")) await once(bouncer, "exit")
    rmSync(folder, { recursive: true })
    await cluster.close()
  })

  for (const { name, run } of storageConformance(async () => PgStorage.layer({ url: await createDatabase() }))) {
    it(name, run)
  }

  it("migrates from several at once, and leaves no LISTEN or prepared statement on a shared connection", async () => {
    const url = await createDatabase()
    for (const store of await Promise.all(times(4, () => open(PgStorage.layer({ url }))))) follow(store)
    await setTimeout(500)
    const left = "SELECT pg_listening_channels() UNION ALL SELECT statement FROM pg_prepared_statements"
    for (const _ of times(4, String)) expect(await psql(url, left)).toBe("")
  })
})
