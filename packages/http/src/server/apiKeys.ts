/** Authentication by API keys, of which only hashes are kept. */
import { hash, randomBytes } from "node:crypto"
import { InvalidInput, isRunToken } from "@reeve/core"
import type { Authenticate } from "./authentication.ts"

export type ApiKey = ({ readonly key: string } | { readonly hash: string }) & {
  /** `default` unless given, which is also the owner of calls that are made in the process. */
  readonly ownerId?: string | undefined
  /** Recorded on events, answers and approvals. */
  readonly actorId?: string | undefined
}

/** SHA-256, in hex. Keys are meant to be random, as `newApiKey` makes them, so a slow hash would add nothing. */
export const hashKey = (key: string): string => hash("sha256", key)

export const newApiKey = (): string => `reeve_key_${randomBytes(32).toString("base64url")}`

/** Nothing limits how often a key may be tried, and an owner's key can run commands on the host. */
const shortestKey = 16

function hashOf(entry: ApiKey): string {
  const fault = (message: string): never => {
    throw new InvalidInput({ message })
  }
  if ("hash" in entry) {
    return /^[\da-f]{64}$/i.test(entry.hash)
      ? entry.hash.toLowerCase()
      : fault("An API key's hash must be SHA-256, in hex.")
  }
  if (typeof entry.key !== "string" || !/^[!-~]+$/.test(entry.key)) {
    fault("An API key must be ASCII characters, with no white space.")
  }
  if (entry.key.length < shortestKey) {
    fault(
      `An API key needs at least ${shortestKey} characters, but has ${entry.key.length}. Make one with: openssl rand -hex 32`
    )
  }
  return isRunToken(entry.key) ? fault("A run's token cannot be used as an API key.") : hashKey(entry.key)
}

export function apiKeys(keys: Iterable<ApiKey>): Authenticate {
  const owners = new Map<string, { ownerId: string; actorId: string | undefined }>()
  for (const entry of keys) {
    const hashed = hashOf(entry)
    if (owners.has(hashed)) throw new InvalidInput({ message: "An API key is listed twice." })
    owners.set(hashed, { ownerId: entry.ownerId ?? "default", actorId: entry.actorId })
  }
  return ({ key }) => (key === null ? null : owners.get(hashKey(key)))
}
