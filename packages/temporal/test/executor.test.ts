import { createHash } from "node:crypto"
import { once } from "node:events"
import { setTimeout as sleep } from "node:timers/promises"
import { AgentRunner, NotFound, Verifier } from "@reeve/core"
import { functionAgent } from "@reeve/core/promise"
import { Client, Connection } from "@temporalio/client"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Layer from "effect/Layer"
import { afterAll, beforeAll, describe, it } from "vitest"
import { freePort } from "../../../scripts/postgres.ts"
import { hasTemporal, startTemporal } from "../../../scripts/temporal.ts"
import { TemporalWorker } from "../src/index.ts"
import { begin, checkTask, logOf, queueOn, recorder, turnsOf, until } from "./support.ts"

const passed = { status: "passed", exitCode: 0 }
const checking = (run) => ({ agent: () => "", verifier: Layer.succeed(Verifier, { run }) })

/** A worker whose check runs until it is interrupted, and then takes a moment to save. */
function hanging() {
  const seen = []
  const note = (text) => Effect.sync(() => seen.push(text))
  const options = checking(({ runId, output }) =>
    note(`${runId} started`).pipe(
      Effect.andThen(runId.startsWith("quick") ? Effect.succeed(passed) : Effect.never),
      Effect.onInterrupt(() => Effect.all([Effect.sleep(700), note(`${runId} saved`), output("Saved.")]))
    )
  )
  return { seen, options }
}

describe.runIf(hasTemporal("Temporal executor"))("on a Temporal server", () => {
  let server
  beforeAll(async () => void (server = await startTemporal()))
  afterAll(() => server.close())

  describe.concurrent("a turn", () => {
    it("has live output, a session, a cost, questions, memory and a token", async (test) => {
      const { expect } = test
      const queue = queueOn(server, test)
      const reeve = await queue.engine()
      const got = {}
      await queue.worker({
        name: "one",
        reportsCost: true,
        async agent({ log, saveSession, addCost, ask, tools }) {
          await saveSession("session-1")
          await addCost(0.25)
          await log("Thinking 😀")
          got.token = await tools.issueToken()
          got.first = await ask({ question: "Which?", phaseguard: true }, undefined)
          got.again = await tools.answerTo(got.first.questionId)
          await tools.setMemory({ key: "kept", value: "yes" })
          await tools.setMemory({ key: "dropped", value: "no" })
          await tools.deleteMemory("dropped")
          got.memory = await tools.listMemory()
          got.missing = await tools.getMemory("dropped").catch((error) => error)
          got.status = await tools.status()
          got.permission = await tools.requestPermission({ action: "deploy" }, { waitSeconds: 0.1 }).catch((e) => e)
          return "Done"
        }
      })
      const id = await begin(reeve)
      const [question] = await until(async () => {
        const open = await reeve.questions.list({ directiveId: id })
        expect(open).toHaveLength(1)
        return open
      })
      await until(async () =>
        expect((await logOf(reeve, id)).slice(-3)).toEqual(["Running on the worker one.", "Thinking 😀", "Which?"])
      )
      expect((await reeve.runs.authenticate(got.token)).run.directiveId).toBe(id)
      await reeve.questions.answer(question.questionId, { response: "That" })
      await until(async () => expect((await turnsOf(reeve, id))[0].endedAt).not.toBeNull())

      expect((await turnsOf(reeve, id))[0]).toMatchObject({ sessionId: "session-1", costUsd: 0.25 })
      expect(got).toMatchObject({
        first: { response: "That" },
        again: { response: "That" },
        memory: [{ key: "kept", value: "yes" }],
        status: { id },
        permission: { status: "pending" }
      })
      expect(got.missing).toBeInstanceOf(NotFound)
    })

    it("edits the plan, parks on a question, and resumes its session", async (test) => {
      const queue = queueOn(server, test)
      const reeve = await queue.engine({ policy: { parkAfterSeconds: 0.5 } })
      await queue.worker({
        async agent({ role, tools, ask, sessionId, saveSession }) {
          if (role === "planner") {
            const [, extra] = await tools.addSteps([{ name: "build" }, { name: "extra" }])
            return tools.removeStep(extra.id)
          }
          await saveSession("talk")
          return `${sessionId}: ${(await ask({ question: "Go on?", phaseguard: true })).response}`
        }
      })
      const id = await begin(reeve, { steps: undefined })
      await until(async () => test.expect((await turnsOf(reeve, id))[0]?.status).toBe("parked"))
      const [{ questionId }] = await reeve.questions.list({ directiveId: id })
      await reeve.questions.answer(questionId, { response: "Yes" })
      test.expect((await reeve.directives.wait(id)).status).toBe("completed")
      test.expect(await reeve.steps.list(id)).toMatchObject([{ name: "build", summary: "talk: Yes" }])
    })

    it("leaves none of its worker's secrets in Temporal", async (test) => {
      const queue = queueOn(server, test)
      const reeve = await queue.engine()
      const agent = functionAgent(async ({ log, tools, saveSession }) => {
        await log("the-agents-key and the-hosts-key")
        await saveSession("the-agents-key")
        await tools.setMemory({ key: "key", value: "the-agents-key" })
        return "Used the-agents-key"
      })
      const runner = Layer.succeed(AgentRunner, { ...agent, secrets: ["the-agents-key"] })
      await queue.worker({ agent: runner, secrets: ["the-hosts-key"] })
      await reeve.directives.wait(await begin(reeve))

      const connection = await Connection.connect({ address: server.address })
      test.onTestFinished(() => connection.close())
      await until(async () => {
        let stored = ""
        const query = `TaskQueue STARTS_WITH "${queue.where.taskQueue}"`
        for await (const { activityId } of new Client({ connection }).activity.list(query)) {
          const asked = { namespace: "default", activityId, includeInput: true }
          const { input } = await connection.workflowService.describeActivityExecution(asked)
          stored += Buffer.from(input.payloads[0].data).toString()
        }
        test.expect(stored).toContain("[masked] and [masked]")
        test.expect(stored).toContain("Used [masked]")
        test.expect(stored).not.toMatch(/the-\w+-key/)
      })
    })

    it("is refused before it spends, when it has a budget and its agent cannot report cost", async (test) => {
      const queue = queueOn(server, test)
      let calls = 0
      const [reeve] = await Promise.all([queue.engine(), queue.worker({ agent: () => calls++ })])
      const id = await begin(reeve, { maxTotalCostUsd: 1 })
      await reeve.directives.wait(id)
      test.expect((await reeve.steps.list(id))[0].blocked.reason).toContain("cannot report its cost")
      test.expect(calls).toBe(0)
    })

    it("goes to another worker when its own closes", async (test) => {
      const queue = queueOn(server, test)
      const reeve = await queue.engine()
      const first = await queue.worker({
        name: "first",
        agent: ({ log, signal }) => log("Busy").then(() => once(signal, "abort"))
      })
      const id = await begin(reeve)
      await until(async () => test.expect(await logOf(reeve, id)).toContain("Busy"))
      await first.close()
      await queue.worker({ agent: () => "Done" })
      await reeve.directives.wait(id)
      test
        .expect(await turnsOf(reeve, id))
        .toMatchObject([{ status: "died", error: "The worker first was stopped." }, { status: "finished" }])
    })
  })

  describe.concurrent("a task", () => {
    it("waits in the queue without being taken for silent or dead, and says why", async (test) => {
      const queue = queueOn(server, test)
      const reeve = await queue.engine({ policy: { idleTimeoutSeconds: 8 } }, { heartbeatTimeoutSeconds: 9 })
      const id = await begin(reeve, { steps: [{ name: "a" }, { name: "b" }] })
      const logs = async () => [...(await logOf(reeve, id, 0)), ...(await logOf(reeve, id, 1))].join("\n")
      await until(async () => test.expect(await logs()).toContain("No worker answers"))
      // With the five seconds before that line, this outlasts both timeouts and adds nothing to the log.
      await sleep(9_000)
      let isOpen = false
      await queue.worker({
        concurrency: 1,
        async agent({ log }) {
          while (!isOpen) await log("Working").then(() => sleep(500))
        }
      })
      await until(async () => test.expect(await logs()).toContain("Waiting for a free worker"))
      isOpen = true
      await reeve.directives.wait(id)
      test.expect(await turnsOf(reeve, id)).toMatchObject([{ status: "finished" }, { status: "finished" }])
    })

    it("has saved its work by the time that an interruption returns, and never starts if it was queued", async (test) => {
      const queue = queueOn(server, test)
      const { seen, options } = hanging()
      const [executor] = await Promise.all([queue.executor(), queue.worker({ ...options, concurrency: 1 })])
      const { lines, channel } = recorder()
      const running = Effect.runFork(executor.run(checkTask("running"), channel))
      await until(() => test.expect(seen).toEqual(["running started"]))
      const waiting = recorder()
      const queued = Effect.runFork(executor.run(checkTask("queued"), waiting.channel))
      await until(() => test.expect(waiting.lines).not.toEqual([]))
      await Effect.runPromise(Fiber.interrupt(queued))
      await Effect.runPromise(Fiber.interrupt(running))
      test.expect(lines.at(-1)).toBe("Saved.")
      await Effect.runPromise(executor.run(checkTask("quick"), channel))
      test.expect(seen).toEqual(["running started", "running saved", "quick started"])
    })

    it("is reaped by a new engine when its own was killed", async (test) => {
      const queue = queueOn(server, test)
      const { seen, options } = hanging()
      const [executor] = await Promise.all([queue.executor(), queue.worker(options)])
      const engine = await queue.process("engine-process.ts", { task: checkTask("left"), heartbeatTimeoutSeconds: 600 })
      await until(() => test.expect(seen).toEqual(["left started"]))
      await engine.kill()
      await Effect.runPromise(executor.reap("left"))
      test.expect(seen).toEqual(["left started", "left saved"])
      await Effect.runPromise(Effect.all([executor.reap("left"), executor.reap("unknown")]))
    })

    it("starts only once the run before it has ended", async (test) => {
      const queue = queueOn(server, test)
      const { seen, options } = hanging()
      const [old, executor] = await Promise.all([queue.executor(), queue.executor(), queue.worker(options)])
      const earlier = Effect.runPromise(old.run(checkTask("earlier"), recorder().channel))
      await until(() => test.expect(seen).toEqual(["earlier started"]))
      await Effect.runPromise(executor.run(checkTask("quick", null, "earlier"), recorder().channel))
      test.expect(seen).toEqual(["earlier started", "earlier saved", "quick started"])
      test.expect((await earlier).type).toBe("died")
    })

    it("is ended by its worker when its engine has gone", async (test) => {
      const queue = queueOn(server, test)
      const { seen, options } = hanging()
      await queue.worker(options)
      const engine = await queue.process("engine-process.ts", { task: checkTask("orphan"), heartbeatTimeoutSeconds: 6 })
      await until(() => test.expect(seen).toEqual(["orphan started"]))
      // Left to itself, the SDK would catch this signal.
      test.expect(await engine.kill("SIGTERM")).toEqual([null, "SIGTERM"])
      await until(() => test.expect(seen).toEqual(["orphan started", "orphan saved"]))
    })

    it("goes through the host's payload codec in both directions", async (test) => {
      const queue = queueOn(server, test)
      let seen = ""
      const flip = (payload) => ({ ...payload, data: payload.data.map((byte) => ~byte) })
      const encode = async (payloads) =>
        payloads.map((payload) => ((seen += Buffer.from(payload.data ?? [])), payload.data ? flip(payload) : payload))
      const decode = async (payloads) => payloads.map((payload) => (payload.data ? flip(payload) : payload))
      const dataConverter = { payloadCodecs: [{ encode, decode }] }
      const options = checking(({ output }) => Effect.as(output("going up"), passed))
      const [executor] = await Promise.all([
        queue.executor({ dataConverter }),
        queue.worker({ ...options, dataConverter })
      ])
      const result = await Effect.runPromise(executor.run(checkTask("coded", "going down"), recorder().channel))
      test.expect(result).toMatchObject({ results: [passed] })
      test.expect(seen).toMatch(/going down[^]*going up/)
    })

    it("reports a defect in its worker as an error", async (test) => {
      const queue = queueOn(server, test)
      const [executor] = await Promise.all([queue.executor(), queue.worker(checking(() => Effect.die("Broken")))])
      const result = await Effect.runPromise(executor.run(checkTask("broken"), recorder().channel))
      test.expect(result).toMatchObject({ type: "error", message: test.expect.stringContaining("Broken") })
    })
  })

  it(
    "carries a task larger than a payload, and 12 MiB of log no faster than the engine takes it",
    { timeout: 180_000 },
    async (test) => {
      const queue = queueOn(server, test)
      const summary = "語😀".repeat(700_000)
      const [sent, received] = [createHash("sha256"), createHash("sha256")]
      let [written, taken, lead] = [0, 0, 0]
      const run = Effect.fnUntraced(function* (check) {
        for (; written < 192; written++) {
          const line = String(written).padEnd(64 * 1024, "x")
          sent.update(line)
          lead = Math.max(lead, written - taken)
          yield* check.output(line)
        }
        return check.summary === summary ? passed : { status: "failed", exitCode: 1 }
      })
      const [executor] = await Promise.all([queue.executor(), queue.worker(checking(run))])
      const output = (kind, text) =>
        kind === "text"
          ? Effect.sleep(taken++ === 0 ? 2_000 : 0).pipe(Effect.map(() => received.update(text)))
          : Effect.void
      const channel = { report: { output, heartbeat: Effect.void } }
      const result = await Effect.runPromise(executor.run(checkTask("large", summary), channel))
      test.expect(result).toMatchObject({ results: [passed] })
      test.expect(received.digest("hex")).toBe(sent.digest("hex"))
      test.expect(lead).toBeLessThanOrEqual(16)
    }
  )

  it("names what is wrong with its options, address or namespace", async (test) => {
    const queue = queueOn(server, test)
    const refusal = (options) => test.expect(queue.worker({ agent: () => "", ...options })).rejects
    await refusal({ concurrency: 0 }).toMatchObject({
      _tag: "InvalidInput",
      message: test.expect.stringContaining("concurrency")
    })
    await refusal({ taskqueue: "x" }).toThrow("taskqueue is not a known field")
    await refusal({ namespace: "absent" }).toMatchObject({ _tag: "TemporalError", retryable: false })
    const address = `127.0.0.1:${await freePort()}`
    await refusal({ address }).toThrow(`Temporal at ${address}`)
    await test.expect(TemporalWorker.start(queue.where)).rejects.toThrow("agent is required")
    await test.expect(queue.executor({ heartbeatTimeoutSeconds: 1 })).rejects.toThrow("heartbeatTimeoutSeconds")
  })

  it("refuses a server without standalone activities", async (test) => {
    const plain = await startTemporal(["activity.enableStandalone=false"])
    test.onTestFinished(plain.close)
    await test.expect(queueOn(plain, test).executor()).rejects.toThrow("It has no standalone activities")
  })

  it("saves the work and reports a death when Temporal stays away", async (test) => {
    const queue = queueOn(server, test)
    const { seen, options } = hanging()
    const [executor] = await Promise.all([queue.executor({ heartbeatTimeoutSeconds: 3 }), queue.worker(options)])
    const result = Effect.runPromise(executor.run(checkTask("cut"), recorder().channel))
    await until(() => test.expect(seen).toEqual(["cut started"]))
    await server.kill()
    await until(() => test.expect(seen).toEqual(["cut started", "cut saved"])).finally(server.start)
    test.expect((await result).type).toBe("died")
  })

  it("loses nothing when Temporal is killed and comes back", async (test) => {
    const queue = queueOn(server, test)
    const reeve = await queue.engine({}, { heartbeatTimeoutSeconds: 30 })
    const written = []
    let isAway = false
    await queue.worker({
      async agent({ step, log, tools }) {
        if (step.name === "late") return "Queued meanwhile"
        while (!isAway) await log(`line ${written.push(0)}`).then(() => sleep(20))
        await log(`line ${written.push(0)}`)
        return (await tools.setMemory({ key: "key", value: "Set meanwhile" })).value
      }
    })
    const id = await begin(reeve)
    await until(async () => test.expect(await logOf(reeve, id)).toContain("line 5"))
    await server.kill()
    await reeve.steps.add(id, { name: "late" })
    isAway = true
    await until(async () =>
      test.expect(await logOf(reeve, id, 1)).toContain("Waiting for Temporal, which cannot be reached.")
    )
    await server.start()
    await reeve.directives.wait(id)
    test.expect(await turnsOf(reeve, id)).toMatchObject([{ status: "finished" }, { status: "finished" }])
    test
      .expect(await reeve.steps.list(id))
      .toMatchObject([{ summary: "Set meanwhile" }, { summary: "Queued meanwhile" }])
    const lines = (await logOf(reeve, id)).filter((line) => line.startsWith("line"))
    test.expect(lines).toEqual(written.map((_, index) => `line ${index + 1}`))
  })
})
