/** The errors of Reeve's services and ports. Each message says what was wrong and what to do. */
import * as Schema from "effect/Schema"

const message = { message: Schema.String }

/** The input is malformed. The message names the field. */
export class InvalidInput extends Schema.TaggedError<InvalidInput>()("InvalidInput", message) {}

/** There is no such thing, or it belongs to another owner. */
export class NotFound extends Schema.TaggedError<NotFound>()("NotFound", message) {}

/** The credential is unknown, or its run has ended. */
export class Unauthorized extends Schema.TaggedError<Unauthorized>()("Unauthorized", message) {}

/** The caller is known but may not do this. */
export class Forbidden extends Schema.TaggedError<Forbidden>()("Forbidden", message) {}

/** The command does not apply in the present state, or names a stale version. Nothing was written. */
export class Conflict extends Schema.TaggedError<Conflict>()("Conflict", message) {}

/** One of `limits` would be passed. Nothing was written. */
export class LimitExceeded extends Schema.TaggedError<LimitExceeded>()("LimitExceeded", message) {}

/**
 * Storage failed. `retryable` is true when the same call may succeed later (no connection, a lock, a full disk), and
 * false when the data itself was refused.
 */
export class StorageError extends Schema.TaggedError<StorageError>()("StorageError", {
  ...message,
  retryable: Schema.Boolean,
  cause: Schema.optional(Schema.Defect())
}) {}

/** A workspace operation failed. `retryable` is false when only a person can put it right. */
export class WorkspaceError extends Schema.TaggedError<WorkspaceError>()("WorkspaceError", {
  ...message,
  retryable: Schema.Boolean
}) {}

/** An agent cannot be used at all, such as when its program is not installed. */
export class AgentUnavailable extends Schema.TaggedError<AgentUnavailable>()("AgentUnavailable", message) {}

/** A notice was not delivered. It is sent again later unless `retryable` is false. */
export class NotifyError extends Schema.TaggedError<NotifyError>()("NotifyError", {
  ...message,
  retryable: Schema.Boolean
}) {}

/** Why a machine refused a command. */
export type Rejection = InvalidInput | NotFound | Unauthorized | Forbidden | Conflict | LimitExceeded

export const isRejection = (thrown: unknown): thrown is Rejection =>
  [InvalidInput, NotFound, Unauthorized, Forbidden, Conflict, LimitExceeded].some((kind) => thrown instanceof kind)

/** What any service call can fail with. */
export type ReeveError = Rejection | StorageError
