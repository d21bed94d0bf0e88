/** Writes an agent's tool calls into the run's log in a form that a person can follow. */
import type { Reporter } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"

/** The fields that say most about a call, in the agents' own names for them. */
const telling = [
  "command",
  "question",
  "pattern",
  "file_path",
  "filePath",
  "path",
  "url",
  "query",
  "key",
  "description"
]

const shownLines = 20

/** Cuts between lines only, since half of a secret could not be masked. */
function shorten(text: string): string {
  const lines = text.trimEnd().split("\n")
  if (lines.length <= 2 * shownLines + 1) return lines.join("\n")
  const cut = `… ${lines.length - 2 * shownLines} more lines …`
  return [...lines.slice(0, shownLines), cut, ...lines.slice(-shownLines)].join("\n")
}

/** The first of `inputs` that has a telling field gives the line its subject. */
export function logCall(report: Reporter, name: string, ...inputs: ReadonlyArray<unknown>): Effect.Effect<void> {
  const fields = inputs.filter(Predicate.isObject).flatMap((input) => telling.map((field) => input[field]))
  return report.output("tool", shorten(`${name} ${fields.find(Predicate.isString) ?? ""}`))
}

export const logResult = (report: Reporter, text: string): Effect.Effect<void> =>
  text.trim() === "" ? Effect.void : report.output("tool_result", shorten(text))

export const logText = (report: Reporter, text: string): Effect.Effect<void> =>
  text.trim() === "" ? Effect.void : report.output("text", text.trimEnd())

export const logNewSession = (report: Reporter): Effect.Effect<void> =>
  report.output("system", "The agent's earlier session could not be resumed, so it starts a new one.")
