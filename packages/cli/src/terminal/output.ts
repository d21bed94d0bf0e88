/** The two ways out: results to stdout, and everything else to stderr. */
import { type Line, render, unsafe } from "./text.ts"

const writerTo =
  (stream: "stdout" | "stderr") =>
  (lines: ReadonlyArray<Line>): void => {
    if (lines.length > 0) process[stream].write(lines.map((line) => `${render(line, process[stream])}\n`).join(""))
  }

export const print: (lines: ReadonlyArray<Line>) => void = writerTo("stdout")
export const tell: (lines: ReadonlyArray<Line>) => void = writerTo("stderr")

/** `JSON.stringify` leaves some characters as they are that a terminal would act on. */
export const harmlessJson = (json: string): string =>
  json.replaceAll(unsafe, (mark) => (mark === "\n" ? mark : `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`))

/** One line, unless a person is reading. */
export function printJson(value: unknown): void {
  process.stdout.write(`${harmlessJson(JSON.stringify(value, null, process.stdout.isTTY ? 2 : 0))}\n`)
}
