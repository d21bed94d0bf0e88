import { expect, it } from "vitest"
import { hasCluster } from "../../../../scripts/postgres.ts"
import { chaos } from "./chaos.ts"

it.runIf(hasCluster("chaos"))(
  "loses nothing when replicas are killed, frozen and restarted, and Postgres crashes",
  { timeout: 180_000 },
  async () => {
    const plan = {
      directives: 60,
      seconds: 15,
      leaseSeconds: 2,
      kills: 4,
      cleanRestarts: 3,
      freezes: 1,
      databaseRestarts: 1
    }
    const { faults, died, acknowledged } = await chaos(plan)
    expect(faults).toEqual([])
    expect(died).toBeGreaterThan(0)
    expect(acknowledged).toBeGreaterThan(0)
  }
)
