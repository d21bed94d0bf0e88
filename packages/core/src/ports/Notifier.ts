/** Tells people that a directive needs them, or has ended. */
import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import type { NotifyError } from "../model/errors.ts"
import type { Notice } from "../model/notice.ts"

export interface NotifierService {
  /**
   * Makes one attempt, after the change is durable. The engine tries again with backoff, across restarts, so a notice may
   * arrive more than once. Work never waits for it.
   */
  notify(notice: Notice): Effect.Effect<void, NotifyError>
  /** Values to mask in logs, events and replies. */
  readonly secrets?: ReadonlyArray<string>
}

export class Notifier extends Context.Service<Notifier, NotifierService>()("@reeve/core/Notifier") {}
