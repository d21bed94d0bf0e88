// Detects the checks of small real projects from a commit, and runs them in a fresh worktree with no network.
import { spawnSync } from "node:child_process"
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { delimiter, dirname, join } from "node:path"
import { expect, onTestFinished, test } from "vitest"
import workspace from "../../../package.json" with { type: "json" }
import { hasProgram } from "../../../scripts/requires.ts"
import { detect, filesToRead } from "../../core/src/machines/verification/detect.ts"

interface Sample {
  readonly needs: ReadonlyArray<string>
  readonly files: Record<string, string>
  /** Makes what a project commits but nobody writes, such as its lock file. */
  readonly generate?: string
  readonly checks: ReadonlyArray<string>
  readonly hasSetUp: boolean
  /** Holds the test, which expects 42. */
  readonly testFile: string
}

const javascript = (generate: string, needs: string): Sample => ({
  needs: [needs],
  files: {
    ".gitignore": "node_modules\nout\n",
    "package.json": JSON.stringify({
      name: "sample",
      scripts: { test: "node --test", lint: "node --check index.js", build: "mkdir -p out && cp index.js out/" },
      dependencies: { double: "file:vendor/double" }
    }),
    "vendor/double/package.json": '{ "name": "double", "version": "1.0.0" }',
    "vendor/double/index.js": "module.exports = (n) => n * 2",
    "index.js": 'module.exports = require("double")(21)',
    "index.test.js": 'require("node:test")("answer", () => require("node:assert").equal(require("./out"), 42))'
  },
  generate,
  checks: ["build", "lint", "test"],
  hasSetUp: true,
  testFile: "index.test.js"
})

const samples: Record<string, Sample> = {
  npm: javascript("npm install --package-lock-only --no-audit", "npm"),
  "npm with no lock file": javascript("true", "npm"),
  pnpm: javascript("pnpm install --lockfile-only", "npx"),
  Cargo: {
    needs: ["cargo"],
    files: {
      ".gitignore": "target\n",
      "Cargo.toml":
        '[package]\nname = "sample"\nedition = "2021"\nversion = "0.1.0"\n[workspace]\nmembers = ["double"]',
      "src/lib.rs": "",
      "double/Cargo.toml": '[package]\nname = "double"\nedition = "2021"\nversion = "0.1.0"',
      "double/src/lib.rs": "pub fn double(n: u8) -> u8 { n * 2 }\n#[test]\nfn answer() { assert_eq!(double(21), 42) }"
    },
    generate: "cargo generate-lockfile",
    checks: ["build", "test"],
    hasSetUp: false,
    testFile: "double/src/lib.rs"
  },
  "Python with pip and unittest": {
    needs: ["python3"],
    files: {
      ".gitignore": ".venv\n__pycache__\n",
      "requirements.txt": "./vendor/double-1.0-py3-none-any.whl\n",
      "vendor/double.py": "def double(n): return n * 2",
      "vendor/double-1.0.dist-info/METADATA": "Metadata-Version: 2.1\nName: double\nVersion: 1.0\n",
      "vendor/double-1.0.dist-info/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
      "vendor/double-1.0.dist-info/RECORD": "",
      "sample.py": "from double import double\nanswer = double(21)",
      "tests/test_sample.py":
        "import unittest, sample\nclass Sample(unittest.TestCase):\n  def test_answer(self): assert sample.answer == 42"
    },
    generate: "cd vendor && python3 -m zipfile -c double-1.0-py3-none-any.whl double.py double-1.0.dist-info",
    checks: ["test"],
    hasSetUp: true,
    testFile: "tests/test_sample.py"
  },
  "Python with pytest": {
    needs: ["pytest"],
    files: {
      ".gitignore": "__pycache__\n",
      "pyproject.toml": '[project]\nname = "sample"\nversion = "1.0"',
      "src/sample/__init__.py": "answer = 21 * 2",
      "tests/test_sample.py": "import sample\ndef test_answer(): assert sample.answer == 42"
    },
    checks: ["test"],
    hasSetUp: false,
    testFile: "tests/test_sample.py"
  },
  Make: {
    needs: ["make", "cc"],
    files: {
      ".gitignore": "answer\n",
      Makefile:
        "all: answer\nanswer: answer.c\n\t$(CC) -o $@ $<\nlint:\n\tsh -n test.sh\ncheck: answer\n\tsh test.sh\n",
      "answer.c": '#include <stdio.h>\nint main(void) { printf("%d", 21 * 2); }',
      "test.sh": 'test "$(./answer)" = 42'
    },
    checks: ["build", "lint", "test"],
    hasSetUp: false,
    testFile: "test.sh"
  }
}

function makeSandbox() {
  const root = mkdtempSync(join(tmpdir(), "reeve detection "))
  onTestFinished(() => rmSync(root, { recursive: true, force: true }))
  const write = (path: string, text: string, mode?: number) => {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text, { mode })
  }
  write("bin/pnpm", `#!/bin/sh\nexec npx --yes --loglevel=error ${workspace.packageManager} "$@"\n`, 0o755)
  const env = {
    ...process.env,
    PATH: [join(root, "bin"), process.env.PATH].join(delimiter),
    CI: "true",
    GIT_CONFIG_GLOBAL: "/dev/null",
    npm_config_offline: "true",
    pnpm_config_offline: "true",
    CARGO_NET_OFFLINE: "true",
    PIP_NO_INDEX: "1"
  }
  const run = (folder: string, command: string, extra = {}) =>
    spawnSync("sh", ["-c", command], { cwd: join(root, folder), env: { ...env, ...extra }, encoding: "utf8" })
  const succeed = (...args: Parameters<typeof run>) => {
    const { status, stderr, stdout } = run(...args)
    expect(status, `${args[1]}\n${stdout}${stderr}`).toBe(0)
    return stdout
  }
  return { root, run, succeed, write }
}

for (const [name, sample] of Object.entries(samples)) {
  const title = `what is detected for ${name} passes in a fresh worktree, and fails with a broken test`
  test.runIf(sample.needs.every((program) => hasProgram(program, title)))(title, { timeout: 180_000 }, () => {
    const { root, run, succeed, write } = makeSandbox()
    for (const [path, text] of Object.entries(sample.files)) write(join("origin", path), text)
    succeed("origin", sample.generate ?? "true")
    succeed(
      "origin",
      "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm one"
    )

    const paths = succeed("origin", "git ls-tree -r --name-only HEAD").trim().split("\n")
    const files = new Map(filesToRead(paths).map((path) => [path, succeed("origin", `git show HEAD:${path}`)]))
    const { setupCommand, verifiers } = detect(paths, files)
    expect(verifiers.map(({ name }) => name)).toEqual(sample.checks)
    expect(setupCommand !== null).toBe(sample.hasSetUp)

    succeed("origin", "git worktree add -q ../step")
    if (setupCommand !== null) succeed("step", setupCommand)
    for (const { command, environment } of verifiers) succeed("step", command!, environment ?? {})
    expect(succeed("step", "git status --porcelain")).toBe("")

    const testFile = join("step", sample.testFile)
    write(testFile, readFileSync(join(root, testFile), "utf8").replace("42", "43"))
    const { command, environment } = verifiers.at(-1)!
    expect([1, 2, 101]).toContain(run("step", command!, environment ?? {}).status)
  })
}
