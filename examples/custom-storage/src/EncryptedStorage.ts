/** A `Storage` that encrypts every body with AES-256-GCM before another store keeps it. Ids, statuses and times stay readable. */
import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto"
import { type Batch, Storage, StorageError, type StorageService } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"

const [nonceBytes, tagBytes] = [12, 16]

function encrypting(store: StorageService, secret: Uint8Array): StorageService {
  function seal(text: string): string {
    const nonce = randomBytes(nonceBytes)
    const cipher = createCipheriv("aes-256-gcm", secret, nonce)
    const sealed = Buffer.concat([nonce, cipher.update(text, "utf8"), cipher.final(), cipher.getAuthTag()])
    return JSON.stringify(sealed.toString("base64"))
  }
  function open(body: string): string {
    const sealed = Buffer.from(JSON.parse(body) as string, "base64")
    const cipher = createDecipheriv("aes-256-gcm", secret, sealed.subarray(0, nonceBytes), { authTagLength: tagBytes })
    cipher.setAuthTag(sealed.subarray(-tagBytes))
    return Buffer.concat([cipher.update(sealed.subarray(nonceBytes, -tagBytes)), cipher.final()]).toString()
  }
  const sealBody = <A extends { readonly body: string }>(item: A): A => ({ ...item, body: seal(item.body) })
  const openBatch = (batch: Batch): Batch => ({ ...batch, body: open(batch.body) })
  const unreadable = (cause: unknown) =>
    new StorageError({ message: "The stored data cannot be decrypted with this key.", retryable: false, cause })
  const read = <A, B>(call: Effect.Effect<A, StorageError>, decrypt: (stored: A) => B) =>
    Effect.flatMap(call, (stored) => Effect.try({ try: () => decrypt(stored), catch: unreadable }))

  return {
    // Leases, claims, heads, purging and hints carry no bodies.
    ...store,
    commit: (commits) =>
      store.commit(
        commits.map((commit) => ({
          ...commit,
          events: commit.events && sealBody(commit.events),
          description: commit.description && seal(commit.description),
          progress: seal(commit.progress),
          items: commit.items.map(sealBody),
          snapshot: commit.snapshot && seal(commit.snapshot)
        }))
      ),
    load: (id, options) =>
      read(
        store.load(id, options),
        (found) =>
          found && {
            ...found,
            snapshot: found.snapshot && openBatch(found.snapshot),
            journal: found.journal.map(openBatch)
          }
      ),
    journal: (id, range) => read(store.journal(id, range), (batches) => batches.map(openBatch)),
    list: (query) =>
      read(store.list(query), ({ listings, total }) => ({
        total,
        listings: listings.map((each) => ({
          ...each,
          description: open(each.description),
          progress: open(each.progress)
        }))
      })),
    items: (query) => read(store.items(query), (bodies) => bodies.map(open)),
    appendOutput: (batches) => store.appendOutput(batches.map(sealBody)),
    output: (id, runId, range) => read(store.output(id, runId, range), (batches) => batches.map(openBatch)),
    readValue: (ownerId, key) => read(store.readValue(ownerId, key), (stored) => stored && open(stored)),
    // The same text is never sealed the same way twice, so the swap names the stored form of what was expected.
    swapValue: (ownerId, key, expected, value) =>
      read(store.readValue(ownerId, key), (stored) => ({
        stored,
        matches: (stored && open(stored)) === expected
      })).pipe(
        Effect.flatMap(({ stored, matches }) =>
          matches ? store.swapValue(ownerId, key, stored, value === null ? null : seal(value)) : Effect.succeed(false)
        )
      )
  }
}

/** `secret` is 32 random bytes. */
export const layer = <E>(inner: Layer.Layer<Storage, E>, secret: Uint8Array): Layer.Layer<Storage, E> =>
  Layer.effect(
    Storage,
    Storage.useSync((store) => encrypting(store, secret))
  ).pipe(Layer.provide(inner))
