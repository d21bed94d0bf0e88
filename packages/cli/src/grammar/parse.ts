/** Reads a command line by a command's description, and says what is wrong with one that does not fit. */
import { parseArgs } from "node:util"
import { usageError } from "../exit.ts"
import { type Command, entriesOf, flagName, type Group, type Input, type Parameters } from "./Command.ts"

interface Found {
  /** Such as `reeve directive status`. */
  readonly path: string
  readonly found: Command | Group
  readonly rest: ReadonlyArray<string>
}

const groupFlags = ["--help", "-h", "--version", "-v"]

/** Flags may come before the command's name, and `help X` is `X --help`. */
export async function findCommand(group: Group, argv: ReadonlyArray<string>, path = "reeve"): Promise<Found> {
  const [first, ...others] = argv
  if (first === "help") return findCommand(group, [...others, "--help"], path)
  const at = first?.startsWith("-") ? argv.findIndex((word) => Object.hasOwn(group.commands, word)) : 0
  const name = argv[at] ?? ""
  const load = Object.hasOwn(group.commands, name) ? group.commands[name] : undefined
  if (load === undefined) {
    if (first === undefined || groupFlags.includes(first)) return { path, found: group, rest: argv }
    throw usageError(`"${first}" is not a command of ${path}. See ${path} --help.`)
  }
  const { default: found } = await load()
  const rest = argv.toSpliced(at, 1)
  return "commands" in found ? findCommand(found, rest, `${path} ${name}`) : { path: `${path} ${name}`, found, rest }
}

/** Text such as "- add tests" starts with a hyphen, but no flag has a space in its name. */
const looksLikeFlag = (word: string): boolean => /^--?[a-z][\w-]*(=|$)/i.test(word)

export function parse(path: string, { parameters }: Command, args: ReadonlyArray<string>): Input<Parameters> | "help" {
  const flags = new Map(entriesOf(parameters, "flag").map(([key, flag]) => [flagName(key), { key, ...flag }]))
  const options = Object.fromEntries(
    [...flags].map(([name, { value, optional, short }]) => [
      name,
      { type: value === null || optional ? ("boolean" as const) : ("string" as const), ...(short && { short }) }
    ])
  )
  // `parseArgs` would take such text for a cluster of short flags, so it sees a stand-in.
  const plain = args.map((word) => (word === "--" || looksLikeFlag(word) ? word : "word"))
  const { tokens } = parseArgs({ args: plain, options, strict: false, tokens: true })
  if (tokens.some((token) => token.kind === "option" && ["help", "h"].includes(token.name))) return "help"

  const fault = (what: string): Error => usageError(`${what} See ${path} --help.`)
  const given = new Map<string, Array<string>>()
  const words: Array<string> = []
  let taken = -1
  for (const [at, token] of tokens.entries()) {
    if (token.kind === "positional" && at !== taken) words.push(args[token.index] ?? "")
    if (token.kind !== "option") continue
    const flag = flags.get(token.name)
    if (flag === undefined) throw fault(`${path} has no flag ${args[token.index]?.split("=")[0]}.`)
    const next = args[token.index + 1]
    let value = token.inlineValue ? token.value : undefined
    if (flag.value === null && value !== undefined) throw fault(`${token.rawName} takes no value.`)
    if (flag.value !== null && value === undefined) {
      if (next !== undefined && next !== "--" && !looksLikeFlag(next)) value = next
      else if (!flag.optional) throw fault(`${token.rawName} needs a value: ${flag.value}.`)
      if (flag.optional && value !== undefined) taken = at + 1
    }
    const earlier = given.getOrInsert(flag.key, [])
    if (earlier.length > 0 && flag.value !== null && !flag.repeatable) throw fault(`${token.rawName} is given twice.`)
    earlier.push(value ?? "")
  }

  for (const [key, { value, optional, repeatable }] of entriesOf(parameters, "argument")) {
    if (words.length === 0 && !optional) throw fault(`${value} is missing.`)
    given.set(key, words.splice(0, repeatable ? words.length : 1))
  }
  if (words.length > 0) throw fault(`"${words[0]}" is one argument too many. Put quotes around text with spaces.`)
  return Object.fromEntries(
    Object.entries(parameters).map(([key, { read }]) => [key, read(given.get(key) ?? [], `--${flagName(key)}`)])
  )
}
