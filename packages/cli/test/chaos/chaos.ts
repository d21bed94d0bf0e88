// Real servers on a real Postgres, killed, frozen and restarted while people create directives, answer and follow streams.
import { setTimeout as sleep } from "node:timers/promises"
import type { Event } from "@reeve/core"
import type { PromiseClient } from "@reeve/http/client"
import { startCluster } from "../../../../scripts/postgres.ts"
import { Replicas } from "./Replicas.ts"

interface Plan {
  readonly directives: number
  readonly seconds: number
  readonly leaseSeconds: number
  readonly kills: number
  readonly cleanRestarts: number
  readonly freezes: number
  readonly databaseRestarts: number
}

const steps = [
  { name: "first" },
  { name: "ask", dependsOn: ["first"] },
  { name: "beside", dependsOn: ["first"] },
  { name: "join", dependsOn: ["ask", "beside"] }
]

const range = (length: number) => Array.from({ length }, (_, index) => index)
const isRefusal = (error: unknown) => (error as { _tag?: string })._tag === "Conflict"

/** Tries a call on one replica after another. A refusal is an answer too, and gives null. */
async function insist<A>(replicas: Replicas, call: (client: PromiseClient) => Promise<A>): Promise<A | null> {
  for (;;) {
    try {
      return await call(replicas.client(AbortSignal.timeout(3_000)))
    } catch (error) {
      if (isRefusal(error)) return null
      await sleep(100)
    }
  }
}

/** One person's directive: they follow its stream, moving between replicas, and answer what it asks. */
async function use(replicas: Replicas, id: string) {
  await insist(replicas, ({ directives }) => directives.create({ id, goal: "Survive", steps }))
  await insist(replicas, ({ directives }) => directives.start(id))
  const seen: Array<Event> = []
  const acts: Array<Promise<unknown>> = []
  const acknowledged: Array<string> = []
  let [tries, retriedByHand] = [0, 0]
  const answer = async (questionId: string) => {
    await sleep(Math.random() * 4_000)
    const question = await insist(replicas, ({ questions }) =>
      questions.answer(questionId, { response: `${id} try ${tries++}` })
    )
    if (question) acknowledged.push(question.response!)
  }
  await insist(replicas, async ({ events }) => {
    for await (const event of events.stream(id, { after: seen.at(-1)?.sequence ?? 0 })) {
      seen.push(event)
      if (event.eventType === "directive_completed") return
      if (event.eventType === "question_asked") acts.push(answer(event.eventData.questionId as string))
      // A step whose process dies five times in a row waits for a person.
      if (event.eventType !== "step_blocked" || event.eventData.kind !== "error") continue
      retriedByHand++
      acts.push(insist(replicas, (client) => client.steps.retry(id, event.stepId!)))
    }
    throw new Error("The stream was broken off.")
  })
  await Promise.all(acts)
  return { id, seen, acknowledged, retriedByHand }
}

function faultsOf({ id, seen, acknowledged }: Awaited<ReturnType<typeof use>>, journal: ReadonlyArray<Event>) {
  const ofType = (type: string) => journal.filter(({ eventType }) => eventType === type)
  const answers = ofType("question_answered").map(({ eventData }) => eventData.response)
  const passed = ofType("step_passed").map(({ stepId }) => stepId)
  const last = ofType("directive_completed")[0]?.sequence
  const checks = {
    "did not complete": last !== undefined,
    "lost an acknowledged answer": acknowledged.every((response) => answers.includes(response)),
    "was not answered exactly once": answers.length === 1,
    "did not give its agent the answer": ofType("run_ended").some(({ eventData }) => eventData.summary === answers[0]),
    "did not pass each step once": passed.length === steps.length && new Set(passed).size === steps.length,
    "streamed with a gap or a repeat": JSON.stringify(seen) === JSON.stringify(journal.slice(0, last))
  }
  return Object.entries(checks).flatMap(([fault, holds]) => (holds ? [] : `${id} ${fault}`))
}

/** From the moment that a run's process was harmed until another had declared the run dead and put its step in line. */
function takeoverSeconds(replicas: Replicas, journal: ReadonlyArray<Event>) {
  return journal.flatMap(({ eventType, eventData: { ending, runId }, createdAt }) => {
    if (eventType !== "run_ended" || ending !== "died") return []
    const started = journal.find((event) => event.eventType === "run_started" && event.eventData.runId === runId)!
    const harmedAt = replicas.harmedAt(runId as string, Date.parse(started.createdAt))
    return harmedAt === undefined || harmedAt > Date.parse(createdAt) ? [] : (Date.parse(createdAt) - harmedAt) / 1000
  })
}

export async function chaos(plan: Plan) {
  const cluster = await startCluster()
  const replicas = await Replicas.start(await cluster.createDatabase(), plan.leaseSeconds)
  /** Spreads that many acts over the run, each at a random moment of its share. */
  const spread = <A>(count: number, act: (index: number) => Promise<A>) =>
    Promise.all(
      range(count).map((index) => sleep(((index + Math.random()) / count) * plan.seconds * 1000).then(() => act(index)))
    )
  try {
    await insist(replicas, ({ directives }) => directives.list())
    let restarting = Promise.resolve()
    const [used] = await Promise.all([
      spread(plan.directives, (index) => use(replicas, `d${index}`)),
      spread(plan.kills, () => replicas.end("SIGKILL")),
      spread(plan.cleanRestarts, () => replicas.end("SIGTERM")),
      spread(plan.freezes, () => replicas.freeze(plan.leaseSeconds * 1.3)),
      spread(plan.databaseRestarts, () => (restarting = restarting.then(() => cluster.restart("immediate"))))
    ])
    const [faults, takeovers] = [[] as Array<string>, [] as Array<number>]
    let died = 0
    for (const one of used) {
      const journal = (await insist(replicas, ({ events }) => events.list(one.id, { after: 0, limit: 1_000 })))!
      faults.push(...faultsOf(one, journal))
      takeovers.push(...takeoverSeconds(replicas, journal))
      died += journal.filter(({ eventData }) => eventData.ending === "died").length
    }
    const sum = (count: (one: (typeof used)[number]) => number) => used.reduce((total, one) => total + count(one), 0)
    return {
      faults,
      died,
      takeovers: takeovers.sort((one, other) => one - other),
      acknowledged: sum((one) => one.acknowledged.length),
      events: sum((one) => one.seen.length),
      retriedByHand: sum((one) => one.retriedByHand)
    }
  } finally {
    replicas.stop()
    await cluster.close()
  }
}
