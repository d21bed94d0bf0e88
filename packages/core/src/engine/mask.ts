/**
 * Keeps the secrets that Reeve knows out of logs, events and replies. Most are masked wherever they appear. One that
 * could be ordinary text, such as `postgres` or `1234`, is masked only where it stands as a secret.
 */
import * as RegExps from "effect/RegExp"

export const runTokenPrefix = "reeve_run."

const masked = "[masked]"

const runTokenDigits = 64
const runToken = `${RegExps.escape(runTokenPrefix)}[\\w-]{1,64}\\.\\w{1,40}\\.[0-9a-f]{${runTokenDigits}}`

/** A secret of this length is masked even as part of a longer word. */
const longSecret = 8

/** A word, a short number, or five characters of any kind. */
const isOrdinary = (secret: string): boolean => /^(?:[A-Z]?[a-z]{1,12}|[A-Za-z]{6,7}|\d{6,7}|.{1,5})$/s.test(secret)

const secretName = /(?:pass(?:word|wd|phrase)?|pwd|secret|token|auth|(?:api|[a-z][_-])key)/.source

/** The ends of the texts after which a value is a secret. */
const secretPlace = new RegExp(
  `(?:${[
    `${secretName}\\\\?["']? ?[:=] ?`,
    `--[a-z-]*${secretName} `,
    "\\bbearer ",
    "(?:://|\\s-u |--user[ =])[^\\s/:@]*:"
  ].join("|")})\\\\?["']?$`,
  "i"
)

/** How far back `secretPlace` looks. */
const placeLength = 100

/** A URL's password is a secret by itself too, both as written and as the server gets it. */
function passwordsIn(secret: string): ReadonlyArray<string> {
  const found = secret.matchAll(/^[a-z][\w+.-]*:\/\/[^\s/:]*:([^\s/]+)@|[?&]password=([^\s&#]+)/gi)
  return [...found].flatMap(([, inLogin, inQuery]) => {
    const password = inLogin ?? inQuery ?? ""
    try {
      return [password, decodeURIComponent(password)]
    } catch {
      return [password]
    }
  })
}

/** A log holds whole lines, so a secret of several lines is also masked line by line, but for its mere punctuation. */
const formsOf = (secret: string): ReadonlyArray<string> => [
  secret,
  ...secret.split(/\r?\n/).filter((line) => line.length >= longSecret),
  ...passwordsIn(secret)
]

function patternOf(secret: string): string {
  const escaped = RegExps.escape(secret)
  return secret.length >= longSecret && !isOrdinary(secret) ? escaped : `(?<!\\w)${escaped}(?!\\w)`
}

export interface Mask {
  readonly hasSecrets: boolean
  text(text: string): string
  /** A copy of JSON data with every string masked, or the value itself when there is nothing to mask. */
  deep<A>(value: A): A
}

export function makeMask(secrets: ReadonlyArray<string>): Mask {
  const known = [...new Set(secrets.flatMap(formsOf))]
    .filter((secret) => secret !== "")
    .sort((one, other) => other.length - one.length)
  const shortest = Math.min(known.at(-1)?.length ?? Infinity, runTokenDigits)
  const ordinary = new Set(known.filter(isOrdinary))
  const distinct = new RegExp([runToken, ...known.filter((one) => !ordinary.has(one)).map(patternOf)].join("|"), "g")
  const words = new RegExp([...ordinary].map(patternOf).join("|"), "g")

  /** `field` is the name that the text is the value of. */
  function text(given: string, field = ""): string {
    if (given.length < shortest) return given
    if (known.length === 0 && !given.includes(runTokenPrefix)) return given
    const value = given.replace(distinct, masked)
    if (ordinary.size === 0) return value
    return value.replace(words, (word, at: number) => {
      const before = word === value ? `${field}=` : value.slice(Math.max(0, at - placeLength), at)
      return secretPlace.test(before) ? masked : word
    })
  }

  function walk(value: unknown, field?: string): unknown {
    if (typeof value === "string") return text(value, field)
    if (typeof value !== "object" || value === null) return value
    const source = value as Record<string, unknown>
    let copy: Record<string, unknown> | undefined
    for (const key in source) {
      const given = source[key]
      const inner = walk(given, key)
      if (inner === given) continue
      copy ??= (Array.isArray(value) ? [...value] : { ...value }) as Record<string, unknown>
      copy[key] = inner
    }
    return copy ?? value
  }
  return { hasSecrets: known.length > 0, text: (value) => text(value), deep: <A>(value: A) => walk(value) as A }
}
