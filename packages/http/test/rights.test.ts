import { expect, test } from "vitest"
import { apiKeys, hashKey, newApiKey } from "../src/index.ts"
import { bodies, fill, furnish, routesOf } from "./routes.ts"
import { keys, start } from "./support.ts"

/** What a worker's token may do. It may also read its own directive. */
const workerWrites = ["askQuestion", "setMemory", "setMemories", "deleteMemory", "clearMemories"]

test("no route gives or changes what its caller has no right to", async () => {
  const server = await start()
  const { ann, send, working } = server
  const { id, params, token } = await furnish(server)
  const sibling = await working()
  const ended = await working()
  ended.finish()
  await ann.directives.wait(ended.id)
  const routes = await routesOf(server)
  expect(routes.length).toBeGreaterThan(55)

  async function walk(key: string | null, chosen = routes, values = params) {
    const statuses: Record<string, number> = {}
    for (const { name, method, path, query } of chosen) {
      const address = fill(path, (parameter) => values[parameter]!) + (query.includes("wait") ? "?wait=0" : "")
      const response = await send(method, address, { key, body: bodies[name] })
      statuses[name] = response.status
      if (response.headers.get("content-type") === "text/event-stream") await response.body!.cancel()
      else if (!response.ok) expect(Object.keys((await response.json()) as object), name).toEqual(["code", "message"])
      else if (key !== token) expect(await response.text(), name).not.toContain(id)
    }
    return statuses
  }
  const expected = (statusOf: (route: (typeof routes)[number]) => number, chosen = routes) =>
    Object.fromEntries(chosen.map((route) => [route.name, statusOf(route)]))
  const isAboutOne = ({ path }: { path: string }) => path.includes("{")
  const everything = async () => ({
    events: await ann.events.list(id, { after: 0, limit: 1000 }),
    directives: await ann.directives.list(),
    supervisor: await ann.supervisor.settings()
  })
  const before = await everything()

  expect(await walk(null)).toEqual(expected(() => 401))
  expect(await walk("not-a-key")).toEqual(expected(() => 401))
  expect(await walk(`${token.slice(0, -1)}${token.endsWith("0") ? 1 : 0}`)).toEqual(expected(() => 401))
  expect(await walk(ended.token, routes, { ...params, id: ended.id })).toEqual(expected(() => 401))
  expect(await walk(keys.bob)).toEqual(expected((route) => (isAboutOne(route) ? 404 : 200)))
  expect(await walk(sibling.token)).toEqual(
    expected((route) => (isAboutOne(route) ? 404 : route.name === "getCaller" ? 200 : 403))
  )
  const others = routes.filter(({ name }) => !workerWrites.includes(name))
  expect(await walk(token, others)).toEqual(
    expected(
      (route) => (route.method === "GET" && (isAboutOne(route) || route.name === "getCaller") ? 200 : 403),
      others
    )
  )
  for (const key of [keys.bob, sibling.token]) {
    expect((await send("GET", `questions?directiveId=${id}`, { key })).status).toBe(404)
  }
  expect(await everything()).toEqual(before)

  const writes = workerWrites.map((name) => routes.find((route) => route.name === name)!)
  expect(await walk(token, writes)).toEqual(expected(() => 200, writes))
  expect(await ann.events.list(id, { after: before.events.length })).toHaveLength(writes.length)
  expect((await send("POST", `directives/${id}/ask-question`, { body: bodies["askQuestion"] })).status).toBe(403)
})

test("without an authenticator only run tokens are accepted", async () => {
  const { call, working } = await start({ authenticate: undefined })
  const { id, token } = await working()
  expect((await call("GET", `directives/${id}`)).status).toBe(401)
  expect((await call("GET", `directives/${id}`, { key: token })).status).toBe(200)
})

test("only a stream takes its key from the query", async () => {
  const { send, working } = await start()
  const { id } = await working()
  for (const name of ["token", "api_key"]) {
    const stream = await send("GET", `directives/${id}/events/stream?${name}=${keys.ann}`, { key: null })
    expect(stream.status).toBe(200)
    await stream.body!.cancel()
    expect((await send("GET", `directives/${id}?${name}=${keys.ann}`, { key: null })).status).toBe(401)
  }
})

test("a key may be given as its hash, and names who acts", async () => {
  const key = newApiKey()
  const { call } = await start({ authenticate: apiKeys([{ hash: hashKey(key), ownerId: "acme", actorId: "deploys" }]) })
  expect((await call("GET", "caller", { key })).body).toEqual({ ownerId: "acme", actorId: "deploys", run: null })
  expect((await call("GET", "caller", { key: hashKey(key) })).status).toBe(401)
  expect(() => apiKeys([{ key: "" }])).toThrow(/ASCII/)
  expect(() => apiKeys([{ key: "secret" }])).toThrow(/at least 16 characters, but has 6/)
  expect(() => apiKeys([{ hash: "abc" }])).toThrow(/SHA-256/)
  expect(() => apiKeys([{ key }, { hash: hashKey(key), ownerId: "other" }])).toThrow(/twice/)
})

test("a cookie does not let another site post", async () => {
  const { call, url } = await start({
    authenticate: async ({ headers }) => (headers.get("cookie") === "session=1" ? "ann" : null)
  })
  const post = async (headers: Record<string, string>) =>
    (await call("POST", "directives", { key: null, body: { goal: "g" }, headers: { cookie: "session=1", ...headers } }))
      .status
  expect(await post({ "sec-fetch-site": "cross-site" })).toBe(403)
  expect(await post({ "sec-fetch-site": "same-site" })).toBe(403)
  expect(await post({ origin: "http://elsewhere.invalid" })).toBe(403)
  expect(await post({ origin: "null" })).toBe(403)
  expect(await post({ origin: url })).toBe(200)
  expect(await post({ "sec-fetch-site": "same-origin" })).toBe(200)
  expect(await post({ cookie: "session=2" })).toBe(401)
})
