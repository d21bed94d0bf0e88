/** Keeps the secrets that Reeve knows out of logs, events and replies. */
import * as RegExps from "effect/RegExp"

export const runTokenPrefix = "reeve_run."

const masked = "[masked]"

/** Anything shorter would be masked in ordinary words too. */
const shortestSecret = 8

export interface Mask {
  readonly hasSecrets: boolean
  text(text: string): string
  /** A copy of JSON data with every string masked, or the value itself when there is nothing to mask. */
  deep<A>(value: A): A
}

export function makeMask(secrets: ReadonlyArray<string>): Mask {
  // A log holds whole lines, so a secret of several lines is also masked line by line.
  const known = [...new Set(secrets.flatMap((secret) => [secret, ...secret.split(/\r?\n/)]))]
    .filter((secret) => secret.length >= shortestSecret)
    .sort((one, other) => other.length - one.length)
  const token = `${RegExps.escape(runTokenPrefix)}[\\w-]{1,64}\\.\\w{1,40}\\.[0-9a-f]{64}`
  const pattern = new RegExp([token, ...known.map(RegExps.escape)].join("|"), "g")
  const text = (value: string): string =>
    known.length > 0 || value.includes(runTokenPrefix) ? value.replace(pattern, masked) : value
  const walk = (value: unknown): unknown => {
    if (typeof value === "string") return text(value)
    if (typeof value !== "object" || value === null) return value
    const source = value as Record<string, unknown>
    let copy: Record<string, unknown> | undefined
    for (const key in source) {
      const inner = walk(source[key])
      if (inner === source[key]) continue
      copy ??= (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>
      copy[key] = inner
    }
    return copy ?? value
  }
  return { hasSecrets: known.length > 0, text, deep: <A>(value: A) => walk(value) as A }
}
