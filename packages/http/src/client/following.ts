/** Streams and waits that outlast a lost connection. Until the server has been reached once, they fail as any call does. */
import type { ReeveError } from "@reeve/core"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Sse from "effect/encoding/Sse"
import * as Schedule from "effect/Schedule"
import * as Stream from "effect/Stream"
import type { Entry, StreamName } from "../api/endpoints.ts"
import { errorOfReply } from "../api/errors.ts"
import { endOfStream } from "../api/shapes.ts"
import { type ClientOptions, type Given, send, unreachable } from "./transport.ts"

/** Three of the server's heartbeats. */
const silenceMillis = 45_000
/** Short enough for the proxies that end an idle request. */
const pollSeconds = 25

const isTemporary = (error: ReeveError): boolean => error._tag === "StorageError" && error.retryable

const reconnecting = (mayRetry: (error: ReeveError) => boolean): Schedule.Schedule<unknown, ReeveError> =>
  Schedule.spaced("500 millis").pipe(
    Schedule.jittered,
    Schedule.setInputType<ReeveError>(),
    Schedule.while(({ input }) => mayRetry(input))
  )

/** The messages of one response. It never ends of itself: a closed connection is a lost one. */
function messagesOf(options: ClientOptions, body: ReadableStream<Uint8Array>): Stream.Stream<Sse.Event, ReeveError> {
  const lost = (reason: unknown): ReeveError => unreachable(options, reason)
  const parsed: Array<Sse.Event> = []
  const parser = Sse.makeParser((message) => message._tag === "Event" && parsed.push(message), {
    maxEventSize: Infinity
  })
  return Stream.fromReadableStream({ evaluate: () => body, onError: lost }).pipe(
    Stream.timeout(silenceMillis),
    Stream.decodeText(),
    Stream.map((text) => (parser.feed(text), parsed.splice(0))),
    Stream.flattenIterable,
    Stream.concat(Stream.fail(lost("the stream was cut off")))
  )
}

/** `request` is given the position of the last entry that was passed on, so each connection starts where the last ended. */
export const follow = <N extends StreamName>(
  options: ClientOptions,
  name: N,
  start: number | undefined,
  request: (after: number | undefined) => Given<N>
): Stream.Stream<Entry<N>, ReeveError> =>
  Stream.suspend(() => {
    let after = start
    let state: "new" | "open" | "lost" = "new"
    const become = (next: "open" | "lost"): void => {
      if (state !== next) options.onConnection?.(next)
      state = next
    }
    const connect = Effect.gen(function* () {
      const { body, headers, status } = yield* send(options, name, request(after))
      if (body === null || !headers.get("content-type")?.startsWith("text/event-stream")) {
        return yield* Effect.fail(errorOfReply(status, null))
      }
      become("open")
      return messagesOf(options, body)
    })
    const mayRetry = (error: ReeveError): boolean => state !== "new" && isTemporary(error) && (become("lost"), true)
    return Stream.unwrap(connect).pipe(
      Stream.takeWhile(({ event }) => event !== endOfStream),
      Stream.map(({ id, data }) => {
        if (id) after = Number(id)
        return JSON.parse(data) as Entry<N>
      }),
      Stream.retry(reconnecting(mayRetry))
    )
  })

/** Long-polls until `isSettled`, or until `seconds` have passed. The first poll does not wait. */
export const poll = Effect.fnUntraced(function* <A>(
  seconds: number,
  request: (wait: number) => Effect.Effect<A, ReeveError>,
  isSettled: (reply: A) => boolean
): Effect.fn.Return<A, ReeveError> {
  const clock = yield* Clock.Clock
  const end = clock.currentTimeMillisUnsafe() + seconds * 1000
  const left = (): number => Math.max(0, end - clock.currentTimeMillisUnsafe()) / 1000
  const next = Effect.retry(
    Effect.suspend(() => request(Math.min(pollSeconds, left()))),
    reconnecting((error) => isTemporary(error) && left() > 0)
  )
  let reply = yield* request(0)
  while (!isSettled(reply) && left() > 0) reply = yield* next
  return reply
})
