// Which imports the architecture allows. Packages point toward core, and inside core each folder sees only those before it.
import { isBuiltin } from "node:module"
import { posix } from "node:path"

const coreLayers = ["model", "machines", "prompts", "ports", "engine", "services", "promise", "testing"]

/** What each package may import besides core. The command wires adapters together, and so may import any. */
const alsoAllowed: Readonly<Record<string, ReadonlyArray<string>>> = {
  "store-sqlite": ["store-sql"],
  "store-pg": ["store-sql"],
  dashboard: ["http"]
}

function inCore(file: string, specifier: string): string | null {
  if (isBuiltin(specifier)) return "core may not import Node"
  if (/^effect\/(sql|http|process|socket)/.test(specifier)) return "core knows nothing of SQL, HTTP or processes"
  if (!specifier.startsWith(".")) return specifier.startsWith("effect/") ? null : "core depends on effect alone"
  const layerOf = (path: string): number => coreLayers.indexOf(path.split("/")[3] ?? "")
  const [from, to] = [layerOf(file), layerOf(posix.join(posix.dirname(file), specifier))]
  return from >= 0 && (to > from || to < 0)
    ? `${coreLayers[from]} may import only ${coreLayers.slice(0, from + 1).join(", ")}`
    : null
}

/** Why a source file, given by its path from the root, may not import this. Null when it may. */
export function violation(file: string, specifier: string): string | null {
  const [, name = ""] = file.split("/")
  if (specifier === "effect") return "import the module that is needed (effect/Effect), which loads faster"
  if (specifier.startsWith(".") && !posix.join(posix.dirname(file), specifier).startsWith(`packages/${name}/`)) {
    return "another package is imported by its name"
  }
  if (name === "core") return inCore(file, specifier)
  const [, other] = /^@reeve\/([^/]+)/.exec(specifier) ?? []
  if (other === undefined || other === "core" || name === "cli" || alsoAllowed[name]?.includes(other)) return null
  return `${name} may not import ${other}: only the command and the examples wire adapters together`
}

export const importsIn = (source: string): Array<string> =>
  [...source.matchAll(/^(?:import|export)\b[^"=]*?\bfrom "([^"]+)"|^import "([^"]+)"|\bimport\("([^"]+)"\)/gm)].map(
    ([, from, bare, lazy]) => from ?? bare ?? lazy ?? ""
  )
