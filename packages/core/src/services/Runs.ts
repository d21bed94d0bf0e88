/** A directive's runs, their logs, and the progress log. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import * as Stream from "effect/Stream"
import type { Engine } from "../engine/Engine.ts"
import { collect, journalOf, logOf, readOn } from "../engine/journal/read.ts"
import { findStretch, notFound } from "../machines/find.ts"
import type { State } from "../machines/state/State.ts"
import type { Recorded } from "../machines/views/history.ts"
import { castOf, kindsOf, progressReader, runReader } from "../machines/views/runs.ts"
import { Caller } from "../model/caller.ts"
import { Forbidden, type ReeveError } from "../model/errors.ts"
import type { Cursor, Page } from "../model/fields.ts"
import { limits } from "../model/limits.ts"
import type { OutputEntry, ProgressEntry, Run } from "../model/run.ts"
import type { Range } from "../ports/Storage.ts"
import { type Call, callsOn, everything, given, rangeOf } from "./calls.ts"
import { follow, type StreamOptions } from "./following.ts"
import { decodePage, pageOf } from "./listings.ts"
import { authenticate } from "./tokens.ts"

export interface RunsService {
  /** Newest first. `stepId` is a step's id or name. */
  list(directiveId: string, query?: Page & { readonly stepId?: string | undefined }): Call<ReadonlyArray<Run>>
  /** Oldest first, from `after`: up to 1,000 entries unless `limit` says fewer. With only `before`, the entries just before it. */
  output(directiveId: string, runId: string, cursor?: Cursor): Call<ReadonlyArray<OutputEntry>>
  /** The log from `after` (the start, unless given), then live, with no gap or repeat. It ends when the run has. */
  streamOutput(directiveId: string, runId: string, options?: StreamOptions): Stream.Stream<OutputEntry, ReeveError>
  /** Newest first. */
  progress(directiveId: string, page?: Page): Call<ReadonlyArray<ProgressEntry>>
  /** Who a run's token stands for. Provide the result as `Caller` to act with that run's rights. */
  authenticate(token: string): Call<Caller>
}

export class Runs extends Context.Service<Runs, RunsService>()("@reeve/core/Runs") {}

/** A run that is interrupted ends in the journal first, and may write its last lines a moment later. */
const lastLinesMillis = 250

export function makeRuns(engine: Engine): RunsService {
  const { storage, policy } = engine.runtime
  const calls = callsOn(engine)

  /** A page of what `read` makes of the journal, going back from its end. */
  const latest = <A>(
    id: string,
    page: Page,
    read: (recorded: Recorded) => ReadonlyArray<A> | null,
    mentioning?: string,
    { after, before }: Pick<Range, "after" | "before"> = everything
  ): Call<Array<A>> => {
    const { limit, offset } = pageOf(page)
    const range = { after, before, limit: offset + limit, newestFirst: true }
    return Effect.map(collect(journalOf(storage, id, mentioning), range, read), (found) =>
      found.flat().slice(offset, offset + limit)
    )
  }

  const isRunning = (runId: string) => (state: State) => [...state.index.running].some(({ run }) => run?.id === runId)

  /** Only a run with no log is looked for in the journal, to tell it from one that never was. */
  const checkReadable = Effect.fnUntraced(function* (id: string, runId: string) {
    const { run } = yield* Caller
    if (run?.role === "supervisor") {
      return yield* new Forbidden({ message: "A supervisor is shown the logs that it may read, in its prompt." })
    }
    const isKnown = yield* calls.read(id, (state) =>
      [...state.steps.values()].some((step) => step.runId === runId || step.run?.id === runId)
    )
    if (isKnown) return
    const logged = /^\w{1,64}$/.test(runId) ? yield* storage.output(id, runId, { ...everything, limit: 1 }) : []
    if (logged.length > 0) return
    const named = yield* latest(
      id,
      { limit: 1 },
      ({ fact }) => (fact.type === "run_started" && fact.runId === runId ? [fact] : null),
      runId
    )
    if (named.length === 0) return yield* notFound("run", runId)
  })

  const tail = Effect.fnUntraced(function* (id: string, runId: string, start: number) {
    yield* checkReadable(id, runId)
    const news = Latch.makeUnsafe()
    let mayHaveEnded = true
    let ended = false
    const stop = engine.listen((hint) => {
      const isCommit = hint.type === "commit" && hint.directiveId === id
      mayHaveEnded ||= isCommit
      if (isCommit || (hint.type === "output" && hint.runId === runId)) news.openUnsafe()
    })
    yield* Effect.addFinalizer(() => Effect.sync(stop))
    const next = Effect.fnUntraced(function* (after: number) {
      for (;;) {
        news.closeUnsafe()
        const entries = yield* readOn(logOf(storage, id, runId), after)
        if (entries.length > 0 || ended) return entries
        if (mayHaveEnded) ended = !(yield* calls.read(id, isRunning(runId)))
        mayHaveEnded = false
        const woken = yield* Effect.timeoutOption(
          ended ? Effect.never : news.await,
          ended ? lastLinesMillis : policy.pollSeconds * 1000
        )
        mayHaveEnded ||= woken._tag === "None"
      }
    })
    return follow(start, next, ({ position }) => position)
  })

  return {
    list: (id, { stepId, ...raw } = {}) =>
      given(
        decodePage(raw),
        Effect.fnUntraced(function* (page) {
          const { kinds, only } = yield* calls.read(id, (state) => ({
            kinds: kindsOf(state),
            only: stepId === undefined ? undefined : findStretch(state, stepId)
          }))
          const read = runReader(id, kinds)
          const wanted = (run: Run | null): Array<Run> | null =>
            run && run.stepId === (only ?? run).stepId ? [run] : null
          return yield* latest(id, page, (recorded) => wanted(read(recorded)), only?.stepId, only)
        })
      ),
    output: (id, runId, cursor) =>
      given(rangeOf({ ...cursor, limit: cursor?.limit ?? limits.pageSize }), (range) => {
        const fromEnd = range.newestFirst && range.before !== null
        const entries = collect(logOf(storage, id, runId), { ...range, newestFirst: fromEnd }, (entry) => entry)
        return Effect.andThen(
          checkReadable(id, runId),
          Effect.map(entries, (found) => (fromEnd ? found.toReversed() : found))
        )
      }),
    streamOutput: (id, runId, options) =>
      Stream.unwrap(given(rangeOf({ after: options?.after }), ({ after }) => tail(id, runId, after))),
    progress: (id, raw) =>
      given(decodePage(raw ?? {}), (page) =>
        Effect.flatMap(calls.read(id, castOf), (cast) => latest(id, page, progressReader(cast)))
      ),
    authenticate: (token) => authenticate(engine, token)
  }
}
