/** Commands on a directive's verifiers. */
import { withGiven } from "../../model/given.ts"
import type { VerifierInput } from "../../model/verifier.ts"
import type { Handlers } from "../Command.ts"
import { find } from "../find.ts"
import { addDetected, addVerifiers, define, definitionsOf } from "../verification/definitions.ts"

export const verifierHandlers: Handlers<"addVerifier" | "updateVerifier" | "removeVerifier" | "addDetected"> = {
  addVerifier: (state, { input }, moment) => addVerifiers(state, [input], false, moment),

  updateVerifier(state, { verifierId, input }) {
    const { definition } = find("verifier", state.verifiers, verifierId)
    const stillDetected = definition.autoDetect && (input.command ?? definition.command) === definition.command
    const verifier = define(
      verifierId,
      withGiven<VerifierInput>(definition, input),
      stillDetected,
      definitionsOf(state)
    )
    return [{ type: "verifier_updated", verifier }]
  },

  removeVerifier(state, { verifierId }) {
    find("verifier", state.verifiers, verifierId)
    return [{ type: "verifier_removed", verifierId }]
  },

  addDetected: (state, { detected }, moment) => addDetected(state, detected, moment)
}
