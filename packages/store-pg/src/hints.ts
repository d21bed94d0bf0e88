/**
 * Hints between processes, over `NOTIFY`. They are sent after the commit and apart from it: a transaction that notifies
 * holds a server-wide lock until it is on disk, which would make the commits of all processes queue.
 */
import * as PgConnection from "@effect/sql-pg/PgConnection"
import type { Hint } from "@reeve/core"
import { detached } from "@reeve/store-sql"
import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import * as Option from "effect/Option"
import * as PubSub from "effect/PubSub"
import * as Queue from "effect/Queue"
import * as Schedule from "effect/Schedule"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { isDirect } from "./pooler.ts"

/** Postgres refuses a payload of 8000 bytes or more. */
const payloadBytes = 7999
/** Hints that arise this soon after a notification share the next one. */
const gatherMillis = 20
/** The most hints that wait to be sent, and the most payloads that wait for one slow reader. */
const backlog = 10_000

const Payload = Schema.fromJsonString(
  Schema.Array(
    Schema.Union([
      Schema.Struct({
        type: Schema.Literal("commit"),
        directiveId: Schema.String,
        ownerId: Schema.String,
        version: Schema.Int,
        claimable: Schema.Boolean
      }),
      Schema.Struct({ type: Schema.Literal("output"), directiveId: Schema.String, runId: Schema.String })
    ])
  )
)
const decodePayload = Schema.decodeUnknownOption(Payload)

/** Each payload is `sender` followed by a JSON array. A hint too long for any payload is left to polling. */
function pack(sender: string, hints: Iterable<Hint>): Array<string> {
  const room = payloadBytes - sender.length - 1
  const payloads: Array<Array<string>> = []
  let free = 0
  for (const hint of hints) {
    const text = JSON.stringify(hint)
    const bytes = Buffer.byteLength(text) + 1
    if (bytes > room) continue
    if (bytes > free) {
      payloads.push([])
      free = room
    }
    payloads.at(-1)?.push(text)
    free -= bytes
  }
  return payloads.map((texts) => `${sender}[${texts.join(",")}]`)
}

/** Gives the function that queues a hint. What is still queued when the scope closes is sent then. */
export const makeSender = Effect.fnUntraced(function* (
  sender: string,
  notify: (payloads: ReadonlyArray<string>) => Effect.Effect<unknown, unknown>
): Effect.fn.Return<(hint: Hint) => void, never, Scope.Scope> {
  const unsent = new Map<string, Hint>()
  const waiting = yield* Latch.make()
  let sending: ReadonlyArray<string> = []
  const flush = Effect.suspend(() => {
    waiting.closeUnsafe()
    sending = [...sending, ...pack(sender, unsent.values())]
    unsent.clear()
    return sending.length === 0 ? Effect.void : Effect.ignore(notify(sending))
  }).pipe(Effect.map(() => (sending = [])))
  yield* Effect.addFinalizer(() => detached(Effect.timeoutOption(flush, "1 second")))
  yield* waiting.await.pipe(
    Effect.andThen(flush),
    Effect.andThen(Effect.sleep(gatherMillis)),
    Effect.forever,
    detached,
    Effect.forkScoped
  )
  return (hint) => {
    if (unsent.size >= backlog) return
    unsent.set(hint.type === "commit" ? hint.directiveId : `${hint.directiveId} ${hint.runId}`, hint)
    waiting.openUnsafe()
  }
})

/** Other senders' hints, from a connection of its own that is opened for the first reader and again when it drops. */
export const makeReceiver = Effect.fnUntraced(function* (
  sender: string,
  channel: string,
  config: PgConnection.Config
): Effect.fn.Return<Stream.Stream<Hint>, never, Scope.Scope> {
  const received = yield* PubSub.sliding<ReadonlyArray<Hint>>(backlog)
  const wanted = yield* Latch.make()
  const listen = Effect.gen(function* () {
    const connection = yield* PgConnection.make({ keepAlive: "10 seconds", ...config })
    if (!(yield* Effect.timeout(isDirect(connection), "10 seconds"))) return
    const notifications = yield* Effect.timeout(connection.listen(channel), "10 seconds")
    while (true) {
      const { payload } = yield* Queue.take(notifications)
      const hints = payload.startsWith(sender) ? Option.none() : decodePayload(payload.slice(sender.length))
      if (Option.isSome(hints)) yield* PubSub.publish(received, hints.value)
    }
  })
  yield* wanted.await.pipe(
    Effect.andThen(Effect.retry(Effect.scoped(listen), Schedule.jittered(Schedule.spaced("500 millis")))),
    detached,
    Effect.forkScoped
  )
  return Stream.unwrap(Effect.as(wanted.open, Stream.flattenIterable(Stream.fromPubSub(received))))
})
