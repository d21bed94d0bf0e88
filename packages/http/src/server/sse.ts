/** Sends a feed as server-sent events. It reads only as fast as the connection drains, so a stalled reader holds one page. */
import type { ReeveError } from "@reeve/core"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import * as HttpServerResponse from "effect/http/HttpServerResponse"
import * as Pull from "effect/Pull"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { endOfStream } from "../api/shapes.ts"
import type { Feed } from "../operations/streams.ts"
import { errorBodyOf, privately, type Response } from "./replies.ts"

const heartbeat = ": heartbeat\n\n"

/** `EventSource` reconnects after any end. It then names this id, and a 204 tells it to stop. */
const farewell = `event: ${endOfStream}\nid: ${endOfStream}\ndata: {}\n\n`

const idLine = (position: number | undefined): string => (position === undefined ? "" : `id: ${position}\n`)

export const eventStream = Effect.fnUntraced(function* (
  feed: Feed,
  cutOff: Effect.Effect<void>,
  heartbeatSeconds: number
): Effect.fn.Return<Response, ReeveError, Scope.Scope> {
  const context = yield* Effect.context<Scope.Scope>()
  const messages = feed.entries.pipe(
    Stream.mapArray((page) => [
      page.map((entry) => `${idLine(feed.positionOf?.(entry))}data: ${JSON.stringify(entry)}\n\n`).join("")
    ]),
    Stream.concat(Stream.succeed(farewell))
  )
  const read = Effect.provideContext(
    Effect.forkScoped(yield* Stream.toPull(messages), { startImmediately: true }),
    context
  )

  // The feed is joined before the response begins: what a client does once it is open is never missed.
  let reading: Effect.Success<typeof read> | undefined = yield* read
  const early = reading.pollUnsafe()
  if (early && Exit.isFailure(early)) yield* Pull.catchDone(early, () => Effect.void)

  const next = Effect.gen(function* () {
    reading ??= yield* read
    const exit = yield* Effect.timeoutOption(Fiber.await(reading), heartbeatSeconds * 1000)
    if (exit._tag === "None") return [heartbeat] as const
    reading = undefined
    return yield* exit.value
  })

  const body = Stream.succeed(`retry: 1000\n${idLine(feed.start)}\n`).pipe(
    Stream.concat(Stream.fromPull(Effect.succeed(next))),
    // A failure only closes the connection. The client's next attempt gets it as a status.
    Stream.catchCause((cause) =>
      Cause.hasInterruptsOnly(cause) ? Stream.empty : Stream.fromEffectDrain(errorBodyOf(cause))
    ),
    Stream.interruptWhen(cutOff),
    Stream.encodeText
  )
  return HttpServerResponse.stream(body, {
    contentType: "text/event-stream",
    headers: { ...privately, "cache-control": "no-store, no-transform", "x-accel-buffering": "no" }
  })
})
