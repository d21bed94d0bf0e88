/** What the conformance cases are written with: their shape, assertions, and sample commits. */
import * as Effect from "effect/Effect"
import * as Equal from "effect/Equal"
import * as Schedule from "effect/Schedule"
import type * as Scope from "effect/Scope"
import type { StorageError } from "../../model/errors.ts"
import type { Batch, Commit, Item, ItemQuery, ListQuery, Loaded, Range, StorageService } from "../../ports/Storage.ts"

type Call<A> = Effect.Effect<A, StorageError>

/** `store` and `other` are two instances over one empty database. */
export type Cases = Record<
  string,
  (store: StorageService, other: StorageService) => Effect.fn.Return<void, StorageError, Scope.Scope>
>

/** A lease or reservation that outlasts any case. */
export const longMillis = 600_000
export const shortMillis = 50
export const epoch = 1_800_000_000_000

const show = (value: unknown): string =>
  String(JSON.stringify(value, (_, part: unknown) => (typeof part === "bigint" ? `${part}n` : part))).slice(0, 600)

export function same<A>(actual: A, expected: NoInfer<A>, what: string): void {
  if (!Equal.equals(actual, expected)) throw new Error(`${what}: expected ${show(expected)}, got ${show(actual)}`)
}

/** Asks again until the answer is the expected one, for up to 5 seconds. */
export const eventually = <A>(ask: Call<A>, expected: NoInfer<A>, what: string): Call<void> =>
  Effect.repeat(ask, {
    until: (answer) => Equal.equals(answer, expected),
    schedule: Schedule.spaced("20 millis"),
    times: 250
  }).pipe(Effect.map((answer) => same<A>(answer, expected, what)))

export const times = <A>(count: number, make: (index: number) => A): Array<A> =>
  Array.from({ length: count }, (_, index) => make(index))

/** Runs the calls at once, in turn through each instance. */
export const race = <A>(
  stores: readonly [StorageService, StorageService],
  count: number,
  call: (store: StorageService, index: number) => Call<A>
): Call<Array<A>> =>
  Effect.all(
    times(count, (index) => call(index % 2 === 0 ? stores[0] : stores[1], index)),
    { concurrency: "unbounded" }
  )

export const batch = (last: number): Batch => ({ last, body: `["event ${last}"]` })

/** Adds one event to a directive that has `version` of them. */
export const change = (directiveId: string, version: number, fields: Partial<Commit> = {}): Commit => ({
  directiveId,
  ownerId: "owner",
  processId: "p",
  expectedVersion: version,
  expectedHolder: null,
  holder: null,
  events: batch(version + 1),
  wakeAt: null,
  status: "active",
  createdAt: epoch,
  description: version === 0 ? '"description"' : null,
  progress: `${version + 1}`,
  items: [],
  snapshot: null,
  ...fields
})

export const item = (key: string, fields: Partial<Item> = {}): Item => ({
  key,
  kind: "question",
  status: "pending",
  createdAt: epoch,
  body: JSON.stringify(key),
  ...fields
})

export const whole: Range = { after: 0, before: null, limit: 10_000, newestFirst: false }
export const everyDirective: ListQuery = { ownerId: null, status: null, limit: 10_000, offset: 0 }
export const pending: ItemQuery = {
  ownerId: "owner",
  status: "pending",
  kind: null,
  directiveIds: null,
  limit: 10_000,
  offset: 0
}

/** Commits a group that must be applied whole. */
export const put = (store: StorageService, ...commits: ReadonlyArray<Commit>): Call<void> =>
  Effect.map(store.commit(commits), (applied) => {
    const expected = commits.map(() => true)
    same(applied, expected, "commits that should all apply")
  })

export const load = (store: StorageService, directiveId: string, after = 0): Call<Loaded | null> =>
  store.load(directiveId, { after })

/** All that can be read about a directive, to show that a refused commit left no trace. */
export const everything = (store: StorageService, directiveId: string): Call<unknown> =>
  Effect.all([
    load(store, directiveId),
    store.journal(directiveId, whole),
    store.list(everyDirective),
    store.list({ ...everyDirective, status: "active" }),
    store.items(pending)
  ])
