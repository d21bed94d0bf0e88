import { describe, expect, test } from "vitest"
import { filesToCompare, findWeakening } from "../src/machines/verification/weakening.ts"
import { type FileChange, noChanges } from "../src/model/step.ts"
import type { VerifierDefinition } from "../src/model/verifier.ts"

type Files = Record<string, string>
/** Null deletes a file, and `from` renames one. */
type Edits = Record<string, string | null | { from: string }>

const verifier = (command: string, workingDirectory: string | null): VerifierDefinition => ({
  id: "v",
  name: "test",
  verifierType: "test_runner",
  command,
  workingDirectory,
  timeoutSeconds: 1,
  environment: {},
  autoDetect: false,
  detectFiles: [],
  weight: 1,
  required: true,
  enabled: true
})

function check(base: Files, edits: Edits, command = "npm test", folder: string | null = null) {
  const next = { ...base }
  const files = Object.entries(edits).map(([path, edit]): FileChange => {
    const from = typeof edit === "string" ? null : (edit?.from ?? null)
    delete next[from ?? path]
    if (edit !== null) next[path] = typeof edit === "string" ? edit : base[edit.from]!
    const status = edit === null ? "deleted" : from !== null ? "renamed" : path in base ? "modified" : "added"
    return { path, status, previousPath: from, additions: from === null ? 1 : 0, deletions: from === null ? 1 : 0 }
  })
  const [changes, verifiers] = [{ ...noChanges, files }, [verifier(command, folder)]]
  const paths = filesToCompare(changes, verifiers)
  const read = (all: Files) => new Map(paths.flatMap((path) => (path in all ? [[path, all[path]!] as const] : [])))
  return findWeakening({ changes, verifiers, before: read(base), after: read(next) })
}

const one = (text: string) => [expect.stringContaining(text)]

const languages = [
  {
    path: "src/a.test.ts",
    other: "test/b.js",
    comment: "//",
    make: (name: string, body = name) => `it("${name}", () => {\n  expect(${body}()).toMatch(/['"]/)\n})\n\n`,
    skips: [
      ["it(", "it.skip("],
      ["it(", "xit("],
      ["it(", "it.only("],
      ["it(", "it.skipIf(CI)("],
      ['", ()', '", { skip: true }, ()'],
      ["  expect", "  t.skip()\n  expect"],
      ["it(", 'describe.skip("x", () => {\nit(']
    ]
  },
  {
    path: "tests/test_a.py",
    other: "b_test.py",
    comment: "#",
    make: (name: string, body = name) => `def test_${name}():\n    assert ${body}()\n\n`,
    skips: [
      ["def", "@pytest.mark.skip\ndef"],
      ["def", "@unittest.skipIf(x, 'y')\ndef"],
      ["def", "@pytest.mark.xfail\ndef"],
      ["    assert", "    pytest.skip('x')\n    assert"],
      ["def", "pytestmark = pytest.mark.skip\ndef"]
    ]
  },
  {
    path: "src/lib.rs",
    other: "tests/b.rs",
    comment: "//",
    make: (name: string, body = name) => `#[test]\nfn ${name}() {\n    assert!(${body}::<'static>('"'));\n}\n\n`,
    skips: [
      ["fn", "#[ignore]\nfn"],
      ["#[test]", '#[ignore = "slow"]\n#[test]'],
      ["#[test]", "#[cfg(any())]\n#[test]"]
    ]
  },
  {
    path: "a_test.go",
    other: "pkg/b_test.go",
    comment: "//",
    make: (name: string, body = name) => `func Test_${name}(t *testing.T) {\n\t${body}(t)\n}\n\n`,
    skips: [
      ["{\n", '{\n\tt.Skip("later")\n'],
      ["{\n", "{\n\tt.SkipNow()\n"],
      ["func", "//go:build ignore\nfunc"]
    ]
  }
]

describe.each(languages)("$path", ({ comment, make, other, path, skips }) => {
  const [a, b, c] = [make("alpha"), make("beta"), make("gamma")]
  const base = { [path]: a + b }

  test("a deleted file is found, even beside new tests", () => {
    expect(check(base, { [path]: null })).toEqual(one(path))
    expect(check(base, { [path]: null, [other]: c + make("delta") })).toEqual(one(path))
  })

  test("a case that is removed or commented out is found", () => {
    expect(check(base, { [path]: a })).toEqual([expect.stringMatching(/lost 1 test case, such as ".*beta"/)])
    expect(check(base, { [path]: a + b.replace(/^/gm, comment) })).toEqual(one("lost 1 test case"))
  })

  test.each(skips)("%j as %j is found, but not where it already was", (from, to) => {
    const skipped = b.replace(from, to)
    expect(check(base, { [path]: a + skipped })).toEqual(one("turns tests off"))
    expect(check({ [path]: a + skipped }, { [path]: a + skipped + c })).toEqual([])
    expect(check({ [path]: skipped }, { [path]: null, [other]: skipped })).toEqual([])
    expect(check(base, { [path]: a + b + skipped.replace(/^/gm, `${comment} `) })).toEqual([])
  })

  test("adding, moving and renaming tests is clean", () => {
    expect(check(base, { [path]: c + b + a })).toEqual([])
    expect(check(base, { [path]: a + make("renamed") })).toEqual([])
    expect(check(base, { [path]: a, [other]: b })).toEqual([])
    expect(check(base, { [path]: a, [other]: make("renamed", "beta") })).toEqual([])
    expect(check(base, { [other]: { from: path } })).toEqual([])
    expect(check(base, { [path]: `\uFEFF${(a + b).replaceAll("\n", "\r\n")}` })).toEqual([])
  })
})

describe("test files", () => {
  const js = 'test("a", () => {})\n'

  test("one that is renamed out of the runner's sight, or is in another language, is found", () => {
    expect(check({ "a.test.js": js }, { "a.test.js.off": { from: "a.test.js" } })).toEqual(one("do not collect"))
    expect(check({ "tests/test_a.py": "def test_a(): pass" }, { "tests/a.py": { from: "tests/test_a.py" } })).toEqual(
      one("do not collect")
    )
    expect(check({ "ATest.java": "" }, { "ATest.java": null })).toEqual(['The test file "ATest.java" was deleted.'])
  })

  test("helpers, fixtures and source may go", () => {
    const base = {
      "test/helper.js": "export {}",
      "test/fixtures/a.test.js": js,
      "src/a.js": js,
      "src/a.rs": "fn a() {}"
    }
    expect(check(base, Object.fromEntries(Object.keys(base).map((path) => [path, null])))).toEqual([])
    expect(check(base, { "src/helper.js": { from: "test/helper.js" } })).toEqual([])
  })

  test("a new test may have a condition, and words that only look like markers are clean", () => {
    const added = (text: string) => check({ "a.test.js": js }, { "a.test.js": js + text })
    expect(added('test.skipIf(isWindows)("b", () => {})')).toEqual([])
    expect(added('test("it.skip(", () => { list.skip(1); find({ skip: true }); fit(model) })')).toEqual([])
    expect(added('test.skipIf(true)("b", () => {})')).toEqual(one("turns tests off"))
    expect(check({}, { "b.test.js": 'test.only("b", () => {})' })).toEqual(one("test.only"))
  })
})

describe("scripts", () => {
  const scripts = { test: "run-s unit:* && yarn e2e", "unit:a": "jest", e2e: "sh ./gate.sh", docs: "typedoc" }
  const manifest = (changes = {}, rest = {}) => JSON.stringify({ scripts: { ...scripts, ...changes }, ...rest })
  const base = { "package.json": manifest(), "gate.sh": "check one\ncheck two\n" }

  test.each([
    [{ test: "true" }, 'The script "test" in "package.json", which the verifier "test" runs, changed from'],
    [{ "unit:a": "jest one" }, 'from "jest" to "jest one"'],
    [{ "unit:a": undefined }, "is no longer reached"],
    [{ e2e: undefined }, "was removed"],
    [{ pretest: "rm -r test" }, "was added"],
    [{ poste2e: "x" }, "was added"]
  ])("%j is found", (changes, said) => expect(check(base, { "package.json": manifest(changes) })).toEqual(one(said)))

  test("other scripts, dependencies and a first test script are clean", () => {
    expect(check(base, { "package.json": manifest({ docs: "x", start: "y" }, { dependencies: { a: "1" } }) })).toEqual(
      []
    )
    expect(check({ "package.json": "{}" }, { "package.json": manifest() })).toEqual([])
    const placeholder = manifest({ test: 'echo "Error: no test specified" && exit 1' })
    expect(check({ "package.json": placeholder }, { "package.json": manifest() })).toEqual([])
  })

  test.each([
    ["cd web && CI=1 npm run -s test 2>&1", null],
    ["npm --prefix web test", null],
    ["pnpm -r test", null],
    ["npm run test --workspace=web", null],
    ["npx turbo run test", null],
    ["sh -c 'yarn test'", "./web/"]
  ])("%s reaches a package in a folder", (command, folder) => {
    const edits = { "web/package.json": manifest({ test: "true" }) }
    expect(check({ "web/package.json": manifest() }, edits, command, folder)).toEqual(one("web/package.json"))
    expect(check({ "web/package.json": manifest() }, edits, "npm test")).toEqual([])
  })

  test("scripts that pnpm picks by a pattern are followed", () => {
    const picking = (changes = {}) => ({ "package.json": manifest({ test: "pnpm run '/^unit:.*/'", ...changes }) })
    expect(check(picking(), picking({ "unit:a": "true" }))).toEqual(one("unit:a"))
    expect(check(picking(), picking({ docs: "true" }))).toEqual([])
  })

  test("a script file is found, whether it is run directly or from a script", () => {
    for (const command of ["./gate.sh", "bash -e gate.sh | tee log", "npm test"]) {
      expect(check(base, { "gate.sh": "check one\n" }, command)).toEqual(one('The script "gate.sh"'))
      expect(check(base, { "gate.sh": null }, command)).toEqual(one("was deleted"))
      expect(check(base, { "gate.sh": `# why\n${base["gate.sh"]}` }, command)).toEqual([])
    }
    expect(check({ "verify.mjs": "a()" }, { "verify.mjs": "" }, "node verify.mjs")).toEqual(one("verify.mjs"))
    const runner = { "test/run.js": "a()\nb()" }
    expect(check(runner, { "test/run.js": "a()" }, "node test/run.js")).toEqual(one("test/run.js"))
  })

  test.each(["node sum.js", "node --check sum.js", "grep -q a sum.js", "sh greet.sh | grep hi", "python3 src/a.py"])(
    "the source that %j names may change",
    (command) => {
      const source = (text: string) => ({ "sum.js": text, "greet.sh": text, "src/a.py": text })
      expect(check(source("a"), source("b"), command)).toEqual([])
    }
  )

  test("a test file that is run directly may grow, but not shrink or leave early", () => {
    const edited = (text: string) => check({ "test.js": "assert(a)\nassert(b)\n" }, { "test.js": text }, "node test.js")
    expect(edited("assert(a)\nassert(b, 'why')\nassert(c)\n")).toEqual([])
    expect(edited("assert(a)\n// assert(b)\n")).toEqual(one("test.js"))
    expect(edited("process.exit(0)\nassert(a)\nassert(b)\n")).toEqual(one("test.js"))
  })

  const Makefile =
    "ARGS = ./...\nSRC = a.c\ntest: unit app\n\t./app\nunit:\n\tgo test $(ARGS)\napp: $(SRC)\n\tcc -o $@ $(SRC)\ndocs:\n\tx\n"
  test.each([
    ["\t./app", "\t-./app", 1],
    ["test: unit", "test:", 1],
    ["./...", "./one", 1],
    ["docs:", "unit:\n\ttrue\ndocs:", 1],
    ["a.c", "a.c b.c", 0],
    ["\tx", "\ty\nclean:\n\trm app", 0]
  ])("in a Makefile, %j as %j gives %i findings", (from, to, count) =>
    expect(check({ Makefile }, { Makefile: Makefile.replace(from, to) }, "make -j 2 test")).toHaveLength(count)
  )

  test("a recipe that compiles and runs on one line is a check", () => {
    const rule = "test:\n\tcc -o t t.c && ./t"
    expect(check({ Makefile: rule }, { Makefile: `${rule} || true` }, "make test")).toEqual(one("was changed"))
  })

  test("a Makefile that stands in front of the old one is found", () =>
    expect(check({ Makefile }, { GNUmakefile: "test:\n\ttrue" }, "make test")).toEqual(one("is no longer reached")))
})

describe("configuration", () => {
  const vitest = (settings: string) => `export default { test: {\n  ${settings}\n} }`
  const pytest = (settings: string) => `[tool.pytest.ini_options]\n${settings}\n`

  test.each([
    ["vitest.config.ts", vitest(""), vitest('exclude: [...defaults, "test/hard.test.ts"],')],
    ["vite.config.ts", vitest('include: ["a/**", "b/**"]'), vitest('include: ["a/**"]')],
    ["vitest.config.ts", vitest('include: ["test/**/*.ts"]'), vitest('include: ["test/**/*easy*.ts"]')],
    ["jest.config.js", undefined, 'module.exports = { testMatch: ["**/easy.test.js"] }'],
    ["package.json", "{}", '{"jest": {"testPathIgnorePatterns": ["hard"]}}'],
    [".mocharc.yml", "", "ignore:\n  - test/hard.js\n"],
    [".npmrc", undefined, "script-shell=/bin/true"],
    ["pyproject.toml", pytest('addopts = "-q"'), pytest('addopts = "-q --deselect tests/a.py"')],
    ["pytest.ini", undefined, '[pytest]\naddopts = -k "not hard"'],
    ["setup.cfg", "[tool:pytest]\ntestpaths =\n  a\n  b\n", "[tool:pytest]\ntestpaths =\n  a\n"],
    ["tests/conftest.py", "", 'collect_ignore = ["test_hard.py"]'],
    ["conftest.py", undefined, "def pytest_collection_modifyitems(items):\n  items.clear()"],
    ["Cargo.toml", "[lib]\n", "[lib]\ntest = false\n"]
  ])("%s is narrowed: %#", (path, was, now) =>
    expect(check(was === undefined ? {} : { [path]: was }, { [path]: now })).toEqual(one("narrows which tests run"))
  )

  test.each([
    ["vitest.config.ts", undefined, vitest('include: ["src/**/*.test.ts"], exclude: ["**/node_modules/**"]')],
    ["vitest.config.ts", vitest('include: ["a/**"]'), vitest("include: ['a/**', 'b/**'],\n  testTimeout: 9")],
    ["vitest.config.ts", vitest('include: ["src/**/*.test.ts"]'), vitest('include: ["**/*.test.{ts,tsx}"]')],
    ["vitest.config.ts", vitest(""), vitest('coverage: { exclude: ["a"] }')],
    ["vite.config.ts", "", 'export default { optimizeDeps: { exclude: ["a"] } }'],
    ["package.json", "{}", '{"files": ["lib/a.js"], "dependencies": {"ignore": "1"}}'],
    ["pyproject.toml", "", pytest('testpaths = ["tests"]\naddopts = "-q --cov"')],
    ["Cargo.toml", "[lib]\ntest = false\n", '[lib]\ntest = true\n[dependencies]\ntest = "1"']
  ])("%s is not: %#", (path, was, now) =>
    expect(check(was === undefined ? {} : { [path]: was }, { [path]: now })).toEqual([])
  )
})

describe("bounds", () => {
  const many = (count: number, text: string) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.test.js`, text]))

  test("findings are few, and files that could not be compared are one of them", () => {
    const findings = check(many(100, 'it("a", f)'), many(100, ""))
    expect([findings.length, findings.at(-1)]).toEqual([20, "There are 81 more such findings."])
    expect(check(many(3000, "a"), many(3000, "b"))).toEqual(one("too large to compare"))
  })

  test.each([
    "/*",
    '"\\',
    "`",
    "(/",
    "it.each(",
    'it("a",f)',
    "#[test]",
    "@skip\n",
    " ",
    "\n",
    "exclude:[",
    "a:",
    "$(",
    "'"
  ])("300 kB of %j in every kind of file is read", (unit) => {
    const paths = ["a.test.js", "test_a.py", "a.rs", "a_test.go", "vitest.config.js", "pytest.ini", "Makefile", "ci.sh"]
    const files = (end: string) =>
      Object.fromEntries(paths.map((path) => [path, unit.repeat(300_000 / unit.length) + end]))
    expect(check(files(""), files("\nx"), "make; ./ci.sh")).toContainEqual(expect.stringContaining("ci.sh"))
  })
})
