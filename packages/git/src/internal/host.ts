/** What one `GitWorkspace` knows: its settings, the repositories that it has found, and its locks. */
import * as Effect from "effect/Effect"
import * as Semaphore from "effect/Semaphore"
import type { Git } from "./git.ts"
import type { Login } from "./remotes.ts"

export interface GitHub {
  readonly token: string | null
  /** The API's address, without a closing slash. */
  readonly baseUrl: string
  /** The origin that serves its repositories. */
  readonly origin: string
}

/** A repository on this machine. */
export interface Store {
  /** The git folder that all its worktrees share. */
  readonly gitDir: string
  readonly git: Git
  /** Where Git LFS keeps its files, if it is used. */
  readonly lfsStorage: string
}

export interface Host {
  readonly dataDir: string
  readonly github: GitHub
  readonly login: Login | null
  readonly checkpointRemote: string | null
  readonly stores: Map<string, Store>
  /** Runs the calls that have one key one after another. */
  readonly exclusive: (key: string) => <A, E, R>(call: Effect.Effect<A, E, R>) => Effect.Effect<A, E, R>
}

export function makeLocks(): Host["exclusive"] {
  const locks = new Map<string, { readonly semaphore: Semaphore.Semaphore; users: number }>()
  return (key) => (call) =>
    Effect.acquireUseRelease(
      Effect.sync(() => {
        const lock = locks.getOrInsertComputed(key, () => ({ semaphore: Semaphore.makeUnsafe(1), users: 0 }))
        lock.users++
        return lock
      }),
      (lock) => Semaphore.withPermit(lock.semaphore, call),
      (lock) => Effect.sync(() => --lock.users === 0 && locks.delete(key))
    )
}
