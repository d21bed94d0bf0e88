/** Asks a person at the keyboard: pick from a list, tick several, or type. A prompt that is interrupted is withdrawn. */
import { createInterface, type Interface, type Key } from "node:readline"
import { Writable } from "node:stream"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { Screen } from "./Screen.ts"
import { duration, type Line, styled } from "./text.ts"

interface Prompt {
  readonly options: ReadonlyArray<string>
  /** Whether text may be typed in place of an option. */
  readonly typing?: boolean
  readonly multiple?: boolean
  /** In epoch milliseconds. */
  readonly deadline?: number | undefined
}

/** The positions of the options that were picked or, with none, what was typed. */
interface Reply {
  readonly picked: ReadonlyArray<number>
  readonly text: string
}

export type Ask = (prompt: Prompt) => Effect.Effect<Reply>

/** No option is marked at first, so an Enter that was meant for the prompt before cannot pick one. */
interface Selection {
  at: number | null
  readonly ticked: Set<number>
}

function hintFor({ options, typing, multiple, deadline }: Prompt): Line {
  const hints = [
    options.length > 0 && "↑↓ choose",
    multiple && options.length > 0 && "space ticks",
    typing && (options.length > 0 ? "or type an answer" : "type"),
    "enter sends"
  ]
  const left = deadline === undefined ? [] : [styled("yellow", ` · ${duration((deadline - Date.now()) / 1000)} left`)]
  return [styled("dim", `  ${hints.filter(Boolean).join(" · ")}`), ...left]
}

function typedLine({ line, cursor }: Interface, columns: number): Line {
  const before = Array.from(line.slice(0, cursor)).slice(-Math.floor(columns / 2) + 4)
  const [under = " ", ...after] = Array.from(line.slice(cursor))
  return [styled("cyan", "  › "), before.join(""), styled("inverse", under), after.join("")]
}

function optionLines({ options, multiple }: Prompt, { at, ticked }: Selection, rows: number): Array<Line> {
  const first = Math.max(0, Math.min((at ?? 0) - Math.floor(rows / 2), options.length - rows))
  const lines = options.map((option, index): Line => {
    const text = `${multiple ? (ticked.has(index) ? "[x] " : "[ ] ") : ""}${option}`
    return index === at ? [styled("cyan", `  ❯ ${text}`)] : `    ${text}`
  })
  const more = options.length > rows ? [[styled("dim", `    (${options.length} in all)`)]] : []
  return [...lines.slice(first, first + rows), ...more]
}

const askOn =
  (screen: Screen, editor: Interface): Ask =>
  (prompt) =>
    Effect.callback<Reply>((resume) => {
      const { options, typing = false, multiple = false } = prompt
      const selection: Selection = { at: null, ticked: new Set() }
      const clear = (): void => {
        editor.write(null, { ctrl: true, name: "e" })
        editor.write(null, { ctrl: true, name: "u" })
      }
      const onKey = (_: unknown, { name }: Key): void => {
        const { at, ticked } = selection
        const isTick = multiple && at !== null && editor.line === " "
        if (isTick && !ticked.delete(at)) ticked.add(at)
        if (isTick || !typing) clear()
        if (editor.line !== "") selection.at = null
        else if (options.length > 0 && name === "down") selection.at = ((at ?? -1) + 1) % options.length
        else if (options.length > 0 && name === "up") selection.at = (at || options.length) - 1
        screen.draw()
      }
      const onLine = (line: string): void => {
        const text = typing ? line.trim() : ""
        const { at, ticked } = selection
        const picked = text !== "" ? [] : ticked.size > 0 ? [...ticked].sort((a, b) => a - b) : at === null ? [] : [at]
        if (options.length > 0 && picked.length === 0 && text === "") return
        withdraw()
        resume(Effect.succeed({ picked, text }))
      }
      const withdraw = (): void => {
        process.stdin.off("keypress", onKey)
        editor.off("line", onLine)
        screen.show("prompt", undefined)
      }
      clear()
      process.stdin.on("keypress", onKey)
      editor.on("line", onLine)
      screen.show("prompt", (rows) => [
        ...optionLines(prompt, selection, Math.max(1, rows - 3)),
        ...(typing ? [typedLine(editor, screen.columns)] : []),
        hintFor(prompt)
      ])
      return Effect.sync(withdraw)
    })

/**
 * Holds the keyboard until the scope closes, so that keys pressed between prompts are dropped and Ctrl-C reaches this
 * process alone, not a git command that it has started. Readline edits the line, and the screen draws it.
 */
export const openKeyboard = (screen: Screen): Effect.Effect<Ask, never, Scope.Scope> =>
  Effect.map(
    Effect.acquireRelease(
      Effect.sync(() => {
        const output = new Writable({ write: (_chunk, _encoding, done) => done() })
        const editor = createInterface({ input: process.stdin, output, terminal: true, historySize: 0, prompt: "" })
        const interrupt = (): void => void process.kill(process.pid, "SIGINT")
        const suspend = (): void => {
          screen.erase()
          process.stdin.setRawMode(false)
          process.once("SIGCONT", () => process.stdin.setRawMode(true))
          process.kill(process.pid, "SIGTSTP")
        }
        // Ctrl-D closes the editor, after which nothing could be answered.
        editor.on("SIGINT", interrupt).on("close", interrupt).on("SIGTSTP", suspend)
        // A terminal that was closed fails every call on it, and the work must still be stopped and saved.
        for (const source of [editor, process.stdin]) source.on("error", () => {})
        return { editor, interrupt }
      }),
      ({ editor, interrupt }) => Effect.sync(() => editor.off("close", interrupt).close())
    ),
    ({ editor }) => askOn(screen, editor)
  )
