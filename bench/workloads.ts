// The four workloads that every engine runs. Each step returns 200 bytes, and each must be seen to run exactly once.
import { randomBytes } from "node:crypto"
import { setTimeout as sleep } from "node:timers/promises"
import { type Engine, range, type Setup } from "./Engine.ts"
import { median, timed } from "./statistics.ts"

export type Open = (setup: Omit<Setup, "url" | "folder">) => Promise<Engine>

export interface Workload {
  readonly about: string
  readonly unit: "steps/s" | "ms"
  measure(open: Open): Promise<number>
}

/** Opens an engine, and warms up its connections, tables and lazy imports with ten questions. */
async function ready(open: Open, layers: ReadonlyArray<number>) {
  const counts = new Map<string, number>()
  const waiters = new Map<string, (at: number) => void>()
  const mark = (key: string): void => {
    waiters.get(key)?.(performance.now())
    waiters.delete(key)
  }
  const when = (key: string): Promise<number> => new Promise((resolve) => waiters.set(key, resolve))
  const engine = await open({
    layers,
    resumed: (id) => mark(`${id}/resumed`),
    async step(id, name) {
      const key = `${id}/${name}`
      if (!id.startsWith("warm")) counts.set(key, (counts.get(key) ?? 0) + 1)
      mark(key)
      return randomBytes(100).toString("hex")
    }
  })
  async function answer(id: string): Promise<number> {
    const [resumed, after, start] = [when(`${id}/resumed`), when(`${id}/after`), performance.now()]
    await Promise.all([engine.answer(id), after])
    return (await resumed) - start
  }
  for (const index of range(10)) {
    await engine.ask(`warm${index}`)
    await sleep(20)
    await answer(`warm${index}`)
  }
  function expectSteps(expected: number): void {
    const once = [...counts.values()].filter((count) => count === 1).length
    if (once !== expected || counts.size !== expected) throw new Error(`${once} of ${expected} steps ran exactly once.`)
  }
  return { engine, answer, expectSteps }
}

async function millisPerStep(open: Open, layers: ReadonlyArray<number>, runs: number): Promise<number> {
  const { engine, expectSteps } = await ready(open, layers)
  const millis = await timed(() => Promise.all(range(runs).map((index) => engine.run(`r${index}`))))
  const steps = runs * layers.reduce((sum, width) => sum + width)
  expectSteps(steps)
  return millis / steps
}

export const workloads = {
  fleet: {
    about: "500 graphs of 10 steps at once",
    unit: "steps/s",
    measure: async (open) => 1000 / (await millisPerStep(open, [1, 4, 4, 1], 500))
  },
  fanout: {
    about: "1 step, then 1,000, then 1",
    unit: "steps/s",
    measure: async (open) => 1000 / (await millisPerStep(open, [1, 1000, 1], 1))
  },
  chain: {
    about: "200 steps in a row, per step",
    unit: "ms",
    measure: (open) => millisPerStep(open, Array<number>(200).fill(1), 1)
  },
  resume: {
    about: "from an answer to running again, median of 100",
    unit: "ms",
    async measure(open) {
      const { engine, answer, expectSteps } = await ready(open, [1])
      const ids = range(100).map((index) => `r${index}`)
      for (const id of ids) await engine.ask(id)
      await sleep(500)
      const samples: Array<number> = []
      for (const id of ids) {
        samples.push(await answer(id))
        await sleep(20)
      }
      expectSteps(2 * ids.length)
      return median(samples)
    }
  }
} satisfies Record<string, Workload>

export type WorkloadName = keyof typeof workloads
