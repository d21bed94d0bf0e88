/** Who may do what. An owner may do anything to their own directives; an agent, only what its role needs. */
import * as Record from "effect/Record"
import type { Caller } from "../model/caller.ts"
import { Forbidden, Unauthorized } from "../model/errors.ts"
import type { Role } from "../model/run.ts"
import type { VerifierDefinition } from "../model/verifier.ts"
import type { Command, CommandType } from "./Command.ts"
import { notFound } from "./find.ts"
import type { State } from "./state/State.ts"

const ofWorker: ReadonlyArray<CommandType> = [
  "issueToken",
  "ask",
  "deliver",
  "requestPermission",
  "setMemory",
  "deleteMemory"
]

const rights: Readonly<Record<Role, ReadonlyArray<CommandType>>> = {
  worker: ofWorker,
  planner: [...ofWorker, "addSteps", "updateStep", "removeStep"],
  judge: ["issueToken"],
  supervisor: ["issueToken"]
}

export const runHasEnded = (): Unauthorized =>
  new Unauthorized({ message: "This token is unknown, or its run has ended." })

/** Another owner's directive does not exist, and for an agent neither does any but its own. */
export function checkAccess(state: State | null, directiveId: string, caller: Caller | null): State {
  if (state === null) throw notFound("directive", directiveId)
  if (caller === null) return state
  const { ownerId, run } = caller
  if (ownerId !== state.ownerId || (run && run.directiveId !== state.id)) throw notFound("directive", directiveId)
  if (run && state.steps.get(run.stepId)?.run?.id !== run.runId) throw runHasEnded()
  return state
}

/** A verifier's variables may hold credentials, so an agent is told only their names. */
export function shownTo(caller: Caller, verifier: VerifierDefinition): VerifierDefinition {
  if (caller.run === undefined) return verifier
  return { ...verifier, environment: Record.map(verifier.environment, () => "[masked]") }
}

/** For calls that are not about one directive, or that have effects beyond its state. */
export function checkIsOwner({ run }: Caller, action: string): void {
  if (run) throw new Forbidden({ message: `An agent's run token cannot be used to ${action}.` })
}

export function checkRights(state: State, command: Command, caller: Caller | null): void {
  const run = caller?.run
  if (run === undefined || rights[run.role].includes(command.type)) return
  const linksResult =
    command.type === "update" &&
    run.role === "worker" &&
    state.steps.get(run.stepId)?.kind === "completion" &&
    Object.entries(command.input).every(([key, value]) => value === undefined || key === "prUrl" || key === "prBranch")
  if (linksResult) return
  const action = command.type.replaceAll(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
  throw new Forbidden({ message: `A ${run.role}'s run token does not carry the right to ${action}.` })
}
