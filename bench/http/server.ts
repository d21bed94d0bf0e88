// The server under test, in a process of its own, with the means to fill it: server.ts DATABASE URL FOLDER
import { Effect, Scope } from "../../node_modules/effect/dist/index.js"
import { createReeve } from "../../packages/core/dist/promise/index.js"
import { apiKeys, newApiKey, ReeveServer } from "../../packages/http/dist/index.js"
import { range } from "../Engine.ts"
import { type Database, stepsOf, storageOn } from "../engines/reeve.ts"

const [database, url, folder] = process.argv.slice(2) as [Database, string, string]
const batch = 1000

const reeve = await createReeve({
  storage: storageOn(database, { url, folder }),
  concurrency: 64,
  // Every question is open and parked before a measurement begins, as it is when a person comes to answer.
  policy: { parkAfterSeconds: 0.05 },
  agent: async (run) => (await run.ask({ question: "Which?", choices: ["A", "B"], phaseguard: true })).response
})
const { directives, runs } = reeve

async function inBatches<A>(from: number, to: number, make: (index: number) => Promise<A>): Promise<Array<A>> {
  const made: Array<A> = []
  for (let start = from; start < to; start += batch) {
    made.push(...(await Promise.all(range(Math.min(batch, to - start)).map((index) => make(start + index)))))
  }
  return made
}

const controls = {
  /** Stores the drafts `draft-FROM` up to `draft-TO`, of three steps each. */
  async drafts(from: number, to: number): Promise<void> {
    await inBatches(from, to, async (index) => {
      await directives.create({ id: `draft-${index}`, goal: "Add rate limiting", steps: stepsOf([1, 1, 1]) })
    })
  },
  /** Starts directives that each wait on a question, and gives the ids of both. */
  waiting: (count: number): Promise<Array<{ id: string; questionId: string }>> =>
    inBatches(0, count, async () => {
      const { id } = await directives.create({ goal: "Choose", steps: [{ name: "choose" }] })
      await directives.start(id)
      const { waitingFor } = await directives.wait(id)
      while ((await runs.list(id))[0]?.status === "running") await new Promise((resume) => setTimeout(resume, 50))
      return { id, questionId: waitingFor[0]?.id ?? "" }
    }),
  async purge(ids: ReadonlyArray<string>): Promise<void> {
    await inBatches(0, ids.length, async (index) => {
      await directives.archive(ids[index] ?? "")
      await directives.purge(ids[index] ?? "")
    })
  },
  async heapBytes(): Promise<number> {
    globalThis.gc?.()
    return process.memoryUsage().heapUsed
  },
  async cpuMillis(): Promise<number> {
    const { user, system } = process.cpuUsage()
    return (user + system) / 1000
  }
}
export type Controls = typeof controls

const key = newApiKey()
const serving = Scope.provide(ReeveServer.serve({ authenticate: apiKeys([{ key }]) }), Scope.makeUnsafe())
process.send?.({ key, ...(await Effect.runPromiseWith(reeve.context)(serving)) })
process.on("message", async ([name, ...args]: [keyof Controls, ...Array<never>]) => {
  process.send?.({ result: await (controls[name] as (...args: Array<never>) => Promise<unknown>)(...args) })
})
process.on("disconnect", () => process.exit())
