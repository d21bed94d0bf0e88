import { describe, expect, test } from "vitest"
import { detect, filesToRead } from "../src/machines/verification/detect.ts"

type Files = Record<string, string | object>

const textOf = (content: string | object) => (typeof content === "string" ? content : JSON.stringify(content, null, 2))

function run(files: Files) {
  const paths = Object.keys(files)
  return detect(paths, new Map(filesToRead(paths).map((path) => [path, textOf(files[path]!)])))
}

const commands = (files: Files) => Object.fromEntries(run(files).verifiers.map(({ command, name }) => [name, command]))
const scripts = (scripts: object, rest = {}) => ({ "package.json": { scripts, ...rest } })

describe("JavaScript", () => {
  const project = scripts(
    { test: "vitest", lint: "eslint .", "type-check": "tsc", build: "tsup" },
    { devDependencies: { a: "1" } }
  )

  test("finds each kind, with the build first", () => {
    const detectFiles = ["package.json", "package-lock.json"]
    expect(run({ ...project, "package-lock.json": "" })).toEqual({
      setupCommand: "npm ci --no-audit --no-fund",
      verifiers: [
        { name: "build", verifierType: "build", command: "npm run build", detectFiles },
        { name: "typecheck", verifierType: "type_checker", command: "npm run type-check", detectFiles },
        { name: "lint", verifierType: "linter", command: "npm run lint", detectFiles },
        { name: "test", verifierType: "test_runner", command: "npm test", detectFiles }
      ]
    })
  })

  test.each([
    [{}, "npm install --no-package-lock --no-audit --no-fund"],
    [{ "pnpm-lock.yaml": "" }, "pnpm install --frozen-lockfile"],
    [{ "pnpm-workspace.yaml": "" }, "pnpm install --no-lockfile"],
    [{ "yarn.lock": "" }, "yarn install --frozen-lockfile"],
    [{ "yarn.lock": "", ".yarnrc.yml": "" }, "yarn install --immutable"],
    [{ ...scripts({}, { packageManager: "yarn@4.1.0" }), "yarn.lock": "" }, "yarn install --immutable"],
    [
      { ...scripts({}, { devDependencies: { husky: "9" } }), "yarn.lock": "" },
      "HUSKY=0 yarn install --frozen-lockfile"
    ],
    [scripts({ test: "node --test" }), null]
  ])("sets up %j", (files, expected) => expect(run({ ...project, ...files }).setupCommand).toBe(expected))

  test.each([
    { test: 'echo "Error: no test specified" && exit 1' },
    { test: "jest --watchAll" },
    { test: "npm run inner", inner: "mocha -w" },
    { test: "ng test" },
    { lint: "eslint . --fix" },
    { lint: "run-s lint:*", "lint:a": "prettier --write ." },
    { build: "tsc -w" },
    { test: "npm test" },
    { test: 7 }
  ])("passes over %j", (unfit) => expect(commands(scripts(unfit))).toEqual({}))

  test("takes the next script when the first is unfit", () => {
    const found = scripts({ test: "jest --watch", "test:ci": "jest --watch=false", lint: "x --fix", "lint:check": "x" })
    expect(commands(found)).toEqual({ test: "npm run test:ci", lint: "npm run lint:check" })
  })

  test("runs tsc itself when no script does, and no build whose output is committed", () => {
    const files = {
      ...scripts({ build: "tsc" }, { devDependencies: { typescript: "5" } }),
      "tsconfig.json": "{} // ok"
    }
    expect(commands(files)).toEqual({ build: "npm run build" })
    expect(commands({ ...files, "dist/index.js": "" })).toEqual({ typecheck: "npm exec --no -- tsc --noEmit" })
  })

  test("runs the packages' scripts when the root of a workspace has none", () => {
    const member = { scripts: { test: "vitest" } }
    const members = { "libs/a b/package.json": member, "libs/c/package.json": {}, "other/package.json": member }
    expect(commands({ ...scripts({}, { workspaces: ["libs/*"] }), ...members })).toEqual({
      test: "npm run test --workspace './libs/a b'"
    })
    expect(commands({ ...scripts({}), "pnpm-workspace.yaml": "packages: ['**', '!libs/**']", ...members })).toEqual({
      test: "pnpm --filter ./other run test"
    })
  })
})

test("Cargo and Go", () => {
  expect(commands({ "Cargo.toml": "[package]" })).toEqual({ build: "cargo build", test: "cargo test" })
  expect(commands({ "Cargo.toml": "[workspace.lints.clippy]", "Cargo.lock": "" })).toEqual({
    build: "cargo build --workspace --locked",
    lint: "cargo clippy --workspace --locked --all-targets",
    test: "cargo test --workspace --locked"
  })
  expect(commands({ "go.mod": "" })).toEqual({
    build: "go build -o /dev/null ./...",
    lint: "go vet ./...",
    test: "go test ./..."
  })
})

describe("Python", () => {
  const unit = "import unittest\nclass T(unittest.TestCase): pass"
  const pip = "python3 -m venv .venv && .venv/bin/python -m pip install --quiet --disable-pip-version-check"

  test.each([
    [{ "test_a.py": unit }, "python3 -m unittest discover"],
    [{ "tests/test_a.py": unit }, "python3 -m unittest discover -s tests"],
    [{ "tests/test_a.py": unit, "tests/__init__.py": "" }, "python3 -m unittest discover"],
    [{ "tests/test_a.py": unit, "tests/deep/test_b.py": unit }, "pytest"],
    [{ "tests/test_a.py": "def test_a(): pass" }, "pytest"],
    [
      { "app/tests.py": "from django.test import TestCase", "manage.py": "", "requirements.txt": "" },
      "python3 manage.py test"
    ]
  ])("with no dependencies, %j needs no set-up", (files, command) =>
    expect(run(files)).toMatchObject({ setupCommand: null, verifiers: [{ command }] })
  )

  test("installs into the worktree, with the tools that are configured but not listed", () => {
    const files = { "requirements.txt": "flask\nPyTest>=8", "ruff.toml": "", "mypy.ini": "[mypy]\nfiles = app" }
    expect(run(files).setupCommand).toBe(`${pip} -r requirements.txt ruff mypy`)
    expect(commands(files)).toEqual({
      typecheck: ".venv/bin/python -m mypy",
      lint: ".venv/bin/python -m ruff check --no-fix .",
      test: ".venv/bin/python -m pytest"
    })
  })

  const project = '[project]\ndependencies = ["a>1"]\noptional-dependencies = { test = ["pytest"], docs = ["b"] }\n'
  test.each([
    [{ "pyproject.toml": project }, `${pip} 'a>1' pytest`],
    [{ "pyproject.toml": `${project}[build-system]` }, `${pip} -e '.[test]'`],
    [{ "setup.py": "setup(extras_require={'dev': ['x']})" }, `${pip} -e '.[dev]'`],
    [
      { "pyproject.toml": `${project}[dependency-groups]\nlint = ["ruff"]`, "uv.lock": "" },
      "uv sync --frozen --extra test --group lint"
    ],
    [
      { "pyproject.toml": '[tool.poetry.group.test.dependencies]\npytest = "8"' },
      "IN_PROJECT=true poetry install --no-interaction --with test"
    ]
  ])("sets up %j", (files, ending) => expect(run(files).setupCommand?.slice(-ending.length)).toBe(ending))
})

describe("Make", () => {
  test("finds targets that exist and are fit", () => {
    const Makefile =
      "X := test\nall: app\napp: a.c\n\tcc -o $@ $<\ncheck: app\n\t./app\nlint:\n\tgo install x@latest\n\tx"
    expect(commands({ Makefile })).toEqual({ build: "make all", test: "make check" })
    expect(commands({ Makefile: "test: deps\n\t./t\ndeps:\n\tgo get ./..." })).toEqual({})
  })

  test("runs nothing twice", () => {
    const tests = (files: Files) =>
      run(files).verifiers.flatMap((it) => (it.verifierType === "test_runner" ? it.command : []))
    expect(tests({ "go.mod": "", Makefile: "GO ?= go\ntest:\n\t@echo hi\n\t$(GO) test ./..." })).toEqual([
      "go test ./..."
    ])
    expect(tests({ "go.mod": "", Makefile: "test:\n\tgo test ./...\n\t./e2e.sh" })).toEqual(["make test"])
    expect(tests({ ...scripts({ test: "./t.sh" }), Makefile: "test:\n\tnpm test" })).toHaveLength(1)
    expect(tests({ ...scripts({ test: "make test" }), Makefile: "test:\n\t./t.sh" })).toEqual(["npm test"])
    expect(tests({ "go.mod": "", Makefile: "test:\n\t./e2e.sh" })).toEqual(["go test ./...", "make test"])
  })

  test("a build that a test target needs does not stand in for another ecosystem's tests", () => {
    const Makefile = "test: build\n\t./e2e.sh\nbuild:\n\tgo build ./..."
    expect(commands({ "go.mod": "", Makefile })).toMatchObject({ "test:go": "go test ./...", "test:make": "make test" })
  })
})

test("projects in folders are named, set up and run there", () => {
  const web = { scripts: { test: "jest" }, dependencies: { a: "1" } }
  const found = run({ "my web/package.json": web, "examples/package.json": web, "go.mod": "" })
  expect(found.setupCommand).toBe("(cd './my web' && npm install --no-package-lock --no-audit --no-fund)")
  expect(found.verifiers.slice(2)).toMatchObject([
    { name: "test:my web", workingDirectory: "my web", detectFiles: ["my web/package.json"] },
    { name: "test:go" }
  ])
})

describe("manifests as people save them", () => {
  const files: Files = {
    ...scripts({ test: "jest" }, { dependencies: { a: "1" } }),
    "Cargo.toml": "[workspace]\nmembers = []\n",
    "pyproject.toml": '[project]\ndependencies = ["pytest"]\n',
    Makefile: "lint: \\\n  other\n\tshellcheck a.sh\n"
  }
  const changed = (change: (text: string) => string) =>
    run(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, change(textOf(content))])))

  test("a byte order mark and CRLF change nothing", () => {
    expect(run(files).verifiers).toHaveLength(5)
    expect(changed((text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`)).toEqual(run(files))
  })

  test.each(["", "{", "null", "[]", "\0", "a = ".padEnd(100_000, "["), "[".repeat(100_000)])(
    "broken text %# reads as empty",
    (text) => expect(changed(() => text).verifiers.map(({ command }) => command)).toEqual(["cargo build", "cargo test"])
  )
})

test("reads few files of a large repository", () => {
  const paths = Array.from({ length: 50_000 }, (_, index) => [
    `p/${index}/package.json`,
    `tests/test_${index}.py`
  ]).flat()
  expect(filesToRead(["package.json", ...paths]).length).toBeLessThan(250)
  expect(run({ "README.md": "" })).toEqual({ verifiers: [], setupCommand: null })
})
