/**
 * Text on its way to a terminal. Style is data beside the text, and all text is made harmless as it is rendered, so
 * nothing that an agent or a user wrote can move the cursor, recolour the screen or hide part of a line.
 */
import { styleText } from "node:util"

export type Style = "bold" | "dim" | "red" | "green" | "yellow" | "cyan" | "inverse"
export type Span = string | { readonly style: Style; readonly text: string }
export type Line = string | ReadonlyArray<Span>

export const styled = (style: Style, text: string): Span => ({ style, text })

export const textOf = (span: Span): string => (typeof span === "string" ? span : span.text)

/** Control characters, and the marks that reorder text or end a line. */
export const unsafe = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu

/** Colours are dropped. Any other sequence is shown for what it is, since dropping it could hide part of a command. */
export const harmless = (text: string): string =>
  text
    // oxlint-disable-next-line no-control-regex
    .replaceAll(/\x1b\[[\d;]*m/g, "")
    .replaceAll("\t", "  ")
    .replaceAll(/[\r\n]+/g, " ")
    .replaceAll(unsafe, "\ufffd")

/** Styles apply only where the stream takes colour, which `NO_COLOR` turns off. */
export const render = (line: Line, stream: NodeJS.WritableStream): string =>
  [line]
    .flat()
    .map((span) => (typeof span === "string" ? harmless(span) : styleText(span.style, harmless(span.text), { stream })))
    .join("")

export const linesOf = (text: string): Array<string> => text.trimEnd().split(/\r\n|[\r\n]/)

/** Text of any length as indented lines. Past `most` lines, its start and end are kept. */
export function block(text: string | null | undefined, most = Infinity, indent = "    "): Array<string> {
  if (!text?.trim()) return []
  const lines = linesOf(text)
  const half = Math.floor(most / 2)
  const cut = `… ${lines.length - 2 * half} more lines …`
  const kept = lines.length <= most + 1 ? lines : [...lines.slice(0, half), cut, ...lines.slice(-half)]
  return kept.map((line) => indent + line)
}

/** Aligns each column but the last. */
export function table(rows: ReadonlyArray<ReadonlyArray<Span>>): Array<Array<Span>> {
  const widths: Array<number> = []
  for (const row of rows) row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, textOf(cell).length)))
  return rows.map((row) =>
    row.flatMap((cell, at) =>
      at === row.length - 1 ? [cell] : [cell, " ".repeat((widths[at] ?? 0) - textOf(cell).length + 2)]
    )
  )
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`

export const dollars = (usd: number): string => `$${usd.toFixed(usd > 0 && usd < 0.1 ? 3 : 2)}`

export function duration(totalSeconds: number): string {
  const seconds = Math.max(0, Math.round(totalSeconds))
  if (seconds < 60) return `${seconds}s`
  const minutes = Math.floor(seconds / 60)
  return minutes < 60 ? `${minutes}m ${seconds % 60}s` : `${Math.floor(minutes / 60)}h ${minutes % 60}m`
}
