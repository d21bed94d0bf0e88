/** Finds the checks among a Makefile's targets. */
import { makefileNames } from "../commands/makefile.ts"
import { doesWork } from "../commands/shell.ts"
import { type CheckKind, type Ecosystem, isFitToCheck } from "./ecosystem.ts"

const mostIncludes = 20

const targetNames: Record<CheckKind, ReadonlyArray<string>> = {
  build: ["build", "all"],
  typecheck: ["typecheck", "type-check", "mypy"],
  lint: ["lint", "vet"],
  test: ["test", "tests", "check"]
}

export const make: Ecosystem = {
  manifests: makefileNames,
  commands: {},
  filesToRead: (paths) => [
    ...makefileNames,
    ...paths.filter((path) => /\.mk$|^[^/]+\/Makefile$/.test(path)).slice(0, mostIncludes)
  ],
  detect(project) {
    const command = (kind: CheckKind): string | undefined =>
      targetNames[kind]
        .map((name) => `make ${name}`)
        .find((candidate) => {
          const trace = project.trace(candidate)
          const [own, ...others] = trace.definitions
          if (typeof own?.body !== "string" || !isFitToCheck(trace)) return false
          // `all` is often everything, from tests to a release, rather than a build.
          const isMore = others.some(({ name }) => /^(?:tests?|check|lint|install|deploy|publish|release)$/.test(name))
          if (own.name === "all" && isMore) return false
          return trace.commands.length === 0 || trace.commands.some(doesWork)
        })
    return {
      tool: "make",
      checks: {
        build: command("build"),
        typecheck: command("typecheck"),
        lint: command("lint"),
        test: command("test")
      },
      files: makefileNames.filter(project.has).slice(0, 1)
    }
  }
}
