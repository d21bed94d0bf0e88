/** What a host can set on a server. */
import { decoder, type InvalidInput } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { Authenticate } from "./authentication.ts"

const Names = Schema.optional(Schema.Array(Schema.NonEmptyString))

const PlainOptions = Schema.Struct({
  /** The path that everything is served under, such as `/reeve`. */
  prefix: Schema.optional(
    Schema.String.check(Schema.isPattern(/^(\/[\w.~-]+)*\/?$/, { message: 'must be a path such as "/reeve"' }))
  ),
  /** The folders that a directive's repository may be in. None unless given. */
  allowPaths: Names,
  /** Patterns for the `repositoryUrl`s that may be cloned, such as `https://github.com/acme/*`. None unless given. */
  allowRemotes: Names,
  /** The streams and long polls that one owner may hold open on this process: 1,024 unless given. */
  maxOpenPerOwner: Schema.optional(Schema.Int.check(Schema.isGreaterThan(0))),
  /** How long a stream may be silent, or go without a check of its key: 15 unless given. */
  heartbeatSeconds: Schema.optional(Schema.Finite.check(Schema.isBetween({ minimum: 0.01, maximum: 30 }))),
  /** How long an `Idempotency-Key` is remembered: a day unless given. */
  idempotencySeconds: Schema.optional(Schema.Finite.check(Schema.isGreaterThanOrEqualTo(1)))
})

export type ServerOptions = typeof PlainOptions.Type & {
  /** Finds the owner of a request. Without it only run tokens are accepted. */
  readonly authenticate?: Authenticate | undefined
}

export interface Settings {
  readonly prefix: "" | `/${string}`
  readonly allowPaths: ReadonlyArray<string>
  readonly allowRemotes: ReadonlyArray<string>
  readonly maxOpenPerOwner: number
  readonly heartbeatSeconds: number
  readonly idempotencySeconds: number
  readonly authenticate: Authenticate
}

const decodeOptions = decoder(PlainOptions, "The options")

export const settingsOf = ({ authenticate, ...plain }: ServerOptions): Effect.Effect<Settings, InvalidInput> =>
  Effect.map(Effect.fromResult(decodeOptions(plain)), (options) => ({
    prefix: (options.prefix ?? "").replace(/\/$/, "") as Settings["prefix"],
    allowPaths: options.allowPaths ?? [],
    allowRemotes: options.allowRemotes ?? [],
    maxOpenPerOwner: options.maxOpenPerOwner ?? 1024,
    heartbeatSeconds: options.heartbeatSeconds ?? 15,
    idempotencySeconds: options.idempotencySeconds ?? 24 * 3600,
    authenticate: authenticate ?? (() => null)
  }))
