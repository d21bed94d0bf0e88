/** Writes `--help` from a command's description. */
import { type Line, styled, table } from "../terminal/text.ts"
import { type Command, entriesOf, flagName, type Group, type Parameter } from "./Command.ts"

export async function visibleCommands({ commands }: Group): Promise<Array<readonly [string, Command | Group]>> {
  const loaded = await Promise.all(
    Object.entries(commands).map(async ([name, load]) => [name, (await load()).default] as const)
  )
  return loaded.filter(([, found]) => !("hidden" in found))
}

const section = (title: string, lines: ReadonlyArray<Line>): Array<Line> =>
  lines.length === 0 ? [] : ["", [styled("bold", title)], ...lines.map((line) => ["  ", line].flat())]

function valueOf({ value, optional, repeatable, kind }: Parameter<unknown>): string {
  const shown = `${value ?? ""}${repeatable && kind === "argument" ? "..." : ""}`
  return optional ? `[${shown}]` : shown
}

function flagRow([key, flag]: [string, Parameter<unknown>]): Array<string> {
  const names = `${flag.short ? `-${flag.short}, ` : ""}--${flagName(key)}`
  if (flag.choices) return [`${names} NAME`, `${flag.about}: ${flag.choices.join(", ")}`]
  return [`${names} ${valueOf(flag)}`, flag.repeatable ? `${flag.about} (repeatable)` : flag.about]
}

export async function helpFor(path: string, found: Command | Group): Promise<Array<Line>> {
  const examples = section("Examples", found.examples ?? [])
  if ("commands" in found) {
    const rows = (await visibleCommands(found)).map(([name, { summary }]) => [name, summary])
    return [
      found.summary,
      ...section("Usage", [`${path} COMMAND [FLAGS]`, `${path} COMMAND --help`, "reeve --version"]),
      ...section("Commands", table(rows)),
      ...examples
    ]
  }
  const args = entriesOf(found.parameters, "argument").map(([, item]) => [valueOf(item), item.about])
  const flags = entriesOf(found.parameters, "flag").map(flagRow)
  return [
    found.summary,
    ...(found.details ? ["", ...found.details.split("\n")] : []),
    ...section("Usage", [[path, ...args.map(([name]) => name), ...(flags.length > 0 ? ["[FLAGS]"] : [])].join(" ")]),
    ...section("Arguments", table(args)),
    ...section("Flags", table(flags)),
    ...examples
  ]
}
