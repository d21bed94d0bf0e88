// A random graph of steps that take uneven time, against the longest path through it.
import { setTimeout as sleep } from "node:timers/promises"
import { timed } from "../statistics.ts"
import { complete, type Measure, openOn, randomFrom, randomGraph } from "./support.ts"

export const measure: Measure = async (target) => {
  const random = randomFrom(20_270_102)
  const steps = randomGraph(200, random)
  const millis = new Map(steps.map(({ name }) => [name, 20 + Math.floor(random() * 480)]))
  const ends = new Map<string, number>()
  for (const { name, dependsOn } of steps) {
    ends.set(name, (millis.get(name) ?? 0) + Math.max(0, ...dependsOn.map((other) => ends.get(other) ?? 0)))
  }
  const critical = Math.max(...ends.values())
  await using reeve = await openOn(target, { agent: ({ step }) => sleep(millis.get(step.name), "Done.") })
  const taken = await timed(() => complete(reeve, { steps }))
  return [
    [
      "200 steps of 20 to 500 ms: over the critical path",
      `${((100 * (taken - critical)) / critical).toFixed(1)}% of ${(critical / 1000).toFixed(1)} s`
    ]
  ]
}
