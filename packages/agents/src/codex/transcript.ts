/** Reads the events of `codex exec --json` into the run's log and the turn's outcome. */
import type { Outcome, Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { Exit, Transcript } from "../turn/events.ts"
import { failureFrom } from "../turn/failure.ts"
import { logCall, logResult, logText } from "../turn/log.ts"
import { endedBadly, endedWithoutResult } from "../turn/outcome.ts"
import { costSince, type Prices, Usage } from "./usage.ts"

const typed = <const Type extends string, Fields extends Schema.Struct.Fields>(type: Type, fields: Fields) =>
  Schema.Struct({ type: Schema.Literal(type), ...fields })

const Problem = Schema.Struct({ message: Schema.String })

const Item = Schema.Union([
  typed("agent_message", { text: Schema.String }),
  typed("command_execution", { command: Schema.String, aggregated_output: Schema.String }),
  typed("file_change", { changes: Schema.Array(Schema.Struct({ path: Schema.String, kind: Schema.String })) }),
  typed("mcp_tool_call", {
    tool: Schema.String,
    arguments: Schema.Unknown,
    result: Schema.NullOr(
      Schema.Struct({ content: Schema.Array(Schema.Struct({ text: Schema.optional(Schema.String) })) })
    ),
    error: Schema.NullOr(Problem)
  }),
  typed("web_search", { query: Schema.String }),
  typed("error", Problem.fields)
])
type Item = typeof Item.Type

const Event = Schema.Union([
  typed("thread.started", { thread_id: Schema.String }),
  typed("item.started", { item: Item }),
  typed("item.completed", { item: Item }),
  typed("turn.completed", { usage: Usage }),
  typed("turn.failed", { error: Problem }),
  // Often harmless, such as a notice that it is reconnecting. Only `turn.failed` ends a turn.
  typed("error", Problem.fields)
])
type Event = typeof Event.Type

/** Codex words a limit's end in local time, to the minute: "try again at Mar 17th, 2030 5:46 PM", with no date today. */
export function resetTimeIn(message: string, now: Date): number | null {
  const [, day, time] = /try again at (\w{3} \d+\w\w, \d{4} )?(\d+:\d\d [AP]M)/i.exec(message) ?? []
  const parsed = Date.parse(`${day?.replace(/\D\D,/, ",") ?? now.toDateString()} ${time}`)
  return time === undefined || Number.isNaN(parsed) ? null : parsed + 60_000
}

export class CodexTranscript implements Transcript<Event> {
  readonly decode = Schema.decodeUnknownOption(Event)
  readonly #turn: Turn
  readonly #prices: Prices | undefined
  #thread: { readonly id: string; readonly note: string | null } | undefined
  #worked = false
  #message = ""
  #outcome: Outcome | undefined

  constructor(turn: Turn, prices: Prices | undefined) {
    this.#turn = turn
    this.#prices = prices
  }

  get concluded(): boolean {
    return this.#outcome !== undefined
  }

  sessionRefused({ stderr }: Exit): boolean {
    return (
      this.#turn.session !== null && this.#thread === undefined && /no rollout found|thread.* not found/i.test(stderr)
    )
  }

  take(event: Event): Effect.Effect<void> {
    const { report, session } = this.#turn
    switch (event.type) {
      case "thread.started":
        this.#thread = { id: event.thread_id, note: event.thread_id === session?.id ? session.note : null }
        return report.session(this.#thread.id, this.#thread.note ?? undefined)
      case "item.started":
        return this.#onStarted(event.item)
      case "item.completed":
        this.#worked ||= event.item.type !== "error"
        return this.#onCompleted(event.item)
      case "turn.completed":
        return this.#onFinished(event.usage)
      case "turn.failed":
        return Effect.clockWith((clock) =>
          Effect.sync(() => this.#onFailed(event.error.message, new Date(clock.currentTimeMillisUnsafe())))
        )
      case "error":
        return report.output("system", event.message)
    }
  }

  outcome({ ending, stderr }: Exit): Outcome {
    if (this.#outcome) return this.#outcome
    // On SIGTERM it exits with 1, as for an error, but a turn that fails says so first.
    const vanished = this.#thread !== undefined && ending.code === 1
    return vanished ? endedWithoutResult("Codex", stderr) : endedBadly("Codex", ending, stderr)
  }

  #onStarted(item: Item): Effect.Effect<void> {
    if (item.type === "command_execution") return logCall(this.#turn.report, "shell", item)
    return item.type === "mcp_tool_call" ? logCall(this.#turn.report, item.tool, item.arguments) : Effect.void
  }

  #onCompleted(item: Item): Effect.Effect<void> {
    const { report } = this.#turn
    switch (item.type) {
      case "agent_message":
        this.#message = item.text
        return logText(report, item.text)
      case "command_execution":
        return logResult(report, item.aggregated_output)
      case "file_change":
        return Effect.forEach(item.changes, (change) => logCall(report, change.kind, change), { discard: true })
      case "mcp_tool_call":
        return logResult(report, item.error?.message ?? item.result?.content.map(({ text }) => text).join("\n") ?? "")
      case "web_search":
        return logCall(report, "search", item)
      case "error":
        return report.output("system", item.message)
    }
  }

  #onFinished(usage: Usage): Effect.Effect<void> {
    const { report } = this.#turn
    const costUsd = this.#prices && costSince(this.#thread?.note ?? null, usage, this.#prices)
    this.#outcome = { type: "finished", message: this.#message, costUsd }
    // The cost goes first: after a crash between the two, tokens are counted twice rather than never.
    return Effect.andThen(
      costUsd === undefined ? Effect.void : report.cost(costUsd),
      this.#thread ? report.session(this.#thread.id, JSON.stringify(usage)) : Effect.void
    )
  }

  /** A failed turn reports no tokens. They are in the thread's total, and so in the cost of its next turn. */
  #onFailed(message: string, now: Date): void {
    const failure = failureFrom(`Codex: ${message}`, resetTimeIn(message, now))
    const refusedAtOnce = !this.#worked && !(failure.type === "error" && failure.retryable)
    this.#outcome = { ...failure, costUsd: refusedAtOnce ? 0 : undefined }
  }
}
