import * as Effect from "effect/Effect"
import { once } from "node:events"
import { connect, createServer, type AddressInfo, type Socket } from "node:net"
import { inspect } from "node:util"
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest"
import { hasCluster, psql, startCluster, type Cluster } from "../../../scripts/postgres.ts"
import { change, load, put } from "../../core/src/testing/conformance/kit.ts"
import { PgStorage } from "../src/index.ts"
import { follow, open, run, untilHeard } from "./stores.ts"

/** A relay to the server that can lose every byte, or cut a connection as the server answers. */
async function startRelay(target: string) {
  const url = new URL(target)
  const serverPort = Number(url.port)
  const sockets: Array<Socket> = []
  const relay = { url: "", mode: "open" as "open" | "silent" | "cut" }
  const server = createServer((client) => {
    const upstream = connect(serverPort, "127.0.0.1")
    sockets.push(client, upstream)
    client.on("data", (bytes) => relay.mode === "silent" || upstream.write(bytes))
    upstream.on("data", (bytes) =>
      relay.mode === "cut" ? client.destroy() : relay.mode === "open" && client.write(bytes)
    )
    client.on("error", () => {}).on("close", () => upstream.destroy())
    upstream.on("error", () => {}).on("close", () => client.destroy())
  }).listen(0, "127.0.0.1")
  await once(server, "listening")
  onTestFinished(() => {
    server.close()
    for (const socket of sockets) socket.destroy()
  })
  url.port = `${(server.address() as AddressInfo).port}`
  relay.url = url.href
  return relay
}

describe.runIf(hasCluster("PgStorage outages"))("PgStorage", () => {
  let cluster: Cluster
  beforeAll(async () => void (cluster = await startCluster()))
  afterAll(() => cluster.close())

  it.each(["fast", "immediate"] as const)("outlasts a %s stop of the server, and listens again", async (mode) => {
    const url = await cluster.createDatabase()
    const store = await open(PgStorage.layer({ url }))
    const heard = follow(await open(PgStorage.layer({ url })))
    await untilHeard(store, heard)
    await run(put(store, change("a", 0)))
    await cluster.stop(mode)
    const error = await run(Effect.flip(store.commit([change("a", 1)])))
    await cluster.start()
    expect(error.retryable).toBe(true)
    await run(put(store, change("a", 1)))
    await untilHeard(store, heard)
  })

  it("calls a refused password a mistake at start-up, and an outage later", async () => {
    const admin = await cluster.createDatabase()
    const url = new URL(admin)
    await psql(admin, "CREATE USER guest SUPERUSER PASSWORD 'sesame'")
    Object.assign(url, { username: "guest", password: "sesame" })
    const store = await open(PgStorage.layer({ url: url.href }))
    await psql(admin, "ALTER USER guest PASSWORD 'another'")
    await cluster.restart()
    const message = 'Postgres failed: password authentication failed for user "guest"'
    expect(await run(Effect.flip(load(store, "a")))).toMatchObject({ retryable: true, message })
    const error = await open(PgStorage.layer({ url: url.href })).catch((error: unknown) => error)
    expect(error).toMatchObject({ retryable: false, message })
    expect(inspect(error, { depth: null })).not.toContain("sesame")
  })

  it("fails rather than hangs while the server is silent, recovers, and can close meanwhile", async () => {
    const relay = await startRelay(await cluster.createDatabase())
    const store = await open(PgStorage.layer({ url: relay.url, timeoutSeconds: 2 }))
    relay.mode = "silent"
    const failures = await run(
      Effect.all([Effect.flip(store.commit([change("a", 0)])), Effect.flip(load(store, "a"))], { concurrency: 2 })
    )
    for (const error of failures) {
      expect(error).toMatchObject({ retryable: true, message: expect.stringContaining("did not answer") })
    }
    relay.mode = "open"
    await expect.poll(() => run(store.commit([change("a", 0)])), { timeout: 20_000 }).toEqual([true])
    await run(put(store, change("a", 1)))
    relay.mode = "silent"
    await store.close()
  })

  it("applies a group once when the connection drops before the answer", async () => {
    const relay = await startRelay(await cluster.createDatabase())
    const store = await open(PgStorage.layer({ url: relay.url, poolSize: 1 }))
    const group = [change("a", 0), change("b", 0)]
    relay.mode = "cut"
    expect((await run(Effect.flip(store.commit(group)))).retryable).toBe(true)
    relay.mode = "open"
    expect(await run(store.commit(group))).toEqual([false, false])
    expect((await run(store.heads(["a", "b"]))).map((head) => head.version)).toEqual([1, 1])
  })
})
