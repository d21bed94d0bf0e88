/** What each endpoint does, in terms of the services. HTTP and MCP both carry these. */
import { Caller, type ReeveError, type StepsService } from "@reeve/core"
import * as Effect from "effect/Effect"
import type { CallName, Input, Output } from "../api/endpoints.ts"
import type { Services } from "../api/Services.ts"

type Operation<N extends CallName> = (services: Services, input: Input<N>) => Effect.Effect<Output<N>, ReeveError>

const defaultWaitSeconds = 30

const deleted = Effect.as({ deleted: true } as const)

/** These lists are bounded by their directive, so they come whole unless a page is asked for. */
const paged = <A>(
  list: Effect.Effect<ReadonlyArray<A>, ReeveError>,
  { limit = Infinity, offset = 0 }: Input<"listApprovals">["query"]
): Effect.Effect<ReadonlyArray<A>, ReeveError> => Effect.map(list, (all) => all.slice(offset, offset + limit))

const memories = Effect.map((entries: Output<"listMemories">["memories"]) => ({ memories: entries }))

const control =
  (pick: (steps: StepsService) => StepsService["skip"]) =>
  ({ steps }: Services, { params, payload }: Input<"skipStep">) =>
    pick(steps)(params.id, params.stepId, payload)

const calls: { readonly [N in CallName]: Operation<N> } = {
  listDirectives: ({ directives }, { query }) => directives.list(query),
  createDirective: ({ directives }, { payload }) => directives.create(payload),
  getDirective: ({ directives }, { params }) => directives.get(params.id),
  updateDirective: ({ directives }, { params, payload }) => directives.update(params.id, payload),
  archiveDirective: ({ directives }, { params }) => Effect.as(directives.archive(params.id), { archived: true }),
  purgeDirective: ({ directives }, { params }) => deleted(directives.purge(params.id)),
  startDirective: Effect.fnUntraced(function* ({ directives }, { params }) {
    const { id: directiveId, status } = yield* directives.start(params.id)
    const { chain, steps } = yield* directives.chain(directiveId)
    return { directiveId, chainId: chain?.id ?? null, chainGeneration: chain?.generation ?? null, steps, status }
  }),
  pauseDirective: ({ directives }, { params }) => directives.pause(params.id),
  resumeDirective: ({ directives }, { params }) => directives.resume(params.id),
  stopDirective: ({ directives }, { params }) => directives.stop(params.id),
  advanceDirective: ({ directives }, { params }) => directives.advance(params.id),
  waitForDirective: ({ directives, events }, { params, query: { until, wait = defaultWaitSeconds } }) =>
    Effect.timeoutOrElse(
      Effect.map(directives.wait(params.id, { until }), (directive) => ({ directive })),
      // A very short wait may end before the directive was even found, and must not hide that it is not there.
      { duration: wait * 1000, orElse: () => Effect.as(events.list(params.id, { limit: 1 }), { directive: null }) }
    ),
  updateGoal: ({ directives }, { params, payload }) => directives.update(params.id, payload),
  setReconcileMode: ({ directives }, { params, payload }) =>
    directives.update(params.id, { reconcileMode: payload.enabled }),
  cleanUp: ({ directives }, { params }) => directives.cleanUp(params.id),
  getInbox: ({ directives }, { query }) => directives.inbox(query),
  getCaller: () => Caller.useSync(({ ownerId, actorId = null, run = null }) => ({ ownerId, actorId, run })),

  getChain: ({ directives }, { params, query }) => directives.chain(params.id, query),
  getGraph: ({ directives }, { params, query }) => directives.graph(params.id, query),
  replan: ({ directives }, { params, payload }) => directives.replan(params.id, payload),
  addStep: ({ steps }, { params, payload }) => steps.add(params.id, payload),
  addSteps: ({ steps }, { params, payload }) => steps.addMany(params.id, payload.steps),
  updateStep: ({ steps }, { params, payload }) => steps.update(params.id, params.stepId, payload),
  removeStep: ({ steps }, { params }) => deleted(steps.remove(params.id, params.stepId)),

  getStep: ({ steps }, { params }) => steps.get(params.id, params.stepId),
  getStepDiff: ({ steps }, { params }) => steps.diff(params.id, params.stepId),
  skipStep: control(({ skip }) => skip),
  completeStep: control(({ complete }) => complete),
  failStep: control(({ fail }) => fail),
  retryStep: control(({ retry }) => retry),
  stopStep: control(({ stop }) => stop),
  takeOverStep: control(({ takeOver }) => takeOver),
  handBackStep: control(({ handBack }) => handBack),

  listRuns: ({ runs }, { params, query }) => runs.list(params.id, query),
  getOutput: ({ runs }, { params, query }) => runs.output(params.id, params.runId, query),
  listProgress: ({ runs }, { params, query }) => runs.progress(params.id, query),
  listEvaluations: ({ steps }, { params, query }) => steps.evaluations(params.id, query),
  listEvents: ({ events }, { params, query }) => events.list(params.id, query),

  listVerifiers: ({ verifiers }, { params, query }) => paged(verifiers.list(params.id), query),
  addVerifier: ({ verifiers }, { params, payload }) => verifiers.add(params.id, payload),
  updateVerifier: ({ verifiers }, { params, payload }) => verifiers.update(params.id, params.verifierId, payload),
  removeVerifier: Effect.fnUntraced(function* ({ verifiers }, { params: { id, verifierId } }) {
    const removed = (yield* verifiers.list(id)).find((verifier) => verifier.id === verifierId)
    yield* verifiers.remove(id, verifierId)
    return removed ? { ...removed, deleted: true } : yield* Effect.die(`Verifier ${verifierId} was not listed.`)
  }),
  detectVerifiers: ({ verifiers }, { params }) => verifiers.autoDetect(params.id),

  listApprovals: ({ approvals }, { params, query }) => paged(approvals.list(params.id), query),
  getApproval: ({ approvals }, { params }) => approvals.get(params.id, params.approvalId),
  approve: ({ approvals }, { params, payload }) => approvals.approve(params.id, params.approvalId, payload),
  deny: ({ approvals }, { params, payload }) => approvals.deny(params.id, params.approvalId, payload),

  askQuestion: ({ questions }, { params, payload }) => questions.ask(params.id, payload, { waitSeconds: 0 }),
  listQuestions: ({ questions }, { query }) => questions.list(query),
  getQuestion: ({ questions }, { params, query }) => questions.get(params.questionId, { waitSeconds: query.wait }),
  answerQuestion: ({ questions }, { params, payload }) => questions.answer(params.questionId, payload),

  listMemories: ({ memory }, { params, query }) => memories(paged(memory.list(params.id), query)),
  setMemory: ({ memory }, { params, payload }) => memory.set(params.id, payload),
  clearMemories: ({ memory }, { params }) => deleted(memory.clear(params.id)),
  setMemories: ({ memory }, { params, payload }) => {
    const entries = Object.entries(payload.entries).map(([key, value]) => ({ key, value }))
    return memories(memory.setMany(params.id, entries))
  },
  getMemory: ({ memory }, { params }) => memory.get(params.id, params.key),
  deleteMemory: ({ memory }, { params }) => deleted(memory.delete(params.id, params.key)),

  listReviews: ({ supervisor }, { params, query }) => paged(supervisor.reviews(params.id), query),
  reviewAgain: ({ supervisor }, { params }) => supervisor.review(params.id),
  getSupervisor: ({ supervisor }) => supervisor.settings(),
  updateSupervisor: ({ supervisor }, { payload }) => supervisor.update(payload)
}

/** `input` must have passed the endpoint's schemas. */
export const perform = (name: CallName, services: Services, input: unknown): Effect.Effect<unknown, ReeveError> =>
  calls[name](services, input as never)
