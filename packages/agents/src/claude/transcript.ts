/** Reads Claude Code's stream of events into the run's log and the turn's outcome. */
import type { Outcome, Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { bridgeName } from "../bridge/bridge.ts"
import type { Exit, Transcript } from "../turn/events.ts"
import { logCall, logResult, logText } from "../turn/log.ts"
import { endedBadly } from "../turn/outcome.ts"

const maybe = <S extends Schema.Top>(schema: S) => Schema.optional(Schema.NullOr(schema))
const Text = maybe(Schema.String)

const Init = Schema.Struct({
  type: Schema.Literal("system"),
  subtype: Schema.Literal("init"),
  session_id: Schema.String,
  model: Schema.optional(Schema.String),
  mcp_servers: Schema.Array(Schema.Struct({ name: Schema.String, status: Schema.String }))
})

const Retry = Schema.Struct({
  type: Schema.Literal("system"),
  subtype: Schema.Literal("api_retry"),
  retry_delay_ms: Schema.Finite,
  error_status: maybe(Schema.Finite),
  error: Text
})

const Fallback = Schema.Struct({
  type: Schema.Literal("system"),
  subtype: Schema.Literal("model_fallback"),
  fallback_model: Schema.String,
  content: Schema.String
})

const Block = Schema.Struct({
  type: Schema.String,
  text: Text,
  name: Text,
  input: Schema.optional(Schema.Unknown),
  content: Schema.optional(Schema.Unknown)
})

const Message = Schema.Struct({
  type: Schema.Literals(["assistant", "user"]),
  message: Schema.Struct({ content: Schema.Array(Block) }),
  /** The kind of failure, on a message that stands for an API error. */
  error: Text
})

const RateLimit = Schema.Struct({
  type: Schema.Literal("rate_limit_event"),
  rate_limit_info: Schema.Struct({ status: Schema.String, resetsAt: maybe(Schema.Finite) })
})

const Result = Schema.Struct({
  type: Schema.Literal("result"),
  /** `success` even after an API error: `is_error` is what tells. */
  subtype: Schema.String,
  is_error: Schema.Boolean,
  result: Text,
  errors: maybe(Schema.Array(Schema.String)),
  structured_output: Schema.optional(Schema.Unknown),
  api_error_status: maybe(Schema.Finite),
  /** For the whole session, across resumes. */
  total_cost_usd: Schema.Finite,
  model_usage_since_last_result: maybe(Schema.Record(Schema.String, Schema.Struct({ costUSD: Schema.Finite })))
})
type Result = typeof Result.Type

const Event = Schema.Union([Init, Retry, Fallback, Message, RateLimit, Result])
type Event = typeof Event.Type

const isParts = Schema.is(Schema.Array(Schema.Struct({ text: Text })))

const textOf = (content: unknown): string =>
  typeof content === "string" ? content : isParts(content) ? content.map(({ text }) => text ?? "").join("\n") : ""

/** A longer wait for a rate limit is left to the engine, where it holds no slot. */
const longestRetryMillis = 10_000

export class ClaudeTranscript implements Transcript<Event> {
  readonly decode = Schema.decodeUnknownOption(Event)
  concluded = false
  readonly #turn: Turn
  readonly #interrupt: Effect.Effect<void>
  #started = false
  #model: string | undefined
  #result: Result | undefined
  #errorKind: string | null = null
  #resetAt: number | null = null
  #spentUsd = 0
  #costUsd: number | undefined
  /** Why the turn was cut short from this side. */
  #verdict: Outcome | undefined

  /** `interrupt` asks the program to stop and give its result. */
  constructor(turn: Turn, interrupt: Effect.Effect<void>) {
    this.#turn = turn
    this.#interrupt = interrupt
  }

  /** True when the session to resume was refused before any work began. */
  get sessionRefused(): boolean {
    return this.#turn.session !== null && !this.#started && this.#result?.is_error === true
  }

  take(event: Event): Effect.Effect<void> {
    switch (event.type) {
      case "system":
        if (event.subtype === "init") return this.#onInit(event)
        if (event.subtype === "api_retry") return this.#onRetry(event)
        this.#model = event.fallback_model
        return this.#turn.report.output("system", event.content)
      case "assistant":
      case "user":
        this.concluded = this.#verdict !== undefined
        this.#errorKind = event.error ?? null
        return Effect.forEach(event.message.content, (block) => this.#log(event.type, block), { discard: true })
      case "rate_limit_event": {
        const { status, resetsAt } = event.rate_limit_info
        this.#resetAt = status === "rejected" && resetsAt ? resetsAt * 1000 : null
        return Effect.void
      }
      case "result":
        return this.#onResult(event)
    }
  }

  outcome({ ending, stderr }: Exit): Outcome {
    const result = this.concluded ? this.#result : undefined
    const outcome = this.#verdict ?? (result ? this.#outcomeOf(result) : endedBadly("Claude Code", ending, stderr))
    return { ...outcome, costUsd: result && this.#costUsd, model: this.#model }
  }

  #cutShort(verdict: Outcome): Effect.Effect<void> {
    this.#verdict = verdict
    this.concluded = true
    return this.#interrupt
  }

  #onInit({ session_id, model, mcp_servers }: typeof Init.Type): Effect.Effect<void> {
    this.#started = true
    this.#model = model
    const status = mcp_servers.find(({ name }) => name === bridgeName)?.status ?? "not loaded"
    const needsBridge = this.#turn.role === "planner" || this.#turn.role === "worker"
    if (status === "connected" || !needsBridge) return this.#turn.report.session(session_id)
    const message = `Claude Code could not use Reeve's tools: its MCP server "${bridgeName}" is ${status}.`
    return this.#cutShort({ type: "error", message, retryable: true })
  }

  #onRetry({ error, error_status, retry_delay_ms }: typeof Retry.Type): Effect.Effect<void> {
    const problem = `The model's API failed (${error_status ?? "no reply"}, ${error ?? "unknown"}).`
    if (error_status === 429 && retry_delay_ms > longestRetryMillis) {
      return Effect.clockWith((clock) =>
        this.#cutShort({ type: "quota", message: problem, resetAt: clock.currentTimeMillisUnsafe() + retry_delay_ms })
      )
    }
    return this.#turn.report.output("system", `${problem} Trying again in ${Math.ceil(retry_delay_ms / 1000)} s.`)
  }

  #onResult(result: Result): Effect.Effect<void> {
    this.concluded = true
    // A later result, such as after a late notice to the model, need not repeat the structured output.
    this.#result = { structured_output: this.#result?.structured_output, ...result }
    for (const { costUSD } of Object.values(result.model_usage_since_last_result ?? {})) this.#spentUsd += costUSD
    // The session's total falls behind when an earlier process was killed before it could save it.
    this.#costUsd = Math.max(result.total_cost_usd - (this.#turn.session?.costUsd ?? 0), this.#spentUsd)
    return this.#turn.report.cost(this.#costUsd)
  }

  #log(from: "assistant" | "user", block: typeof Block.Type): Effect.Effect<void> {
    const { report } = this.#turn
    if (block.type === "tool_use") {
      return logCall(report, block.name?.replace(`mcp__${bridgeName}__`, "") ?? "", block.input)
    }
    if (block.type === "tool_result") return logResult(report, textOf(block.content))
    return from === "assistant" ? logText(report, block.text ?? "") : Effect.void
  }

  #outcomeOf({ is_error, subtype, result, errors, structured_output, api_error_status }: Result): Outcome {
    if (!is_error) return { type: "finished", message: result ?? "", result: structured_output ?? undefined }
    if (subtype === "error_max_budget_usd") return { type: "budget" }
    const message = `Claude Code: ${result ?? errors?.join("\n") ?? subtype}`
    const kind = this.#errorKind
    if (api_error_status === 429 || kind === "rate_limit") return { type: "quota", message, resetAt: this.#resetAt }
    const needsPerson =
      kind === "authentication_failed" ||
      kind === "billing_error" ||
      [401, 402, 403, 404].includes(api_error_status ?? 0)
    return { type: "error", message, retryable: !needsPerson }
  }
}
