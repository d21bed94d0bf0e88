/** How an engine or a worker is told where Temporal is, and the error for when it cannot be used. */
import type { DataConverter, TLSConfig } from "@temporalio/client"
import * as Schema from "effect/Schema"

/** Temporal cannot be reached, or refused a call. `retryable` is false when only a person can put it right. */
export class TemporalError extends Schema.TaggedError<TemporalError>()("TemporalError", {
  message: Schema.String,
  retryable: Schema.Boolean
}) {}

export interface ConnectionOptions {
  /** The frontend's `host:port`: `127.0.0.1:7233` unless given. */
  readonly address?: string | undefined
  /** `default` unless given. */
  readonly namespace?: string | undefined
  /** `reeve` unless given. */
  readonly taskQueue?: string | undefined
  /** Turns `tls` on, unless that is false. */
  readonly apiKey?: string | undefined
  readonly tls?: TLSConfig | boolean | undefined
  /** With a payload codec, Temporal stores prompts, logs and results encrypted. Engines and workers need the same. */
  readonly dataConverter?: DataConverter | undefined
}

export const Name = Schema.String.check(Schema.isNonEmpty(), Schema.isMaxLength(200))

export const connectionFields = {
  address: Schema.optional(Schema.NonEmptyString),
  namespace: Schema.optional(Name),
  taskQueue: Schema.optional(Name),
  apiKey: Schema.optional(Schema.Unknown.check(Schema.makeFilter((key) => typeof key === "string" || "must be text"))),
  tls: Schema.optional(Schema.Unknown),
  dataConverter: Schema.optional(Schema.Unknown)
}
