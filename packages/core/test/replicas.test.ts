// Several engines on one storage, in virtual time.
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { describe, expect, it } from "vitest"
import { AgentRunner, Storage, StorageError, type StorageService } from "../src/index.ts"
import { clientOf } from "../src/promise/createReeve.ts"
import { type AgentFunction, functionAgent } from "../src/promise/index.ts"
import { incarnate } from "../src/testing/Incarnation.ts"
import { createHarness, hang, MemoryStorage, throughStorage } from "../src/testing/index.ts"
import { VirtualTime } from "../src/testing/VirtualTime.ts"

function cluster() {
  const time = new VirtualTime(Date.UTC(2030, 0, 1))
  const storage = Effect.runSync(MemoryStorage.make())
  const sleep = (millis: number) => Effect.runPromiseWith(time.context)(Effect.sleep(millis))
  async function join(concurrency: number, agent: AgentFunction, view: StorageService = storage) {
    const context = Context.add(time.context, AgentRunner, functionAgent(agent))
    const engine = await incarnate(view, context, { concurrency })
    return { ...clientOf(engine.services, context), engine }
  }
  return { time, storage, sleep, join }
}

const oneStep = { goal: "Work", steps: [{ name: "work" }] }
const away = new StorageError({ message: "The database is away.", retryable: true })

async function begin(server: Awaited<ReturnType<ReturnType<typeof cluster>["join"]>>, id: string, input = oneStep) {
  await server.directives.create({ id, ...input })
  await server.directives.start(id)
}

describe("replicas", () => {
  it("leaves live runs alone when a second server starts, and lets either serve a call", async () => {
    const { time, join } = cluster()
    const ran: Array<string> = []
    const ask =
      (name: string): AgentFunction =>
      async (run) => (ran.push(name), (await run.ask({ question: "Which?", phaseguard: true })).response)
    await begin(await join(2, ask("first")), "d")
    const second = await join(2, ask("second"))
    await time.advance("30 seconds")
    const [question] = await second.questions.list()
    await second.questions.answer(question!.questionId, { response: "This one" })
    await time.settle()
    expect((await second.steps.get("d", "work")).summary).toBe("This one")
    expect(ran).toEqual(["first"])
  })

  it("spreads waiting directives over the servers that have free slots", async () => {
    const { time, join, sleep } = cluster()
    const counts = { small: 0, large: 0 }
    const work = (name: keyof typeof counts) => () => (counts[name]++, sleep(60_000))
    const small = await join(2, work("small"))
    for (let index = 0; index < 16; index++) await begin(small, `d${index}`)
    await join(6, work("large"))
    await time.advance("140 seconds")
    expect((await small.directives.list({ status: "completed" })).total).toBe(16)
    expect(counts).toEqual({ small: 4, large: 12 })
  })

  it("takes over a dead server's work within its lease, and a closed server's at once", async () => {
    const { time, join } = cluster()
    const [killed, closed] = [await join(1, hang), await join(1, hang)]
    await begin(killed, "killed")
    await begin(closed, "closed")
    const heir = await join(4, (run) => (run.prompt.startsWith("## Context Recovery") ? "Recovered" : "Fresh"))
    await killed.engine.kill()
    await closed.engine.close()
    await time.advance("100 millis")
    expect((await heir.steps.get("closed", "work")).summary).toBe("Recovered")
    expect((await heir.steps.get("killed", "work")).status).toBe("running")
    await time.advance("10.5 seconds")
    expect((await heir.steps.get("killed", "work")).summary).toBe("Recovered")
  })

  it("reaps a run that was stopped after its server had died", async () => {
    const { time, storage, join } = cluster()
    const killed = await join(1, hang)
    await begin(killed, "d")
    const { runId } = await killed.steps.get("d", "work")
    await killed.engine.kill()
    await (await join(0, hang)).directives.stop("d")
    const reaped: Array<string> = []
    const runner = { ...functionAgent(hang), reap: (id: string) => Effect.sync(() => void reaped.push(id)) }
    await incarnate(storage, Context.add(time.context, AgentRunner, runner), {})
    await time.advance("11 seconds")
    expect(reaped).toEqual([runId])
  })

  it("has a server that was cut off past its lease end its agent and commit nothing stale", async () => {
    const { time, storage, join, sleep } = cluster()
    let isCutOff = false
    let signal: AbortSignal | undefined
    const view = throughStorage(storage, (call) => (isCutOff ? Effect.fail(away) : call))
    const frozen = await join(
      2,
      (run) => (run.step.name === "quick" ? sleep(15_000).then(() => "Stale") : ((signal = run.signal), hang(run))),
      view
    )
    await begin(frozen, "d", { goal: "Work", steps: [{ name: "quick" }, { name: "slow" }] })
    const heir = await join(2, () => sleep(30_000).then(() => "Fresh"))
    isCutOff = true
    await time.advance("20 seconds")
    isCutOff = false
    await time.advance("3 seconds")
    expect(signal?.aborted).toBe(true)
    await time.advance("30 seconds")
    expect((await heir.steps.list("d")).map(({ summary }) => summary)).toEqual(["Fresh", "Fresh"])
  })

  it("lets agents go on while the database is away for 30 seconds, and takes nothing over afterwards", async () => {
    const { time, storage, join, sleep } = cluster()
    let isAway = false
    let turns = 0
    const view = throughStorage(storage, (call) => (isAway ? Effect.fail(away) : call))
    const agent: AgentFunction = (run) => (turns++, sleep(run.directiveId === "short" ? 5_000 : 60_000))
    const [one, other] = [await join(1, agent, view), await join(1, agent, view)]
    await begin(one, "short")
    await begin(other, "long")
    isAway = true
    const refused = expect(one.directives.create({ goal: "Late" })).rejects.toMatchObject({
      _tag: "StorageError",
      retryable: true
    })
    await time.advance("30 seconds")
    await refused
    isAway = false
    await time.advance("40 seconds")
    expect((await one.directives.list({ status: "completed" })).total).toBe(2)
    expect(turns).toBe(2)
  })

  it("gives a slow server's command its turn on a directive that another commits to without pause", async () => {
    const { time, storage, join, sleep } = cluster()
    const busy = await join(1, () => sleep(1))
    const slow = await join(
      0,
      hang,
      throughStorage(storage, (call) => Effect.delay(call, 20))
    )
    await begin(busy, "d", {
      goal: "Work",
      steps: Array.from({ length: 2_000 }, (_, index) => ({ name: `s${index}` }))
    })
    const set = slow.memory.set("d", { key: "k", value: "v" })
    await time.advance("300 millis")
    await expect(Promise.race([set, Promise.resolve("starved")])).resolves.toEqual({ key: "k", value: "v" })
    expect((await busy.directives.get("d")).status).toBe("active")
  })
})

describe("one commit among others", () => {
  const over = (change: (inner: StorageService) => Partial<StorageService>) =>
    Layer.effect(
      Storage,
      Effect.map(MemoryStorage.make(), (inner) => ({ ...inner, ...change(inner) }))
    )

  it("takes effect once when its reply is lost", async () => {
    let count = 0
    const storage = over((inner) => ({
      commit: (commits) =>
        Effect.tap(inner.commit(commits), () => (count++ % 2 === 0 ? Effect.fail(away) : Effect.void))
    }))
    await using reeve = await createHarness({ storage })
    const running = reeve.run({ goal: "Work", steps: [{ name: "a" }, { name: "b", dependsOn: ["a"] }] })
    await reeve.advance("5 seconds")
    expect((await running).status).toBe("completed")
    expect(reeve.turns.map(({ step }) => step.name)).toEqual(["a", "b"])
  })

  it("fails only its own directive when storage refuses its data", async () => {
    const refusal = new StorageError({ message: "That cannot be stored.", retryable: false })
    const storage = over((inner) => ({
      commit: (commits) =>
        commits.some(({ events }) => events?.body.includes("poison")) ? Effect.fail(refusal) : inner.commit(commits)
    }))
    await using reeve = await createHarness({
      storage,
      agent: (run) => (run.directiveId === "bad-result" ? "poison" : "Done")
    })
    const created = await Promise.allSettled(["fine", "poison"].map((goal) => reeve.directives.create({ goal })))
    expect(created).toMatchObject([{ status: "fulfilled" }, { reason: { message: "That cannot be stored." } }])
    const [bad, good] = await Promise.all(["bad-result", "good"].map((id) => reeve.run({ id, ...oneStep })))
    expect(good?.status).toBe("completed")
    expect(bad?.waitingFor[0]?.message).toMatch(/Its result could not be recorded/)
  })

  it("shares a round trip with the commands that gathered meanwhile, and with the start of the next step", async () => {
    const groups: Array<Array<string>> = []
    const storage = over((inner) => ({
      commit: (commits) => (groups.push(commits.map(({ events }) => events?.body ?? "")), inner.commit(commits))
    }))
    await using reeve = await createHarness({ storage, concurrency: 50 })
    const steps = [{ name: "a" }, { name: "b", dependsOn: ["a"] }]
    await Promise.all(Array.from({ length: 50 }, () => reeve.run({ goal: "Work", steps })))
    expect(groups.slice(0, 4).map((group) => group.length)).toEqual([50, 50, 50, 50])
    expect(groups[2]?.[0]).toMatch(/step_passed.*run_started/)
  })

  it("keeps storage linear in the number of transitions, and loads from a snapshot", async () => {
    let [written, read] = [0, 0]
    const storage = over((inner) => ({
      commit: (commits) => {
        for (const { events, snapshot } of commits) written += (events?.body.length ?? 0) + (snapshot?.length ?? 0)
        return inner.commit(commits)
      },
      load: (id, options) =>
        Effect.tap(inner.load(id, options), (loaded) => Effect.sync(() => (read = loaded?.journal.length ?? 0)))
    }))
    await using reeve = await createHarness({ storage })
    const sizes = []
    for (const length of [400, 4_000]) {
      written = 0
      const steps = Array.from({ length }, (_, index) => ({
        name: `s${index}`,
        dependsOn: index ? [`s${index - 1}`] : []
      }))
      await reeve.run({ goal: "Work", steps })
      sizes.push(written / length)
    }
    expect(sizes[1]! / sizes[0]!).toBeLessThan(1.2)

    const { id } = await reeve.directives.create({ goal: "Remember" })
    for (let index = 0; index < 2_000; index++) await reeve.memory.set(id, { key: "k", value: String(index) })
    await reeve.restart()
    expect((await reeve.memory.get(id, "k")).value).toBe("1999")
    expect(read).toBeLessThan(110)
  })

  it("replays the journal when its snapshot is in another format", async () => {
    const storage = over((inner) => ({
      commit: (commits) =>
        inner.commit(commits.map((commit) => ({ ...commit, snapshot: commit.snapshot && '{"format":0}' })))
    }))
    await using reeve = await createHarness({ storage })
    const { id } = await reeve.directives.create({ goal: "Remember" })
    for (let index = 0; index < 1_200; index++) {
      await reeve.memory.set(id, { key: `k${index % 3}`, value: String(index) })
    }
    await reeve.restart()
    expect((await reeve.memory.list(id)).map(({ value }) => value)).toEqual(["1197", "1198", "1199"])
  })
})
