/** Reads an ACP session's updates into the run's log, its final message and its cost. */
import type { SessionUpdate, ToolCallUpdate } from "@agentclientprotocol/sdk"
import { limits, type Outcome, type Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import { longestLogLine, Tail } from "../process/output.ts"
import { logCall, logResult, logText } from "../turn/log.ts"
import { changesFiles } from "./permission.ts"

interface OpenCall extends ToolCallUpdate {
  readonly logged: boolean
}

export class AcpTranscript {
  readonly #turn: Turn
  /** What the session had cost before this turn. */
  readonly #earlierUsd: number
  readonly #calls = new Map<string, OpenCall>()
  #message = new Tail(limits.requestBytes)
  #messageId: string | null | undefined
  #openLine = ""
  costUsd: number | undefined
  /** Set when the turn must be cut short. */
  verdict: Outcome | undefined

  constructor(turn: Turn, earlierUsd: number) {
    this.#turn = turn
    this.#earlierUsd = earlierUsd
  }

  /** What the agent has said since its last tool call. */
  get message(): string {
    return this.#message.text
  }

  /** A request for permission need only name its call, and leave the rest to earlier updates. */
  complete(update: ToolCallUpdate): ToolCallUpdate {
    const given = Object.entries(update).filter(([, value]) => value !== null && value !== undefined)
    return { ...this.#calls.get(update.toolCallId), ...Object.fromEntries(given), toolCallId: update.toolCallId }
  }

  take(update: SessionUpdate): Effect.Effect<void> {
    switch (update.sessionUpdate) {
      case "agent_message_chunk": {
        const before = update.messageId === this.#messageId ? Effect.void : this.#newMessage()
        this.#messageId = update.messageId
        return update.content.type === "text" ? Effect.andThen(before, this.#onText(update.content.text)) : before
      }
      case "tool_call":
        return Effect.andThen(this.#newMessage(), this.#onCall(update))
      case "tool_call_update":
        return this.#onCall(update)
      case "usage_update":
        return update.cost?.currency === "USD" ? this.#onCost(update.cost.amount) : Effect.void
      default:
        return Effect.void
    }
  }

  /** Logs the line that the agent had begun. */
  flush(): Effect.Effect<void> {
    const line = this.#openLine
    this.#openLine = ""
    return logText(this.#turn.report, line)
  }

  #newMessage(): Effect.Effect<void> {
    this.#message = new Tail(limits.requestBytes)
    return this.flush()
  }

  #onText(text: string): Effect.Effect<void> {
    this.#message.add(text)
    const end = text.lastIndexOf("\n")
    if (end < 0) {
      this.#openLine += text
      return this.#openLine.length < longestLogLine ? Effect.void : this.flush()
    }
    const lines = this.#openLine + text.slice(0, end)
    this.#openLine = text.slice(end + 1)
    return this.#turn.report.output("text", lines)
  }

  /** A call is announced before its input is known, so it is logged once it runs. */
  #onCall(update: ToolCallUpdate): Effect.Effect<void> {
    const { report, readOnly } = this.#turn
    const call = this.complete(update)
    const status = call.status ?? "pending"
    const logged = this.#calls.get(call.toolCallId)?.logged ?? false
    const name = call.name ?? (call.kind === "other" ? call.title : call.kind) ?? "tool"
    const subject = { description: call.locations?.[0]?.path ?? (call.title === name ? "" : call.title) }
    const announce = logged || status === "pending" ? Effect.void : logCall(report, name, call.rawInput, subject)
    if (status === "pending" || status === "in_progress") {
      this.#calls.set(call.toolCallId, { ...call, logged: logged || status !== "pending" })
      return announce
    }
    this.#calls.delete(call.toolCallId)
    if (readOnly && status === "completed" && changesFiles(call.kind)) {
      const message = `The agent changed files in a read-only role (${call.title}). Give it a \`readOnlyCommand\`.`
      this.verdict = { type: "error", message, retryable: false }
    }
    const texts = call.content?.flatMap((item) =>
      item.type === "content" && item.content.type === "text" ? [item.content.text] : []
    )
    return Effect.andThen(announce, logResult(report, texts?.join("\n") ?? ""))
  }

  #onCost(totalUsd: number): Effect.Effect<void> {
    // Some agents count from the start of their process rather than of the session.
    this.costUsd = totalUsd < this.#earlierUsd ? totalUsd : totalUsd - this.#earlierUsd
    if (this.costUsd >= (this.#turn.budgetUsd ?? Infinity)) this.verdict ??= { type: "budget" }
    return this.#turn.report.cost(this.costUsd)
  }
}
