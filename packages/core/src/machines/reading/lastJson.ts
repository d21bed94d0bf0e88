/**
 * Finds the JSON result in an agent's final message. One pass locates it among prose, logs and code fences, and
 * `JSON.parse` reads it. A result that is broken or cut off is an error: a piece of it, or an example that came before
 * it, would be taken for the whole.
 */
import { limits } from "../../model/limits.ts"

/** How far the text from a bracket keeps to JSON's grammar. */
interface Scan {
  readonly start: number
  readonly end: number
  /** How many brackets are still open at `end`. None means that the value is whole. */
  readonly open: number
  /** True when the innermost of them is an array's. */
  readonly inArray: boolean
  readonly deepest: number
  readonly hasKey: boolean
  readonly hasComma: boolean
  /** Where the last string began, or -1. */
  readonly lastQuote: number
}

const space = /[ \t\r\n]*/y
const scalar = /-?\d[\d.eE+-]*|true|false|null/y

/** Where a sticky pattern's match at this position ends, or -1. */
const matchEnd = (pattern: RegExp, text: string, at: number): number => {
  pattern.lastIndex = at
  return pattern.test(text) ? pattern.lastIndex : -1
}

const stringEnd = (text: string, quote: number): number => {
  for (let at = quote + 1; at < text.length && text[at] !== "\n"; at++) {
    if (text[at] === '"') return at + 1
    if (text[at] === "\\") at++
  }
  return -1
}

const scan = (text: string, start: number): Scan => {
  const closers: Array<string> = []
  let wanted: "value" | "key" | "colon" | "comma" = "value"
  let [at, deepest, lastQuote] = [start, 0, -1]
  let [mayClose, hasKey, hasComma] = [false, false, false]
  do {
    at = matchEnd(space, text, at)
    const char = text.charAt(at)
    let next = at + 1
    if (mayClose && char === closers.at(-1)) {
      closers.pop()
      wanted = "comma"
    } else if (wanted === "comma" && char === ",") {
      hasComma = true
      wanted = closers.at(-1) === "}" ? "key" : "value"
    } else if (wanted === "colon" && char === ":") {
      hasKey = true
      wanted = "value"
    } else if (wanted === "value" && (char === "{" || char === "[")) {
      deepest = Math.max(deepest, closers.push(char === "{" ? "}" : "]"))
      wanted = char === "{" ? "key" : "value"
    } else if ((wanted === "value" || wanted === "key") && char === '"') {
      lastQuote = at
      next = stringEnd(text, at)
      wanted = wanted === "key" ? "colon" : "comma"
    } else if (wanted === "value") {
      next = matchEnd(scalar, text, at)
      wanted = "comma"
    } else break
    if (next === -1) break
    mayClose = wanted === "comma" || char === "{" || char === "["
    at = next
  } while (closers.length > 0)
  return { start, end: at, open: closers.length, inArray: closers.at(-1) === "]", deepest, hasKey, hasComma, lastQuote }
}

/** The last few characters before a position, with each run of white space as one line break or one space. */
const lead = (text: string, at: number): string => {
  let from = at
  while (from > 0 && /\s/.test(text.charAt(from - 1))) from--
  const gap = from === 0 || text.slice(from, at).includes("\n") ? "\n" : " "
  return text.slice(Math.max(0, from - 8), from) + gap
}

const startsLine = (text: string, at: number): boolean => /\n$|```\w* $/.test(lead(text, at))
const restOfLine = /[^\n]*/y
const nothingMore = /[ \t\r]*(?:\n|$|```)/y
/** The start of an object as JavaScript or Python would print it, or of one that stops within its first key. */
const looseObject = /(?:\[\s*)?\{\s*(?:['“]?[\w$-]+['”]?:|"[\w$-]+"|\/[/*]|(?:"[\w$-]*\s*)?$)/y
const cutKey = /\{\s*"[\w$-]+"?\s*$/y
/** Prose shows a shape with these, as in `{"steps": [...]}`. */
const placeholder = /\.\.\.|…|</y
const moreJson = /\s*(?:[\]}]|,\s*(?:["{[]|$))/y

/** Whether this was meant as a result, unlike the `[1]`, `{}` and `{name}` of prose. */
const isMeant = (text: string, { end, hasComma, hasKey, lastQuote, open, start }: Scan): boolean => {
  if (open === 0) return hasKey || (startsLine(text, start) && matchEnd(nothingMore, text, end) !== -1)
  if (!startsLine(text, start)) {
    return hasKey ? matchEnd(placeholder, text, end) === -1 : matchEnd(cutKey, text, start) !== -1
  }
  if (hasKey || matchEnd(looseObject, text, start) !== -1) return true
  return (hasComma && lastQuote !== -1) || end === text.length
}

/** On how many sides, of two, the text next to a value is more JSON. */
const jsonSides = (text: string, { end, open, start }: Scan): number =>
  Number(/(?:["']:|["\]}],|\[)\s$/.test(lead(text, start))) + Number(open === 0 && matchEnd(moreJson, text, end) !== -1)

interface Located {
  readonly start: number
  /** Null when it is broken. */
  readonly whole: Scan | null
}

const locate = (text: string): Located | null => {
  let result: Located | null = null
  let mention: Located | null = null
  /** The latest broken value: how many of its brackets are open, and where the line that it broke on ends. */
  let broken = { start: -1, open: 0, inArray: false, lineEnd: -1 }
  const brackets = /[[\]{}]/g
  for (let match = brackets.exec(text); match !== null; match = brackets.exec(text)) {
    if (match[0] === "}" || match[0] === "]") {
      const closes = broken.open > 0 && --broken.open === 0
      // All that was found since it broke lay inside it.
      if (closes && /["\]}\d]\s$|\n$/.test(lead(text, match.index))) result = { start: broken.start, whole: null }
      continue
    }
    const found = scan(text, match.index)
    const { end, hasKey, inArray, lastQuote, open, start } = found
    const sides = jsonSides(text, found)
    const meant = isMeant(text, found)
    // What looked like a string after a stray bracket may be prose that holds the real value's start.
    brackets.lastIndex = open > 0 && !hasKey && lastQuote !== -1 ? lastQuote + 1 : end
    const lacksComma = broken.inArray && /\}\s$/.test(lead(text, start))
    const isPiece = result?.whole === null && (sides > 0 || (broken.open > 0 && (start < broken.lineEnd || lacksComma)))
    if (isPiece || !meant) {
      if (broken.open > 0) broken.open += open
      const isReference = open === 0 && /^\[(?:\d+| )\]$/.test(text.slice(start, end))
      if (open === 0 ? !isReference : hasKey) mention = { start, whole: open === 0 ? found : null }
    } else if (open === 0) {
      result = { start, whole: sides === 2 ? null : found }
    } else {
      const lineEnd = startsLine(text, end)
        ? end
        : end < broken.lineEnd
          ? broken.lineEnd
          : matchEnd(restOfLine, text, end)
      broken = { start, open, inArray, lineEnd }
      result = { start, whole: null }
    }
  }
  return result ?? mention
}

export const lastJson = (text: string): { readonly value: unknown } | { readonly error: string } => {
  const located = locate(text)
  if (located === null) return { error: "The message has no JSON object or array." }
  if (located.whole !== null && located.whole.deepest > limits.jsonDepth) {
    return { error: `The JSON is nested deeper than the limit of ${limits.jsonDepth}.` }
  }
  try {
    return { value: JSON.parse(text.slice(located.start, located.whole?.end)) }
  } catch (error) {
    return { error: `The JSON is broken or cut off: ${error instanceof Error ? error.message : String(error)}` }
  }
}
