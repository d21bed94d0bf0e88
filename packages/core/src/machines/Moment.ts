/** All that a decision may depend on besides the state and the command. */
import type { Caller } from "../model/caller.ts"
import type { Policy } from "../model/policy.ts"
import type { Settings } from "../model/settings.ts"

export interface Moment {
  /** Epoch milliseconds. */
  readonly now: number
  /** A new id that starts with the prefix. */
  readonly newId: (prefix: string) => string
  /** Null when the engine itself commands. */
  readonly caller: Caller | null
  readonly policy: Policy
  /** The settings that a directive has unless it says otherwise. */
  readonly defaults: Settings
  /** Whether anyone may be listening for notices. */
  readonly notifies: boolean
  /** Whether the owner's supervisor was on when the command was made. */
  readonly supervised: boolean
}

export const actorIdOf = ({ caller }: Moment): string =>
  caller === null ? "system" : (caller.run?.runId ?? caller.actorId ?? caller.ownerId)
