/**
 * Describes a command as data, from which come its parsing, help and completions. `effect/cli` is not used for this,
 * since loading it takes longer than a whole `reeve directive status` may.
 */
import { resolve } from "node:path"
import { usageError } from "../exit.ts"

export interface Parameter<A> {
  readonly kind: "flag" | "argument"
  /** What its value is called. Null for a switch. */
  readonly value: string | null
  readonly about: string
  /** Whether a flag's value, or an argument, may be left out. */
  readonly optional?: boolean
  readonly repeatable?: boolean
  readonly short?: string
  readonly choices?: ReadonlyArray<string>
  readonly path?: "file" | "directory"
  /** Makes its value from each text that was given. `name` is for errors. */
  readonly read: (given: ReadonlyArray<string>, name: string) => A
}

export type Parameters = Readonly<Record<string, Parameter<unknown>>>
export type Input<P extends Parameters> = { readonly [K in keyof P]: ReturnType<P[K]["read"]> }

export interface Command<P extends Parameters = Parameters> {
  readonly summary: string
  readonly details?: string
  /** A flag is spelled as its key, in kebab case. */
  readonly parameters: P
  readonly examples?: ReadonlyArray<string>
  readonly hidden?: boolean
  /** Gives the exit code, or nothing for 0. `root` holds every command. */
  run(input: Input<P>, root: Group): Promise<number | void>
}

export interface Group {
  readonly summary: string
  readonly examples?: ReadonlyArray<string>
  /** Each is loaded only when it is wanted. */
  readonly commands: Readonly<Record<string, () => Promise<{ readonly default: Command | Group }>>>
}

export const command = <P extends Parameters>(definition: Command<P>): Command => definition

export const flagName = (key: string): string => key.replaceAll(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)

function single<A>(value: string, about: string, read: (text: string, name: string) => A): Parameter<A | undefined> {
  return {
    kind: "flag",
    value,
    about,
    read([text], name) {
      // An empty value is most often a shell variable that was never set.
      if (text?.trim() === "") throw usageError(`${name} is empty.`)
      return text === undefined ? undefined : read(text, name)
    }
  }
}

export const flag = {
  switch: (about: string): Parameter<boolean> => ({ kind: "flag", value: null, about, read: (all) => all.length > 0 }),

  text: (value: string, about: string): Parameter<string | undefined> => single(value, about, (text) => text),

  /** The empty string is a value too. */
  anyText: (value: string, about: string): Parameter<string | undefined> => ({
    kind: "flag",
    value,
    about,
    read: ([text]) => text
  }),

  path: (path: "file" | "directory", about: string): Parameter<string | undefined> => ({
    ...single(path === "file" ? "FILE" : "DIR", about, (text) => resolve(text)),
    path
  }),

  number: (value: string, about: string): Parameter<number | undefined> =>
    single(value, about, (text, name) => {
      if (/^(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text)
      throw usageError(`${name} must be a number such as 5 or 2.5, but is "${text}".`)
    }),

  count: (about: string, least: number, most = 1_000_000): Parameter<number | undefined> =>
    single("N", about, (text, name) => {
      if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
      throw usageError(`${name} must be a whole number from ${least} to ${most}, but is "${text}".`)
    }),

  choice: <const C extends string>(choices: ReadonlyArray<C>, about: string): Parameter<C | undefined> => ({
    ...single(choices.join("|"), about, (text, name) => {
      const choice = choices.find((known) => known === text.toLowerCase().replaceAll("-", "_"))
      if (choice !== undefined) return choice
      throw usageError(`${name} must be one of ${choices.join(", ")}, but is "${text}".`)
    }),
    choices
  }),

  list: (value: string, about: string): Parameter<ReadonlyArray<string>> => ({
    kind: "flag",
    value,
    about,
    repeatable: true,
    read: (all) => all
  }),

  /** A list whose entries may also be given together, with commas between them. */
  commas: (value: string, about: string): Parameter<ReadonlyArray<string>> => ({
    ...flag.list(value, about),
    read: (all) => all.flatMap((text) => text.split(",").map((part) => part.trim())).filter(Boolean)
  }),

  json: (about: string): Parameter<unknown> =>
    single("JSON", about, (text, name): unknown => {
      try {
        return JSON.parse(text)
      } catch (error) {
        throw usageError(`${name} is not valid JSON. ${error instanceof Error ? error.message : ""}`)
      }
    })
}

export const argument = {
  required: (value: string, about: string): Parameter<string> => ({
    kind: "argument",
    value,
    about,
    read: ([text = ""]) => text
  }),

  optional: (value: string, about: string): Parameter<string | undefined> => ({
    kind: "argument",
    value,
    about,
    optional: true,
    read: ([text]) => text
  }),

  /** One or more, to the end. */
  rest: (value: string, about: string): Parameter<ReadonlyArray<string>> => ({
    ...flag.list(value, about),
    kind: "argument"
  })
}

export const entriesOf = (parameters: Parameters, kind: "flag" | "argument"): Array<[string, Parameter<unknown>]> =>
  Object.entries(parameters).filter(([, parameter]) => parameter.kind === kind)
