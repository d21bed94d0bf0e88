// Runs a range of seeds: npm run simulate -- FIRST COUNT. With a count of 1 it also prints the journals.
import { factsOf } from "./invariants.ts"
import { simulate } from "./simulate.ts"

const [first = 0, count = 1_000] = process.argv.slice(2).map(Number)
const tally = new Map<string, number>()
let failed = 0
for (let seed = first; seed < first + count; seed++) {
  const world = simulate(seed)
  for (const [what, times] of world.tally) tally.set(what, (tally.get(what) ?? 0) + times)
  if (count === 1) {
    for (const id of world.directiveIds) for (const fact of factsOf(world, id)) console.log(id, JSON.stringify(fact))
  }
  if (world.violations.length > 0) console.log(`Seed ${seed}: ${world.violations.slice(0, 3).join("; ")}`)
  failed += Number(world.violations.length > 0)
  // Lets go of what the finished world left waiting on the event loop.
  await new Promise((resolve) => setImmediate(resolve))
}
console.log([...tally].map(([what, times]) => `${what} ${times}`).join(", "))
console.log(`${count - failed} passed, ${failed} failed`)
process.exitCode = failed > 0 ? 1 : 0
