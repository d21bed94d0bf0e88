/** What a database must supply to the shared SQL, and the surroundings in which that SQL runs. */
import type { StorageError, StorageService } from "@reeve/core"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type * as Fiber from "effect/Fiber"
import * as References from "effect/References"
import type { SqlClient } from "effect/sql/SqlClient"
import type { SqlError } from "effect/sql/SqlError"
import type { Fragment, Statement } from "effect/sql/Statement"

export type Query<A> = Effect.Effect<A, SqlError>

export interface Dialect extends Pick<StorageService, "commit" | "appendOutput" | "hints"> {
  readonly sql: SqlClient
  /** The database's own clock, in epoch milliseconds. */
  readonly now: Fragment
  /** Wraps the `ORDER BY … LIMIT` that picks a claim's directives `d` in what keeps other claims from them. */
  readonly lockClaim: (picking: Fragment) => Fragment
  /** Follows a column to test that it is one of `values`, however many they are. */
  readonly oneOf: (values: ReadonlyArray<string>) => Fragment
  /** Runs a statement. Rows are positional, so a host's name transforms cannot reach them. */
  readonly rows: <Row extends ReadonlyArray<unknown>>(statement: Statement<unknown>) => Query<ReadonlyArray<Row>>
  /** As `rows`, for a statement whose `ORDER BY … LIMIT` must follow an index. Its columns need distinct names. */
  readonly page: Dialect["rows"]
  /** Bounds one call of the port and translates its failure. It may run `query` again after a lock refused it. */
  readonly call: <A>(query: Query<A>) => Effect.Effect<A, StorageError>
}

const untraced = Context.make(References.TracerEnabled, false)

/**
 * Runs apart from the caller's services. A host's open transaction must not take in a commit that is then reported as
 * durable, a virtual clock must not stall a wait for a real lock, and polling must not fill the host's traces.
 */
export const detached = <A, E>(effect: Effect.Effect<A, E>): Effect.Effect<A, E> => Effect.setContext(effect, untraced)

/** Starts an effect as `detached` would run it. */
export const runDetached: <A, E>(effect: Effect.Effect<A, E>) => Fiber.Fiber<A, E> = Effect.runForkWith(untraced)

/** The innermost message of a failure, which is the database's or the system's own. */
export function describeFailure(failure: unknown): string {
  if (failure instanceof AggregateError) return failure.errors.map(describeFailure).join("; ")
  if (!(failure instanceof Error)) return String(failure)
  return failure.cause instanceof Error ? describeFailure(failure.cause) : failure.message
}
