/** Reads the test cases, and the markers that turn them off, from JavaScript, TypeScript, Python, Rust and Go. */
import { baseName } from "../files.ts"

export interface TestCase {
  readonly name: string
  /** What follows its name, without white space, by which it is known after a new name. */
  readonly body: string
}

export interface Marker {
  readonly text: string
  /** The name of the case that it is on, or null when it may cover many. */
  readonly owner: string | null
  /** True when it skips only under some condition, such as a missing program. */
  readonly conditional: boolean
}

export interface Tests {
  readonly cases: ReadonlyArray<TestCase>
  readonly markers: ReadonlyArray<Marker>
  readonly assertions: number
}

interface Language {
  readonly extension: RegExp
  /** The paths that its runners collect by default. */
  readonly collected: (path: string) => boolean
  /** Comments and literals. One that is left open runs to the end of its line or file, so no text is read twice. */
  readonly noise: RegExp
  /** Ends where the name begins. */
  readonly header: RegExp
  /** Its groups say where a marker applies: to the `next` case, to the `current` one, or else to many. */
  readonly marker: RegExp
}

const testFolder = /(?:^|\/)(?:tests?|specs?|__tests__|e2e)\//
const dataFolder = /(?:^|\/)(?:(?:__)?fixtures?(?:__)?|testdata|node_modules|vendor|__snapshots__)\//
const comments = String.raw`//[^\n]*|/\*[^]*?(?:\*/|$)`
/** The repeat is bounded because each turn of it takes room on the stack. */
const quoted = (mark: string, stop: string): string =>
  String.raw`${mark}[^${mark}\\${stop}]*(?:\\[^][^${mark}\\${stop}]*){0,5000}${mark}?`
const anyOf = (...patterns: ReadonlyArray<string>): RegExp => new RegExp(patterns.join("|"), "g")

const javascript: Language = {
  extension: /\.[cm]?[jt]sx?$/,
  collected: (path) => testFolder.test(path) || /[._-](?:test|spec|cy)\.\w+$|^test(?:s?\.|[-_])/.test(baseName(path)),
  noise: anyOf(
    comments,
    quoted('"', "\\n"),
    quoted("'", "\\n"),
    quoted("`", ""),
    String.raw`(?<=[(,=:] ?)/(?:[^/\\\n]|\\.){1,200}/`
  ),
  header:
    /(?:(?<![\w$.])[xf]?(?:it|test|specify)|\b(?:t|Deno)\.test)(?:\.(?!todo|describe|step|extend|use|before|after|set)\w+(?:\((?:[^()]|\([^()]{0,200}\)){0,2000}\)(?=[(.]))?){0,4}\(\s*(?=["'`]|[\w.]+,)/g,
  marker: anyOf(
    String.raw`(?<![\w$.])(?<next>(?:it|test)(?:\.\w+){0,2}\.(?:skip|skipIf|runIf|fails|failing|fixme)\b|x(?:it|test)(?=[(.]))`,
    String.raw`(?<![\w$.])(?:(?:it|test|describe|suite|context)(?:\.\w+){0,2}\.(?:only|skip|skipIf|runIf|todo(?<!(?:it|test)\.todo))\b|(?:[xf]describe|xcontext)(?=[(.])|fit(?=\(["'\x60]))`,
    String.raw`(?<current>\b(?:t|this|ctx|context)\.(?:skip|todo)(?=\()|\b(?:skip|todo|only): (?<=,\s{0,20}\{[^{}]{0,80})(?!false)(?:true)?(?=[^{}]{0,200}\},\s*(?:async|function|\(|\w+ =>)))`
  )
}

const python: Language = {
  extension: /\.py$/,
  collected: (path) => /^test(?:s?|_.*)\.py$|_test\.py$/.test(baseName(path)),
  noise: anyOf("#[^\\n]*", '"""[^]*?(?:"""|$)', "'''[^]*?(?:'''|$)", quoted('"', "\\n"), quoted("'", "\\n")),
  header: /\bdef +(?=test)/g,
  marker: anyOf(
    String.raw`(?<next>@(?:\w+\.){0,2}(?:skip|skipif|skipIf|skipUnless|xfail|expectedFailure)\b)`,
    String.raw`(?<current>\b(?:pytest\.(?:skip|xfail|importorskip)|self\.skipTest|raise (?:unittest\.)?SkipTest)\b)`,
    String.raw`\bmark\.(?:skip|skipif|xfail)\b|\b__test__ = False`
  )
}

const rust: Language = {
  extension: /\.rs$/,
  collected: (path) => testFolder.test(path) || /(?:^|_)tests?\.rs$/.test(baseName(path)),
  noise: anyOf(comments, '\\br#+"[^]*?(?:"#|$)', String.raw`'(?:\\.|[^\\])'`, quoted('"', "")),
  header: /#\[(?:\w+::)?(?:test|rstest|test_case)\b[^]{0,400}?\bfn +/g,
  marker: /(?<next>#\[(?:ignore\b|cfg_attr\([^\]]{0,200}\bignore\b))|#!?\[cfg\((?:any\(\)|false|FALSE)\)\]/g
}

const go: Language = {
  extension: /\.go$/,
  collected: (path) => path.endsWith("_test.go"),
  noise: anyOf(String.raw`//(?!go:build)[^\n]*|/\*[^]*?(?:\*/|$)`, "`[^`]*`?", quoted('"', "\\n"), quoted("'", "\\n")),
  header: /\bfunc (?:\([^()]{0,100}\) )?(?=(?:Test(?!Main\b)|Fuzz|Example)(?![a-z]))|\bt\.Run\((?=")/g,
  marker: /(?<current>\b\w{1,20}(?:\.T\(\))?\.Skip(?:f|Now)?(?=\((?:"|\))))|\/\/go:build[^\n]{0,80}/g
}

const languageOf = (path: string): Language | undefined =>
  [javascript, python, rust, go].find(({ extension }) => extension.test(path))

/** Whether runners take this file for tests, by its name and folder. */
export const isTestFile = (path: string): boolean =>
  !dataFolder.test(path) &&
  (languageOf(path)?.collected(path) ??
    /(?:Tests?|[._-](?:test|spec))\.(?:java|kt|cs|swift|php|rb|exs|c|cc|cpp|sh)$|^test(?:[-_].*)?\.(?:rb|c|cc|cpp|sh)$|\.bats$/.test(
      baseName(path)
    ))

export const isInTestFolder = (path: string): boolean => testFolder.test(path)

/** Rust keeps tests in any source file. */
export const mayHoldTests = (path: string): boolean =>
  isTestFile(path) || (languageOf(path) === rust && !dataFolder.test(path))

const isConditional = (marker: string, code: string, at: number): boolean => {
  if (/^(?:skip|todo): $/.test(marker)) return !/["'`]/.test(code.charAt(at + marker.length))
  if (/skip(?:if|unless)|runIf/i.test(marker)) {
    return !/^\(\s*(?:true|false|[01])\b/i.test(code.slice(at + marker.length, at + 80))
  }
  if (/importorskip|cfg_attr|go:build (?!ignore)/.test(marker)) return true
  return /\b(?:if|except)\b[^\n]*(?:\n[ \t]*)?$/.test(code.slice(Math.max(0, at - 160), at)) && /^\w+\./.test(marker)
}

export const readTests = (path: string, text: string): Tests => {
  const language = languageOf(path)
  // Blanks keep every position, so a name is read from the text where the code shows a case.
  const blank = (noise: string): string => (/^["'`]/.test(noise) ? noise.charAt(0) : "").padEnd(noise.length)
  const code = language === undefined ? text : text.replace(language.noise, blank)
  const assertions = code.match(/\b(?:assert\w*|expect)\b/g)?.length ?? 0
  if (language === undefined) return { cases: [], markers: [], assertions }

  const headers = [...code.matchAll(language.header)].map((match) => ({
    start: match.index,
    end: match.index + match[0].length
  }))
  const cases = headers.map(({ end }, index): TestCase => {
    const rest = text.slice(end, headers[index + 1]?.start)
    const [whole = "", , title, word] = /^(["'`])(.{0,300}?)\1|^([\w.]+)/.exec(rest) ?? []
    const [own = ""] = rest.slice(whole.length).split(/\n[ \t]*\n/, 1)
    return { name: title ?? word ?? "", body: own.replace(/[\s;]+/g, "") }
  })

  let passed = 0
  const markers = [...code.matchAll(language.marker)].map((match): Marker => {
    while ((headers[passed]?.end ?? Infinity) <= match.index) passed++
    const { current, next } = match.groups ?? {}
    const onClass =
      language === python &&
      /^[^]{0,300}?\n\s*(def|async|class)\b/.exec(code.slice(match.index, match.index + 400))?.[1] === "class"
    const owner = next !== undefined && !onClass ? cases[passed] : current !== undefined ? cases[passed - 1] : undefined
    return {
      text: match[0].trim(),
      owner: owner?.name ?? null,
      conditional: isConditional(match[0], code, match.index)
    }
  })
  return { cases, markers, assertions }
}
