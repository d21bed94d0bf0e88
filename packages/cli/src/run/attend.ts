/** Sees a directive through: puts what waits for a person to an attendant, one at a time, until it ends or stalls. */
import type { DirectiveDetail, ReeveError } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { styled } from "../terminal/text.ts"
import type { Waiting } from "./describe.ts"
import type { Progress, Watched } from "./progress.ts"

/**
 * Stands for the person. It settles the item through the services, or leaves it for later. It is interrupted when the
 * item is settled elsewhere or times out, so one that has the answer given in another place need only wait.
 */
export type Attendant = (item: Waiting, watched: Watched) => Effect.Effect<"settled" | "left", ReeveError>

export const waitingIn = (directive: DirectiveDetail): Array<Waiting> =>
  directive.waitingFor.map((item) => ({
    ...item,
    directiveId: directive.id,
    question: directive.pendingQuestions.find(({ questionId }) => questionId === item.id) ?? null,
    approval: directive.pendingApprovals.find(({ id }) => id === item.id) ?? null
  }))

/** A step that blocks again keeps its id, and is another matter. */
const keyOf = ({ id, createdAt }: Waiting): string => `${id} ${createdAt}`

const isGoing = ({ status }: DirectiveDetail): boolean => status === "planning" || status === "active"

const hasEnded = (directive: DirectiveDetail): boolean => !isGoing(directive) && directive.status !== "paused"

/** Each reading copies every step, so a busy directive is not read after every event. */
const settleMillis = 50

export const attend = Effect.fnUntraced(function* (
  watched: Watched,
  progress: Progress,
  attendant: Attendant
): Effect.fn.Return<void, ReeveError> {
  const { services, directiveId, screen } = watched
  const left = new Set<string>()
  const latest = Effect.retry(progress.latest, {
    schedule: Schedule.spaced("1 second"),
    while: (error) => error._tag === "StorageError" && error.retryable
  })
  const nextIn = (directive: DirectiveDetail): Waiting | undefined => {
    const open = directive.status === "paused" ? [] : waitingIn(directive).filter((item) => !left.has(keyOf(item)))
    return open.find(({ question }) => question?.deadline) ?? open[0]
  }
  const until = Effect.fnUntraced(function* (holds: (directive: DirectiveDetail) => boolean) {
    for (let now = yield* latest; !holds(now); now = yield* latest) {
      yield* Effect.andThen(progress.changed(now), Effect.sleep(settleMillis))
    }
  })

  for (let stalledAt: string | null = null; ;) {
    const directive = yield* latest
    const item = nextIn(directive)
    if (hasEnded(directive) || (item === undefined && stalledAt === directive.updatedAt)) return
    if (item === undefined) {
      const stalls = Effect.map(services.directives.wait(directiveId), ({ updatedAt }) => updatedAt)
      stalledAt = yield* Effect.raceFirst(
        stalls,
        Effect.as(
          until((now) => nextIn(now) !== undefined),
          null
        )
      )
      continue
    }
    const gone = until((now) => !isGoing(now) || !waitingIn(now).some((other) => keyOf(other) === keyOf(item)))
    const outcome = yield* attendant(item, watched).pipe(
      // A refusal says why, and the item is put again if it still stands.
      Effect.catch(({ message }) => Effect.sync(() => screen.log([[styled("red", "✗ "), message]]))),
      Effect.raceFirst(gone)
    )
    if (outcome === "left") left.add(keyOf(item))
  }
})
