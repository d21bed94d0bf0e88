/** Finds the checks of Cargo and Go projects. Both fetch their own dependencies, so neither has a set-up. */
import { field, parseToml } from "../files.ts"
import type { Ecosystem } from "./ecosystem.ts"

const mostWorkflows = 10

/** Clippy is an optional component, so it is run only where one of these files shows that the project uses it. */
const clippyWitnesses = (paths: ReadonlyArray<string>): ReadonlyArray<string> => [
  "Cargo.toml",
  "rust-toolchain.toml",
  ...paths.filter((path) => /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path)).slice(0, mostWorkflows)
]

export const cargo: Ecosystem = {
  manifests: ["Cargo.toml"],
  commands: { build: /^cargo build\b/, lint: /^cargo clippy\b/, test: /^cargo (?:test|nextest)\b/ },
  filesToRead: clippyWitnesses,
  detect({ has, paths, read }) {
    const isWorkspace = field(parseToml(read("Cargo.toml")), "workspace") !== undefined
    const flags = `${isWorkspace ? " --workspace" : ""}${has("Cargo.lock") ? " --locked" : ""}`
    const usesClippy =
      has("clippy.toml") || has(".clippy.toml") || clippyWitnesses(paths).some((path) => read(path)?.includes("clippy"))
    return {
      tool: "cargo",
      checks: {
        build: `cargo build${flags}`,
        lint: usesClippy ? `cargo clippy${flags} --all-targets` : undefined,
        test: `cargo test${flags}`
      },
      files: ["Cargo.toml", "Cargo.lock"].filter(has)
    }
  }
}

export const go: Ecosystem = {
  manifests: ["go.mod"],
  commands: { build: /^go build\b/, lint: /^(?:go vet|golangci-lint)\b/, test: /^(?:go test|gotestsum)\b/ },
  filesToRead: () => [],
  detect: () => ({
    tool: "go",
    // Without `-o`, a module with one program would leave it in the worktree.
    checks: { build: "go build -o /dev/null ./...", lint: "go vet ./...", test: "go test ./..." },
    files: ["go.mod"]
  })
}
