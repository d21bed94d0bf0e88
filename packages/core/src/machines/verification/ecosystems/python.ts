/** Finds the checks of a Python project: pytest or unittest, ruff and mypy. */
import { quote } from "../commands/shell.ts"
import { baseName, field, folderOf, joinPath, parseToml, sections } from "../files.ts"
import { type Ecosystem, foreignFolder, type Project } from "./ecosystem.ts"
import { environmentOf, requirementFiles } from "./pythonEnvironment.ts"

const manifests = ["pyproject.toml", "setup.py", "setup.cfg", "requirements.txt", "requirements-dev.txt", "pytest.ini"]
const mypyFiles = ["mypy.ini", ".mypy.ini"]
const mostSampledTests = 20

const testFiles = (paths: ReadonlyArray<string>): ReadonlyArray<string> =>
  paths.filter((path) => /^(?:test_.*|.*_test|tests?)\.py$/.test(baseName(path)) && !foreignFolder.test(path))

/** Whether a folder holds Python tests of its own, which makes it a project even with no manifest. */
export const hasPythonTests = (paths: ReadonlyArray<string>): boolean =>
  testFiles(paths).some((path) => /^(?:tests?\/)?[^/]+$/.test(path))

/** The arguments under which unittest finds every test file, or null. It passes over the others in silence. */
const unittestArguments = ({ has, paths, read }: Project): string | null => {
  const tests = testFiles(paths)
  const sample = tests.slice(0, mostSampledTests).map((path) => read(path) ?? "")
  const needsPytest = (text: string): boolean => /^(?:def test|(?:import|from) pytest\b)/m.test(text)
  if (sample.some(needsPytest) || !sample.some((text) => /\bunittest\b|TestCase\b/.test(text))) return null
  if (has("manage.py")) return "manage.py test"
  const reaches = (start: string, path: string): boolean => {
    let folder = folderOf(path)
    while (folder !== start && folder !== "" && has(joinPath(folder, "__init__.py"))) folder = folderOf(folder)
    return folder === start && baseName(path).startsWith("test")
  }
  const start = ["", "tests", "test", "src"].find((folder) => tests.every((path) => reaches(folder, path)))
  return start === undefined ? null : `-m unittest discover${start === "" ? "" : ` -s ${quote(start)}`}`
}

export const python: Ecosystem = {
  manifests,
  commands: {
    typecheck: /(?:^| -m )mypy\b/,
    lint: /(?:^| -m )ruff\b/,
    test: /(?:^| -m )(?:py\.?test|unittest|coverage|tox|nox)\b|manage\.py test\b/
  },
  filesToRead: (paths) => [
    ...manifests,
    ...mypyFiles,
    "tox.ini",
    ...requirementFiles(paths),
    ...testFiles(paths).slice(0, mostSampledTests)
  ],
  detect(project) {
    const { has, paths, read } = project
    const pyproject = parseToml(read("pyproject.toml"))
    const environment = environmentOf(project, pyproject)
    const ini = ["setup.cfg", "tox.ini", ...mypyFiles].map((path) => read(path) ?? "").join("\n")
    const uses = (tool: string, ...ownFiles: ReadonlyArray<string>): boolean =>
      environment.declares(tool) ||
      ownFiles.some(has) ||
      field(pyproject, "tool", tool) !== undefined ||
      ini.includes(`[${tool}]`) ||
      ini.includes(`[tool:${tool}]`)

    const hasTests = testFiles(paths).length > 0
    const choosesPytest = uses("pytest", "pytest.ini", "pytest.toml", "conftest.py", "tests/conftest.py")
    const unittest = choosesPytest ? null : unittestArguments(project)
    const tools = {
      pytest: choosesPytest || (hasTests && unittest === null),
      ruff: uses("ruff", "ruff.toml", ".ruff.toml"),
      mypy: uses("mypy", ...mypyFiles)
    }
    const setUp = environment.setUp(Object.entries(tools).flatMap(([tool, used]) => (used ? [tool] : [])))
    const interpreter = setUp === undefined ? "python3" : ".venv/bin/python"
    // By its own name a missing tool exits with 127, which tells it from a failed check.
    const run = (tool: string): string => (setUp === undefined ? tool : `${interpreter} -m ${tool}`)

    const hasSrc = paths.some((path) => path.startsWith("src/") && path.endsWith(".py"))
    const mypyKnowsFiles =
      ["files", "packages", "modules"].some((key) => field(pyproject, "tool", "mypy", key) !== undefined) ||
      /^(?:files|packages|modules) *=/m.test(sections(ini, /^\[mypy\]/))
    return {
      tool: "python",
      checks: {
        typecheck: tools.mypy ? run("mypy") + (mypyKnowsFiles ? "" : hasSrc ? " src" : " .") : undefined,
        lint: tools.ruff ? `${run("ruff")} check --no-fix .` : undefined,
        test: tools.pytest ? run("pytest") : unittest === null ? undefined : `${interpreter} ${unittest}`
      },
      files: [...manifests, "uv.lock", "poetry.lock"].filter(has).concat(testFiles(paths).slice(0, 1)),
      setUp,
      // The project itself may not be installed, and its tests still have to import it.
      environment: hasSrc ? { PYTHONPATH: "src:." } : setUp === undefined ? { PYTHONPATH: "." } : undefined,
      binFolder: setUp === undefined ? undefined : ".venv/bin"
    }
  }
}
