// One simulated process: the real engine, behind a network that fails, with a clock that jumps and a body that freezes.
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Latch from "effect/Latch"
import * as Random from "effect/Random"
import * as References from "effect/References"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { AgentRunner, Notifier, Storage, StorageError, type StorageService, Verifier } from "../../src/index.ts"
import { open } from "../../src/services/open.ts"
import { throughStorage } from "../../src/testing/Incarnation.ts"
import { randomPorts } from "./agents.ts"
import { policy, type World } from "./World.ts"

export class Server {
  readonly #world: World
  readonly #scope = Scope.makeUnsafe()
  readonly #awake = Latch.makeUnsafe(true)
  #skew = 0
  /** Opens when the process is gone, which breaks the connections of those who were calling it. */
  readonly gone = Latch.makeUnsafe()
  opened: Effect.Success<ReturnType<typeof open>> | null = null
  readonly context: Context.Context<never>

  constructor(world: World, concurrency: number) {
    this.#world = world
    const { runner, verifier, notifier } = randomPorts(world, concurrency)
    const storage = this.#storage()
    this.context = world.time.context.pipe(
      Context.add(Clock.Clock, this.#clock()),
      Context.add(AgentRunner, runner),
      Context.add(Verifier, verifier),
      Context.add(Notifier, notifier),
      Context.add(References.MinimumLogLevel, "Error")
    )
    const opening = Effect.eventually(open({ concurrency, policy, supervisor: { enabled: true } })).pipe(
      Random.withSeed(world.dice.between(0, 2 ** 30)),
      Scope.provide(this.#scope),
      Effect.map((opened) => (this.opened = opened))
    )
    Effect.runForkWith(this.context)(Effect.provideService(opening, Storage, storage))
  }

  get isDead() {
    return this.gone.isOpen()
  }

  #clock(): Clock.Clock {
    const trueClock = Context.get(this.#world.time.context, Clock.Clock)
    const now = () => this.#world.time.now + this.#skew
    return {
      currentTimeNanosUnsafe: () => trueClock.currentTimeNanosUnsafe(),
      currentTimeNanos: trueClock.currentTimeNanos,
      monotonicTimeNanosUnsafe: () => trueClock.monotonicTimeNanosUnsafe(),
      monotonicTimeNanos: trueClock.monotonicTimeNanos,
      currentTimeMillisUnsafe: now,
      currentTimeMillis: Effect.sync(now),
      sleep: (duration) => Effect.andThen(trueClock.sleep(duration), this.#awake.await)
    }
  }

  #storage(): StorageService {
    const world = this.#world
    const { dice, faultRate } = world
    const failure = Effect.fail(new StorageError({ message: "The connection dropped.", retryable: true }))
    const hop = Effect.suspend(() => Effect.sleep(dice.chance(0.9) ? dice.between(1, 5) : dice.between(5, 400))).pipe(
      Effect.andThen(Effect.suspend(() => (this.isDead ? Effect.never : Effect.void)))
    )
    const storage = throughStorage(world.storage, (call) =>
      Effect.gen(function* () {
        yield* hop
        if (world.mishap("failed call", faultRate)) return yield* failure
        if (world.mishap("late call", faultRate / 2)) {
          // The caller hears of a failure, but the call is still on its way.
          world.fork(Effect.ignore(Effect.delay(call, dice.between(1, 3_000))))
          return yield* failure
        }
        const result = yield* world.truly(call)
        yield* hop
        return world.mishap("lost reply", faultRate) ? yield* failure : result
      })
    )
    const lossRate = dice.pick([0, 0.3, 1])
    const heard = () => !this.isDead && this.#awake.isOpen() && !dice.chance(lossRate)
    return { ...storage, hints: Stream.filter(storage.hints, heard) }
  }

  /** As `kill -9`: its lease is left to run out. */
  crash() {
    this.gone.openUnsafe()
    this.opened?.engine.halt()
    this.#awake.openUnsafe()
    void this.close()
  }

  close() {
    if (this.opened === null) this.gone.openUnsafe()
    return Effect.runForkWith(this.context)(Effect.andThen(Scope.close(this.#scope, Exit.void), this.gone.open))
  }

  freeze(millis: number) {
    this.#awake.closeUnsafe()
    this.#world.fork(Effect.delay(this.#awake.open, millis))
  }

  jumpClock(skewMillis: number) {
    this.#skew = skewMillis
  }
}
