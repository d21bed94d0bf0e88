/** The numbers that a host can change for all of its directives. */
import * as Schema from "effect/Schema"
import { Count, Seconds } from "./fields.ts"

const AtLeastOne = Schema.Int.check(Schema.isGreaterThanOrEqualTo(1))

export const Policy = Schema.Struct({
  /** How long a run may wait on a question before its process is ended. */
  parkAfterSeconds: Seconds,
  /** How long a run may be silent before it counts as an error. */
  idleTimeoutSeconds: Seconds,
  checkpointSeconds: Seconds,
  /** How long a dead process keeps its directives. */
  leaseSeconds: Seconds,
  /** How often a process looks for due directives, and for changes that no hint announced. */
  pollSeconds: Seconds,
  /** How long a call waits for a database that is away. The engine's own work waits for as long as it takes. */
  storagePatienceSeconds: Seconds,
  /** The first wait after an error. It doubles with each error in a row. */
  backoffSeconds: Seconds,
  /** The wait after a usage limit that names no reset time. */
  quotaWaitSeconds: Seconds,
  setupTimeoutSeconds: Seconds,
  /** Turns in a row that may end with `ready: false`. */
  maxTurns: AtLeastOne,
  /** Turns in a row that may end with `ready: false` and no change. */
  maxUnchangedTurns: AtLeastOne,
  maxErrors: AtLeastOne,
  maxCrashes: AtLeastOne,
  maxPlanCorrections: Count,
  promptCharacters: Schema.Int.check(Schema.isGreaterThanOrEqualTo(8_000)),
  reviewTimeoutSeconds: Seconds,
  reviewEvidenceCharacters: Schema.Int.check(Schema.isGreaterThanOrEqualTo(8_000)),
  /** Attempts to get a usable decision on the same evidence. */
  maxReviewAttempts: AtLeastOne,
  /** Retries of one step that the supervisor may order. */
  maxReviewRetries: Count,
  /** Reviews of one directive, after which only a person can start another. */
  maxReviews: Count
})
export type Policy = typeof Policy.Type

export const defaultPolicy: Policy = {
  parkAfterSeconds: 90,
  idleTimeoutSeconds: 900,
  checkpointSeconds: 60,
  leaseSeconds: 10,
  pollSeconds: 0.5,
  storagePatienceSeconds: 10,
  backoffSeconds: 2,
  quotaWaitSeconds: 60,
  setupTimeoutSeconds: 1800,
  maxTurns: 10,
  maxUnchangedTurns: 3,
  maxErrors: 3,
  maxCrashes: 5,
  maxPlanCorrections: 2,
  promptCharacters: 640_000,
  reviewTimeoutSeconds: 180,
  reviewEvidenceCharacters: 64_000,
  maxReviewAttempts: 2,
  maxReviewRetries: 2,
  maxReviews: 10
}
