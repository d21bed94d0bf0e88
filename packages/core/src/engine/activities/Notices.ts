/** Sends each held directive's notices, one at a time and in order. They take no slot. */
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { dueNotice } from "../../machines/schedule.ts"
import { noticeView } from "../../machines/views/directive.ts"
import { NotifyError } from "../../model/errors.ts"
import type { Cell } from "../Cell.ts"
import type { Host } from "./Activity.ts"

const timeoutSeconds = 60

export class Notices {
  readonly #host: Host
  /** For each directive, the attempt that is in flight or whose result is not yet durable. */
  readonly #sending = new Map<string, string>()

  constructor(host: Host) {
    this.#host = host
  }

  follow({ id, state, holder }: Cell): void {
    const { notifier, processId, now, mask, fork } = this.#host.runtime
    const notice = state && holder === processId ? dueNotice(state, now()) : undefined
    if (!state || !notice) return void this.#sending.delete(id)
    const attempt = `${notice.id}/${notice.attempts}`
    if (this.#sending.get(id) === attempt) return
    this.#sending.set(id, attempt)
    const view = mask.deep(noticeView(state, notice))
    const late = new NotifyError({
      message: `The notifier took longer than ${timeoutSeconds} seconds.`,
      retryable: true
    })
    const sending = Effect.suspend(() => notifier?.notify(view) ?? Effect.void).pipe(
      Effect.timeoutOrElse({ duration: timeoutSeconds * 1000, orElse: () => Effect.fail(late) }),
      Effect.catchDefect((defect) =>
        Effect.fail(new NotifyError({ message: Cause.pretty(Cause.die(defect)), retryable: true }))
      ),
      Effect.match({
        onSuccess: () => null,
        onFailure: ({ message, retryable }) => ({ message: mask.text(message).slice(0, 1_000), retryable })
      }),
      Effect.map((failure) => this.#host.post(id, { type: "noticeSent", noticeId: notice.id, failure }))
    )
    fork(sending)
  }
}
