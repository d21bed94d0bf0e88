/** On the engine: hands a worker's messages to the run's channel, in order, and sends the answers back. */
import { type Channel, type ReeveError, type RunResult, StorageError } from "@reeve/core"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as FiberMap from "effect/FiberMap"
import * as Queue from "effect/Queue"
import * as Schema from "effect/Schema"
import { type Reply, type ToEngine, ToolError } from "./protocol.ts"
import type { Line } from "./switchboard.ts"

type Call = Effect.Effect<unknown, ReeveError>

/** The cause of a storage error is the driver's own, and stays with the database's credentials. */
const encodeError = (error: ReeveError): typeof ToolError.Encoded =>
  Schema.encodeSync(ToolError)(
    error._tag === "StorageError" ? new StorageError({ message: error.message, retryable: error.retryable }) : error
  )

const replyTo = (call: Call): Effect.Effect<Reply> =>
  call.pipe(
    Effect.match({
      onSuccess: (value): Reply => ({ type: "value", value }),
      onFailure: (error): Reply => ({ type: "error", error: encodeError(error) })
    }),
    Effect.catchDefect((defect) => Effect.succeed<Reply>({ type: "defect", message: Cause.pretty(Cause.die(defect)) }))
  )

/** Ends with the task's result, once all that came before it has reached the channel. */
export const relay = Effect.fnUntraced(function* ({ messages, outbox }: Line, { report, tools, placed }: Channel) {
  const calls = yield* FiberMap.make<number>()
  const answer = (id: number, call: Call): Effect.Effect<void> =>
    Effect.map(replyTo(call), (reply) => outbox.write({ ...reply, id }))

  const handle = (message: Exclude<ToEngine, { type: "ended" }>): Effect.Effect<unknown> => {
    switch (message.type) {
      case "output":
        return report.output(message.kind, message.text)
      case "heartbeat":
        return report.heartbeat
      case "cost":
        return report.cost(message.costUsd)
      case "session":
        return answer(message.id, report.session(message.sessionId, message.note))
      case "placed":
        return answer(message.id, placed(message.folder))
      case "catchUp":
        return answer(message.id, Effect.void)
      case "tool": {
        // Each tool checks its own arguments. It may wait for a person, so later messages do not wait for it.
        const call = Effect.suspend(() => Reflect.apply(tools[message.name], tools, message.args) as Call)
        return FiberMap.run(calls, message.id, answer(message.id, call))
      }
      case "abandon":
        return FiberMap.remove(calls, message.id)
    }
  }

  for (;;) {
    const message = yield* Queue.take(messages)
    if (message.type === "ended") return message.result satisfies RunResult
    yield* handle(message)
  }
}, Effect.scoped)
