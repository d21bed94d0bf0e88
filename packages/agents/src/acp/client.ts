/** Takes one turn of an ACP agent, from the handshake to its outcome. */
import { Writable } from "node:stream"
import * as Sdk from "@agentclientprotocol/sdk"
import type { Outcome, Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as FiberSet from "effect/FiberSet"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import type { Child } from "../process/child.ts"
import { failureFrom } from "../turn/failure.ts"
import { briefly, endedBadly, logStderr } from "../turn/outcome.ts"
import type { Verdict } from "../turn/permission.ts"
import { promptWithSchema } from "../turn/prompt.ts"
import { decideCall, type Rules } from "./permission.ts"
import { call, type CallFailed, isFinal, openSession, type Wanted } from "./session.ts"
import { AcpTranscript } from "./transcript.ts"

/** How many times in one turn an agent is prompted again after a refusal. */
const mostFollowUps = 20

/** In ACP a prompt that starts with `/` is a command, and agents trim it first. */
const asText = (prompt: string): string => (/^\s*\//.test(prompt) ? `Your task:\n\n${prompt}` : prompt)

interface Conversation {
  readonly sessionId: string
  readonly transcript: AcpTranscript
  /** The requests that were not allowed since the agent was last prompted. */
  readonly refusals: Array<Exclude<Verdict, { type: "allowed" }>>
}

interface Link {
  readonly agent: Sdk.ClientContext
  /** Set once the session is open. Earlier updates replay its history. */
  conversation?: Conversation
  /** Waits until every update so far is in the log. */
  readonly caughtUp: Effect.Effect<void>
  readonly cancel: Effect.Effect<void>
}

const answer = Effect.fnUntraced(function* (
  { conversation, caughtUp, cancel }: Link,
  turn: Turn,
  rules: Rules,
  { toolCall, options }: Sdk.RequestPermissionRequest
): Effect.fn.Return<Sdk.RequestPermissionResponse> {
  if (conversation === undefined) return { outcome: { outcome: "cancelled" } }
  yield* caughtUp
  const verdict = yield* decideCall(turn, conversation.transcript.complete(toolCall), rules)
  if (verdict.type !== "allowed") conversation.refusals.push(verdict)
  if (verdict.type === "pending") yield* cancel
  const wanted = verdict.type === "allowed" ? "allow_once" : verdict.type === "pending" ? null : "reject_once"
  const optionId = options.find(({ kind }) => kind === wanted)?.optionId
  return { outcome: optionId === undefined ? { outcome: "cancelled" } : { outcome: "selected", optionId } }
})

const connect = Effect.fnUntraced(function* (child: Child, turn: Turn, rules: Rules) {
  const run = yield* FiberSet.makeRuntimePromise()
  let logging = Promise.resolve()
  const caughtUp = Effect.promise(() => logging)
  const onUpdate = Effect.fnUntraced(function* ({ transcript }: Conversation, update: Sdk.SessionUpdate) {
    const before = transcript.verdict
    yield* transcript.take(update)
    if (transcript.verdict !== before) yield* link.cancel
  })
  // The SDK reads on without waiting for its handlers, so its input is what waits for the log.
  const input = Stream.tap(child.stdout, () => Effect.andThen(turn.report.heartbeat, caughtUp))
  const stream = Sdk.ndJsonStream(
    Writable.toWeb(child.stdin),
    yield* Stream.toReadableStreamEffect(Stream.encodeText(input))
  )
  const connection = Sdk.client({ name: "reeve" })
    .onRequest("session/request_permission", ({ params }) => run(answer(link, turn, rules, params)))
    .onNotification("session/update", ({ params }) => {
      const { conversation } = link
      if (conversation?.sessionId !== params.sessionId) return
      // A rejection here means that the turn has ended.
      logging = logging.then(() => run(onUpdate(conversation, params.update))).catch(() => {})
    })
    .connect(stream)
  yield* Effect.addFinalizer(() => Effect.sync(() => connection.close()))
  const link: Link = {
    agent: connection.agent,
    caughtUp,
    cancel: Effect.suspend(() => {
      const sessionId = link.conversation?.sessionId
      return sessionId ? Effect.ignore(call(() => link.agent.notify("session/cancel", { sessionId }))) : Effect.void
    })
  }
  return link
})

const converse = Effect.fnUntraced(function* (
  link: Link,
  { sessionId, transcript, refusals }: Conversation,
  prompt: string
): Effect.fn.Return<Outcome, CallFailed> {
  for (let text = prompt, followUps = 0; ; followUps++) {
    const { stopReason } = yield* Effect.ensuring(
      call(() => link.agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] })),
      Effect.andThen(
        link.caughtUp,
        Effect.suspend(() => transcript.flush())
      )
    )
    const { message, verdict } = transcript
    const refused = refusals.splice(0)
    // An agent may say what it spent only once it has finished, and then its work stands.
    if (verdict && (verdict.type !== "budget" || stopReason !== "end_turn")) return verdict
    if (refused.some(({ type }) => type === "pending")) return { type: "finished", message }
    // A refusal carries no reason in ACP, and some agents end their turn at one. A further prompt says why.
    const uninformed = refused.some(({ type }) => type === "denied" || message === "")
    if (!uninformed && stopReason === "end_turn") return { type: "finished", message }
    if (verdict) return verdict
    if (!uninformed || followUps === mostFollowUps) {
      const reason = uninformed ? "it kept asking for what is not allowed" : stopReason
      return { type: "error", message: `The agent stopped early (${reason}). ${message}`.trim(), retryable: true }
    }
    text = `${[...new Set(refused.map((refusal) => refusal.message))].join("\n")}\nGo on with the task.`
  }
})

export const takeTurn = Effect.fnUntraced(function* (
  name: string,
  child: Child,
  turn: Turn,
  plan: Wanted & Rules
): Effect.fn.Return<Outcome, never, Scope.Scope> {
  const stderr = yield* Effect.forkScoped(logStderr(child, turn.report))
  const link = yield* connect(child, turn, plan)
  const explain = Effect.fnUntraced(function* (error: CallFailed): Effect.fn.Return<Outcome> {
    const message = `${name}: ${error.message}`
    if (error.code !== null) return isFinal(error) ? { type: "error", message, retryable: false } : failureFrom(message)
    yield* Effect.andThen(briefly(child.ended), child.stop)
    return endedBadly(name, yield* child.ended, yield* Fiber.join(stderr))
  })
  const talking = yield* Effect.gen(function* () {
    const { sessionId, resumed } = yield* openSession(link.agent, turn, plan)
    const transcript = new AcpTranscript(turn, resumed ? (turn.session?.costUsd ?? 0) : 0)
    link.conversation = { sessionId, transcript, refusals: [] }
    return yield* converse(link, link.conversation, asText(promptWithSchema(turn)))
  }).pipe(Effect.catch(explain), Effect.forkScoped)
  const outcome = yield* Effect.onInterrupt(Fiber.join(talking), () =>
    briefly(Effect.andThen(link.cancel, Fiber.await(talking)))
  )
  // An agent that has lost its input saves its session and exits.
  child.stdin.end()
  yield* Effect.andThen(briefly(child.ended), child.stop)
  yield* Effect.andThen(Fiber.join(stderr), link.caughtUp)
  return { ...outcome, costUsd: link.conversation?.transcript.costUsd, model: plan.model }
})
