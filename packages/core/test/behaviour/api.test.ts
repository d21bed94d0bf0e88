/** The Effect and Promise APIs as a host uses them, in real time. */
import { AgentRunner, Caller, Directives, jsonSchemaOf, Plan, Questions, Reeve, Storage } from "@reeve/core"
import { createReeve, functionAgent } from "@reeve/core/promise"
import { MemoryStorage, script } from "@reeve/core/testing"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Layer from "effect/Layer"
import { expect, test } from "vitest"
import { fakeRepository } from "./fakeRepository.ts"
import { asks, job, only, plan, refused } from "./support.ts"

const agent = Layer.succeed(AgentRunner, functionAgent(script({ planner: plan("a"), steps: { asking: asks() } })))
const ReeveLive = Reeve.layer({ concurrency: 4 }).pipe(
  Layer.provide([MemoryStorage.layer, agent, fakeRepository().ports.workspace])
)

test("an Effect program takes a goal to a branch", async () => {
  const program = Effect.gen(function* () {
    const directives = yield* Directives
    const { id } = yield* directives.create({ goal: "Add rate limiting to the API", localPath: "/repo" })
    yield* directives.start(id)
    return yield* directives.wait(id)
  })
  const ended = await Effect.runPromise(Effect.provide(program, ReeveLive))
  expect(ended).toMatchObject({ status: "completed", prBranch: "result" })
})

test("calls act for the Caller, fail with tagged errors, and can wait through people", async () => {
  const program = Effect.gen(function* () {
    const [directives, questions] = [yield* Directives, yield* Questions]
    const { id } = yield* directives.create(job("asking"))
    yield* directives.start(id)
    const ending = yield* Effect.forkChild(directives.wait(id, { until: "end" }))
    const { waitingFor } = yield* directives.wait(id)
    const hidden = yield* Effect.flip(Effect.provideService(directives.get(id), Caller, { ownerId: "other" }))
    yield* questions.answer(only(waitingFor).id, { response: "left" })
    return [hidden._tag, (yield* Fiber.join(ending)).status]
  })
  expect(await Effect.runPromise(Effect.provide(program, ReeveLive))).toEqual(["NotFound", "completed"])
})

test("a Promise program answers its function agent's question", async () => {
  const reeve = await createReeve({
    storage: MemoryStorage.layer,
    concurrency: 8,
    agent: async (run) => {
      const { response } = await run.ask({ question: "REST or GraphQL?", phaseguard: true })
      return `Chose ${response}`
    }
  })
  const { id } = await reeve.directives.create({ goal: "…", steps: [{ name: "choose" }] })
  await reeve.directives.start(id)
  await reeve.directives.wait(id)
  const [question] = await reeve.questions.list({ directiveId: id })
  await reeve.questions.answer(question!.questionId, { response: "REST" })
  await reeve.directives.wait(id)
  expect(await reeve.steps.list(id)).toMatchObject([{ status: "passed", summary: "Chose REST" }])
  await reeve.close()
  await refused(reeve.directives.get(id), "StorageError", "closed")
})

test("with concurrency 0 a process needs no agent and runs nothing, and another runs what it started", async () => {
  const storage = Layer.succeed(Storage, Effect.runSync(MemoryStorage.make()))
  await using api = await createReeve({ storage, concurrency: 0 })
  const { id } = await api.directives.create(job("a"))
  await api.directives.start(id)
  expect(await api.steps.list(id)).toMatchObject([{ status: "ready" }])
  await using _worker = await createReeve({ storage, agent })
  expect((await api.directives.wait(id)).status).toBe("completed")
})

test.each([
  [{}, "no agent"],
  [{ agent, concurrency: -1 }, "concurrency"],
  [{ agent, policy: { maxTurns: 0 } }, "policy.maxTurns"],
  [{ agent, defaults: { confidenceThresholdGreen: 0.1 } }, "defaults"],
  [{ agent, concurency: 2 }, "concurency is not a known field"]
])("bad options are refused, naming the fault (%#)", async (options, fault) => {
  await refused(createReeve({ storage: MemoryStorage.layer, ...options }), "InvalidInput", fault)
})

test("a JSON Schema offers null once for an optional field", () => {
  expect(jsonSchemaOf(Plan)).toHaveProperty("properties.name", { anyOf: [{ type: "string" }, { type: "null" }] })
})
