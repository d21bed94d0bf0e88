/**
 * Gives a request that is repeated under one key a single effect, on any replica. A key is claimed in storage before the
 * request is carried out, and the reply is stored after. Storage cannot list its values, so the claims are kept in a
 * fixed number of buckets, where a sweep can find those that have expired.
 */
import { hash, randomInt } from "node:crypto"
import { Caller, Conflict, InvalidInput, isRejection, type ReeveError, type StorageError, Storage } from "@reeve/core"
import * as Clock from "effect/Clock"
import * as SecureRandom from "effect/crypto/SecureRandom"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Predicate from "effect/Predicate"
import * as Schedule from "effect/Schedule"
import type * as Scope from "effect/Scope"

interface Claim {
  /** Of the request that was made under the key. */
  readonly fingerprint: string
  /** Unique to this claim. Its reply is stored under it. */
  readonly id: string
  readonly expiresAt: number
}

type Claims = Readonly<Record<string, Claim>>

interface Repeatable {
  readonly key: string
  /** All that makes two requests the same one. */
  readonly request: unknown
  /** True when carrying it out twice with one `id` has one effect, so that a repeat need not wait for the first. */
  readonly isSafeToRedo: boolean
  carryOut(id: string): Effect.Effect<unknown, ReeveError>
}

export type Once = (repeatable: Repeatable) => Effect.Effect<unknown, ReeveError>

/** The owner that the values are filed under. A caller's own id is part of each key's hash. */
const shelf = "@reeve/http"
const buckets = 1024
const sweepsPerLifetime = 8
const longestKey = 255
/** How long a repeat waits for the first request's reply. */
const patienceMillis = 10_000
const pollMillis = 50

/** A client that builds its request again may put an object's keys in another order. */
const inKeyOrder = (_: string, value: unknown): unknown =>
  Predicate.isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)))
    : value

const digest = (value: unknown): string => hash("sha256", JSON.stringify(value, inKeyOrder)).slice(0, 32)

const noReply = (): Conflict =>
  new Conflict({
    message:
      "The first request with this Idempotency-Key is still being carried out, or was cut off before its reply was " +
      "stored. Try again, or read the directive to see whether it took effect."
  })

export const makeOnce = Effect.fnUntraced(function* (
  lifetimeSeconds: number
): Effect.fn.Return<Once, never, Storage | Scope.Scope> {
  const storage = yield* Storage
  const scope = yield* Effect.scope
  const clock = yield* Clock.Clock
  const now = (): number => clock.currentTimeMillisUnsafe()

  const readReply = ({ id }: Claim) => storage.readValue(shelf, `reply/${id}`)
  const dropReply = (claim: Claim) =>
    Effect.flatMap(readReply(claim), (reply) =>
      reply === null ? Effect.succeed(true) : storage.swapValue(shelf, `reply/${claim.id}`, reply, null)
    )

  /** Edits a bucket, less its expired claims, and gives what it then holds. */
  const revise = Effect.fnUntraced(function* (
    bucket: number,
    edit: (claims: Claims) => Claims
  ): Effect.fn.Return<Claims, StorageError> {
    for (;;) {
      const stored = yield* storage.readValue(shelf, `claims/${bucket}`)
      const live: Record<string, Claim> = {}
      for (const [name, claim] of Object.entries(JSON.parse(stored ?? "{}") as Claims)) {
        if (claim.expiresAt > now()) live[name] = claim
        else yield* dropReply(claim)
      }
      const claims = edit(live)
      const text = Object.keys(claims).length === 0 ? null : JSON.stringify(claims)
      if (text === stored || (yield* storage.swapValue(shelf, `claims/${bucket}`, stored, text))) return claims
    }
  })

  let swept = randomInt(buckets)
  yield* Effect.suspend(() => revise((swept = (swept + 1) % buckets), (claims) => claims)).pipe(
    Effect.ignore,
    Effect.delay(Math.max(1, (lifetimeSeconds * 1000) / sweepsPerLifetime / buckets)),
    Effect.forever,
    Effect.forkScoped
  )

  /** The request has had its effect, so a reply that cannot be stored must not fail it. */
  const keepReply = ({ id }: Claim, reply: unknown) =>
    storage.swapValue(shelf, `reply/${id}`, null, JSON.stringify(reply ?? null)).pipe(
      Effect.retry({ schedule: Schedule.spaced("500 millis"), times: 10, while: ({ retryable }) => retryable }),
      Effect.catch(({ message }) => Effect.logWarning(`A reply was not stored for its Idempotency-Key. ${message}`))
    )

  const attempt = Effect.fnUntraced(function* (repeatable: Repeatable, name: string) {
    const bucket = Number.parseInt(name.slice(0, 4), 16) % buckets
    const fingerprint = digest(repeatable.request)
    const giveUpAt = now() + patienceMillis
    for (;;) {
      const mine = { fingerprint, id: SecureRandom.uuidV7Unsafe(), expiresAt: now() + lifetimeSeconds * 1000 }
      const claim =
        (yield* revise(bucket, (claims) => (claims[name] ? claims : { ...claims, [name]: mine })))[name] ?? mine
      if (claim.fingerprint !== fingerprint) {
        return yield* new Conflict({ message: "This Idempotency-Key was already used for a different request." })
      }
      const reply = claim === mine ? null : yield* readReply(claim)
      if (reply !== null) return JSON.parse(reply) as unknown
      if (claim === mine || repeatable.isSafeToRedo) {
        // A rejection wrote nothing, so the key is free again. After any other failure the effect is not known.
        const release = revise(bucket, ({ [name]: held, ...others }) =>
          held === undefined || held.id === mine.id ? others : { ...others, [name]: held }
        )
        return yield* repeatable.carryOut(claim.id).pipe(
          Effect.tapError((error) => (isRejection(error) ? Effect.ignore(release) : Effect.void)),
          Effect.tap((result) => keepReply(claim, result))
        )
      }
      if (now() > giveUpAt) return yield* noReply()
      yield* Effect.sleep(pollMillis)
    }
  })

  return Effect.fnUntraced(function* (repeatable) {
    const { key } = repeatable
    if (key.length === 0 || key.length > longestKey) {
      return yield* new InvalidInput({ message: `Idempotency-Key must be 1 to ${longestKey} characters.` })
    }
    const { ownerId, run } = yield* Caller
    // It goes on if the client leaves, since that is the very case in which the client comes back for the reply.
    return yield* Fiber.join(yield* Effect.forkIn(attempt(repeatable, digest([ownerId, run?.runId, key])), scope))
  })
})
