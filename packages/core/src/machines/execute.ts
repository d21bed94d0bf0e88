/** The machines' one entrance: a command goes in, and the facts that follow from it come out. */
import * as Result from "effect/Result"
import { Conflict, type Rejection } from "../model/errors.ts"
import type { Actor, Fact } from "../model/facts.ts"
import { quote } from "../model/text.ts"
import { attempt } from "./attempt.ts"
import type { Command, CommandType, Handlers } from "./Command.ts"
import { approvalHandlers } from "./commands/approvals.ts"
import { controlHandlers } from "./commands/controls.ts"
import { create, directiveHandlers } from "./commands/directive.ts"
import { editHandlers } from "./commands/edits.ts"
import { memoryHandlers } from "./commands/memory.ts"
import { questionHandlers } from "./commands/questions.ts"
import { runHandlers } from "./commands/runs.ts"
import { verifierHandlers } from "./commands/verifier.ts"
import { actorIdOf, type Moment } from "./Moment.ts"
import { advance } from "./reactions/advance.ts"
import { react } from "./reactions/react.ts"
import { reviewHandlers } from "./review/review.ts"
import { checkAccess, checkIsOwner, checkRights } from "./rights.ts"
import { blankState, evolve, wind } from "./state/evolve.ts"
import type { State } from "./state/State.ts"

type OnExisting = Exclude<CommandType, "create">

const handlers: Handlers<OnExisting> = {
  ...directiveHandlers,
  ...editHandlers,
  ...controlHandlers,
  ...questionHandlers,
  ...approvalHandlers,
  ...reviewHandlers,
  ...verifierHandlers,
  ...memoryHandlers,
  ...runHandlers
}

/** An answer is let through so that its refusal can say what became of the question. */
const onArchived: ReadonlySet<CommandType> = new Set(["archive", "purge", "advance", "cleanUp", "answer"])

const handle = <T extends OnExisting>(state: State, command: Command<T>, moment: Moment): Array<Fact> =>
  handlers[command.type](state, command, moment)

function decideOrThrow(found: State | null, directiveId: string, command: Command, moment: Moment): Array<Fact> {
  const { caller } = moment
  if (command.type === "create") {
    if (caller) checkIsOwner(caller, "create a directive")
    const ownerId = caller?.ownerId ?? "default"
    if (found === null) return create(command, ownerId, moment)
    if (found.ownerId === ownerId) return []
    throw new Conflict({ message: `The id ${quote(directiveId)} cannot be used. Choose another.` })
  }
  const state = checkAccess(found, directiveId, caller)
  checkRights(state, command, caller)
  if (state.status === "archived" && caller !== null && !onArchived.has(command.type)) {
    throw new Conflict({ message: "The directive is archived, and so is read-only." })
  }
  return handle(state, command, moment)
}

/** The facts that a command states, before anything follows from them. It changes nothing. */
export const decide = (
  state: State | null,
  directiveId: string,
  command: Command,
  moment: Moment
): Result.Result<Array<Fact>, Rejection> => attempt(() => decideOrThrow(state, directiveId, command, moment))

interface Executed {
  readonly state: State
  readonly facts: ReadonlyArray<Fact>
}

/**
 * Decides a command, then folds its facts and all that follow from them into the state, until nothing more follows.
 * A rejection leaves the state as it was.
 */
export function execute(
  found: State | null,
  directiveId: string,
  command: Command,
  moment: Moment
): Result.Result<Executed, Rejection> {
  const decided = decide(found, directiveId, command, moment)
  if (Result.isFailure(decided)) return Result.fail(decided.failure)
  const first = decided.success[0]
  const state =
    first?.type === "directive_created" ? blankState(first, moment.now) : checkAccess(found, directiveId, null)
  const facts: Array<Fact> = []
  const record = (batch: ReadonlyArray<Fact>): boolean => {
    if (batch.length === 0) return false
    for (const fact of batch) {
      evolve(state, fact, moment.now)
      facts.push(fact)
    }
    return true
  }
  const actor: Actor | null = moment.caller && { type: moment.caller.run ? "agent" : "user", id: actorIdOf(moment) }
  record(actor ? decided.success.map((fact) => ({ ...fact, actor })) : decided.success)
  let reacted = 0
  do {
    for (let fact = facts[reacted]; fact !== undefined; fact = facts[++reacted]) record(react(state, fact, moment))
  } while (record(advance(state, moment)))
  if (facts.length > 0) wind(state, moment.now)
  return Result.succeed({ state, facts })
}
