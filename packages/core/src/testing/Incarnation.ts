/** One life of an engine on a storage that outlives it. It can end cleanly, or as a killed process does. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Scope from "effect/Scope"
import * as Struct from "effect/Struct"
import { closed, type Engine } from "../engine/Engine.ts"
import type { StorageError } from "../model/errors.ts"
import { Storage, type StorageService } from "../ports/Storage.ts"
import { open, type Options } from "../services/open.ts"
import type { Services } from "../services/Services.ts"

interface Incarnation {
  readonly engine: Engine
  readonly services: Services
  readonly processId: string
  /** From this moment nothing more of it reaches storage. Its lease is left to run out. */
  kill(): Promise<void>
  readonly close: () => Promise<void>
}

type Around = <A>(call: Effect.Effect<A, StorageError>) => Effect.Effect<A, StorageError>

/** A storage whose every call goes through `around`, which can delay it, fail it or cut it off. */
export function throughStorage(storage: StorageService, around: Around): StorageService {
  const guard =
    <Args extends Array<unknown>, A>(call: (...args: Args) => Effect.Effect<A, StorageError>) =>
    (...args: Args): Effect.Effect<A, StorageError> =>
      around(Effect.suspend(() => call(...args)))
  return {
    commit: guard(storage.commit.bind(storage)),
    load: guard(storage.load.bind(storage)),
    journal: guard(storage.journal.bind(storage)),
    heads: guard(storage.heads.bind(storage)),
    list: guard(storage.list.bind(storage)),
    items: guard(storage.items.bind(storage)),
    purge: guard(storage.purge.bind(storage)),
    appendOutput: guard(storage.appendOutput.bind(storage)),
    output: guard(storage.output.bind(storage)),
    renew: guard(storage.renew.bind(storage)),
    claim: guard(storage.claim.bind(storage)),
    readValue: guard(storage.readValue.bind(storage)),
    swapValue: guard(storage.swapValue.bind(storage)),
    ...Struct.pick(storage, ["hints", "admit", "files", "secrets"])
  }
}

/** `context` holds the clock and the ports besides storage. */
export async function incarnate(
  storage: StorageService,
  context: Context.Context<never>,
  options: Options
): Promise<Incarnation> {
  let isDead = false
  const scope = Scope.makeUnsafe()
  const cut = Effect.suspend(() => (isDead ? Effect.never : Effect.void))
  const severable = throughStorage(storage, (call) => Effect.tap(Effect.andThen(cut, call), cut))
  // Callers reach these without going through the engine, so they must fail rather than hang.
  const failing = throughStorage(severable, (call) => Effect.suspend(() => (isDead ? Effect.fail(closed()) : call)))
  const run = Effect.runPromiseWith(
    Context.add(context, Storage, { ...severable, ...Struct.pick(failing, ["list", "items", "readValue"]) })
  )
  const { engine, services } = await run(Scope.provide(open(options), scope))
  const close = (): Promise<void> => run(Scope.close(scope, Exit.void))
  return {
    engine,
    services,
    processId: engine.runtime.processId,
    close,
    kill() {
      isDead = true
      engine.halt()
      return close()
    }
  }
}
