/** Runs one check on one commit. It also runs a workspace's set-up command. */
import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import type { CheckStatus } from "../model/verifier.ts"

export interface Check {
  readonly directiveId: string
  /** The run that this check is part of. */
  readonly runId: string
  readonly name: string
  readonly command: string
  /** A folder that holds `commit`. Both are null when the directive has no repository. */
  readonly folder: string | null
  readonly commit: string | null
  /** What the step's agent said at the end, for checks of work that is not code. */
  readonly summary: string | null
  /** Relative to `folder`. */
  readonly workingDirectory: string | null
  readonly environment: Readonly<Record<string, string>>
  readonly timeoutSeconds: number
  /** Takes what the check prints, as whole lines. The engine logs it, and keeps its start and end as feedback. */
  readonly output: (text: string) => Effect.Effect<void>
}

export interface CheckOutcome {
  /** A timeout is `failed`. A command that does not exist is `inconclusive`. */
  readonly status: CheckStatus
  readonly exitCode: number | null
}

export interface VerifierService {
  /** Interrupting it ends the check. However it ends, no process that it started is left. */
  run(check: Check): Effect.Effect<CheckOutcome>
  /** Ends whatever is left on this machine of a run that an engine was killed in. */
  reap?(runId: string): Effect.Effect<void>
  /** Values to mask in logs, events and replies. */
  readonly secrets?: ReadonlyArray<string>
}

export class Verifier extends Context.Service<Verifier, VerifierService>()("@reeve/core/Verifier") {}
