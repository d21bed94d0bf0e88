/** What each ecosystem is given and gives back, and which commands are unfit to be a check in any of them. */
import { lineOf, programOf, type ShellCommand } from "../commands/shell.ts"
import type { Trace } from "../commands/trace.ts"
import type { Read } from "../files.ts"

/** In the order in which they run: the others may need what a build makes. */
export const checkKinds = ["build", "typecheck", "lint", "test"] as const
export type CheckKind = (typeof checkKinds)[number]

/** A folder that holds a manifest. All paths are relative to it. */
export interface Project {
  readonly paths: ReadonlyArray<string>
  readonly has: (path: string) => boolean
  readonly read: Read
  trace(command: string, folder?: string): Trace
}

export interface Findings {
  /** What tells its checks from another ecosystem's, such as `pnpm`. */
  readonly tool: string
  readonly checks: { readonly [Kind in CheckKind]?: string | undefined }
  readonly files: ReadonlyArray<string>
  readonly setUp?: string | undefined
  readonly environment?: Readonly<Record<string, string>> | undefined
  /** Where the set-up puts programs that a Makefile expects on `PATH`. */
  readonly binFolder?: string | undefined
}

export interface Ecosystem {
  /** Any of these makes its folder a project. */
  readonly manifests: ReadonlyArray<string>
  /** The commands by which a Makefile would run the same checks. */
  readonly commands: { readonly [Kind in CheckKind]?: RegExp }
  filesToRead(paths: ReadonlyArray<string>): ReadonlyArray<string>
  detect(project: Project): Findings
}

/** Folders whose manifests and tests are not the project's own. */
export const foreignFolder =
  /(?:^|\/)(?:\.[^/]+|node_modules|vendor|third[_-]party|(?:__)?fixtures?(?:__)?|testdata|templates?|venv|site-packages)\//

const watches = (command: ShellCommand, line: string): boolean => {
  if (/ --(?:no-watch|watch(?:All)?[= ]false|single-run)\b/.test(line)) return false
  return (
    / --watch(?:All)?(?: |$|=true)/.test(line) ||
    /^(?:nodemon|watchexec|ptw|entr|onchange|chokidar)$/.test(programOf(command)) ||
    /^(?:(?:vitest|tsx|cargo) (?:watch|dev)|ng test|karma start|cypress open)\b/.test(line) ||
    (/^(?:tsc|vitest|mocha|rollup|webpack|ava|babel|vite) /.test(line) && command.words.includes("-w"))
  )
}

const rewrites = (line: string): boolean =>
  / --(?:fix|write|apply|apply-unsafe|update-?[sS]napshots?)(?: |$)/.test(line) ||
  /^(?:go fmt|go get|go mod tidy|cargo fix|pre-commit run)\b/.test(line) ||
  (/^(?:gofmt|gofumpt|goimports|prettier) /.test(line) && / -w\b/.test(line)) ||
  (/^(?:jest|vitest) /.test(line) && / -u\b/.test(line)) ||
  (/^(?:black|isort|ruff format|cargo fmt)\b/.test(line) && !/ (?:--check|--diff|-c\b)/.test(line))

const installsGlobally = (line: string): boolean =>
  /^(?:sudo|(?:go|cargo|pipx|pip3?|brew|apt|apt-get|gem|python[\d.]* -m pip|uv tool) install|yarn global)\b/.test(
    line
  ) ||
  (line.startsWith("npm ") && / (?:-g|--global)\b/.test(line))

/** Whether it ends by itself, leaves the tracked files as they are and installs nothing outside the worktree. */
export const isFitToCheck = ({ commands }: Trace): boolean =>
  commands.every((command) => {
    const line = lineOf(command)
    const isLocal = /venv\//.test(command.words[0] ?? "")
    return !watches(command, line) && !rewrites(line) && (isLocal || !installsGlobally(line))
  })
