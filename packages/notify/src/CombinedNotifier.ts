/** Sends each notice through several notifiers. One that fails neither holds up the others nor makes them repeat. */
import { type Notice, Notifier, type NotifierService, NotifyError } from "@reeve/core"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"

/** Past this, and after a restart, a notifier that has already delivered a notice may deliver it again. */
const mostRemembered = 10_000

export const make = (notifiers: ReadonlyArray<NotifierService>): NotifierService => {
  /** For each notice that will be tried again, the notifiers that still owe it. */
  const owing = new Map<string, ReadonlyArray<NotifierService>>()

  const notify = Effect.fnUntraced(function* (notice: Notice) {
    const attempts = yield* Effect.forEach(
      owing.get(notice.id) ?? notifiers,
      (notifier) =>
        Effect.match(notifier.notify(notice), { onSuccess: () => [], onFailure: (error) => [{ notifier, error }] }),
      { concurrency: "unbounded" }
    )
    const failures = attempts.flat()
    const again = failures.filter(({ error }) => error.retryable).map(({ notifier }) => notifier)
    owing.delete(notice.id)
    if (again.length > 0) owing.set(notice.id, again)
    const [oldest] = owing.keys()
    if (oldest !== undefined && owing.size > mostRemembered) owing.delete(oldest)
    if (failures.length === 0) return
    return yield* new NotifyError({
      message: failures.map(({ error }) => error.message).join(" "),
      retryable: again.length > 0
    })
  })
  return { notify, secrets: notifiers.flatMap(({ secrets }) => secrets ?? []) }
}

export const layer = <E, R>(layers: ReadonlyArray<Layer.Layer<Notifier, E, R>>): Layer.Layer<Notifier, E, R> =>
  Layer.effect(
    Notifier,
    Effect.map(
      Effect.forEach(layers, (one) => Effect.map(Layer.build(one), Context.get(Notifier))),
      make
    )
  )
