/** What each stream endpoint follows. Each first makes a read that fails as its stream would, while a status can still say so. */
import type { ReeveError } from "@reeve/core"
import * as Effect from "effect/Effect"
import type * as Stream from "effect/Stream"
import type { Entry, Input, StreamName } from "../api/endpoints.ts"
import type { Services } from "../api/Services.ts"

export interface Feed<A = unknown> {
  readonly entries: Stream.Stream<A, ReeveError>
  /** The position that it starts after. Absent, like `positionOf`, when it cannot be resumed. */
  readonly start?: number
  positionOf?(entry: A): number
}

const feeds: {
  readonly [N in StreamName]: (services: Services, input: Input<N>) => Effect.Effect<Feed<Entry<N>>, ReeveError>
} = {
  streamOutput: ({ runs }, { params: { id, runId }, query: { after = 0 } }) =>
    Effect.as(runs.output(id, runId, { after, limit: 1 }), {
      entries: runs.streamOutput(id, runId, { after }),
      start: after,
      positionOf: ({ position }) => position
    }),
  streamEvents: ({ events }, { params: { id }, query }) =>
    Effect.map(events.list(id, { limit: 1 }), ([latest]) => {
      const after = query.after ?? latest?.sequence ?? 0
      return { entries: events.stream(id, { after }), start: after, positionOf: ({ sequence }) => sequence }
    }),
  streamAllEvents: ({ events }) => Effect.succeed({ entries: events.streamAll() })
}

/** `input` must have passed the endpoint's schemas. */
export const openFeed = (name: StreamName, services: Services, input: unknown): Effect.Effect<Feed, ReeveError> =>
  feeds[name](services, input as never)
