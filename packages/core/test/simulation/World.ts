// What one simulated run shares: the seeded dice, true time, the one storage, and the record of what was promised.
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { StorageService } from "../../src/index.ts"
import * as MemoryStorage from "../../src/testing/MemoryStorage.ts"
import { VirtualTime } from "../../src/testing/VirtualTime.ts"
import { Dice } from "../Dice.ts"

export const policy = {
  leaseSeconds: 10,
  pollSeconds: 2,
  parkAfterSeconds: 6,
  idleTimeoutSeconds: 40,
  reviewTimeoutSeconds: 20,
  maxReviews: 3
}

export class World {
  readonly dice: Dice
  readonly time = new VirtualTime(Date.UTC(2030, 0, 1))
  readonly storage: StorageService = Effect.runSync(MemoryStorage.make())
  readonly fork = Effect.runForkWith(this.time.context)
  /** While true, everything may go wrong. Afterwards nothing does, and all must settle. */
  isStormy = true
  /** How often a storage call fails in this run. */
  readonly faultRate: number
  readonly directiveIds: Array<string> = []
  /** Text that a command carried, by directive, and whether the command was acknowledged. */
  readonly promises: Array<{ directiveId: string; mark: string; acknowledged: boolean }> = []
  readonly delivered = new Set<string>()
  readonly executedRuns = new Set<string>()
  /** The sequence numbers that a stream's reader saw, by directive. */
  readonly streamed = new Map<string, Array<number>>()
  readonly violations: Array<string> = []
  /** How often each kind of fault and event happened, to show that the simulation reaches them. */
  readonly tally = new Map<string, number>()

  constructor(seed: number) {
    this.dice = new Dice(seed)
    this.faultRate = this.dice.pick([0, 0.02, 0.1])
  }

  count(what: string) {
    this.tally.set(what, (this.tally.get(what) ?? 0) + 1)
  }

  /** True now and then during the storm. */
  mishap(what: string, probability: number) {
    const happens = this.isStormy && this.dice.chance(probability)
    if (happens) this.count(what)
    return happens
  }

  expect(holds: boolean, what: () => string) {
    if (!holds) this.violations.push(what())
  }

  /** Runs an effect by true time, whichever process it is for. */
  truly<A, E>(effect: Effect.Effect<A, E>) {
    return Effect.provideService(effect, Clock.Clock, Context.get(this.time.context, Clock.Clock))
  }

  /** Looks into storage from outside, with no fault or delay. */
  peek<A, E>(look: (storage: StorageService) => Effect.Effect<A, E>) {
    return Effect.runSync(this.truly(look(this.storage)))
  }
}
