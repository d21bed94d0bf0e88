import { spawnSync } from "node:child_process"
import { writeFileSync } from "node:fs"
import { createServer } from "node:http"
import * as NodeHttpServer from "@effect/platform-node/NodeHttpServer"
import { limits, Storage, StorageError } from "@reeve/core"
import { MemoryStorage } from "@reeve/core/testing"
import * as Effect from "effect/Effect"
import * as HttpRouter from "effect/http/HttpRouter"
import * as HttpServer from "effect/http/HttpServer"
import * as HttpServerResponse from "effect/http/HttpServerResponse"
import * as Layer from "effect/Layer"
import * as Logger from "effect/Logger"
import * as Metric from "effect/Metric"
import * as Tracer from "effect/Tracer"
import { build } from "tsup"
import { expect, test } from "vitest"
import { createClient, createHandler, ReeveServer } from "../src/index.ts"
import { authenticate, eventually, keys, scratch, start } from "./support.ts"

test("the web handler serves under a prefix, with no socket", async () => {
  const { reeve } = await start()
  const handler = await createHandler(reeve, { prefix: "/tools/reeve/", authenticate, maxOpenPerOwner: 1 })
  const url = "http://host.invalid/tools/reeve"
  const send = (path: string, init: RequestInit = {}) =>
    handler(new Request(url + path, { headers: { authorization: `Bearer ${keys.ann}` }, ...init }))
  const client = createClient({ url, key: keys.ann, fetch: (address, init) => handler(new Request(address, init)) })

  const { id } = await client.directives.create({ goal: "g", steps: [{ name: "a" }] })
  expect((await client.directives.advance(id)).id).toBe(id)
  for await (const event of client.events.stream(id, { after: 0 })) {
    expect(event.sequence).toBe(1)
    break
  }
  expect((await send("/healthz")).status).toBe(200)
  expect(await (await send("/openapi.json")).json()).toMatchObject({ servers: [{ url: "/tools/reeve" }] })
  expect((await handler(new Request("http://host.invalid/healthz"))).status).toBe(404)
  expect((await send("/api/v1/directives", { method: "POST", body: "x".repeat(limits.requestBytes + 1) })).status).toBe(
    413
  )

  // The one place is free again after a stream is left, whether or not it was read.
  for (let round = 0; round < 3; round++) {
    await eventually(async () => {
      const response = await send("/api/v1/events/stream")
      await response.body!.cancel()
      expect(response.status).toBe(200)
    })
  }
  const stream = await eventually(async () => {
    const response = await send("/api/v1/events/stream")
    expect(response.status).toBe(200)
    return response
  })
  await handler.close()
  await stream.text()
  expect((await send("/readyz")).status).toBe(503)
  await expect(createHandler(reeve, { prefix: "reeve" })).rejects.toThrow(/^prefix must be a path/)
})

test.each(["createHandler", "createNodeHandler"])("a program that closes only Reeve exits after %s", (name) => {
  const program = `
    import { createReeve } from "@reeve/core/promise"
    import { MemoryStorage } from "@reeve/core/testing"
    import { ${name} } from "../src/index.ts"
    const reeve = await createReeve({ storage: MemoryStorage.layer, concurrency: 0 })
    await ${name}(reeve)
    await reeve.close()`
  const args = ["--conditions=reeve-source", "--input-type=module", "--eval", program]
  expect(spawnSync(process.execPath, args, { cwd: import.meta.dirname, timeout: 20_000 }).status).toBe(0)
})

const amongOthers = HttpRouter.serve(
  Layer.merge(ReeveServer.routes({ authenticate }), HttpRouter.add("GET", "/api/own", HttpServerResponse.text("own")))
).pipe(Layer.provideMerge(NodeHttpServer.layer(createServer, { host: "127.0.0.1", port: 0 })))

test.each([
  ["a port of its own", Effect.map(ReeveServer.serve({ authenticate, logRequests: true }), ({ url }) => url)],
  [
    "a host's router",
    Effect.flatMap(Layer.build(amongOthers), (context) =>
      Effect.provideContext(HttpServer.addressFormattedWith(Effect.succeed), context)
    )
  ]
])("on %s, a key in the query reaches no log or span", async (_, serving) => {
  const { reeve, ann } = await start()
  const { id } = await ann.directives.create({ goal: "g", steps: [{ name: "n".repeat(300) }] })
  const lines: Array<string> = []
  const spans: Array<Tracer.NativeSpan> = []
  const tracer = Tracer.make({ span: (options) => spans[spans.push(new Tracer.NativeSpan(options)) - 1]! })
  const logger = Logger.map(Logger.formatJson, (line) => void lines.push(line))
  const attributes = () => JSON.stringify(spans.map((span) => [...span.attributes]))

  const visit = async (url: string) => {
    expect((await createClient({ url, key: keys.ann }).steps.get(id, "n".repeat(300))).status).toBeDefined()
    for (const name of ["token", "api_key"]) {
      for (const path of ["events/stream", "directives/none/events/stream", "directives", "none"]) {
        await (await fetch(`${url}/api/v1/${path}?${name}=${keys.ann}`)).body!.cancel()
      }
    }
    await eventually(() => expect(attributes().match(/"url\.query"/g)).toHaveLength(8))
  }
  await Effect.flatMap(serving, (url) => Effect.promise(() => visit(url))).pipe(
    Effect.scoped,
    Effect.withTracer(tracer),
    Effect.provide(Logger.layer([logger])),
    Effect.runPromiseWith(reeve.context)
  )
  expect(lines.join()).toContain("/api/v1/events/stream")
  expect(lines.join() + attributes()).not.toContain(keys.ann)
})

test("requests and open streams are measured", async () => {
  const { reeve } = await start()
  await Effect.gen(function* () {
    const { url } = yield* ReeveServer.serve({ authenticate })
    const stream = yield* Effect.promise(() => fetch(`${url}/api/v1/events/stream?token=${keys.ann}`))
    yield* Effect.promise(() => fetch(`${url}/api/v1/inbox`))
    expect((yield* Metric.snapshot).filter(({ id }) => id.startsWith("reeve_http"))).toMatchObject([
      { id: "reeve_http_open", state: { value: 1 } },
      { id: "reeve_http_request_seconds", attributes: { operation: "streamAllEvents", status: "200" } },
      { id: "reeve_http_request_seconds", attributes: { operation: "getInbox", status: "401" }, state: { count: 1 } }
    ])
    yield* Effect.promise(() => stream.body!.cancel())
  }).pipe(Effect.scoped, Effect.provideService(Metric.MetricRegistry, new Map()), Effect.runPromiseWith(reeve.context))
})

test("a database that is away is a 503 that tells nothing of it, while the process stays healthy", async () => {
  const away = Effect.fail(new StorageError({ message: "No route to db.internal", retryable: true }))
  const storage = Layer.effect(
    Storage,
    Storage.useSync((store) => ({ ...store, list: () => away, readValue: () => away }))
  ).pipe(Layer.provide(MemoryStorage.layer))
  const { call } = await start({}, { storage })
  const unavailable = { status: 503, body: { code: "StorageError", message: expect.not.stringContaining("internal") } }
  expect(await call("GET", "directives")).toEqual(unavailable)
  expect(await call("GET", "/readyz", { key: null })).toEqual(unavailable)
  expect((await call("GET", "/healthz", { key: null })).status).toBe(200)
  expect((await (await start()).call("GET", "/readyz", { key: null })).status).toBe(200)
})

test("the document says which bodies are optional, and its page loads nothing from elsewhere", async () => {
  const { call, send } = await start()
  const { paths } = (await call("GET", "/openapi.json", { key: null })).body
  expect(JSON.stringify(paths)).not.toContain('{"type":"null"},{"type":"null"}')
  expect(paths["/api/v1/directives"].post.requestBody.required).toBe(true)
  expect(paths["/api/v1/directives/{id}/steps/{stepId}/skip"].post.requestBody.required).toBe(false)
  expect(Object.keys(paths["/api/v1/directives/{id}/ask-question"].post.responses)).toContain("408")
  expect(paths["/api/v1/events/stream"].get.security).toHaveLength(3)
  const page = await send("GET", "/docs", { key: null })
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'")
  const html = await page.text()
  expect(html).toContain("/api/v1/directives/{id}/chain/graph")
  expect(html.replace(/<script>.*?<\/script>/gs, "")).not.toMatch(/src=|href=/)
})

test("static files stand beside the API, and a port that is taken is named", async () => {
  const staticFiles = scratch()
  writeFileSync(`${staticFiles}/index.html`, "<h1>Page</h1>")
  const { send, call, port } = await start({ staticFiles })
  for (const path of ["/", "/any/page"]) {
    const page = await send("GET", path, { key: null, headers: { accept: "text/html" } })
    expect([page.status, page.headers.get("x-frame-options")]).toEqual([200, "SAMEORIGIN"])
  }
  for (const path of ["/", "/directives/abc"]) {
    expect(await (await send("GET", path, { key: null, headers: { accept: "text/html" } })).text()).toBe(
      "<h1>Page</h1>"
    )
  }
  expect((await call("GET", "none", { headers: { accept: "text/html" } })).body.code).toBe("NotFound")
  expect((await call("GET", "directives")).body.total).toBe(0)
  await expect(start({ port })).rejects.toThrow(/Cannot listen on 127.0.0.1:\d+\..*EADDRINUSE/)
})

test("the client bundles for a browser, with no Node or server code", async () => {
  let inputs: Array<string> = []
  await build({
    entry: [`${import.meta.dirname}/../src/client/index.ts`],
    outDir: scratch(),
    format: "esm",
    platform: "browser",
    noExternal: [/.*/],
    removeNodeProtocol: false,
    config: false,
    silent: true,
    esbuildOptions: (options) => void (options.conditions = ["reeve-source"]),
    esbuildPlugins: [
      { name: "inputs", setup: (on) => on.onEnd(({ metafile }) => void (inputs = Object.keys(metafile!.inputs))) }
    ]
  })
  expect(inputs.join()).toContain("client/makeClient.ts")
  expect(inputs.filter((path) => /http\/src\/(server|mcp)|platform-node|modelcontextprotocol/.test(path))).toEqual([])
})
