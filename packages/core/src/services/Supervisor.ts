/** The supervisor's settings, and its reviews of blocked steps. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { Engine } from "../engine/Engine.ts"
import { readSupervisor, updateSupervisor } from "../engine/supervisorSettings.ts"
import type { State } from "../machines/state/State.ts"
import { reviewView } from "../machines/views/requests.ts"
import type { Caller } from "../model/caller.ts"
import { decoder } from "../model/decode.ts"
import { limits } from "../model/limits.ts"
import { type Review, type SupervisorSettings, SupervisorUpdate } from "../model/review.ts"
import { asOwner, type Call, callsOn, given, nothing, withCaller } from "./calls.ts"
import { readItems } from "./listings.ts"

export interface SupervisorService {
  /** The owner's settings. */
  settings(): Call<SupervisorSettings>
  /** Turning it on has it review the steps that are already blocked. */
  update(update: SupervisorUpdate): Call<SupervisorSettings>
  /** Newest first. */
  reviews(directiveId: string): Call<ReadonlyArray<Review>>
  /** Has the blocked steps reviewed again, and resets the counts of attempts, retries and reviews. */
  review(directiveId: string): Call<ReadonlyArray<Review>>
}

export class Supervisor extends Context.Service<Supervisor, SupervisorService>()("@reeve/core/Supervisor") {}

const decodeUpdate = decoder(SupervisorUpdate, "The settings")

const reviewsOf = (state: State): Array<Review> =>
  [...state.reviews.values()].map((review) => reviewView(state, review)).reverse()

export function makeSupervisor(engine: Engine): SupervisorService {
  const { runtime } = engine
  const calls = callsOn(engine)

  const reviewAllBlocked = Effect.fnUntraced(function* (caller: Caller) {
    const query = {
      ownerId: caller.ownerId,
      status: "pending",
      kind: "blocked",
      directiveIds: null,
      limit: limits.pageSize
    }
    const ids = new Set<string>()
    for (let offset = 0; ; offset += query.limit) {
      const items = yield* readItems(runtime.storage, { ...query, offset })
      for (const { directiveId } of items) ids.add(directiveId)
      if (items.length < query.limit) break
    }
    const review = (id: string): Call<void> => engine.submit(id, { type: "review", afresh: false }, null, nothing, true)
    yield* Effect.forEach(ids, (id) => Effect.catchTag(review(id), "NotFound", () => Effect.void), {
      concurrency: 16,
      discard: true
    })
  })

  return {
    settings: () => asOwner("read the supervisor's settings", ({ ownerId }) => readSupervisor(runtime, ownerId)),
    update: (raw) =>
      asOwner("change the supervisor's settings", (caller) =>
        given(decodeUpdate(raw), (update) =>
          Effect.tap(updateSupervisor(runtime, caller.ownerId, update), () =>
            update.enabled ? reviewAllBlocked(caller) : Effect.void
          )
        )
      ),
    reviews: (id) => calls.read(id, reviewsOf),
    review: (id) =>
      withCaller((caller) =>
        Effect.flatMap(readSupervisor(runtime, caller.ownerId), ({ enabled }) =>
          engine.submit(id, { type: "review", afresh: true }, caller, reviewsOf, enabled)
        )
      )
  }
}
