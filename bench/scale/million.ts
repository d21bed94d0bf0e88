// A million steps through one process.
import { stepsOf } from "../engines/reeve.ts"
import { figure, timed } from "../statistics.ts"
import { complete, heapMegabytes, inLanes, type Measure, openOn } from "./support.ts"

export const measure: Measure = async (target) => {
  await using reeve = await openOn(target)
  const steps = stepsOf([1, 4, 4, 1])
  const through = (total: number): Promise<void> => inLanes(total / steps.length, 500, () => complete(reeve, { steps }))
  await through(100_000)
  const warm = await heapMegabytes()
  const millis = await timed(() => through(900_000))
  return [
    ["Heap after 100,000 and 1,000,000 steps", `${figure(warm)} and ${figure(await heapMegabytes())} MB`],
    ["Steps a second over that run", figure(900_000_000 / millis)]
  ]
}
