/** Approvals of a commit, a plan or an agent's action. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { Engine } from "../engine/Engine.ts"
import { find } from "../machines/find.ts"
import type { State } from "../machines/state/State.ts"
import { approvalView, openApprovals } from "../machines/views/requests.ts"
import { type Approval, ApprovalResponse, PermissionInput } from "../model/approval.ts"
import { decoder } from "../model/decode.ts"
import type { Patience } from "../ports/RunTools.ts"
import { type Call, callsOn, given, withCaller } from "./calls.ts"
import { requestIdIn, settled, withPatience } from "./waiting.ts"

type Resolve = (directiveId: string, approvalId: string, options?: ApprovalResponse) => Call<Approval>

export interface ApprovalsService {
  /** The pending ones. */
  list(directiveId: string): Call<ReadonlyArray<Approval>>
  get(directiveId: string, approvalId: string): Call<Approval>
  readonly approve: Resolve
  /** The agent is told `response`, and reworks. */
  readonly deny: Resolve
  /** For a caller that is a run. */
  requestPermission(directiveId: string, input: PermissionInput, patience?: Patience): Call<Approval>
}

export class Approvals extends Context.Service<Approvals, ApprovalsService>()("@reeve/core/Approvals") {}

const decodeResponse = decoder(ApprovalResponse, "The options")
const decodePermission = decoder(PermissionInput, "The request")

const viewOf = (approvalId: string) => (state: State) =>
  approvalView(state, find("approval", state.approvals, approvalId))

export function makeApprovals(engine: Engine): ApprovalsService {
  const calls = callsOn(engine)
  const resolve =
    (approved: boolean): Resolve =>
    (id, approvalId, options) =>
      given(decodeResponse(options ?? {}), ({ response = null }) =>
        calls.command(id, { type: "resolveApproval", approvalId, approved, response }, viewOf(approvalId))
      )

  return {
    list: (id) => calls.read(id, openApprovals),
    get: (id, approvalId) => calls.read(id, viewOf(approvalId)),
    approve: resolve(true),
    deny: resolve(false),
    requestPermission: (directiveId, raw, patience) =>
      withPatience(patience, (waitSeconds) =>
        given(decodePermission(raw), (input) =>
          calls.command(directiveId, { type: "requestPermission", input }, (state, facts) =>
            viewOf(requestIdIn(facts))(state)
          )
        ).pipe(
          Effect.flatMap((first) =>
            withCaller((caller) =>
              settled(engine, { directiveId, requestId: first.id, caller, first, view: viewOf(first.id) }, waitSeconds)
            )
          )
        )
      )
  }
}
