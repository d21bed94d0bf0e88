/** Progress on stderr: lines that stay and, on a terminal, a live area under them that is drawn over. */
import { displayWidth } from "effect/cli/CliOutput"
import { tell } from "./output.ts"
import { harmless, type Line, render, type Span, textOf } from "./text.ts"

const [hideCursor, showCursor, eraseDown] = ["\x1b[?25l", "\x1b[?25h", "\x1b[J"]

const mostHeldLines = 50_000

const graphemes = new Intl.Segmenter()

/** A line that wrapped would throw off the count of rows to erase. */
function fit(line: Line, columns: number): Array<Span> {
  const spans: Array<Span> = []
  let room = columns - 2
  for (const span of [line].flat()) {
    let text = ""
    for (const { segment } of graphemes.segment(harmless(textOf(span).slice(0, 8 * columns)))) {
      room -= /^[ -~]$/.test(segment) ? 1 : displayWidth(segment)
      text += room < 0 ? "…" : segment
      if (room < 0) break
    }
    spans.push(typeof span === "string" ? text : { ...span, text })
    if (room < 0) break
  }
  return spans
}

/** Gives the lines for a part of the live area, in at most `rows` rows. */
type Part = (rows: number) => ReadonlyArray<Line>

export class Screen {
  readonly isLive: boolean = process.stderr.isTTY && process.env["TERM"] !== "dumb"
  readonly #parts: { board?: Part | undefined; prompt?: Part | undefined } = {}
  readonly #held: Array<Line> = []
  #drawn: ReadonlyArray<string> = []

  get columns(): number {
    return process.stderr.columns || 80
  }

  /** While a prompt is open the lines wait, so that nothing comes between it and the question above it. */
  log(lines: ReadonlyArray<Line>): void {
    for (const line of lines) this.#held.push(line)
    if (this.#held.length === 0 || (this.#parts.prompt && this.#held.length < mostHeldLines)) return
    this.erase()
    tell(this.#held.splice(0))
    this.draw()
  }

  show(name: "board" | "prompt", part: Part | undefined): void {
    this.#parts[name] = part
    this.log([])
    this.draw()
  }

  draw(): void {
    if (!this.isLive) return
    const rows = (process.stderr.rows || 24) - 1
    const prompt = this.#parts.prompt?.(Math.floor(rows / 2)) ?? []
    // What is being asked stands above a prompt, and must not be pushed off the screen.
    const board = this.#parts.board?.(prompt.length > 0 ? Math.floor(rows / 6) : rows - 2) ?? []
    const lines = [...prompt, ...board].slice(0, rows).map((line) => render(fit(line, this.columns), process.stderr))
    if (lines.join("\n") !== this.#drawn.join("\n")) this.#replace(lines)
  }

  erase(): void {
    if (this.#drawn.length > 0) this.#replace([])
  }

  #replace(lines: ReadonlyArray<string>): void {
    // A terminal that was made narrower has wrapped what was drawn.
    const rows = this.#drawn.reduce((sum, line) => sum + (Math.ceil(displayWidth(line) / this.columns) || 1), 0)
    const up = rows > 0 ? `\x1b[${rows}A` : ""
    const cursor = lines.length > 0 ? hideCursor : showCursor
    process.stderr.write(`\r${up}${eraseDown}${cursor}${lines.map((line) => `${line}\n`).join("")}`)
    this.#drawn = lines
  }
}
