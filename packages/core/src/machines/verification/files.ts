/** Paths and manifests of a repository, read without trusting them: what is missing or broken reads as empty. */
import * as Jsonc from "effect/encoding/Jsonc"
import * as Toml from "effect/encoding/Toml"
import * as Yaml from "effect/encoding/Yaml"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"

/** Gives a file's text, or nothing when there is no such file. */
export type Read = (path: string) => string | undefined

/** Reads from these files as if each had been saved with no byte order mark and with Unix line ends. */
export const reader = (files: ReadonlyMap<string, string>): Read => {
  const cleaned = new Map<string, string | undefined>()
  return (path) => cleaned.getOrInsertComputed(path, () => files.get(path)?.replace(/^\uFEFF|\r(?=\n)/g, ""))
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1)

/** The root folder is the empty string. */
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")))

export const joinPath = (folder: string, path: string): string => {
  const parts: Array<string> = []
  for (const part of `${folder}/${path}`.split("/")) {
    if (part === ".." && parts.length > 0) parts.pop()
    else if (part !== "" && part !== ".") parts.push(part)
  }
  return parts.join("/")
}

export const parseJson = (text: string = ""): unknown => Result.getOrUndefined(Jsonc.parse(text))
export const parseToml = (text: string = ""): unknown => Result.getOrUndefined(Toml.parse(text))
export const parseYaml = (text: string = ""): unknown => Result.getOrUndefined(Yaml.parse(text))

export const field = (value: unknown, ...keys: ReadonlyArray<string>): unknown =>
  keys.reduce((at, key) => (Predicate.isObject(at) && Object.hasOwn(at, key) ? at[key] : undefined), value)

export const keysOf = (value: unknown): ReadonlyArray<string> => (Predicate.isObject(value) ? Object.keys(value) : [])

export const stringsOf = (value: unknown): ReadonlyArray<string> =>
  Array.isArray(value) ? value.filter(Predicate.isString) : []

/** The text under each heading of an INI or TOML file that matches. */
export const sections = (text: string, heading: RegExp): string =>
  text
    .split(/^(?=\[)/m)
    .filter((section) => heading.test(section))
    .join("")

/** Whether a name fits a pattern in which `*` stands for any text. */
export const fitsWildcards = (pattern: string, name: string): boolean => {
  const [first = "", ...rest] = pattern.split("*")
  const last = rest.pop()
  if (last === undefined) return name === first
  let at = first.length
  for (const part of rest) {
    const found = name.indexOf(part, at)
    if (found === -1) return false
    at = found + part.length
  }
  return name.startsWith(first) && name.endsWith(last) && at <= name.length - last.length
}
