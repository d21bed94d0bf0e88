/** Turns given and detected verifiers into a directive's own. */
import { InvalidInput, LimitExceeded } from "../../model/errors.ts"
import type { Fact } from "../../model/facts.ts"
import { limits } from "../../model/limits.ts"
import { quote } from "../../model/text.ts"
import type { Detected, VerifierDefinition, VerifierInput } from "../../model/verifier.ts"
import type { Moment } from "../Moment.ts"
import type { State } from "../state/State.ts"

/** A verifier with no name of its own goes by the start of its command. */
export const nameOf = ({ name, verifierType, command }: VerifierInput): string =>
  name ?? (verifierType === "llm" ? "judge" : (command ?? "").trim().replaceAll(/\s+/g, " ").slice(0, 120))

export function define(
  id: string,
  input: VerifierInput,
  autoDetect: boolean,
  others: ReadonlyArray<VerifierDefinition>
): VerifierDefinition {
  const { command = null } = input
  const verifierType = input.verifierType ?? "custom"
  if (command === null && verifierType !== "llm") {
    throw new InvalidInput({ message: "command is required, unless verifierType is llm." })
  }
  const name = nameOf(input)
  if (others.some((other) => other.name === name && other.id !== id)) {
    throw new InvalidInput({ message: `There is already a verifier named ${quote(name)}. Give it another name.` })
  }
  return {
    id,
    name,
    verifierType,
    command,
    workingDirectory: input.workingDirectory ?? null,
    timeoutSeconds: input.timeoutSeconds ?? 600,
    environment: input.environment ?? {},
    autoDetect,
    detectFiles: input.detectFiles ?? [],
    weight: input.weight ?? 1,
    required: input.required ?? true,
    enabled: input.enabled ?? true
  }
}

export const definitionsOf = (state: Pick<State, "verifiers">): Array<VerifierDefinition> =>
  [...state.verifiers.values()].map(({ definition }) => definition)

export function addVerifiers(
  state: Pick<State, "verifiers">,
  inputs: ReadonlyArray<VerifierInput>,
  autoDetect: boolean,
  moment: Moment
): Array<Fact> {
  const all = definitionsOf(state)
  if (all.length + inputs.length > limits.verifiers) {
    throw new LimitExceeded({ message: `A directive may have at most ${limits.verifiers} verifiers.` })
  }
  return inputs.map((input) => {
    const verifier = define(moment.newId("ver"), input, autoDetect, all)
    all.push(verifier)
    return { type: "verifier_added", verifier }
  })
}

/** Adds those of the detected verifiers that the directive does not have, by name or by command. */
export function addDetected(state: State, { verifiers }: Detected, moment: Moment): Array<Fact> {
  const known = definitionsOf(state)
  const fresh = verifiers.filter(
    (found) => !known.some(({ name, command }) => name === nameOf(found) || command === found.command)
  )
  return addVerifiers(state, fresh, true, moment)
}
