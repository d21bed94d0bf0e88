/** Follows a program that reports its turn as one JSON event a line. */
import type { Reporter } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as FiberHandle from "effect/FiberHandle"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import type { Child, Ending } from "../process/child.ts"
import { wholeLines } from "../process/output.ts"
import { logText } from "./log.ts"
import { logStderr } from "./outcome.ts"

/** Gathers what one program's events say about its turn. */
export interface Transcript<Event> {
  /** None for an event that is of no interest, or that a later version added. */
  decode(json: unknown): Option.Option<Event>
  take(event: Event): Effect.Effect<void>
  /** True while the latest thing that the agent did was to give its result. */
  readonly concluded: boolean
}

export interface Exit {
  readonly ending: Ending
  /** The end of its standard error. */
  readonly stderr: string
}

const longestEvent = 64 * 1024 * 1024
const exitGrace = "5 seconds"
const parse = Schema.decodeUnknownOption(Schema.fromJsonString(Schema.Unknown))

/** Reads events until the program has ended. One that has given its result and does not exit is ended for it. */
export const follow = Effect.fnUntraced(function* <Event>(
  child: Child,
  report: Reporter,
  transcript: Transcript<Event>
): Effect.fn.Return<Exit, never, Scope.Scope> {
  const lingering = yield* FiberHandle.make()
  const readLines = Effect.fnUntraced(function* (lines: string) {
    yield* report.heartbeat
    for (const line of lines.split("\n")) {
      const json = parse(line)
      if (Option.isNone(json)) yield* logText(report, line)
      const event = Option.flatMap(json, (value) => transcript.decode(value))
      if (Option.isSome(event)) yield* transcript.take(event.value)
    }
    if (!transcript.concluded) return yield* FiberHandle.clear(lingering)
    child.stdin.end()
    yield* FiberHandle.run(lingering, Effect.delay(child.stop, exitGrace), { onlyIfMissing: true })
  })
  const [ending, stderr] = yield* Effect.all(
    [child.ended, logStderr(child, report), Stream.runForEach(wholeLines(child.stdout, longestEvent), readLines)],
    { concurrency: "unbounded" }
  )
  return { ending, stderr }
})
