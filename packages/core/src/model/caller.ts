/** Who a call is made for. */
import * as Context from "effect/Context"
import type { Role } from "./run.ts"

/** What a run's token stands for. */
export interface RunIdentity {
  readonly directiveId: string
  readonly stepId: string
  readonly runId: string
  readonly role: Role
}

export interface Caller {
  /** Owners cannot see each other's directives. */
  readonly ownerId: string
  /** The person or system acting, as recorded on events, answers and approvals. Defaults to the owner. */
  readonly actorId?: string | undefined
  /** Present when an agent calls, which limits the call to its role's rights and its run's lifetime. */
  readonly run?: RunIdentity | undefined
}

/** Provide this around a call to act for another owner than `default`. */
export const Caller: Context.Reference<Caller> = Context.Reference<Caller>("@reeve/core/Caller", {
  defaultValue: () => ({ ownerId: "default" })
})
