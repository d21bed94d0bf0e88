/** Reeve's services, carried out on a server. */
import type { Directive, DirectiveDetail, ReeveError } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import * as Struct from "effect/Struct"
import type { Services } from "../api/Services.ts"
import type { Identity } from "../api/shapes.ts"
import { awaitAnswer } from "../operations/asking.ts"
import { follow, poll } from "./following.ts"
import { type Call, callsTo, type ClientOptions } from "./transport.ts"

export interface Client extends Services {
  /** Whom the client's credential stands for. */
  readonly caller: () => Effect.Effect<Identity, ReeveError>
}

const withoutDetail = (detail: DirectiveDetail): Directive =>
  Struct.omit(detail, ["chain", "steps", "recentEvents", "pendingApprovals", "pendingQuestions"])

function directivesOver(call: Call): Services["directives"] {
  const get = (id: string) => call("getDirective", { params: { id } })
  const steer = (name: `${"pause" | "resume" | "stop" | "advance"}Directive`) => (id: string) =>
    call(name, { params: { id } })
  /** These two routes do not reply with the directive. */
  const thenRead = (name: "startDirective" | "archiveDirective") => (id: string) =>
    Effect.andThen(call(name, { params: { id } }), Effect.map(get(id), withoutDetail))
  return {
    create: (payload) => call("createDirective", { payload }),
    get,
    list: (query) => call("listDirectives", { query }),
    inbox: (query) => call("getInbox", { query }),
    update: (id, payload) => call("updateDirective", { params: { id }, payload }),
    start: thenRead("startDirective"),
    pause: steer("pauseDirective"),
    stop: steer("stopDirective"),
    resume: steer("resumeDirective"),
    advance: steer("advanceDirective"),
    archive: thenRead("archiveDirective"),
    purge: (id) => Effect.asVoid(call("purgeDirective", { params: { id } })),
    replan: (id, payload = {}) => call("replan", { params: { id }, payload }),
    wait: (id, options) =>
      poll(
        Infinity,
        (wait) => call("waitForDirective", { params: { id }, query: { ...options, wait } }),
        ({ directive }) => directive !== null
      ).pipe(Effect.flatMap(({ directive }) => Effect.orDie(Effect.fromNullishOr(directive)))),
    chain: (id, query) => call("getChain", { params: { id }, query }),
    graph: (id, query) => call("getGraph", { params: { id }, query }),
    cleanUp: (id) => call("cleanUp", { params: { id } })
  }
}

function stepsOver(call: Call): Services["steps"] {
  const control =
    (
      name: `${"complete" | "fail" | "skip" | "retry" | "stop" | "takeOver" | "handBack"}Step`
    ): Services["steps"]["skip"] =>
    (id, stepId, payload = {}) =>
      call(name, { params: { id, stepId }, payload })
  return {
    list: (id) => Effect.map(call("getChain", { params: { id }, query: {} }), ({ steps }) => steps),
    get: (id, stepId) => call("getStep", { params: { id, stepId } }),
    add: (id, payload) => call("addStep", { params: { id }, payload }),
    addMany: (id, steps) => call("addSteps", { params: { id }, payload: { steps } }),
    update: (id, stepId, payload) => call("updateStep", { params: { id, stepId }, payload }),
    remove: (id, stepId) => Effect.asVoid(call("removeStep", { params: { id, stepId } })),
    complete: control("completeStep"),
    fail: control("failStep"),
    skip: control("skipStep"),
    retry: control("retryStep"),
    stop: control("stopStep"),
    takeOver: control("takeOverStep"),
    handBack: control("handBackStep"),
    diff: (id, stepId) => call("getStepDiff", { params: { id, stepId } }),
    evaluations: (id, query) => call("listEvaluations", { params: { id }, query })
  }
}

function questionsOver(call: Call): Services["questions"] {
  const get: Services["questions"]["get"] = (questionId, patience) =>
    poll(
      patience?.waitSeconds ?? 0,
      (wait) => call("getQuestion", { params: { questionId }, query: { wait } }),
      ({ status }) => status !== "pending"
    )
  return {
    get,
    list: (query) => call("listQuestions", { query }),
    answer: (questionId, payload) => call("answerQuestion", { params: { questionId }, payload }),
    ask: (id, payload, options) =>
      Effect.flatMap(call("askQuestion", { params: { id }, query: { wait: 0 }, payload }), (asked) =>
        awaitAnswer({ get }, payload, asked, options)
      )
  }
}

function memoryOver(call: Call): Services["memory"] {
  return {
    list: (id) => Effect.map(call("listMemories", { params: { id }, query: {} }), ({ memories }) => memories),
    get: (id, key) => call("getMemory", { params: { id, key } }),
    set: (id, payload) => call("setMemory", { params: { id }, payload }),
    setMany: (id, list) => {
      const entries = Object.fromEntries(list.map(({ key, value }) => [key, value]))
      return Effect.map(call("setMemories", { params: { id }, payload: { entries } }), ({ memories }) => memories)
    },
    delete: (id, key) => Effect.asVoid(call("deleteMemory", { params: { id, key } })),
    clear: (id) => Effect.asVoid(call("clearMemories", { params: { id } }))
  }
}

/** Failures are the services' own errors. A server that is away or busy gives a `StorageError` that is `retryable`. */
export function makeClient(options: ClientOptions): Client {
  const call = callsTo(options)
  const listEvents: Services["events"]["list"] = (id, query) => call("listEvents", { params: { id }, query })
  const eventsAfter = (id: string, start: number) =>
    follow(options, "streamEvents", start, (after) => ({ params: { id }, query: { after } }))
  return {
    caller: () => call("getCaller", {}),
    directives: directivesOver(call),
    steps: stepsOver(call),
    questions: questionsOver(call),
    memory: memoryOver(call),
    approvals: {
      list: (id) => call("listApprovals", { params: { id }, query: {} }),
      get: (id, approvalId) => call("getApproval", { params: { id, approvalId } }),
      approve: (id, approvalId, payload = {}) => call("approve", { params: { id, approvalId }, payload }),
      deny: (id, approvalId, payload = {}) => call("deny", { params: { id, approvalId }, payload })
    },
    supervisor: {
      settings: () => call("getSupervisor", {}),
      update: (payload) => call("updateSupervisor", { payload }),
      reviews: (id) => call("listReviews", { params: { id }, query: {} }),
      review: (id) => call("reviewAgain", { params: { id } })
    },
    verifiers: {
      list: (id) => call("listVerifiers", { params: { id }, query: {} }),
      add: (id, payload) => call("addVerifier", { params: { id }, payload }),
      update: (id, verifierId, payload) => call("updateVerifier", { params: { id, verifierId }, payload }),
      remove: (id, verifierId) => Effect.asVoid(call("removeVerifier", { params: { id, verifierId } })),
      autoDetect: (id) => call("detectVerifiers", { params: { id } })
    },
    runs: {
      list: (id, query) => call("listRuns", { params: { id }, query }),
      output: (id, runId, query) => call("getOutput", { params: { id, runId }, query }),
      progress: (id, query) => call("listProgress", { params: { id }, query }),
      streamOutput: (id, runId, from) =>
        follow(options, "streamOutput", from?.after, (after) => ({ params: { id, runId }, query: { after } }))
    },
    events: {
      list: listEvents,
      // "From now" is pinned to a position first, so that a connection lost before any event leaves no gap.
      stream: (id, from) =>
        from?.after === undefined
          ? Stream.unwrap(Effect.map(listEvents(id, { limit: 1 }), ([last]) => eventsAfter(id, last?.sequence ?? 0)))
          : eventsAfter(id, from.after),
      streamAll: () => follow(options, "streamAllEvents", undefined, () => ({}))
    }
  }
}
