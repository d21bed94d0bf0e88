/** Waiting for a person to settle a question or a permission. */
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { Engine } from "../engine/Engine.ts"
import type { State } from "../machines/state/State.ts"
import type { Caller } from "../model/caller.ts"
import { decoder } from "../model/decode.ts"
import type { Fact } from "../model/facts.ts"
import { limits } from "../model/limits.ts"
import type { Patience } from "../ports/RunTools.ts"
import { type Call, given, stated } from "./calls.ts"

const WaitSeconds = Schema.Finite.check(Schema.isBetween({ minimum: 0, maximum: limits.seconds }))
const decodePatience = decoder(Schema.Struct({ waitSeconds: Schema.optional(WaitSeconds) }), "The options")

export const withPatience = <A>(
  patience: Patience | undefined,
  use: (waitSeconds: number | undefined) => Call<A>
): Call<A> => given(decodePatience(patience ?? {}), ({ waitSeconds }) => use(waitSeconds))

/** The id of the question or permission that a run has just asked for, or asked for again. */
export function requestIdIn(facts: ReadonlyArray<Fact>): string {
  const fact = stated(facts, "question_asked", "approval_requested", "request_repeated")
  if (fact.type === "request_repeated") return fact.requestId
  return fact.type === "question_asked" ? fact.questionId : fact.approvalId
}

interface Awaited<A> {
  readonly directiveId: string
  readonly requestId: string
  readonly caller: Caller
  /** The request as it last stood. */
  readonly first: A
  readonly view: (state: State) => A
}

/**
 * The request once it is settled, or as it stands when patience runs out. A run that is given the reply is recorded as
 * having heard it: if it ends without that, its step takes another turn with the reply.
 */
export function settled<A extends { readonly status: string }>(
  engine: Engine,
  { directiveId, requestId, caller, first, view }: Awaited<A>,
  waitSeconds: number | undefined
): Call<A> {
  const watching = engine.watch(directiveId, caller, (state) => {
    const request = state.questions.get(requestId) ?? state.approvals.get(requestId)
    return request?.status === "pending" ? undefined : view(state)
  })
  const patiently =
    waitSeconds === undefined
      ? watching
      : Effect.timeoutOrElse(watching, {
          duration: waitSeconds * 1000,
          orElse: () => engine.read(directiveId, caller, view)
        })
  const latest = first.status !== "pending" || waitSeconds === 0 ? Effect.succeed(first) : patiently
  return Effect.tap(latest, ({ status }) =>
    caller.run && status !== "pending" ? engine.tell(directiveId, { type: "deliver", requestId }, caller) : Effect.void
  )
}
