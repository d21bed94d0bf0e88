/** What the parts of one engine share: its identity, its ports, its clock and a way to start fibers. */
import type * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import type { Policy } from "../model/policy.ts"
import type { SupervisorSettings } from "../model/review.ts"
import type { Settings } from "../model/settings.ts"
import type { ExecutorService } from "../ports/Executor.ts"
import type { NotifierService } from "../ports/Notifier.ts"
import type { StorageService } from "../ports/Storage.ts"
import type { Mask } from "./mask.ts"

export interface Config {
  /** How many activities may run at once. With 0 the process only serves calls. */
  readonly concurrency: number
  /** The only directives that it runs, or null for any. */
  readonly directiveIds: ReadonlyArray<string> | null
  readonly policy: Policy
  readonly defaults: Settings
  readonly supervisor: SupervisorSettings
}

export interface Runtime extends Config {
  readonly processId: string
  readonly storage: StorageService
  /** Null when `concurrency` is 0. */
  readonly executor: ExecutorService | null
  /** Whether its activities run in this very process. */
  readonly isLocal: boolean
  readonly notifier: NotifierService | undefined
  readonly mask: Mask
  readonly now: () => number
  readonly newId: (prefix: string) => string
  /** Starts a fiber at once. Any that are left are interrupted when the engine closes. */
  readonly fork: <A>(effect: Effect.Effect<A>) => Fiber.Fiber<A>
  /** As `fork`, for a caller that keeps the fiber and ends it itself. */
  readonly forkKept: <A>(effect: Effect.Effect<A>) => Fiber.Fiber<A>
  /** Calls back on a later turn of the event loop, by when the work that is ready has had its say. */
  readonly defer: (task: () => void) => void
}
