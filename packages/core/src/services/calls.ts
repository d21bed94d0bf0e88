/** What every service call is made of: check the input, find the caller, and go through the engine. */
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import type { Engine } from "../engine/Engine.ts"
import type { Command } from "../machines/Command.ts"
import { attempt } from "../machines/attempt.ts"
import { checkIsOwner } from "../machines/rights.ts"
import type { State } from "../machines/state/State.ts"
import { Caller } from "../model/caller.ts"
import { decoder } from "../model/decode.ts"
import { InvalidInput, type ReeveError, type WorkspaceError } from "../model/errors.ts"
import type { Fact } from "../model/facts.ts"
import { Cursor, defaultPageSize } from "../model/fields.ts"
import type { Range } from "../ports/Storage.ts"

export type Call<A> = Effect.Effect<A, ReeveError>

/** An id that storage would alter, or could not hold, might make two owners one. */
const isOwnerId = (id: unknown): boolean =>
  typeof id === "string" && id.length > 0 && id.length <= 256 && id.isWellFormed() && !id.includes("\0")

export const withCaller = <A, E>(use: (caller: Caller) => Effect.Effect<A, E>): Effect.Effect<A, E | InvalidInput> =>
  Effect.withFiber((fiber): Effect.Effect<A, E | InvalidInput> => {
    const caller = fiber.getRef(Caller)
    if (isOwnerId(caller.ownerId)) return use(caller)
    return Effect.fail(new InvalidInput({ message: "ownerId must be text of 1 to 256 characters." }))
  })

/** For calls that an agent's token never carries. */
export const asOwner = <A, E>(
  action: string,
  use: (caller: Caller) => Effect.Effect<A, E>
): Effect.Effect<A, E | ReeveError> =>
  withCaller((caller) =>
    given(
      attempt(() => checkIsOwner(caller, action)),
      () => use(caller)
    )
  )

/** Goes on with input that passed its check. */
export const given = <I, A, E, E2, R>(
  input: Result.Result<I, E>,
  use: (input: I) => Effect.Effect<A, E2, R>
): Effect.Effect<A, E | E2, R> => (Result.isSuccess(input) ? use(input.success) : Effect.fail(input.failure))

interface Calls {
  command<A>(
    directiveId: string,
    command: Command,
    reply: (state: State, facts: ReadonlyArray<Fact>, caller: Caller) => A
  ): Call<A>
  read<A>(directiveId: string, view: (state: State, caller: Caller) => A): Call<A>
}

export const callsOn = (engine: Engine): Calls => ({
  command: (id, command, reply) =>
    withCaller((caller) => engine.submit(id, command, caller, (state, facts) => reply(state, facts, caller))),
  read: (id, view) => withCaller((caller) => engine.read(id, caller, (state) => view(state, caller)))
})

export const everything: Range = { after: 0, before: null, limit: Infinity, newestFirst: false }

const decodeCursor = decoder(Cursor, "The cursor")

/** Newest first, unless the cursor says where to go on from. */
export const rangeOf = (cursor: Cursor | undefined): Result.Result<Range, InvalidInput> =>
  Result.map(decodeCursor(cursor ?? {}), ({ after, before, limit }) => ({
    after: after ?? 0,
    before: before ?? null,
    limit: limit ?? defaultPageSize,
    newestFirst: after === undefined || after === null
  }))

export const nothing = (): void => {}

/** The fact of this type that a command is known to have stated. */
export function stated<T extends Fact["type"]>(facts: ReadonlyArray<Fact>, ...types: Array<T>): Fact<T> {
  const found = facts.find((fact): fact is Fact & Fact<T> => types.some((type) => type === fact.type))
  if (found === undefined) throw new Error(`The command did not state ${types.join(" or ")}.`)
  return found
}

/** To a caller, a repository that cannot be opened is a fault in what they asked for. */
export const asInputFault = ({ message }: WorkspaceError): ReeveError => new InvalidInput({ message })
