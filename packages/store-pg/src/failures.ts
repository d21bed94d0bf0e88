/** Turns what goes wrong with Postgres into a `StorageError` that says whether to try again. */
import { StorageError } from "@reeve/core"
import { describeFailure, runDetached } from "@reeve/store-sql"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import * as Predicate from "effect/Predicate"
import type { SqlError } from "effect/sql/SqlError"

/** SQLSTATEs: no connection, a lost race, no resources, a shutdown, an I/O error, a standby. */
const passing = /^(08|40|53|57|58|25006)/
/** A refused login or an unknown database: a mistake at start-up, and an outage when it comes later. */
const refused = /^(28|3D)/

function toStorageError(error: SqlError, phase: Phase): StorageError {
  const { cause, _tag } = error.reason
  const code = Predicate.hasProperty(cause, "code") ? String(cause.code) : ""
  const isRefusal = _tag === "AuthenticationError" || refused.test(code)
  const retryable = isRefusal ? phase === "running" : error.isRetryable || passing.test(code)
  return new StorageError({ message: `Postgres failed: ${describeFailure(error)}`, retryable, cause: error })
}

const longestTimerMillis = 2 ** 31 - 1

type Phase = "opening" | "running"

type Call = <A>(query: Effect.Effect<A, SqlError | StorageError>) => Effect.Effect<A, StorageError>

/**
 * Runs queries that fail when they have no answer in time. The driver then takes up to 5 seconds to cancel one. A plain
 * timer does it, since `Effect.timeout` would add a tenth to the time that a step takes.
 */
export function makeCall(phase: Phase, timeoutSeconds: number): Call {
  const message = `Postgres did not answer within ${timeoutSeconds} seconds. Check that it is running and reachable.`
  const translated = (error: SqlError | StorageError): StorageError =>
    error._tag === "SqlError" ? toStorageError(error, phase) : error
  return (query) =>
    Effect.callback((resume) => {
      const fiber = runDetached(query)
      const timer = setTimeout(() => fiber.interruptUnsafe(), Math.min(timeoutSeconds * 1000, longestTimerMillis))
      fiber.addObserver((exit) => {
        clearTimeout(timer)
        if (Exit.hasInterrupts(exit)) resume(Effect.fail(new StorageError({ message, retryable: true })))
        else resume(Exit.mapError(exit, translated))
      })
      return Fiber.interrupt(fiber)
    })
}
