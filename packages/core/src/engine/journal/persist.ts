/** Gets commits into storage through outages, lost replies and other processes' reservations. */
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import type { StorageError } from "../../model/errors.ts"
import type { Commit, Loaded } from "../../ports/Storage.ts"
import type { Runtime } from "../Runtime.ts"

const reservedPollMillis = 5

/** Tries a storage call until it works or fails for good. `onFailure` hears of each failure that is tried again. */
export function persistently<A>(
  call: Effect.Effect<A, StorageError>,
  onFailure: (error: StorageError) => void = () => {}
): Effect.Effect<A, StorageError> {
  // The schedule is built only after a failure, since this wraps every commit.
  return Effect.catch(call, (first) => {
    const tell = (error: StorageError): boolean => {
      if (error.retryable) onFailure(error)
      return error.retryable
    }
    if (!tell(first)) return Effect.fail(first)
    const schedule = Schedule.min([Schedule.exponential("20 millis"), Schedule.spaced("1 second")])
    return Effect.logWarning(`Storage failed, and will be tried again: ${first.message}`).pipe(
      Effect.andThen(Effect.retry(call, { schedule, while: tell }))
    )
  })
}

export type Fate =
  /** `since` is what storage held when the commit was found to be there already. */
  | { readonly type: "committed"; readonly since: Loaded | null }
  | { readonly type: "lost" }
  | { readonly type: "refused"; readonly error: StorageError }

/** Finds out why a commit was not applied, and applies it if nothing but a reservation stood in its way. */
export const pursue = Effect.fnUntraced(
  function* (
    { storage }: Runtime,
    commit: Commit,
    onFailure: (error: StorageError) => void
  ): Effect.fn.Return<Fate, StorageError> {
    const { directiveId, expectedVersion: after, expectedHolder, events } = commit
    for (let waited = false; ; waited = true) {
      const loaded = yield* persistently(storage.load(directiveId, { after }), onFailure)
      // A retry conflicts with its own first attempt when only the reply to that was lost.
      if (events !== null && loaded?.journal[0]?.body === events.body) return { type: "committed", since: loaded }
      if ((loaded?.version ?? 0) !== after || (loaded?.holder ?? null) !== expectedHolder) return { type: "lost" }
      if (waited) yield* Effect.sleep(reservedPollMillis)
      const [applied] = yield* persistently(storage.commit([commit]), onFailure)
      if (applied) return { type: "committed", since: null }
    }
  },
  Effect.catch((error) => Effect.succeed<Fate>({ type: "refused", error }))
)
