/** Makes a shell's completion script from the commands' descriptions. */
import * as Completions from "effect/cli/Completions"
import { type Command, entriesOf, flagName, type Group, type Parameter } from "./Command.ts"
import { visibleCommands } from "./help.ts"

function typeOf({ choices, path }: Parameter<unknown>): Completions.ArgumentType {
  if (choices) return { _tag: "Choice", values: choices }
  return path ? { _tag: "Path", pathType: path } : { _tag: "String" }
}

const help: Completions.FlagDescriptor = {
  name: "help",
  aliases: ["h"],
  description: "Show help",
  type: { _tag: "Boolean" },
  negation: false
}

async function describe(name: string, found: Command | Group): Promise<Completions.CommandDescriptor> {
  const parameters = "commands" in found ? {} : found.parameters
  const inner = "commands" in found ? await visibleCommands(found) : []
  const flags = entriesOf(parameters, "flag").map(([key, flag]): Completions.FlagDescriptor => ({
    name: flagName(key),
    aliases: flag.short ? [flag.short] : [],
    description: flag.about,
    type: flag.value === null ? { _tag: "Boolean" } : typeOf(flag),
    optionalValue: flag.optional,
    repeatable: flag.repeatable,
    negation: false
  }))
  return {
    name,
    description: found.summary,
    flags: [...flags, help],
    arguments: entriesOf(parameters, "argument").map(([key, item]) => ({
      name: key,
      description: item.about,
      required: !item.optional,
      variadic: item.repeatable ?? false,
      type: typeOf(item)
    })),
    subcommands: await Promise.all(inner.map((entry) => describe(...entry)))
  }
}

export const completionScript = async (root: Group, shell: Completions.Shell): Promise<string> =>
  Completions.generate("reeve", shell, await describe("reeve", root))
    // Its header names the flag that `effect/cli` would have added.
    .replaceAll("reeve --completions", "reeve completions")
