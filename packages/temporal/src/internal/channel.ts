/** On a worker: a run's `Channel`, which masks what it is given and sends it to the engine. */
import { type Channel, type Mask, type ReeveError, type RunTools, Unauthorized } from "@reeve/core"
import * as Clock from "effect/Clock"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { Link } from "./link.ts"
import { type Reply, type Request, type ToEngine, ToolError } from "./protocol.ts"

/** A writer waits once this much has been written that the engine is not known to have taken in. */
const backlogCharacters = 1024 * 1024
const heartbeatMillis = 500

/** The requests that wait for their replies, by id. */
export type Pending = Map<number, (reply: Reply) => void>

function outcomeOf(reply: Reply): Effect.Effect<unknown, ReeveError> {
  if (reply.type === "value") return Effect.succeed(reply.value)
  if (reply.type === "defect") return Effect.die(new Error(reply.message))
  return Effect.fail(Schema.decodeSync(ToolError)(reply.error))
}

export function makeChannel({ outbox, lost }: Link, pending: Pending, mask: Mask): Channel {
  let [lastId, caughtUpTo, lastBeatAt] = [0, 0, 0]
  const write = (message: ToEngine): void => {
    if (!Deferred.isDoneUnsafe(lost)) outbox.write(message)
  }
  const ended = Effect.flatMap(Deferred.await(lost), () =>
    Effect.fail(new Unauthorized({ message: "The run has ended, or its engine has gone." }))
  )

  const request = (message: Request): Effect.Effect<unknown, ReeveError> =>
    Effect.callback<unknown, ReeveError>((resume) => {
      const id = ++lastId
      write({ ...message, id })
      pending.set(id, (reply) => {
        pending.delete(id)
        resume(outcomeOf(reply))
      })
      return Effect.sync(() => {
        pending.delete(id)
        write({ type: "abandon", id })
      })
    }).pipe(Effect.raceFirst(ended))

  const catchUp = Effect.suspend(() => {
    const { written } = outbox
    if (written - caughtUpTo <= backlogCharacters) return Effect.void
    return Effect.map(Effect.ignore(request({ type: "catchUp" })), () => {
      caughtUpTo = Math.max(caughtUpTo, written)
    })
  })

  function tool<Name extends keyof RunTools>(name: Name): RunTools[Name] {
    const call = (...given: ReadonlyArray<unknown>): Effect.Effect<unknown, ReeveError> => {
      // In a JSON array, an argument that was left undefined would become null.
      const args = given.slice(0, given.findLastIndex((value) => value !== undefined) + 1)
      return Effect.suspend(() => request({ type: "tool", name, args: mask.deep(args) }))
    }
    return call as RunTools[Name]
  }

  return {
    report: {
      output: (kind, text) =>
        Effect.suspend(() => {
          write({ type: "output", kind, text: mask.text(text) })
          return catchUp
        }),
      heartbeat: Effect.map(Clock.currentTimeMillis, (now) => {
        if (Math.abs(now - lastBeatAt) < heartbeatMillis) return
        lastBeatAt = now
        write({ type: "heartbeat" })
      }),
      session: (sessionId, note) => Effect.ignore(request({ type: "session", ...mask.deep({ sessionId, note }) })),
      cost: (costUsd) => Effect.sync(() => write({ type: "cost", costUsd }))
    },
    placed: (folder) => Effect.ignore(request({ type: "placed", folder })),
    tools: {
      ask: tool("ask"),
      answerTo: tool("answerTo"),
      requestPermission: tool("requestPermission"),
      status: tool("status"),
      listMemory: tool("listMemory"),
      getMemory: tool("getMemory"),
      setMemory: tool("setMemory"),
      deleteMemory: tool("deleteMemory"),
      addSteps: tool("addSteps"),
      removeStep: tool("removeStep"),
      issueToken: tool("issueToken")
    }
  }
}
