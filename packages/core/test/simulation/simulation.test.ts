import { expect, it } from "vitest"
import { factsOf } from "./invariants.ts"
import { simulate } from "./simulate.ts"

const batches = [0, 100, 200, 300, 400]

it.each(batches)("keeps every promise through the storms of 100 seeds from %i", { timeout: 600_000 }, (first) => {
  const reached = new Set<string>()
  for (let seed = first; seed < first + 100; seed++) {
    const { violations, tally } = simulate(seed)
    expect(violations, `Seed ${seed}. Replay it with: npm run simulate -- ${seed} 1`).toEqual([])
    for (const what of tally.keys()) reached.add(what)
  }
  const faults = ["crash", "freeze", "clock jump", "failed call", "late call", "lost reply", "failed notice"]
  const events = ["question_timed_out", "review_retried", "step_superseded", "directive_paused", "step_rework"]
  expect([...reached]).toEqual(expect.arrayContaining([...faults, ...events]))
})

it("replays a seed exactly", () => {
  const journals = () => {
    const world = simulate(7)
    return world.directiveIds.map((id) => factsOf(world, id))
  }
  expect(journals()).toEqual(journals())
})
