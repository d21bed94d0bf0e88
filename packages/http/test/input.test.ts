import { limits } from "@reeve/core"
import { expect, test } from "vitest"
import { bodies, fill, furnish, routesOf } from "./routes.ts"
import { type Sent, start } from "./support.ts"

const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth)
const many = <A>(length: number, make: (index: number) => A) => Array.from({ length }, (_, index) => make(index))
const over = (bytes: number) => "x".repeat(bytes + 1)

test("each fault and each limit gets a 4xx that names it", async () => {
  const server = await start()
  const { id, params, token } = await furnish(server)
  const D = `directives/${id}`
  const ask = (body: object): Sent => ({ key: token, body: { nonBlocking: true, ...body } })
  const dense = many(460, (index) => ({ name: `s${index}`, dependsOn: many(index, (other) => `s${other}`) }))
  const cases: Array<[string, string, Sent, number, RegExp]> = [
    ["POST", "directives", { raw: '{"goal": ' }, 400, /not valid JSON/],
    ["POST", "directives", { raw: new Uint8Array([0x22, 0xff, 0x22]) }, 400, /not valid JSON/],
    ["POST", "directives", { raw: "[]" }, 400, /must be a JSON object/],
    ["POST", "directives", {}, 400, /^goal is required/],
    ["POST", "directives", { body: { goal: 7 } }, 400, /^goal.*string/],
    ["POST", "directives", { body: { goal: "g", gaol: "g" } }, 400, /^gaol is not a known field/],
    ["POST", "directives", { body: { goal: "g", id: "../x" } }, 400, /^id must be/],
    ["POST", "directives", { body: { goal: "g", steps: [{ name: "a" }, { name: "" }] } }, 400, /^steps\[1\].name/],
    ["POST", `${D}/pause`, { body: { force: true } }, 400, /^force is not a known field/],
    ["POST", `${D}/reconcile-mode`, { body: { enabled: "yes" } }, 400, /^enabled/],
    ["PUT", `${D}/goal`, { body: { goal: "g", title: "t" } }, 400, /^title is not a known field/],
    ["PUT", D, { body: { title: "t", version: 99 } }, 409, /version/],
    ["POST", `${D}/purge`, {}, 409, /archive/i],
    ["GET", "directives?limit=ten", {}, 400, /^limit/],
    ["GET", "directives?limit=1001", {}, 400, /^limit.*1000/],
    ["GET", "directives?status=done", {}, 400, /^status/],
    ["GET", "directives?sort=title", {}, 400, /^sort is not a known field/],
    ["GET", `questions/${params["questionId"]}?wait=-1`, {}, 400, /^wait/],
    ["GET", `${D}/events/stream?after=x`, {}, 400, /^after/],
    ["GET", `${D}/events/stream`, { headers: { "last-event-id": "x" } }, 400, /^Last-Event-ID/],
    ["GET", "directives/no%20such%00id", {}, 404, /no directive/],
    ["GET", "directives/%E0%A4%A", {}, 404, /no route/],
    ["GET", `${D}/steps/none`, {}, 404, /no step "none"/],
    ["GET", `${D}/runs/none/output/stream`, {}, 404, /no run "none"/],
    ["GET", `${D}/chain?generation=9`, {}, 404, /generation/],
    ["DELETE", `${D}/memories/`, {}, 404, /no (route|memory key)/],
    ["POST", "directives/", { body: { goal: "g" } }, 404, /No route ends in a slash/],
    ["PATCH", D, {}, 404, /no route PATCH/],
    ["GET", "/nothing?token=secret", {}, 404, /^There is no route GET \/nothing\.$/],
    ["POST", "directives", { raw: over(limits.requestBytes) }, 413, /8 MiB/],
    ["POST", "directives", { raw: new Blob([over(limits.requestBytes)]).stream() }, 413, /8 MiB/],
    ["POST", "directives", { raw: `{"goal": "g", "metadata": ${nested(64)}}` }, 400, /nested deeper.*64/],
    ["POST", "directives", { raw: nested(1_000_000) }, 400, /nested deeper.*64/],
    ["POST", "directives", { body: { goal: over(limits.goalBytes) } }, 400, /^goal.*256 KiB/],
    [
      "POST",
      `${D}/chain/steps`,
      { body: { name: "n", taskPlan: over(limits.taskPlanBytes) } },
      400,
      /^taskPlan.*256 KiB/
    ],
    ["POST", `${D}/chain/steps/batch`, { body: { steps: many(10_001, (n) => ({ name: `s${n}` })) } }, 400, /10,000/],
    ["POST", `${D}/chain/steps/batch`, { body: { steps: dense } }, 413, /100,?000/],
    ["POST", `${D}/ask-question`, ask({ question: over(limits.questionBytes) }), 400, /^question.*64 KiB/],
    ["POST", `${D}/ask-question`, ask({ question: "q", choices: many(101, String) }), 400, /^choices.*100/],
    [
      "POST",
      `questions/${params["questionId"]}/answer`,
      { body: { response: over(limits.answerBytes) } },
      400,
      /^response.*64 KiB/
    ],
    ["POST", `${D}/memories`, { body: { key: "k", value: over(limits.memoryValueBytes) } }, 400, /^value.*64 KiB/],
    [
      "POST",
      `${D}/memories/batch`,
      { body: { entries: Object.fromEntries(many(1000, (n) => [n, "v"])) } },
      413,
      /1,?000/
    ],
    ["POST", "directives", { body: { goal: "g" }, headers: { "idempotency-key": over(255) } }, 400, /^Idempotency-Key/]
  ]
  for (const [method, path, sent, status, message] of cases) {
    expect
      .soft(await server.call(method, path, sent), `${method} ${path} ${message}`)
      .toEqual({ status, body: { code: expect.any(String), message: expect.stringMatching(message) } })
  }

  const replies = []
  for (let n = 0; n < limits.openQuestionsPerRun; n++) {
    replies.push(await server.call("POST", `${D}/ask-question`, ask({ question: `Number ${n}?` })))
  }
  expect(replies.at(-1)).toMatchObject({ status: 413, body: { message: expect.stringContaining("20 open questions") } })
})

test("a body is JSON whatever its type, up to the limits, and optional where nothing is required", async () => {
  const { call, working } = await start()
  for (const type of ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data"]) {
    const { body } = await call("POST", "directives", { body: { goal: type }, headers: { "content-type": type } })
    expect(body.goal).toBe(type)
  }
  const brackets = `\\"${"[".repeat(100)}\\\\`
  const atLimits = `{"goal": "${brackets}", "metadata": ${nested(63)}}`.padEnd(limits.requestBytes)
  expect((await call("POST", "directives", { raw: atLimits })).status).toBe(200)
  const { id } = await working()
  expect((await call("POST", `directives/${id}/steps/build/skip`)).body.status).toBe("skipped")
})

test.each([1, 2, 3])("generated requests produce no 5xx (seed %i)", async (seed) => {
  let state = seed
  const random = () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff
  const pick = <A>(from: ReadonlyArray<A>) => from[Math.floor(random() * from.length)]!
  const texts = ["", " ", "a", "build", "next", "__proto__", "constructor", "\0", "😀", "'; --", "a.b", "%", over(600)]
  const numbers = [0, 1, 2, -1, 0.5, 2 ** 31, 2 ** 53 - 1, 1e308]
  const words = ["pending", "active", "manual", "llm", "plan", "specification", "push", "end", "\ud83d"]
  const value = (depth = 0): unknown =>
    pick<() => unknown>([
      () => pick(texts),
      () => pick(texts),
      () => pick(words),
      () => pick(numbers),
      () => pick([true, false, null]),
      () => many(depth > 1 ? 0 : pick([0, 1, 2]), () => value(depth + 1)),
      () => (depth > 1 ? {} : Object.fromEntries([[pick(["name", "id", "only", ...texts]), value(depth + 1)]]))
    ])()

  const server = await start()
  const routes = await routesOf(server)
  const seen = new Set<number>()
  for (let round = 0; round < 5; round++) {
    const { params, token } = await furnish(server)
    for (let count = 0; count < 120; count++) {
      const { name, method, path, query, fields } = pick(routes)
      // A route that takes `wait` would otherwise hold the request.
      const search = new URLSearchParams(query.includes("wait") ? { wait: "0" } : {})
      for (const key of query) {
        if (key !== "wait" && random() < 0.3) search.set(key, String(pick([...numbers, ...texts])))
      }
      const address = `${fill(path, (key) => (random() < 0.9 ? params[key]! : pick(texts)))}?${search.toString()}`
      const changes = many(fields.length && pick([0, 1, 1, 2]), () => [pick(fields), value()])
      const body = random() < 0.05 ? value() : { ...bodies[name], ...Object.fromEntries(changes) }
      const sent = { ...(random() < 0.15 && { key: token }), ...(method !== "GET" && { body }) }
      const response = await server.send(method, address, sent)
      expect(response.status, `${method} ${address} ${JSON.stringify(body)}`).toBeLessThan(500)
      seen.add(response.status)
      await response.body!.cancel()
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining([200, 400, 403, 404, 409]))
})

test("a directive, step or verifier can be sent back whole, but a read-only field alone is refused", async () => {
  const { call, working, ann } = await start()
  const { id } = await working({ steps: [{ name: "build" }, { name: "next", dependsOn: ["build"] }] })
  const D = `directives/${id}`
  const verifier = await ann.verifiers.add(id, { command: "true" })
  const cases: Array<[string, object, object]> = [
    [D, (await call("GET", D)).body, { maxReworkCycles: 9 }],
    [`${D}/chain/steps/next`, await ann.steps.get(id, "next"), { taskPlan: "Tidy up" }],
    [`${D}/verifiers/${verifier.id}`, verifier, { weight: 2 }]
  ]
  for (const [path, read, change] of cases) {
    expect(await call("PUT", path, { body: { ...read, ...change } })).toMatchObject({ status: 200, body: change })
    expect((await call("PUT", path, { body: { ...read, wieght: 2 } })).body.message).toMatch(/^wieght is not a known/)
    expect((await call("PUT", path, { body: { createdAt: "2030-01-01" } })).body.message).toMatch(/^createdAt is not/)
  }
  expect(await ann.directives.get(id)).toMatchObject({ status: "active", chain: { generation: 1 } })
})
