/** Streams that go on from a position. A reader pulls its own pages, so one that stalls costs no memory and slows nobody. */
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Schedule from "effect/Schedule"
import * as Stream from "effect/Stream"
import type { ReeveError } from "../model/errors.ts"
import type { Call } from "./calls.ts"

export interface StreamOptions {
  /** The position of the last entry that the reader already has. */
  readonly after?: number | undefined
}

/** A stream outlasts a database that is away. */
export const throughOutages = <A>(call: Call<A>): Call<A> =>
  Effect.retry(call, {
    schedule: Schedule.spaced("1 second"),
    while: (error) => error._tag === "StorageError" && error.retryable
  })

/** `next` waits for entries past a position, and gives none only when there will be no more. */
export const follow = <A>(
  start: number,
  next: (after: number) => Call<ReadonlyArray<A>>,
  positionOf: (entry: A) => number
): Stream.Stream<A, ReeveError> =>
  Stream.paginate(start, (after) =>
    Effect.map(
      throughOutages(next(after)),
      (entries) => [entries, Option.map(Option.fromUndefinedOr(entries.at(-1)), positionOf)] as const
    )
  )
