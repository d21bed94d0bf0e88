/**
 * The tests that every `Storage` must pass, for any test framework. They run in real time. What they cannot show is
 * that a commit outlasts a crash, so an adapter tests that itself.
 */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { Storage } from "../ports/Storage.ts"
import { claims } from "./conformance/claims.ts"
import { commits } from "./conformance/commits.ts"
import { contents } from "./conformance/contents.ts"
import { hints, optionalHints } from "./conformance/hints.ts"
import { readings } from "./conformance/readings.ts"

export interface ConformanceCase {
  readonly name: string
  /** Rejects with what was expected and what the store gave. */
  readonly run: () => Promise<void>
}

export interface ConformanceOptions {
  /** Whether the store gives hints. If so, they are tested too. */
  readonly hints?: boolean | undefined
}

/**
 * `emptyStore` is called once for each case, and gives a layer over a new, empty database. The case builds that layer
 * twice, to have two instances of the store, as two processes would.
 */
export function storageConformance<E>(
  emptyStore: () => Layer.Layer<Storage, E> | Promise<Layer.Layer<Storage, E>>,
  options: ConformanceOptions = {}
): ReadonlyArray<ConformanceCase> {
  const cases = { ...commits, ...readings, ...contents, ...claims, ...hints, ...(options.hints && optionalHints) }
  return Object.entries(cases).map(([name, test]) => ({
    name,
    async run() {
      const instance = Effect.map(Layer.build(Layer.fresh(await emptyStore())), Context.get(Storage))
      await Effect.gen(function* () {
        yield* Effect.fnUntraced(test)(yield* instance, yield* instance)
      }).pipe(Effect.scoped, Effect.runPromise)
    }
  }))
}
