/** A clock that moves only when told to, and a scheduler that can say when nothing is left to do. */
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Scheduler from "effect/Scheduler"
import { PriorityQueue } from "../machines/state/PriorityQueue.ts"

const { setImmediate } = new Scheduler.MixedScheduler()

const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve))

export class VirtualTime {
  now: number
  /** Provide this to whatever should live in this time. */
  readonly context: Context.Context<never>
  readonly #sleepers = new PriorityQueue<() => void>()
  readonly #tasks = new Set<() => void>()
  #isPumping = false

  constructor(startAt: number) {
    this.now = startAt
    const millis = (): number => this.now
    const nanos = (): bigint => BigInt(Math.floor(this.now)) * 1_000_000n
    const clock: Clock.Clock = {
      currentTimeMillisUnsafe: millis,
      currentTimeMillis: Effect.sync(millis),
      currentTimeNanosUnsafe: nanos,
      currentTimeNanos: Effect.sync(nanos),
      monotonicTimeNanosUnsafe: nanos,
      monotonicTimeNanos: Effect.sync(nanos),
      sleep: (duration) => this.#sleep(Duration.toMillis(duration))
    }
    const scheduler = new Scheduler.MixedScheduler("async", (task) => this.#schedule(task))
    this.context = Context.add(Context.make(Clock.Clock, clock), Scheduler.Scheduler, scheduler)
  }

  #sleep(millis: number): Effect.Effect<void> {
    if (millis <= 0) return Effect.yieldNow
    return Effect.callback((resume) => {
      const wake = (): void => resume(Effect.void)
      if (Number.isFinite(millis)) this.#sleepers.set(wake, this.now + millis)
      return Effect.sync(() => this.#sleepers.set(wake, null))
    })
  }

  #schedule(task: () => void): () => void {
    this.#tasks.add(task)
    if (!this.#isPumping) {
      this.#isPumping = true
      setImmediate(() => {
        this.#isPumping = false
        for (const due of Array.from(this.#tasks)) if (this.#tasks.delete(due)) due()
      })
    }
    return () => this.#tasks.delete(task)
  }

  /** Runs every scheduled task here and now, which is all there is to do when nothing waits on a promise. */
  flush(): void {
    for (const task of this.#tasks) if (this.#tasks.delete(task)) task()
  }

  /** Lets all work run that waits for neither time nor the world outside. */
  async settle(): Promise<void> {
    do await nextTurn()
    while (this.#tasks.size > 0)
  }

  /** Moves to the next timer that is due by `limit` and fires it. False when there is none. */
  fire(limit = Infinity): boolean {
    const next = this.#sleepers.peek()
    if (next === undefined || next.priority > limit) return false
    this.now = Math.max(this.now, next.priority)
    this.#sleepers.set(next.item, null)
    next.item()
    return true
  }

  async advance(duration: Duration.Input): Promise<void> {
    const end = this.now + Duration.toMillis(duration)
    await this.settle()
    while (this.fire(end)) await this.settle()
    this.now = Math.max(this.now, end)
  }
}
