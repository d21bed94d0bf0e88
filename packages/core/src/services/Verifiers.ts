/** A directive's verifiers. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { repositorySourceOf } from "../engine/activities/tasks.ts"
import type { Engine } from "../engine/Engine.ts"
import { detectIn } from "../engine/executor/checks.ts"
import { needWorkspace } from "../engine/executor/Ports.ts"
import { checkIsOwner } from "../machines/rights.ts"
import { hasRepository, must } from "../machines/state/queries.ts"
import type { State } from "../machines/state/State.ts"
import { verifierView } from "../machines/views/directive.ts"
import type { Caller } from "../model/caller.ts"
import { decoder } from "../model/decode.ts"
import { Conflict } from "../model/errors.ts"
import type { Fact } from "../model/facts.ts"
import { type DirectiveVerifier, VerifierInput } from "../model/verifier.ts"
import type { WorkspaceService } from "../ports/Workspace.ts"
import { asInputFault, type Call, callsOn, given, nothing, stated, withCaller } from "./calls.ts"

export interface VerifiersService {
  /** In the order that they run. */
  list(directiveId: string): Call<ReadonlyArray<DirectiveVerifier>>
  add(directiveId: string, verifier: VerifierInput): Call<DirectiveVerifier>
  update(directiveId: string, verifierId: string, update: VerifierInput): Call<DirectiveVerifier>
  remove(directiveId: string, verifierId: string): Call<void>
  /** Adds the checks that the base commit suggests and the directive lacks, and gives all of its verifiers. */
  autoDetect(directiveId: string): Call<ReadonlyArray<DirectiveVerifier>>
}

export class Verifiers extends Context.Service<Verifiers, VerifiersService>()("@reeve/core/Verifiers") {}

const decodeVerifier = decoder(VerifierInput, "The verifier")

const allOf = (state: State, caller: Caller): Array<DirectiveVerifier> =>
  [...state.verifiers.values()].map((item) => verifierView(state, item, caller))

const changedView = (state: State, facts: ReadonlyArray<Fact>, caller: Caller): DirectiveVerifier =>
  verifierView(state, must(state.verifiers, stated(facts, "verifier_added", "verifier_updated").verifier.id), caller)

export function makeVerifiers(engine: Engine, workspace: WorkspaceService | undefined): VerifiersService {
  const calls = callsOn(engine)
  return {
    list: (id) => calls.read(id, allOf),
    add: (id, raw) =>
      given(decodeVerifier(raw), (input) => calls.command(id, { type: "addVerifier", input }, changedView)),
    update: (id, verifierId, raw) =>
      given(decodeVerifier(raw), (input) =>
        calls.command(id, { type: "updateVerifier", verifierId, input }, changedView)
      ),
    remove: (id, verifierId) => calls.command(id, { type: "removeVerifier", verifierId }, nothing),
    autoDetect: Effect.fnUntraced(function* (id) {
      const { source, pinned } = yield* withCaller((caller) =>
        engine.read(id, caller, (state) => {
          checkIsOwner(caller, "change verifiers")
          if (!hasRepository(state)) {
            throw new Conflict({ message: "The directive has no repository to detect verifiers in." })
          }
          return { source: repositorySourceOf(state), pinned: state.repository }
        })
      )
      const detected = yield* Effect.gen(function* () {
        const found = yield* needWorkspace(workspace)
        return yield* detectIn(found, pinned ?? (yield* found.open(source)))
      }).pipe(Effect.mapError(asInputFault))
      return yield* calls.command(id, { type: "addDetected", detected }, (state, _facts, caller) =>
        allOf(state, caller)
      )
    })
  }
}
