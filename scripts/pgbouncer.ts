// A throw-away PgBouncer in transaction mode, in front of a throw-away Postgres.
import { spawn } from "node:child_process"
import { once } from "node:events"
import { rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { freePort, hasCluster, type Postgres, psql, serverFolder, startCluster } from "./postgres.ts"
import { hasProgram } from "./requires.ts"

// Debian puts it where only root's PATH looks.
process.env.PATH += ":/usr/sbin"

export const hasPgBouncer = (suite: string): boolean => hasCluster(suite) && hasProgram("pgbouncer", suite)

export async function startPgBouncer(): Promise<Postgres> {
  const [cluster, port, options] = [await startCluster(), await freePort(), serverFolder("reeve-pgbouncer-")]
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
  writeFileSync(join(options.cwd, "users"), `"${server.username}" "${server.password}"\n`)
  writeFileSync(join(options.cwd, "pgbouncer.ini"), settings)
  const bouncer = spawn("pgbouncer", ["pgbouncer.ini"], { ...options, stdio: "ignore" })
  const through = (url: string): string => Object.assign(new URL(url), { port }).href
  while ((await psql(through(server.href), "SELECT 1").catch(() => "")) === "") {
    if (bouncer.exitCode !== null) throw new Error("PgBouncer did not start.")
    await sleep(50)
  }
  return {
    createDatabase: async () => through(await cluster.createDatabase()),
    async close() {
      if (bouncer.kill("SIGKILL")) await once(bouncer, "exit")
      rmSync(options.cwd, { recursive: true })
      await cluster.close()
    }
  }
}
