/** Splits shell text into the programs that it runs and their words. It reads only: nothing is expanded or run. */
import { baseName } from "../files.ts"

export interface ShellCommand {
  /** The program and its arguments, unquoted, without the variables and launchers in front of it. */
  readonly words: ReadonlyArray<string>
  /** True when another command takes its output. */
  readonly piped: boolean
}

export const quote = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`

const token =
  /\\\n|#[^\n]*|&&|\|\||\d?[<>]+&?|\$\(|[;&|()`\n]|(?:[^\s;&|()`<>'"\\$]+|\$(?!\()|'[^']*'|"[^"]*"|\\.){1,99}/g
const separator = /^(?:&&|\|\||\$\(|[;&|()`\n])$/
const launcher =
  /^(?:if|then|else|elif|do|while|!|\{|env|exec|time|command|timeout|nice|cross-env|dotenv|npx|c8|nyc|xvfb-run)$/
const environmentRunner = /^(?:(?:uv|poetry|pipenv|pdm|hatch) run|(?:npm|pnpm|yarn|bundle) exec)$/

const withoutLaunchers = (words: ReadonlyArray<string>): ReadonlyArray<string> => {
  let at = 0
  for (; at < words.length; at++) {
    const word = words[at] ?? ""
    if (environmentRunner.test(`${word} ${words[at + 1]}`)) at++
    else if (!launcher.test(word) && !/^\w+=/.test(word) && !(at > 0 && /^[-\d]/.test(word))) break
  }
  return words.slice(at)
}

export const parseShell = (text: string): ReadonlyArray<ShellCommand> => {
  const commands: Array<ShellCommand> = []
  let words: Array<string> = []
  let [redirected, captured] = [false, false]
  for (const [part] of `${text}\n`.matchAll(token)) {
    if (part === "\\\n" || part.startsWith("#")) continue
    if (separator.test(part)) {
      const command = withoutLaunchers(words)
      if (command.length > 0) commands.push({ words: command, piped: captured || part === "|" })
      words = []
      captured = part === "$("
    } else if (!redirected && !/^\d?[<>]/.test(part)) {
      words.push(part.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, "$1$2$3"))
    }
    redirected = /^\d?[<>]/.test(part)
  }
  return commands
}

export const programOf = ({ words }: ShellCommand): string => baseName(words[0] ?? "")

/** The command as one line, with its program's name in place of a path. */
export const lineOf = (command: ShellCommand): string => [programOf(command), ...command.words.slice(1)].join(" ")

/** Whether a command is more than a message or the shell's own grammar. */
export const doesWork = (command: ShellCommand): boolean =>
  !/^(?:echo|printf|info|warning|true|:|exit|set|export|fi|done|\})$/.test(programOf(command))
