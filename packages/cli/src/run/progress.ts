/** Shows a directive as it goes: a line for each thing that happens, and the live board under them. */
import type { DirectiveDetail, Event, Reeve, ReeveError } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import type { Screen } from "../terminal/Screen.ts"
import { linesOf } from "../terminal/text.ts"
import { type Activity, boardLines } from "./board.ts"
import { outputLines, planLines } from "./describe.ts"
import { narrate, subjectFinder } from "./narration.ts"

export interface Watched {
  readonly services: Reeve.Services
  readonly directiveId: string
  readonly screen: Screen
}

export interface Progress {
  /** Reads the directive, and gives it once all that led up to it has been told. */
  readonly latest: Effect.Effect<DirectiveDetail, ReeveError>
  /** Waits for an event past the given reading. */
  readonly changed: (since: DirectiveDetail) => Effect.Effect<void>
}

const frameMillis = 100

export const sequenceOf = ({ recentEvents }: DirectiveDetail): number =>
  Math.max(0, ...recentEvents.map(({ sequence }) => sequence))

export const showProgress = Effect.fnUntraced(function* (
  { services, directiveId: id, screen }: Watched,
  { after, verbose }: { readonly after: number; readonly verbose: boolean }
): Effect.fn.Return<Progress, ReeveError, Scope.Scope> {
  const { directives, steps, events, runs } = services
  const subjectOf = subjectFinder(services, id)
  const activities = new Map<string, Activity>()
  const news = Latch.makeUnsafe()
  let told = after

  const followRun = (runId: string, activity: Activity): Effect.Effect<void> =>
    Stream.runForEach(runs.streamOutput(id, runId), (entry) =>
      Effect.sync(() => {
        if (verbose) screen.log(outputLines(entry, activity.name))
        if (entry.kind !== "tool_result") activity.latest = linesOf(entry.text).at(-1)?.trim() || activity.latest
      })
    ).pipe(Effect.ignore)

  const showPlan = Effect.map(steps.list(id), (all) => {
    const names = new Map(all.map((step) => [step.id, step.name]))
    screen.log(
      planLines(all.map(({ name, dependsOn }) => ({ name, dependsOn: dependsOn.flatMap((on) => names.get(on) ?? []) })))
    )
  })

  const onEvent = Effect.fnUntraced(function* (event: Event) {
    const { eventType, eventData, stepId } = event
    const subject = yield* subjectOf(event)
    screen.log(narrate(event, subject))
    if (eventType === "plan_accepted" || eventType === "steps_added") yield* showPlan
    const runId = String(eventData["runId"])
    if (eventType === "run_ended") activities.delete(runId)
    if (eventType === "run_started" && stepId !== null && subject !== null) {
      const job = String(eventData["job"])
      const activity = { stepId, name: subject.name, job, startedAt: Date.parse(event.createdAt), latest: "" }
      activities.set(runId, activity)
      if (screen.isLive || verbose) yield* Effect.forkScoped(followRun(runId, activity))
    }
  })

  const tell = (event: Event): Effect.Effect<void, never, Scope.Scope> =>
    // A line that cannot be told, while the database is away, must not hold up those after it.
    Effect.map(Effect.ignore(onEvent(event)), () => {
      told = event.sequence
      news.openUnsafe()
      news.closeUnsafe()
    })
  const reach = (sequence: number): Effect.Effect<void> =>
    Effect.suspend(() => (told >= sequence ? Effect.void : Effect.andThen(news.await, reach(sequence))))
  const hasNoMore = Effect.sync(() => ((told = Infinity), news.openUnsafe()))
  yield* Stream.runForEach(events.stream(id, { after }), tell).pipe(
    Effect.catch(() => hasNoMore),
    Effect.forkScoped
  )

  if (screen.isLive) {
    let shown = yield* directives.get(id)
    const startedAt = Date.now()
    const frame = Effect.gen(function* () {
      if (told > sequenceOf(shown)) shown = yield* Effect.orElseSucceed(directives.get(id), () => shown)
      screen.draw()
    })
    screen.show("board", (rows) => boardLines(shown, [...activities.values()], rows, startedAt))
    yield* Effect.addFinalizer(() => Effect.sync(() => screen.show("board", undefined)))
    yield* Effect.forkScoped(Effect.forever(Effect.delay(frame, frameMillis)))
  }

  return {
    latest: Effect.tap(directives.get(id), (detail) => reach(sequenceOf(detail))),
    changed: (since) => reach(sequenceOf(since) + 1)
  }
})
