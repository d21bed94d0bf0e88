// One run from one seed: a storm of faults on several real engines, then calm, in which everything must settle.
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { checkDirective, factsOf } from "./invariants.ts"
import { People } from "./people.ts"
import { Server } from "./Server.ts"
import { World } from "./World.ts"

const stormMillis = 60_000
const calmMillis = 30 * 60_000

const trouble = Effect.fnUntraced(function* (world: World, servers: Array<Server>) {
  const { dice } = world
  while (world.isStormy) {
    const index = dice.between(0, servers.length - 1)
    const server = servers[index]!
    if (world.mishap("freeze", 0.2)) server.freeze(dice.between(1_000, 25_000))
    else if (world.mishap("clock jump", 0.2)) server.jumpClock(dice.between(-20_000, 20_000))
    else if (world.mishap("restart", 0.5)) {
      if (world.mishap("crash", 0.7)) server.crash()
      else server.close()
      // The first always has slots, so that there is one to finish the work.
      servers[index] = new Server(world, dice.between(index === 0 ? 1 : 0, 4))
    }
    yield* Effect.sleep(dice.between(500, 8_000))
  }
})

const story = Effect.fnUntraced(function* (world: World) {
  const { dice } = world
  const servers = Array.from({ length: dice.between(1, 3) }, () => new Server(world, dice.between(1, 4)))
  const people = new People(world, servers)
  const ids = Array.from({ length: dice.between(1, 3) }, (_, index) => `d${index}`)
  yield* Effect.forkChild(trouble(world, servers))
  yield* Effect.forkChild(
    Effect.delay(
      Effect.sync(() => (world.isStormy = false)),
      stormMillis
    )
  )
  const use = Effect.fnUntraced(function* (id: string) {
    yield* people.begin(id)
    world.fork(people.follow(id))
    const calls = []
    while (world.isStormy) {
      calls.push(yield* Effect.forkChild(Effect.ignore(people.meddle(id))))
      yield* Effect.sleep(dice.between(100, 6_000))
    }
    // Whatever was sent during the storm has its effect before the helping begins.
    yield* Effect.sleep("30 seconds")
    for (const call of calls) {
      const exit = call.pollUnsafe()
      world.expect(
        exit !== undefined && Exit.isSuccess(exit),
        () => `a call ${exit && Exit.isFailure(exit) ? Cause.pretty(exit.cause) : "hung"}`
      )
    }
    yield* people.seeThrough(id)
    const isTold = () =>
      factsOf(world, id).every((fact) => fact.type !== "notice_raised" || world.delivered.has(fact.noticeId))
    while (!isTold()) yield* Effect.sleep("10 seconds")
  })
  yield* Effect.forEach(ids, use, { concurrency: "unbounded", discard: true })
  yield* Effect.sleep("15 seconds")
})

export function simulate(seed: number) {
  const world = new World(seed)
  const { time } = world
  const end = time.now + stormMillis + calmMillis
  const fiber = world.fork(story(world))
  do time.flush()
  while (fiber.pollUnsafe() === undefined && time.fire(end))
  const exit = fiber.pollUnsafe()
  world.expect(exit !== undefined, () => "it did not settle")
  if (exit && Exit.isFailure(exit)) world.violations.push(Cause.pretty(exit.cause))
  for (const id of world.directiveIds) checkDirective(world, id)
  return world
}
