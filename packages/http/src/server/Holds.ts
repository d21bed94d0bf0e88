/** Counts the streams and long polls that each caller holds open, and ends them all when the server closes. */
import { Caller, LimitExceeded, type Reeve, type ReeveError, StorageError } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import * as Metric from "effect/Metric"
import type * as Scope from "effect/Scope"

/** A limit that, unlike the others, lifts by itself. */
export class TooManyOpen extends LimitExceeded {}

export class ShuttingDown extends StorageError {}

export const shuttingDown = (): ShuttingDown =>
  new ShuttingDown({ message: "The server is shutting down. Try again.", retryable: true })

const openNow = Metric.gauge("reeve_http_open", { description: "Streams and long polls that are open." })

export class Holds {
  readonly #most: number
  readonly #counts = new Map<string, number>()
  readonly #closing = Latch.makeUnsafe()

  constructor(most: number) {
    this.#most = most
  }

  /** Ends once the server begins to close. */
  readonly closing: Effect.Effect<void> = this.#closing.await

  readonly close: Effect.Effect<void> = Effect.asVoid(this.#closing.open)

  get isClosing(): boolean {
    return this.#closing.isOpen()
  }

  /** Takes a place until the scope closes. Each run has its own count, so that people's open pages never keep an agent from asking. */
  readonly take: Effect.Effect<void, TooManyOpen | ShuttingDown, Scope.Scope> = Caller.use(({ ownerId, run }) => {
    const holder = JSON.stringify([ownerId, run?.runId])
    const acquire = Effect.suspend((): Effect.Effect<void, TooManyOpen | ShuttingDown> => {
      if (this.isClosing) return Effect.fail(shuttingDown())
      if ((this.#counts.get(holder) ?? 0) < this.#most) return this.#count(holder, 1)
      const message = `The limit of ${this.#most} open streams and long polls has been reached. Close one first.`
      return Effect.fail(new TooManyOpen({ message }))
    })
    return Effect.acquireRelease(acquire, () => this.#count(holder, -1))
  })

  /** The same services, in which each call that waits for a person or an agent holds a place. */
  around(services: Reeve.Services): Reeve.Services {
    const { directives, questions } = services
    const untilClosing = Effect.andThen(this.closing, () => Effect.fail(shuttingDown()))
    const hold = <A>(wait: Effect.Effect<A, ReeveError>): Effect.Effect<A, ReeveError> =>
      Effect.scoped(Effect.andThen(this.take, Effect.raceFirst(wait, untilClosing)))
    return {
      ...services,
      directives: {
        ...directives,
        wait: (id, options) => hold(directives.wait(id, options)),
        cleanUp: (id) => hold(directives.cleanUp(id))
      },
      questions: {
        ...questions,
        get: (id, patience) => (patience?.waitSeconds ? hold(questions.get(id, patience)) : questions.get(id)),
        ask(id, question, options) {
          const asking = questions.ask(id, question, options)
          return options?.waitSeconds === 0 ? asking : hold(asking)
        }
      }
    }
  }

  #count(holder: string, change: number): Effect.Effect<void> {
    const count = (this.#counts.get(holder) ?? 0) + change
    if (count === 0) this.#counts.delete(holder)
    else this.#counts.set(holder, count)
    return Metric.modify(openNow, change)
  }
}
