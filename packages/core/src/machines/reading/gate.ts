/** Reads the completion gate that a worker may end its final message with. */
import * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import { decoder } from "../../model/decode.ts"
import { optional } from "../../model/fields.ts"
import { lastJson } from "./lastJson.ts"

const Gate = Schema.Struct({
  ready: Schema.Boolean,
  reason: optional(Schema.String),
  progress: optional(Schema.String),
  blockers: optional(Schema.Union([Schema.String, Schema.Array(Schema.String)]))
})
const decode = decoder(Gate, "The gate", "ignore")

export interface Ending {
  readonly ready: boolean
  readonly blockers: ReadonlyArray<string>
  /** Why it is not ready. */
  readonly reason: string
  /** The message without its gate, or the gate's own words when there is nothing else. */
  readonly summary: string
}

const open = "<COMPLETION_GATE>"
const close = "</COMPLETION_GATE>"

/** Where the last gate's text lies. One that was cut off before its closing tag runs to the end of the message. */
function lastGate(message: string): { readonly start: number; readonly end: number } {
  // Searching backwards is slow, and most messages have no gate.
  if (!message.includes(open)) return { start: -1, end: -1 }
  const [opened, closed] = [message.lastIndexOf(open), message.lastIndexOf(close)]
  const isUnclosed = opened > closed && /^[\s`]*(json\s*)?\{/.test(message.slice(opened + open.length))
  if (isUnclosed) return { start: opened, end: message.length }
  return { start: closed < 0 ? -1 : message.lastIndexOf(open, closed), end: closed }
}

/** The last gate counts. One that cannot be read is never taken for `ready`. */
export function readGate(message: string): Ending {
  const { start, end } = lastGate(message)
  if (start < 0) return { ready: true, blockers: [], reason: "", summary: message.trim() }
  const summary = (message.slice(0, start) + message.slice(end + close.length)).trim()
  const json = lastJson(message.slice(start + open.length, end))
  const gate = "value" in json ? decode(json.value) : Result.fail({ message: json.error })
  if (Result.isFailure(gate)) {
    return {
      ready: false,
      blockers: [],
      reason: `The completion gate could not be read: ${gate.failure.message}`,
      summary
    }
  }
  const { ready, reason, progress } = gate.success
  const blockers = [gate.success.blockers ?? []].flat().filter((text) => text.trim() !== "")
  const words = [reason, progress].filter(Boolean).join("\n")
  return {
    ready,
    blockers,
    reason: reason ?? "",
    summary: [summary, ready && summary ? "" : words].filter(Boolean).join("\n")
  }
}
