/** Owners, the rights of a run's token, and masking. */
import type { Client } from "@reeve/core/promise"
import { hang, type Harness } from "@reeve/core/testing"
import { describe, expect, test } from "vitest"
import { fakeRepository } from "./fakeRepository.ts"
import { asks, begin, held, job, only, open, refused } from "./support.ts"

const first = (stream: AsyncIterable<unknown>) => stream[Symbol.asyncIterator]().next()

/** The calls that change a directive and that no agent may make. */
const ownersCalls = (client: Client, id: string): Array<() => Promise<unknown>> => [
  ...(["start", "pause", "stop", "resume", "advance", "archive", "purge", "replan", "cleanUp"] as const).map(
    (name) => () => client.directives[name](id)
  ),
  ...(["complete", "fail", "skip", "retry", "stop", "takeOver", "handBack"] as const).map(
    (name) => () => client.steps[name](id, "a")
  ),
  ...[{ maxTotalCostUsd: 99 }, { autonomyLevel: "full_auto" } as const, { setupCommand: "x" }, { goal: "x" }].map(
    (update) => () => client.directives.update(id, { ...update, prUrl: "https://example.com/2" })
  ),
  () => client.approvals.approve(id, "any"),
  () => client.approvals.deny(id, "any"),
  () => client.questions.answer(`any.${id}`, { response: "x" }),
  () => client.verifiers.add(id, { command: "x" }),
  () => client.verifiers.update(id, "any", { enabled: false }),
  () => client.verifiers.remove(id, "any"),
  () => client.verifiers.autoDetect(id),
  () => client.supervisor.review(id)
]

const edits = (client: Client, id: string) => [
  () => client.steps.add(id, { name: "x" }),
  () => client.steps.update(id, "a", { taskPlan: "x" }),
  () => client.steps.remove(id, "a")
]

test("another owner's directive does not exist, in any call or stream", async () => {
  const h = await open({ worker: asks() })
  const { id } = await h.run(job("a"))
  const { questionId, runId } = only(await h.questions.list())
  const other = h.as("other")
  const calls = [
    ...ownersCalls(other, id),
    ...edits(other, id),
    ...(["get", "wait", "chain", "graph"] as const).map((name) => () => other.directives[name](id)),
    ...(["steps", "approvals", "verifiers", "memory", "runs", "events"] as const).map(
      (name) => () => other[name].list(id)
    ),
    () => other.steps.diff(id, "a"),
    () => other.steps.evaluations(id),
    () => other.questions.list({ directiveId: id }),
    () => other.questions.get(questionId),
    () => other.questions.answer(questionId, { response: "x" }),
    () => other.memory.set(id, { key: "k", value: "v" }),
    () => other.supervisor.reviews(id),
    () => other.runs.output(id, runId!),
    () => other.runs.progress(id),
    () => first(other.runs.streamOutput(id, runId!)),
    () => first(other.events.stream(id, { after: 0 }))
  ]
  for (const call of calls) await refused(call(), "NotFound")
  const lists = [
    (await other.directives.list()).directives,
    await other.directives.inbox(),
    await other.questions.list()
  ]
  expect(lists).toEqual([[], [], []])
  await refused(other.directives.create({ id, goal: "Mine now" }), "Conflict")
})

describe("a run's token", () => {
  async function asRun(h: Harness, { runs }: ReturnType<typeof held>) {
    const token = await runs.at(-1)!.tools.issueToken()
    return { token, agent: h.as(await h.runs.authenticate(token)) }
  }

  test("a worker's reads its directive, asks and uses memory, and nothing more", async () => {
    const worker = held()
    const h = await open({ worker: worker.turn })
    const sibling = await h.directives.create({ goal: "g" })
    const id = await begin(h, job("a"))
    const { agent } = await asRun(h, worker)
    expect((await agent.directives.get(id)).goal).toBe("Ship it")
    await agent.memory.set(id, { key: "k", value: "v" })
    await agent.questions.ask(id, { question: "Which?", nonBlocking: true })
    const elsewhere = [
      () => agent.directives.update(id, { prUrl: "https://example.com/1" }),
      () => agent.directives.create({ goal: "g" }),
      () => agent.directives.list(),
      () => agent.directives.inbox(),
      () => agent.questions.list(),
      () => agent.supervisor.update({ enabled: true }),
      () => first(agent.events.streamAll())
    ]
    for (const call of [...ownersCalls(agent, id), ...edits(agent, id), ...elsewhere]) {
      await refused(call(), "Forbidden")
    }
    await refused(agent.directives.get(sibling.id), "NotFound")
    await refused(h.questions.ask(id, { question: "From a person?" }), "Forbidden")
  })

  test("is never shown a verifier's variables, which the owner is", async () => {
    const worker = held()
    const h = await open({ worker: worker.turn })
    const id = await begin(h, {
      ...job("a"),
      verifiers: [{ command: "test", environment: { NPM_TOKEN: "first-value" } }]
    })
    await h.verifiers.update(id, only(await h.verifiers.list(id)).id, { environment: { NPM_TOKEN: "second-value" } })
    const seenBy = async (client: Client) => {
      const streamed = []
      for await (const event of client.events.stream(id, { after: 0 })) {
        if (streamed.push(event) > 0 && event.eventType === "verifier_updated") break
      }
      const replies = [client.verifiers.list(id), client.events.list(id), client.directives.get(id)]
      return [...(await Promise.all(replies)), streamed].map((reply) => JSON.stringify(reply))
    }
    for (const text of await seenBy(h)) expect(text).toContain('"NPM_TOKEN":"second-value"')
    for (const text of await seenBy((await asRun(h, worker)).agent)) {
      expect(text).toContain('"NPM_TOKEN":"[masked]"')
      expect(text).not.toContain("-value")
    }
  })

  test("a planner's edits its draft, and not the steps that carry over", async () => {
    const planner = held()
    const h = await open({ planner: planner.turn, worker: hang })
    const id = await begin(h, job("a"))
    await h.steps.stop(id, "a")
    await h.directives.replan(id)
    await h.settle()
    const { agent } = await asRun(h, planner)
    await agent.steps.add(id, { name: "b" })
    expect(await agent.directives.chain(id)).toMatchObject({
      chain: { generation: 2 },
      steps: [{ name: "a" }, { name: "b" }]
    })
    expect((await planner.runs.at(-1)!.tools.status()).steps).toMatchObject([{ name: "a" }, { name: "b" }])
    expect(await h.steps.list(id)).toMatchObject([{ name: "a" }])
    expect((await agent.steps.update(id, "b", { dependsOn: ["a"] })).dependsOn).toHaveLength(1)
    for (const call of [...ownersCalls(agent, id), ...edits(agent, id).slice(1)]) await refused(call(), "Forbidden")
  })

  test("completion's can set prUrl", async () => {
    const [completion, repo] = [held(), fakeRepository({ old: "breaks test" })]
    const h = await open({ steps: { completion: completion.turn } }, repo.ports)
    const id = await begin(h, { ...job("a"), localPath: "/repo", verifiers: [{ command: "test" }] })
    const { agent } = await asRun(h, completion)
    expect((await agent.directives.update(id, { prUrl: "https://example.com/1" })).prUrl).toBe("https://example.com/1")
    for (const call of ownersCalls(agent, id)) await refused(call(), "Forbidden")
  })

  test("a judge's cannot ask or write", async () => {
    const judge = held()
    const h = await open({ judge: judge.turn })
    await begin(h, { ...job("a"), verifiers: [{ verifierType: "llm" }] })
    await refused(only(judge.runs).ask({ question: "Which?" }), "Forbidden")
    await refused(only(judge.runs).tools.setMemory({ key: "k", value: "v" }), "Forbidden")
  })

  test("it ends with its run, is new on a resume, and is never shown", async () => {
    const worker = held()
    const h = await open({ worker: worker.turn })
    const id = await begin(h, job("a"))
    const { token, agent } = await asRun(h, worker)
    const run = only(worker.runs)
    await run.log(`My token is ${token}`)
    await agent.memory.set(id, { key: "token", value: token })
    await refused(h.runs.authenticate(`${token.slice(0, -1)}x`), "Unauthorized")
    await h.restart()
    await refused(h.runs.authenticate(token), "Unauthorized")
    await refused(agent.directives.get(id), "Unauthorized")
    expect((await asRun(h, worker)).token).not.toBe(token)
    const shown = [
      await h.events.list(id, { limit: 1000 }),
      await h.runs.output(id, run.runId),
      await h.memory.list(id)
    ]
    expect(JSON.stringify(shown)).toContain("My token is [masked]")
    expect(JSON.stringify(shown)).not.toContain(token.slice(-64))
  })
})

test("a known secret is masked in logs, events, replies, errors and notices", async () => {
  const secret = "sk-very-secret-1234"
  const worker = held()
  const h = await open({ worker: worker.turn }, { secrets: [secret] })
  const id = await begin(h, { ...job("a"), goal: `Use ${secret}` })
  const { runId, log, tools } = only(worker.runs)
  await log(`key=${secret}`)
  const permission = tools.requestPermission({ action: `curl -u ${secret}` })
  await h.settle()
  await h.approvals.approve(id, only(await h.approvals.list(id)).id, { response: `Yes, with ${secret}` })
  const shown: Array<unknown> = [await permission]
  worker.finish(`It was ${secret}`)
  shown.push(
    await h.wait(id),
    await h.directives.get(id),
    await h.directives.list(),
    await h.runs.output(id, runId),
    await h.runs.progress(id),
    await h.events.list(id, { limit: 1000 }),
    await first(h.events.stream(id, { after: 0 })),
    await h.steps.get(id, secret).catch(({ message, stack }: Error) => [message, stack]),
    h.notices
  )
  for (const text of shown.map((value) => JSON.stringify(value))) {
    expect(text).toContain("[masked]")
    expect(text).not.toContain(secret)
  }
  await refused(h.steps.get(id, secret), "NotFound")
})
