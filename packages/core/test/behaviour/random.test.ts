/** Random commands against the machines. `FIRST_SEED=7 SEEDS=1` plays one seed again, and `SEEDS=50000` plays more. */
import { expect, test } from "vitest"
import * as tables from "../../src/machines/tables.ts"
import { play } from "./random/play.ts"

const first = Number(process.env.FIRST_SEED ?? 1)
const seeds = Number(process.env.SEEDS ?? 200)

test("random commands keep every invariant, and reach every transition", { timeout: 300_000 + seeds * 200 }, () => {
  const unreached = new Set<string>()
  for (const machine of Object.values<tables.Machine<string>>(tables)) {
    const next = machine.next.bind(machine)
    for (const [event, from] of machine.transitions) {
      for (const status of from) unreached.add(`${machine.name}: ${event} from ${status}`)
    }
    machine.next = (status, event) => {
      unreached.delete(`${machine.name}: ${event} from ${status}`)
      return next(status, event)
    }
  }
  for (let seed = first; seed < first + seeds; seed++) play(seed)
  if (process.env.SEEDS !== undefined) return
  // Which seed meets a rare transition shifts with any change to the machines, so play on until each has been met.
  for (let seed = first + seeds; unreached.size > 0 && seed < 5_000; seed++) play(seed)
  expect([...unreached]).toEqual([])
})
