/** A run's token. It names its directive and run, so any process can check it; only a hash of it is stored. */
import * as Digest from "effect/crypto/Digest"
import * as SecureRandom from "effect/crypto/SecureRandom"
import * as Effect from "effect/Effect"
import type { Engine } from "../engine/Engine.ts"
import { runTokenPrefix } from "../engine/mask.ts"
import { runHasEnded } from "../machines/rights.ts"
import { roleOf } from "../machines/state/queries.ts"
import type { Caller, RunIdentity } from "../model/caller.ts"
import { type Call, nothing } from "./calls.ts"

export const isRunToken = (text: string): boolean => text.startsWith(runTokenPrefix)

const hashOf = (token: string): Effect.Effect<string> =>
  Digest.Digest.use(({ digestHex }) => digestHex(Digest.sha256, new TextEncoder().encode(token))).pipe(
    Effect.provide(Digest.layerWebCrypto)
  )

export const issueToken = Effect.fnUntraced(function* (
  engine: Engine,
  caller: Caller,
  { directiveId, runId }: RunIdentity
) {
  const token = `${runTokenPrefix}${directiveId}.${runId}.${SecureRandom.randomHexUnsafe(32)}`
  yield* engine.submit(directiveId, { type: "issueToken", hash: yield* hashOf(token) }, caller, nothing)
  return token
})

export function authenticate(engine: Engine, token: string): Call<Caller> {
  const [directiveId = "", runId] = isRunToken(token) ? token.slice(runTokenPrefix.length).split(".") : []
  return Effect.flatMap(hashOf(token), (hash) =>
    engine.read(directiveId, null, ({ ownerId, index }): Caller => {
      for (const step of index.running) {
        const role = roleOf(step)
        if (role === null || runId === undefined || step.run?.id !== runId || !step.run.tokenHashes.includes(hash)) {
          continue
        }
        return { ownerId, run: { directiveId, stepId: step.id, runId, role } }
      }
      throw runHasEnded()
    })
  ).pipe(Effect.mapError((error) => (error._tag === "NotFound" ? runHasEnded() : error)))
}
