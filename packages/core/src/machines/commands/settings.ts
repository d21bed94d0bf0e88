/** Turns the settings that a caller gives into the settings that a directive keeps. */
import * as Equal from "effect/Equal"
import { InvalidInput } from "../../model/errors.ts"
import type { Settings, SettingsInput, Statement } from "../../model/settings.ts"
import { quote } from "../../model/text.ts"

const idPrefixes: Readonly<Record<string, string>> = { requirements: "R", acceptanceCriteria: "AC", constraints: "C" }

/**
 * Steps refer to ids, so a plain string keeps the one that it had. New words in the place of words that are gone are a
 * rewording, and keep theirs. Any other string gets the first id that is not in use.
 */
function identify(
  field: string,
  given: ReadonlyArray<string | Statement>,
  before: ReadonlyArray<Statement>
): Array<Statement> {
  const taken = new Set<string>()
  for (const item of given) {
    if (typeof item === "string") continue
    if (taken.has(item.id)) throw new InvalidInput({ message: `${field} has the id ${quote(item.id)} twice.` })
    taken.add(item.id)
  }
  const earlier = new Map(before.map(({ id, text }) => [text, id]))
  const used = new Set(before.map(({ id }) => id))
  const kept = new Set(given)
  let number = 0
  return given.map((item, index) => {
    if (typeof item !== "string") return item
    const replaced = before[index]
    let id = earlier.get(item) ?? (replaced && !kept.has(replaced.text) ? replaced.id : undefined)
    while (id === undefined || taken.has(id)) {
      id = `${idPrefixes[field]}${++number}`
      if (used.has(id)) id = undefined
    }
    taken.add(id)
    return { id, text: item }
  })
}

/** The settings that `input` changes. Null puts one back to its default. */
export function changedSettings(
  current: Settings,
  input: SettingsInput & { readonly goal?: string | undefined },
  defaults: Settings
): Partial<Settings> {
  const changes: Record<string, unknown> = {}
  // The input was decoded against the settings' schema, so its keys and values are those of `Settings`.
  for (const [key, given] of Object.entries(input) as Array<[keyof Settings, unknown]>) {
    if (given === undefined || !(key in defaults)) continue
    const value =
      key in idPrefixes && Array.isArray(given)
        ? identify(key, given, current[key] as ReadonlyArray<Statement>)
        : structuredCloneOf(given ?? defaults[key])
    if (!Equal.equals(value, current[key])) changes[key] = value
  }
  check({ ...current, ...changes })
  return changes
}

/** `metadata` is passed through by its schema, so the caller could otherwise still change it. */
const structuredCloneOf = (value: unknown): unknown => (typeof value === "object" ? structuredClone(value) : value)

function check(settings: Settings): void {
  const { confidenceThresholdGreen: green, confidenceThresholdYellow: yellow, localPath, repositoryUrl } = settings
  if (yellow > green) {
    const message = `confidenceThresholdYellow (${yellow}) may not exceed confidenceThresholdGreen (${green}).`
    throw new InvalidInput({ message })
  }
  if (localPath !== null && repositoryUrl !== null) {
    throw new InvalidInput({ message: "Give localPath or repositoryUrl, not both." })
  }
  if (/^https?:\/\/[^/]*@|^[a-z+]+:\/\/[^/@]*:[^/@]*@/i.test(repositoryUrl ?? "")) {
    const message = "repositoryUrl holds a credential, which would be stored and shown. Use a git credential helper."
    throw new InvalidInput({ message })
  }
}
