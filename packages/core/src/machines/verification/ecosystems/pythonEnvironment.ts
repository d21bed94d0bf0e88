/** Works out how uv, Poetry or pip puts a Python project's dependencies and tools into `.venv` in its worktree. */
import { quote } from "../commands/shell.ts"
import { field, keysOf, sections, stringsOf } from "../files.ts"
import type { Project } from "./ecosystem.ts"

interface PythonEnvironment {
  declares(tool: string): boolean
  /** The command that installs the dependencies and these tools, or nothing when the project has no dependencies. */
  setUp(tools: ReadonlyArray<string>): string | undefined
}

/** The names of the extras and groups that hold what checks need. */
const checkGroup = /^(?:dev|develop|development|tests?|testing|lint|linting|typing|types|typecheck|mypy)$/
const pip = ".venv/bin/python -m pip install --quiet --disable-pip-version-check"

export const requirementFiles = (paths: ReadonlyArray<string>): ReadonlyArray<string> =>
  paths.filter((path) =>
    /^(?:(?:(?:dev|tests?)[-_]|tests?\/)?requirements|requirements[-_/](?:base|dev|tests?|testing|lint|typing))\.txt$/.test(
      path
    )
  )

const flagged = (flag: string, values: ReadonlyArray<string>): string =>
  values.map((value) => ` ${flag}${quote(value)}`).join("")

/** The extras of `setup.py` and `setup.cfg`. The first is a program, so they are read by their look. */
const setuptoolsExtras = ({ read }: Project): ReadonlyArray<string> => {
  const script = read("setup.py")?.split("extras_require")[1] ?? ""
  const config = sections(read("setup.cfg") ?? "", /^\[options\.extras_require\]/)
  return [...script.matchAll(/["'](\w+)["'] *:/g), ...config.matchAll(/^(\w+) *=/gm)].map((match) => match[1] ?? "")
}

export const environmentOf = (project: Project, pyproject: unknown): PythonEnvironment => {
  const { has, paths, read } = project
  const forChecks = (table: unknown): ReadonlyArray<string> => keysOf(table).filter((name) => checkGroup.test(name))
  const extrasTable = field(pyproject, "project", "optional-dependencies")
  const groupsTable = field(pyproject, "dependency-groups")
  const poetry = field(pyproject, "tool", "poetry")
  const usesUv = has("uv.lock") || (field(pyproject, "tool", "uv") !== undefined && !has("poetry.lock"))
  const usesPoetry = !usesUv && (has("poetry.lock") || poetry !== undefined)

  const extras = [...new Set([...forChecks(extrasTable), ...setuptoolsExtras(project)])].filter((name) =>
    checkGroup.test(name)
  )
  const groups = new Set(forChecks(groupsTable))
  for (const name of groups) {
    const entries = field(groupsTable, name)
    const included = Array.isArray(entries) ? entries.map((entry) => field(entry, "include-group")) : []
    for (const other of stringsOf(included)) groups.add(other)
  }
  const poetryGroups = forChecks(field(poetry, "group"))
  const files = usesUv || usesPoetry ? [] : requirementFiles(paths)

  const ofProject = [
    ...stringsOf(field(pyproject, "project", "dependencies")),
    ...extras.flatMap((name) => stringsOf(field(extrasTable, name)))
  ]
  const ofGroups = [...groups].flatMap((name) => stringsOf(field(groupsTable, name)))
  const declared = [
    ...ofProject,
    ...ofGroups,
    ...stringsOf(field(pyproject, "tool", "uv", "dev-dependencies")),
    ...keysOf(field(poetry, "dependencies")).filter((name) => name !== "python"),
    ...keysOf(field(poetry, "dev-dependencies")),
    ...poetryGroups.flatMap((name) => keysOf(field(poetry, "group", name, "dependencies"))),
    ...files.flatMap((path) => (read(path) ?? "").split("\n").filter((line) => /^\s*[^#\s]/.test(line)))
  ]
  const names = new Set(declared.map((requirement) => /[\w.-]+/.exec(requirement)?.[0].toLowerCase()))
  const hasDependencies =
    declared.length > 0 ||
    extras.length > 0 ||
    stringsOf(field(pyproject, "project", "dynamic")).includes("dependencies") ||
    ["setup.py", "setup.cfg"].some((path) => /install_requires *=(?! *\[ *\])/.test(read(path) ?? ""))

  const withUv = (missing: string): string =>
    `uv sync${has("uv.lock") ? " --frozen" : ""}${flagged("--extra ", extras)}${flagged("--group ", [...groups])}` +
    (missing === "" ? "" : ` && uv pip install --python .venv${missing}`)

  // Poetry would install into an environment that is active, or else make one under the home folder.
  const withPoetry = (missing: string): string =>
    "env -u VIRTUAL_ENV -u CONDA_PREFIX POETRY_VIRTUALENVS_CREATE=true POETRY_VIRTUALENVS_IN_PROJECT=true " +
    `poetry install --no-interaction${flagged("--extras ", extras)}${flagged("--with ", [...poetryGroups, ...groups])}` +
    (missing === "" ? "" : ` && ${pip}${missing}`)

  const withPip = (missing: string): string => {
    const isPackage = has("setup.py") || field(pyproject, "build-system") !== undefined
    const own = isPackage
      ? flagged("-e ", [extras.length === 0 ? "." : `.[${extras.join(",")}]`])
      : flagged("", ofProject)
    return `python3 -m venv .venv && ${pip}${flagged("-r ", files)}${own}${flagged("", ofGroups)}${missing}`
  }

  return {
    declares: (tool) => names.has(tool),
    setUp(tools) {
      if (!hasDependencies) return undefined
      const missing = tools.filter((tool) => !names.has(tool))
      return (usesUv ? withUv : usesPoetry ? withPoetry : withPip)(flagged("", missing))
    }
  }
}
