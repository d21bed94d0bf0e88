/** The engine's end of its workers' streams: a task queue of its own, and a line for each run. */
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"
import type * as Scope from "effect/Scope"
import { randomUUID } from "node:crypto"
import type { TemporalError } from "../connection.ts"
import type { Exchange, Piece, ToEngine, ToWorker } from "./protocol.ts"
import { Inbox, Outbox } from "./streams.ts"
import type { Temporal } from "./temporal.ts"

/** Each running task holds one `pull` open, and sometimes a `push`. */
const exchangesAtOnce = 10_000

export interface Line {
  readonly outbox: Outbox<ToWorker>
  readonly messages: Queue.Queue<ToEngine>
  /** Done once a worker has asked for the task. Before that, closing the line is enough to keep it from starting. */
  readonly taken: Deferred.Deferred<void>
  /** Done once that worker has sent something. */
  readonly heard: Deferred.Deferred<void>
  /** From here on, the run's worker is told that it is no longer wanted. */
  readonly close: Effect.Effect<void>
}

interface OpenLine extends Line {
  readonly inbox: Inbox<ToEngine>
  readonly closed: Deferred.Deferred<void>
}

interface Switchboard {
  readonly queue: string
  /** The line closes with the scope. */
  open(runId: string): Effect.Effect<Line, never, Scope.Scope>
}

const pull = Effect.fnUntraced(function* (
  { outbox, taken, closed }: OpenLine,
  offset: number,
  holdMillis: number
): Effect.fn.Return<Piece | null> {
  yield* Deferred.succeed(taken, undefined)
  outbox.arrived(offset)
  yield* Effect.raceAll([outbox.filled, Deferred.await(closed), Effect.sleep(holdMillis)])
  return Deferred.isDoneUnsafe(closed) ? null : outbox.next()
})

export const makeSwitchboard = Effect.fnUntraced(function* (
  temporal: Temporal
): Effect.fn.Return<Switchboard, TemporalError, Scope.Scope> {
  const queue = `${temporal.taskQueue}.engine.${randomUUID()}`
  const lines = new Map<string, OpenLine>()
  const run = Effect.runPromiseWith(yield* Effect.context<never>())
  const activities: Exchange = {
    async pull({ runId, offset, holdMillis }) {
      const line = lines.get(runId)
      return line ? run(pull(line, offset, holdMillis)) : null
    },
    async push({ runId, piece }) {
      const line = lines.get(runId)
      if (line === undefined) return null
      Deferred.doneUnsafe(line.heard, Effect.void)
      Queue.offerAllUnsafe(line.messages, line.inbox.read(piece))
      return true
    }
  }
  yield* temporal.serve({ taskQueue: queue, activities, slots: exchangesAtOnce, closeMillis: 5_000 })

  const open = Effect.fnUntraced(function* (runId: string) {
    const line: OpenLine = {
      outbox: new Outbox(),
      inbox: new Inbox(),
      messages: yield* Queue.unbounded<ToEngine>(),
      taken: Deferred.makeUnsafe(),
      heard: Deferred.makeUnsafe(),
      closed: Deferred.makeUnsafe(),
      close: Effect.sync(() => {
        lines.delete(runId)
        Deferred.doneUnsafe(line.closed, Effect.void)
      })
    }
    yield* Effect.addFinalizer(() => line.close)
    lines.set(runId, line)
    return line
  })
  return { queue, open }
})
