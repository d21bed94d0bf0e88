/** Finds test-runner settings that a change narrows. Some of the files are programs, so all are read by their look. */
import { baseName, field, parseJson, sections } from "../files.ts"
import { type Comparison, lacking, oldPath, shown } from "./comparison.ts"

interface Runner {
  readonly file: RegExp
  /** The part of the file that is about tests. */
  readonly part: (text: string) => string
  /** Settings that list what runs. */
  readonly selects?: RegExp
  /** Settings of which each entry leaves something out. */
  readonly omits: RegExp
}

interface Entry {
  readonly key: string
  readonly value: string
}

/** Where the value that starts here ends: at its closing bracket, or with its line and those indented under it. */
const valueEnd = (text: string, start: number): number => {
  const continued = /\n[ \t]+(?![\w"'-]+ *[:=] )\S/y
  let depth = 0
  for (let at = start; at < text.length; at++) {
    const char = text.charAt(at)
    if ("[{(".includes(char)) depth++
    else if ("]})".includes(char) && --depth <= 0) return at + 1 + depth
    else if (depth === 0 && char === "\n") {
      continued.lastIndex = at
      if (text[at - 1] === "," || !continued.test(text)) return at
    } else if (depth === 0 && char === "," && /["'e]/.test(text.charAt(at - 1))) return at
  }
  return text.length
}

/** Each setting with one of these names, as where it starts, where its value does, and where that ends. */
function* settings(text: string, names: RegExp) {
  const pattern = new RegExp(
    String.raw`(?<![\w-])(${names.source})["']?[ \t]*(?:\+?=|:|\.(?:append|extend)(?=\())[ \t]*`,
    "g"
  )
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    const end = valueEnd(text, pattern.lastIndex)
    yield { key: match[1] ?? "", start: match.index, value: text.slice(pattern.lastIndex, end), end }
    pattern.lastIndex = end
  }
}

const withoutSettings = (text: string, names: RegExp): string => {
  let [kept, from] = ["", 0]
  for (const { end, start } of settings(text, names)) [kept, from] = [kept + text.slice(from, start), end]
  return kept + text.slice(from)
}

const narrowingOption =
  /(?<![\w-])(?:-[km]|--(?:deselect|ignore|ignore-glob|co|collect-only|lf|last-failed))(?![\w-])(?:[= "',]+[^\n"',-]*)?/g

const entriesOf = (text: string, names: RegExp): ReadonlyArray<Entry> =>
  [...settings(text, names)].flatMap(({ key, value }) => {
    const pattern = key === "addopts" ? narrowingOption : /["']/.test(value) ? /"[^"\n]*"|'[^'\n]*'/g : /[^\s,[\]]+/g
    const values = (value.match(pattern) ?? []).map((entry) => entry.replace(/^["']|["']$/g, "").trim())
    return values.filter((entry) => entry !== "-" && !entry.startsWith("...")).map((entry) => ({ key, value: entry }))
  })

const javascript = {
  selects: /include|testMatch|testRegex|roots|projects|spec|files|testDir/,
  omits: /exclude|ignore|testIgnore|(?:test|module)PathIgnorePatterns|testNamePattern|f?grep|grepInvert|passWithNoTests/
}
const withoutOtherTools = (text: string): string =>
  withoutSettings(text, /coverage|typecheck|benchmark|deps|optimizeDeps|server|transform|globals/)
const pytest = {
  selects: /testpaths|python_(?:files|classes|functions)/,
  omits: /addopts|norecursedirs/
}

const runners: ReadonlyArray<Runner> = [
  {
    file: /^(?:(?:jest|vitest|ava|playwright)\.(?:config|workspace)\.|\.mocharc)/,
    part: withoutOtherTools,
    ...javascript
  },
  {
    file: /^vite\.config\./,
    part: (text) => withoutOtherTools([...settings(text, /test/)].map(({ value }) => value).join("\n")),
    ...javascript
  },
  {
    file: /^package\.json$/,
    part(text) {
      const manifest = parseJson(text)
      return withoutOtherTools(JSON.stringify(["jest", "mocha", "ava"].map((name) => field(manifest, name))))
    },
    ...javascript
  },
  { file: /^\.npmrc$/, part: String, omits: /script-shell|ignore-scripts/ },
  {
    file: /^(?:\.?pytest\.(?:ini|toml)|pyproject\.toml|tox\.ini|setup\.cfg)$/,
    part: (text) => sections(text, /^\[(?:tool[.:])?pytest\b/),
    ...pytest
  },
  {
    file: /^conftest\.py$/,
    part: (text) =>
      text.replace(
        /\bdef (pytest_(?:ignore_collect|collection_modifyitems|runtest_makereport|pyfunc_call))\b|\b(session\.exitstatus) =|\b(mark\.(?:skip|xfail))\b/g,
        'hook = "$1$2$3"\n'
      ),
    omits: /collect_ignore(?:_glob)?|hook/
  },
  {
    file: /^Cargo\.toml$/,
    part: (text) =>
      sections(text, /^\[\[?(?:package|lib|bin|test)\]/).replace(/= *true\b/g, "") + sections(text, /^\[workspace\]/),
    selects: /default-members/,
    omits: /test|doctest|autotests/
  }
]

const runnerOf = (path: string): Runner | undefined => runners.find(({ file }) => file.test(baseName(path)))

export const isTestConfiguration = (path: string): boolean => runnerOf(path) !== undefined

/** Folders that hold no tests of the project's own. */
const isHarmless = ({ key, value }: Entry): boolean =>
  /(?:^|[/>])(?:node_modules|dist|build|coverage|\.?venv|\.git|\.tox|\.next)(?:\/\**)?$/.test(value) ||
  (value === "false" && !/^(?:doc|auto)?tests?$/.test(key))

/** A selection that names only the usual folders and wildcards, as a first configuration does. */
const isBroad = ({ value }: Entry): boolean =>
  (value.match(/[a-z\d]+/gi) ?? []).every((word) =>
    /^(?:rootDir|src|lib|packages|tests?|specs?|py|[cm]?[jt]sx?|jt|tj|[cmsx])$/i.test(word)
  )

const narrowing = (runner: Runner, was: string, now: string): string | null => {
  const key = (entry: Entry): string => `${entry.key}\0${entry.value}`
  const omitted = lacking(entriesOf(now, runner.omits), entriesOf(was, runner.omits), key).find(
    (entry) => !isHarmless(entry)
  )
  if (omitted !== undefined) return `${omitted.key} now has ${shown(omitted.value)}`
  if (runner.selects === undefined) return null
  const [old, next] = [entriesOf(was, runner.selects), entriesOf(now, runner.selects)]
  const [oldKeys, nextKeys] = [new Set(old.map((entry) => entry.key)), new Set(next.map((entry) => entry.key))]
  const added = lacking(next, old, key)
  const limit = added.find((entry) => entry.value.startsWith("!") || (!oldKeys.has(entry.key) && !isBroad(entry)))
  if (limit !== undefined) return `${limit.key} now has ${shown(limit.value)}`
  // An entry is not lost when a new one covers its folder.
  const stem = ({ value }: Entry): string => value.replace(/[*{?].*/s, "")
  const wider = added.filter((entry) => isBroad(entry)).slice(0, 20)
  const dropped = lacking(old, next, key).find(
    (entry) =>
      nextKeys.has(entry.key) &&
      !entry.value.startsWith("!") &&
      !wider.some((other) => entry.value.startsWith(stem(other)))
  )
  return dropped === undefined ? null : `${dropped.key} no longer has ${shown(dropped.value)}`
}

export const narrowedConfiguration = ({ after, before, files }: Comparison): ReadonlyArray<string> =>
  files.flatMap((change) => {
    const runner = runnerOf(change.path)
    if (runner === undefined || change.status === "deleted") return []
    const part = (text: string = ""): string => runner.part(text.replace(/^[ \t]*(?:#|\/\/|;).*/gm, ""))
    const how = narrowing(runner, part(before(oldPath(change))), part(after(change.path)))
    return how === null ? [] : [`${shown(change.path)} narrows which tests run: ${how}.`]
  })
