/** On a worker: moves one run's two streams to and from its engine, until either side has gone. */
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { Exchange, Offer, Piece, ToEngine, ToWorker } from "./protocol.ts"
import { Inbox, Outbox, pieceCharacters } from "./streams.ts"
import { type Temporal, whileAway } from "./temporal.ts"

/** Each push is an execution in Temporal, so output gathers for this long between two. */
const gatherMillis = 100

export interface Link {
  readonly outbox: Outbox<ToEngine>
  /** Done when the engine no longer wants the run, or has not answered for too long. */
  readonly lost: Deferred.Deferred<void>
}

export const openLink = Effect.fnUntraced(function* (
  temporal: Temporal,
  { runId, engineQueue, timeoutMillis }: Offer,
  receive: (message: ToWorker) => void
): Effect.fn.Return<Link, never, Scope.Scope> {
  const outbox = new Outbox<ToEngine>()
  const inbox = new Inbox<ToWorker>()
  const lost = Deferred.makeUnsafe<void>()
  const beatMillis = timeoutMillis / 3

  /** Null when the link is lost. Only the first try asks the engine to hold, so that a later one is answered at once. */
  function exchange<A>(name: keyof Exchange, input: object, holdMillis: number): Effect.Effect<A | null> {
    const once = (hold: number): Effect.Effect<A, unknown> =>
      temporal.request<A>(engineQueue, name, { ...input, runId, holdMillis: hold }, timeoutMillis).pipe(
        Effect.timeout(2 * beatMillis),
        Effect.flatMap(Effect.fromNullishOr),
        Effect.map(({ reply }) => reply)
      )
    return once(holdMillis).pipe(
      Effect.catch(() => Effect.retry(once(0), whileAway)),
      Effect.timeout(beatMillis + timeoutMillis),
      Effect.orElseSucceed(() => null)
    )
  }

  const pulling = Effect.gen(function* () {
    for (;;) {
      const piece = yield* exchange<Piece>("pull", { offset: inbox.offset }, beatMillis)
      if (piece === null) return
      inbox.read(piece).forEach(receive)
    }
  })

  const pushing = Effect.gen(function* () {
    for (;;) {
      yield* outbox.filled
      const piece = outbox.next()
      if ((yield* exchange<true>("push", { piece }, 0)) === null) return
      outbox.arrived(piece.offset + piece.text.length)
      if (piece.text.length < pieceCharacters) yield* Effect.sleep(gatherMillis)
    }
  })

  yield* Effect.forkScoped(Effect.ensuring(Effect.raceFirst(pulling, pushing), Deferred.succeed(lost, undefined)))
  return { outbox, lost }
})
