// Time per step in one directive of 10,000 steps, against one of 1,000.
import { range } from "../Engine.ts"
import { stepsOf } from "../engines/reeve.ts"
import { figure, median, timed } from "../statistics.ts"
import { complete, type Finding, type Measure, openOn } from "./support.ts"

const shapes = { wide: (size: number) => [1, size - 2, 1], deep: (size: number) => Array<number>(size).fill(1) }

export const measure: Measure = async (target) => {
  await using reeve = await openOn(target)
  const findings: Array<Finding> = []
  for (const [shape, layersOf] of Object.entries(shapes)) {
    const perStep = async (size: number): Promise<number> => {
      const steps = stepsOf(layersOf(size))
      return (1000 * (await timed(() => complete(reeve, { steps })))) / size
    }
    for (const _ of range(3)) await perStep(1_000)
    const [small, large] = [[] as Array<number>, [] as Array<number>]
    for (const _ of range(5)) {
      small.push(await perStep(1_000))
      large.push(await perStep(10_000))
    }
    const ratio = (median(large) / median(small)).toFixed(2)
    findings.push([
      `Time per step, 10,000 ÷ 1,000 steps, ${shape}`,
      `${ratio}× (${figure(median(large))} and ${figure(median(small))} µs)`
    ])
  }
  return findings
}
