import { Conflict, InvalidInput, NotFound, Unauthorized } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as FetchHttpClient from "effect/http/FetchHttpClient"
import * as HttpClient from "effect/http/HttpClient"
import * as HttpClientRequest from "effect/http/HttpClientRequest"
import * as HttpApiClient from "effect/http-api/HttpApiClient"
import { expect, test } from "vitest"
import { Api, createClient } from "../src/client/index.ts"
import { eventually, keys, start } from "./support.ts"

test("a directive is planned, asks, is approved and completes, all through the client", async () => {
  const { client, url, turnOf } = await start()
  const { id } = await client.directives.create({ goal: "Add an API", autonomyLevel: "manual" })
  expect(await client.directives.start(id)).toMatchObject({ id, status: "planning" })

  const planner = await turnOf(id)
  const asPlanner = createClient({ url, key: planner.token })
  expect((await asPlanner.caller()).run).toMatchObject({ directiveId: id, role: "planner" })
  await asPlanner.steps.add(id, { name: "design / v1; ünï" })
  planner.finish()
  expect((await client.directives.wait(id)).waitingFor).toMatchObject([{ kind: "approval" }])
  const [plan] = await client.approvals.list(id)
  expect(await client.approvals.approve(id, plan!.id)).toMatchObject({ status: "approved", resolvedBy: "ann" })

  const worker = await turnOf(id)
  const asking = createClient({ url, key: worker.token }).questions.ask(id, {
    question: "Which?",
    choices: ["REST", "GraphQL"],
    phaseguard: true
  })
  const [item] = await eventually(async () => {
    const inbox = await client.directives.inbox()
    expect(inbox).toHaveLength(1)
    return inbox
  })
  await client.questions.answer(item!.id, { response: "rest" })
  expect(await asking).toMatchObject({ response: "REST", selected: ["REST"], timedOut: false })
  await worker.run.log("built")
  await client.directives.update(id, { autonomyLevel: "full_auto" })
  worker.finish("Done.")

  expect((await client.directives.wait(id, { until: "end" })).status).toBe("completed")
  const [run] = await client.runs.list(id, { stepId: "design / v1; ünï" })
  const texts = []
  for await (const { text } of client.runs.streamOutput(id, run!.id)) texts.push(text)
  expect(texts).toContain("built")
  expect(texts).toEqual((await client.runs.output(id, run!.id)).map(({ text }) => text))
})

test("each call of the client gives what the local service gives", async () => {
  const { client, ann, working } = await start()
  const { id, run, tools } = await working({ steps: [{ name: "build" }, { name: "next", dependsOn: ["build"] }] })
  const { questionId } = await tools.ask({ question: "Why?", nonBlocking: true })
  const permission = await tools.requestPermission({ action: "deploy" }, { waitSeconds: 0 })
  const odd = [
    { key: "__proto__", value: "a" },
    { key: "a/b?c#d%e", value: "b" },
    { key: "batch", value: "c" }
  ]
  expect(await client.memory.setMany(id, odd)).toEqual(odd)
  for (const entry of odd) expect(await client.memory.get(id, entry.key)).toEqual(entry)
  const verifier = await client.verifiers.add(id, { command: "true" })
  await client.verifiers.update(id, verifier.id, { weight: 2 })
  await client.steps.addMany(id, [{ name: "x".repeat(512), dependsOn: ["next"] }])
  await client.steps.update(id, "x".repeat(512), { editorX: 5 })
  await client.supervisor.update({ thinking: "low" })

  const reads: Array<(on: typeof client | typeof ann) => Promise<unknown>> = [
    (on) => on.directives.list({ status: "active", limit: null }),
    (on) => on.directives.inbox({ limit: 1, offset: 1 }),
    (on) => on.directives.chain(id, { generation: 1 }),
    (on) => on.directives.graph(id),
    (on) => on.steps.list(id),
    (on) => on.steps.get(id, "next"),
    (on) => on.steps.diff(id, "next"),
    (on) => on.steps.evaluations(id, { stepId: "build" }),
    (on) => on.questions.list({ directiveId: id }),
    (on) => on.questions.get(questionId, { waitSeconds: 0.05 }),
    (on) => on.approvals.list(id),
    (on) => on.approvals.get(id, permission.id),
    (on) => on.verifiers.list(id),
    (on) => on.memory.list(id),
    (on) => on.runs.list(id, { stepId: run.step.id }),
    (on) => on.runs.progress(id),
    (on) => on.events.list(id, { before: 4, limit: 2 }),
    (on) => on.events.list(id, { after: 2 }),
    (on) => on.supervisor.settings(),
    (on) => on.supervisor.reviews(id)
  ]
  for (const read of reads) expect(await read(client), String(read)).toEqual(await read(ann))

  expect(await client.approvals.deny(id, permission.id, { response: "No." })).toMatchObject({ status: "denied" })
  await client.steps.remove(id, "x".repeat(512))
  await client.verifiers.remove(id, verifier.id)
  await client.memory.delete(id, "batch")
  expect([await ann.verifiers.list(id), await ann.memory.list(id)]).toEqual([[], odd.slice(0, 2)])
  await client.memory.clear(id)
  expect(await ann.memory.list(id)).toEqual([])
  expect((await client.directives.pause(id)).pausedReason).toBe("paused")
  expect((await client.steps.stop(id, "build")).blocked?.kind).toBe("stopped")
  expect((await client.steps.takeOver(id, "build")).manual).toBe(true)
  expect((await client.steps.handBack(id, "build")).manual).toBe(false)
  expect(await client.steps.fail(id, "build", { message: "Bad" })).toMatchObject({ status: "failed" })
  expect((await client.steps.retry(id, "build")).status).not.toBe("failed")
  expect(await client.steps.complete(id, "build", { message: "Ok" })).toMatchObject({ status: "passed", summary: "Ok" })
  expect((await client.directives.resume(id)).status).toBe("active")
  expect((await client.directives.stop(id)).pausedReason).toBe("stopped")
  expect((await client.steps.skip(id, "next")).status).toBe("skipped")
  expect((await client.directives.replan(id, { reason: "Again" })).generation).toBe(2)
  expect((await client.directives.archive(id)).status).toBe("archived")
  await client.directives.purge(id)
  await expect(ann.directives.get(id)).rejects.toBeInstanceOf(NotFound)
})

test("the client fails with the services' errors", async () => {
  const { client, url, close } = await start()
  const { id } = await client.directives.create({ goal: "g" })
  await client.memory.set(id, { key: "kept", value: "v" })
  await expect(client.directives.create({ goal: " " })).rejects.toEqual(new InvalidInput({ message: "goal is empty" }))
  await expect(client.directives.update(id, { title: "t", version: 9 })).rejects.toBeInstanceOf(Conflict)
  await expect(client.directives.wait("missing")).rejects.toBeInstanceOf(NotFound)
  await expect(client.events.stream("missing", { after: 0 })[Symbol.asyncIterator]().next()).rejects.toBeInstanceOf(
    NotFound
  )
  await expect(createClient({ url, key: "wrong" }).directives.list()).rejects.toBeInstanceOf(Unauthorized)
  await expect(createClient({ url, key: "se\ncret" }).directives.list()).rejects.toThrow(/^The key has a line break/)

  // As part of a URL these would name the list, or the directive itself.
  for (const key of ["", ".", ".."]) await expect(client.memory.delete(id, key)).rejects.toBeInstanceOf(InvalidInput)
  expect(await client.memory.list(id)).toHaveLength(1)

  await close()
  const away = {
    _tag: "StorageError",
    retryable: true,
    message: expect.stringContaining(`Could not reach Reeve at ${url}`)
  }
  await expect(client.directives.list()).rejects.toMatchObject(away)
  await expect(client.events.streamAll()[Symbol.asyncIterator]().next()).rejects.toMatchObject(away)
})

test("replies satisfy the definition, as Effect's own client of it checks", async () => {
  const { url, working } = await start()
  const { id, tools } = await working({ metadata: { a: [1] }, verifiers: [{ command: "true" }] })
  await tools.ask({ question: "Why?", nonBlocking: true })
  const transformClient = HttpClient.mapRequest(HttpClientRequest.bearerToken(keys.ann))
  await Effect.gen(function* () {
    const api = yield* HttpApiClient.make(Api, { baseUrl: url, transformClient })
    expect((yield* api.directives.getDirective({ params: { id } })).pendingQuestions).toHaveLength(1)
    expect((yield* api.directives.listDirectives({ query: { limit: 1 } })).total).toBe(1)
    expect((yield* api.plan.getGraph({ params: { id }, query: {} })).nodes).not.toHaveLength(0)
    expect(yield* api.history.listRuns({ params: { id }, query: {} })).toHaveLength(1)
    expect(yield* api.verifiers.listVerifiers({ params: { id }, query: {} })).toHaveLength(1)
    expect(yield* Effect.flip(api.directives.getDirective({ params: { id: "no" } }))).toMatchObject({
      code: "NotFound"
    })
  }).pipe(Effect.provide(FetchHttpClient.layer), Effect.runPromise)
})
