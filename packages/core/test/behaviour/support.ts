/** What the behaviour tests share: a harness that closes with its test, and short ways to say common things. */
import type { Role, StepInput } from "@reeve/core"
import type { AgentFunction, AgentRun, Client } from "@reeve/core/promise"
import { createHarness, type Harness, type HarnessOptions, script, type Script } from "@reeve/core/testing"
import { expect, onTestFinished } from "vitest"

/** Every scripted agent has a session named for the run that opened it. */
export async function open(parts: Script = {}, options: HarnessOptions = {}) {
  const play = script(parts)
  const agent: AgentFunction = async (run) => {
    if (run.sessionId === null) await run.saveSession(`session of ${run.runId}`)
    return play(run)
  }
  const h = await createHarness({ agent: Object.assign(agent, { stepNames: play.stepNames }), ...options })
  onTestFinished(() => h.close())
  return h
}

/** Steps from lines such as `"join: left right"`. */
export const graph = (...lines: Array<string>): Array<StepInput> =>
  lines.map((line) => {
    const [name = "", after] = line.split(": ")
    return { name, dependsOn: after?.split(" ") ?? [] }
  })

export const plan = (...lines: Array<string>) => ({ steps: graph(...lines) })

/** A directive's input, with these steps. */
export const job = (...lines: Array<string>) => ({ goal: "Ship it", steps: graph(...lines) })

/** Creates and starts a directive, and lets it get as far as it can without time passing. */
export async function begin(h: Harness, input: Parameters<Harness["run"]>[0], client: Client = h) {
  const { id } = await client.directives.create(input)
  await client.directives.start(id)
  await h.settle()
  return id
}

export const statuses = async (h: Harness, id: string) =>
  Object.fromEntries(
    (await h.steps.list(id)).map(({ name, status, blocked }) => [name, blocked ? `blocked:${blocked.kind}` : status])
  )

/** Who was given each turn: a worker by its step's name, any other by its role. */
export const order = (h: Harness) => h.turns.map(({ role, step }) => (role === "worker" ? step.name : role))

export const turnsOf = (h: Harness, who: Role | (string & {})) =>
  h.turns.filter((_turn, index) => order(h)[index] === who)

export const lastPrompt = (h: Harness, who: string) => turnsOf(h, who).at(-1)?.prompt ?? ""

export function expectOneSession(h: Harness, who: string) {
  const [first, ...rest] = turnsOf(h, who)
  expect(new Set(rest.map(({ session }) => session?.id))).toEqual(new Set([`session of ${first?.runId}`]))
}

export const refused = (call: Promise<unknown>, _tag: string, message: string | RegExp = /./) =>
  expect(call).rejects.toMatchObject({
    _tag,
    message: typeof message === "string" ? expect.stringContaining(message) : expect.stringMatching(message)
  })

export function only<A>(items: ReadonlyArray<A>): A {
  expect(items).toHaveLength(1)
  return items[0]!
}

export const answer = async (h: Harness, directiveId: string, response: string | Array<string>) =>
  h.questions.answer(only(await h.questions.list({ directiveId })).questionId, { response })

export const approve = async (h: Harness, id: string) => h.approvals.approve(id, only(await h.approvals.list(id)).id)

export const deny = async (h: Harness, id: string, response: string) =>
  h.approvals.deny(id, only(await h.approvals.list(id)).id, { response })

/** A turn that waits until the test ends it with `finish`. */
export function held() {
  const waiting: Array<(result: unknown) => void> = []
  const runs: Array<AgentRun> = []
  const turn: AgentFunction = (run) => {
    runs.push(run)
    return new Promise((resolve) => waiting.push(resolve))
  }
  const finish = (result: unknown = "Done.") => waiting.splice(0).forEach((resolve) => resolve(result))
  return { turn, runs, finish }
}

export const asks =
  (input: Partial<Parameters<AgentRun["ask"]>[0]> = { phaseguard: true }) =>
  async (run: AgentRun) => {
    const { response, timedOut } = await run.ask({ question: "Which one?", ...input })
    return timedOut ? "Guessed." : `Chose ${response}.`
  }

export const spends =
  (usd: number, result: unknown = "Done."): AgentFunction =>
  async (run) => {
    await run.addCost(usd)
    return result
  }

export const decides = (decision: string, next_action = "Try the mirror.", task = 1) => ({
  decision,
  task,
  reason: "It is stuck.",
  next_action
})

export const supervised = { supervisor: { enabled: true } }
