/** One directive's part in a group commit: the commands that were waiting, applied to its state but not yet durable. */
import * as Exit from "effect/Exit"
import * as Result from "effect/Result"
import { attempt } from "../machines/attempt.ts"
import type { Command } from "../machines/Command.ts"
import { execute } from "../machines/execute.ts"
import type { Moment } from "../machines/Moment.ts"
import { checkAccess } from "../machines/rights.ts"
import type { ReeveError } from "../model/errors.ts"
import type { Fact } from "../model/facts.ts"
import type { Cell, Envelope } from "./Cell.ts"

export interface Reply {
  readonly envelope: Envelope
  readonly exit: Exit.Exit<unknown, ReeveError>
}

export interface Round {
  readonly cell: Cell
  readonly facts: Array<Fact>
  readonly replies: Array<Reply>
  /** The slots that its new runs have taken. */
  started: number
}

export const newRound = (cell: Cell): Round => ({ cell, facts: [], replies: [], started: 0 })

/** Applies one of the engine's own commands, and says whether anything came of it. */
export function applyOwn({ cell, facts }: Round, command: Command, moment: Moment): boolean {
  const executed = Result.getOrThrow(execute(cell.state, cell.id, command, moment))
  for (const fact of executed.facts) facts.push(fact)
  return executed.facts.length > 0
}

/** Timers come first, so that a command never meets a deadline that has passed but not yet fired. */
export function fireTimers(round: Round, moment: Moment): void {
  const timers = round.cell.state?.index.timers
  while ((timers?.peek()?.priority ?? Infinity) <= moment.now && applyOwn(round, { type: "tick" }, moment));
}

export function applyEnvelope(round: Round, envelope: Envelope, base: Moment): void {
  const { cell } = round
  const { command, caller, supervised } = envelope
  const moment = caller === null && !supervised ? base : { ...base, caller, supervised }
  const executed =
    command === null
      ? attempt(() => ({ state: checkAccess(cell.state, cell.id, caller), facts: [] }))
      : execute(cell.state, cell.id, command, moment)
  const reply = Result.flatMap(executed, ({ state, facts }) => {
    cell.state = state
    for (const fact of facts) round.facts.push(fact)
    return attempt(() => envelope.reply(state, facts))
  })
  round.replies.push({
    envelope,
    exit: Result.isSuccess(reply) ? Exit.succeed(reply.success) : Exit.fail(reply.failure)
  })
}

/** A commit proves that the state was current. Without one, a reply needs a read of storage that began after its call. */
export const canStand = ({ envelope, exit }: Reply): boolean =>
  envelope.confirmed || (Exit.isSuccess(exit) && envelope.tolerates(exit.value))
