/** Turns a program's output into lines, and keeps its end, in bounded memory. */
import type * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"

export const longestLogLine = 1024 * 1024

/**
 * Gives whole lines, as many at a time as have arrived, with no final line break. A line that grows past `longest`
 * characters is given in pieces, which is why this is not `Stream.splitLines`.
 */
export function wholeLines(text: Stream.Stream<string>, longest: number): Stream.Stream<string> {
  return Stream.mapAccum(
    text,
    () => "",
    (open, piece): readonly [string, ReadonlyArray<string>] => {
      const end = piece.lastIndexOf("\n")
      if (end >= 0) return [piece.slice(end + 1), [(open + piece.slice(0, end)).replaceAll(/\r(?=\n|$)/g, "")]]
      return open.length >= longest ? [piece, [open]] : [open + piece, []]
    },
    { onHalt: (open) => (open === "" ? [] : [open]) }
  )
}

/** Hands the output to a log. The program waits while the log does. */
export const logLines = (
  text: Stream.Stream<string>,
  write: (lines: string) => Effect.Effect<void>
): Effect.Effect<void> => Stream.runForEach(wholeLines(text, longestLogLine), write)

/** The last `size` characters of a text that arrives in pieces. */
export class Tail {
  readonly #size: number
  #text = ""

  constructor(size: number) {
    this.#size = size
  }

  add(piece: string): void {
    this.#text += piece
    if (this.#text.length > 2 * this.#size) this.#text = this.#text.slice(-this.#size - 1)
  }

  /** Where the start was cut, it goes on to the next whole line if there is one, so as not to show half a secret. */
  get text(): string {
    if (this.#text.length <= this.#size) return this.#text.trim()
    const end = this.#text.slice(-this.#size).trimEnd()
    return end.slice(end.indexOf("\n") + 1).toWellFormed()
  }
}
