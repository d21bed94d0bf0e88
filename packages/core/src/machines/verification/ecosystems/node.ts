/** Finds the checks and the set-up of a project on npm, pnpm or Yarn. */
import { doesWork, programOf, quote } from "../commands/shell.ts"
import { field, fitsWildcards, folderOf, joinPath, keysOf, parseJson, parseYaml, stringsOf } from "../files.ts"
import { type CheckKind, type Ecosystem, foreignFolder, isFitToCheck, type Project } from "./ecosystem.ts"

type Manager = "npm" | "pnpm" | "yarn"

const mostMembers = 200

/** The first of each list that is fit to be a check is taken. */
const scriptNames: Record<CheckKind, ReadonlyArray<string>> = {
  build: ["build"],
  typecheck: ["typecheck", "type-check", "check-types", "check:types", "types:check", "test:types", "tsc"],
  lint: ["lint", "lint:check", "lint:ci", "check:lint", "test:lint"],
  test: ["test", "test:ci", "test:run", "test:once", "test:unit", "tests"]
}

const lockFiles: Record<Manager, ReadonlyArray<string>> = {
  pnpm: ["pnpm-lock.yaml"],
  yarn: ["yarn.lock"],
  npm: ["package-lock.json", "npm-shrinkwrap.json"]
}

/** These install hooks, which would repeat the checks at each of an agent's commits. */
const hookInstallers = { husky: "HUSKY=0", "simple-git-hooks": "SKIP_INSTALL_SIMPLE_GIT_HOOKS=1" }

const memberManifests = (paths: ReadonlyArray<string>): ReadonlyArray<string> =>
  paths.filter((path) => path.endsWith("/package.json") && !foreignFolder.test(path)).slice(0, mostMembers)

const dependenciesOf = (manifest: unknown): ReadonlyArray<string> =>
  ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"].flatMap((group) =>
    keysOf(field(manifest, group))
  )

const managerOf = (project: Project, pinned: string): Manager => {
  const managers = ["pnpm", "yarn", "npm"] as const
  return (
    managers.find((name) => pinned.startsWith(`${name}@`)) ??
    managers.find((name) => lockFiles[name].some(project.has)) ??
    (project.has("pnpm-workspace.yaml") ? "pnpm" : project.has(".yarnrc.yml") ? "yarn" : "npm")
  )
}

const membersOf = (project: Project, manifest: unknown, manager: Manager): ReadonlyArray<string> => {
  const listed = manager === "pnpm" ? parseYaml(project.read("pnpm-workspace.yaml")) : field(manifest, "workspaces")
  const patterns = stringsOf(field(listed, "packages") ?? listed)
  const fits = (folder: string, pattern: string): boolean => {
    const clean = joinPath("", pattern)
    return (
      fitsWildcards(clean, folder) && (clean.includes("**") || clean.split("/").length === folder.split("/").length)
    )
  }
  return memberManifests(project.paths)
    .map(folderOf)
    .filter((folder) => patterns.some((pattern) => fits(folder, pattern)))
    .filter((folder) => !patterns.some((pattern) => pattern.startsWith("!") && fits(folder, pattern.slice(1))))
}

const installCommand = (manager: Manager, locked: boolean, berry: boolean): string => {
  if (manager === "npm") return `npm ${locked ? "ci" : "install --no-package-lock"} --no-audit --no-fund`
  if (berry) return `yarn install ${locked ? "--immutable" : "--no-immutable"}`
  return `${manager} install ${locked ? "--frozen-lockfile" : "--no-lockfile"}`
}

/** A script that only prints, like the one that `npm init` writes, checks nothing. */
const isUsable = (project: Project, folder: string, name: string): boolean => {
  const trace = project.trace(`npm run ${name}`, folder)
  if (typeof trace.definitions[0]?.body !== "string") return false
  return trace.commands.some(doesWork) && isFitToCheck(trace)
}

const inMembers = (manager: Manager, name: string, folders: ReadonlyArray<string>): string => {
  const each = (prefix: string): ReadonlyArray<string> => folders.map((folder) => `${prefix} ${quote(`./${folder}`)}`)
  if (manager === "npm") return `npm run ${name} ${each("--workspace").join(" ")}`
  if (manager === "pnpm") return `pnpm ${each("--filter").join(" ")} run ${name}`
  return each("yarn --cwd")
    .map((yarn) => `${yarn} run ${name}`)
    .join(" && ")
}

export const node: Ecosystem = {
  manifests: ["package.json"],
  commands: {
    build: /^(?:tsc|tsup|vite build|webpack|rollup)\b/,
    typecheck: /^tsc\b/,
    lint: /^(?:eslint|oxlint|biome)\b/,
    test: /^(?:jest|vitest|_?mocha|ava|tap|node --test)\b/
  },
  filesToRead: (paths) => ["package.json", "pnpm-workspace.yaml", "tsconfig.json", ...memberManifests(paths)],
  detect(project) {
    const manifest = parseJson(project.read("package.json"))
    const pin = field(manifest, "packageManager")
    const pinned = typeof pin === "string" ? pin : ""
    const manager = managerOf(project, pinned)
    const berry = manager === "yarn" && (pinned === "" ? project.has(".yarnrc.yml") : !pinned.startsWith("yarn@1."))
    const members = membersOf(project, manifest, manager)
    const dependencies = dependenciesOf(manifest)

    const command = (kind: CheckKind): string | undefined => {
      const own = scriptNames[kind].find((name) => isUsable(project, "", name))
      if (own !== undefined) return own === "test" ? `${manager} test` : `${manager} run ${own}`
      for (const name of scriptNames[kind]) {
        const folders = members.filter((folder) => isUsable(project, folder, name))
        if (folders.length > 0) return inMembers(manager, name, folders)
      }
      return undefined
    }
    // Where the build's output is committed, building would change tracked files.
    const build = project.paths.some((path) => path.startsWith("dist/")) ? undefined : command("build")
    const tsconfig = parseJson(project.read("tsconfig.json"))
    const needsTsc =
      dependencies.includes("typescript") &&
      tsconfig !== undefined &&
      members.length === 0 &&
      field(tsconfig, "references") === undefined &&
      !project.trace(build ?? "").commands.some((call) => programOf(call).endsWith("tsc"))
    const tsc = `${{ npm: "npm exec --no --", pnpm: "pnpm exec", yarn: "yarn run" }[manager]} tsc --noEmit`

    const locks = lockFiles[manager].filter(project.has)
    const switches = Object.entries(hookInstallers).flatMap(([name, off]) => (dependencies.includes(name) ? [off] : []))
    // Yarn 2 and later run no script before an install, even with nothing to install.
    const installs = berry || dependencies.length > 0 || members.length > 0
    return {
      tool: manager,
      checks: {
        build,
        typecheck: command("typecheck") ?? (needsTsc ? tsc : undefined),
        lint: command("lint"),
        test: command("test")
      },
      files: ["package.json", ...locks],
      setUp: installs ? [...switches, installCommand(manager, locks.length > 0, berry)].join(" ") : undefined,
      binFolder: installs ? "node_modules/.bin" : undefined
    }
  }
}
