/** What has been read from the server. Events say when it is stale; the page never works out a new state itself. */
import { StorageError, Unauthorized } from "@reeve/core"
import { MutationCache, QueryCache, QueryClient, type QueryKey } from "@tanstack/react-query"

export const keys = {
  caller: ["caller"],
  /** Lists across directives. */
  lists: ["lists"],
  directive: (id: string): QueryKey => ["directive", id]
} as const

export const isTemporary = (error: unknown): boolean => error instanceof StorageError && error.retryable

/** A refused key is confirmed by asking who the caller is, whose refusal brings up the sign-in form. */
export function checkKey(error: unknown): void {
  const isSignedIn = cache.getQueryState(keys.caller)?.status === "success"
  if (error instanceof Unauthorized && isSignedIn) {
    void cache.invalidateQueries({ queryKey: keys.caller }, { cancelRefetch: false })
  }
}

export const cache: QueryClient = new QueryClient({
  queryCache: new QueryCache({ onError: (error, { queryKey }) => queryKey !== keys.caller && checkKey(error) }),
  mutationCache: new MutationCache({ onError: checkKey }),
  defaultOptions: {
    // A server on this machine is there even when the browser is offline.
    queries: { networkMode: "always", retry: (failures, error) => failures < 2 && isTemporary(error), retryDelay: 300 },
    mutations: { networkMode: "always" }
  }
})

/** Reads again all that is under a key. A read in flight is dropped, since it may be from before the change. */
export async function refresh(queryKey: QueryKey): Promise<void> {
  await cache.cancelQueries({ queryKey })
  await cache.invalidateQueries({ queryKey })
}
