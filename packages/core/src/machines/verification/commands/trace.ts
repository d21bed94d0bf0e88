/** Follows a shell command through package scripts, Make targets and script files, to all that it ends up running. */
import { baseName, field, fitsWildcards, folderOf, joinPath, keysOf, parseJson, type Read } from "../files.ts"
import { looksLikeFile, type Makefile, makefileNames, parseMakefile } from "./makefile.ts"
import { parseShell, programOf, type ShellCommand } from "./shell.ts"

/** A package script or Make target that is asked for. */
export interface Definition {
  readonly kind: "script" | "hook" | "target"
  readonly file: string
  readonly name: string
  /** Null when the file does not define it. */
  readonly body: string | null
}

export interface Trace {
  readonly definitions: ReadonlyArray<Definition>
  /** The files that are run as programs. */
  readonly programs: ReadonlyArray<{ readonly path: string; readonly piped: boolean }>
  /** Every command but those that only call a script or target. */
  readonly commands: ReadonlyArray<ShellCommand>
}

type Tracer = (command: string, folder: string) => Trace

const mostFollowed = 2_000
const shells = /^(?:sh|bash|dash|zsh|source|\.)$/
const interpreters = /^(?:node|tsx|ts-node|bun|deno|python[\d.]*|ruby|perl|php)$/
const packageManagers = /^(?:npm|pnpm|yarn|bun)$/
const scriptRunners = /^(?:npm-run-all2?|run-s|run-p)$/
const workspaceRunners = /^(?:turbo|nx|lerna)$/
const folderFlags = /^(?:--prefix|--dir|--cwd|-C|--directory)$/
const memberFlags = /^(?:--workspace|--filter|-F|workspace)$/
const allMembersFlags = /^(?:--workspaces|-ws|-r|--recursive|workspaces|foreach)$/

export const isShellScript = (path: string): boolean => /\.(?:ba|z)?sh$|^[^.]+$/.test(baseName(path))

/** Separates a command's plain words from its flags. `valued` matches the flags that take the next word. */
const readArguments = (words: ReadonlyArray<string>, valued: (flag: string) => boolean) => {
  const plain: Array<string> = []
  const flags: Array<readonly [flag: string, value: string]> = []
  for (let at = 1; at < words.length && words[at] !== "--"; at++) {
    const word = words[at] ?? ""
    const [flag = "", value] = word.split("=", 2)
    if (valued(flag)) flags.push([flag, value ?? words[++at] ?? ""])
    else if (word.startsWith("-") || allMembersFlags.test(word)) flags.push([flag, ""])
    else if (value === undefined) plain.push(word)
  }
  const find = (pattern: RegExp): string | undefined => flags.find(([flag]) => pattern.test(flag))?.[1]
  return { plain, find }
}

const once = <A>(make: (path: string) => A): ((path: string) => A) => {
  const made = new Map<string, A>()
  return (path) => made.getOrInsertComputed(path, make)
}

/** `members` are the folders that a command for a workspace's packages may reach. */
export const makeTracer = (read: Read, members: ReadonlyArray<string>): Tracer => {
  const scriptsIn = once((file) => field(parseJson(read(file)), "scripts") ?? {})
  const makefileAt = once((file): Makefile => {
    const own = parseMakefile(read(file) ?? "")
    const included = [...new Set(own.includes)].flatMap((path) => read(joinPath(folderOf(file), path)) ?? [])
    return included.length === 0 ? own : parseMakefile([read(file), ...included].join("\n"))
  })

  return (command, start) => {
    const definitions: Array<Definition> = []
    const programs: Array<Trace["programs"][number]> = []
    const commands: Array<ShellCommand> = []
    const queue: Array<() => void> = []
    const seen = new Set<string>()
    const follow = (key: string, visit: () => void): void => {
      if (!seen.has(key) && seen.size < mostFollowed) queue.push(visit)
      seen.add(key)
    }

    const script = (folder: string, name: string, kind: "script" | "hook"): void => {
      const file = joinPath(folder, "package.json")
      follow(`${file}\0${name}`, () => {
        const body = field(scriptsIn(file), name)
        definitions.push({ kind, file, name, body: typeof body === "string" ? body : null })
        if (typeof body !== "string") return
        if (kind === "script") for (const hook of ["pre", "post"]) script(folder, hook + name, "hook")
        shell(body, folder)
      })
    }

    const target = (file: string, folder: string, name: string): void =>
      follow(`${file}\0${name}`, () => {
        const makefile = makefileAt(file)
        const rule = makefile.rules.get(name)
        if (rule === undefined) return void definitions.push({ kind: "target", file, name, body: null })
        const needs = rule.prerequisites.flatMap((need) => makefile.expand(need).split(/\s+/))
        const recipe = rule.recipe.map((line) => makefile.expand(line))
        // What compiles a file changes with each new source file, which is no change to a check.
        const isTask = (need: string): boolean => makefile.rules.has(need) && !looksLikeFile(need)
        const compiles = (line: string): boolean => /\$@|\s-o\s/.test(line) && !/[;&|]|^[@+-]*\.\//.test(line)
        const runs = looksLikeFile(name) ? [] : recipe.filter((line) => !compiles(line))
        const ignored = makefile.rules.has(".IGNORE") ? [".IGNORE"] : []
        const body = [needs.filter(isTask).join(" "), ...runs, ...ignored].join("\n")
        definitions.push({ kind: "target", file, name, body })
        for (const need of needs) if (makefile.rules.has(need)) target(file, folder, need)
        for (const line of recipe) shell(line.replace(/^[@+-]+/, ""), folder)
      })

    const make = ({ words }: ShellCommand, from: string): void => {
      const { find, plain } = readArguments(words, (flag) => folderFlags.test(flag) || /^(?:-f|--file)$/.test(flag))
      const folder = joinPath(from, find(folderFlags) ?? "")
      const named = find(/^(?:-f|--file)$/)
      const files = (named === undefined ? makefileNames : [named]).map((name) => joinPath(folder, name))
      const file = files.find((path) => read(path) !== undefined) ?? files.at(-1) ?? ""
      const goals = plain.filter((word) => !/^\d+$/.test(word))
      for (const goal of goals.length > 0 ? goals : [makefileAt(file).defaultGoal ?? "all"]) target(file, folder, goal)
    }

    const packageManager = (call: ShellCommand, from: string): void => {
      const isMemberFlag = (flag: string): boolean =>
        memberFlags.test(flag) || (flag === "-w" && programOf(call) === "npm")
      const { find, plain } = readArguments(call.words, (flag) => folderFlags.test(flag) || isMemberFlag(flag))
      const [verb = "", next] = plain
      const name = /^(?:run|run-script)$/.test(verb) ? next : /^(?:t|tst)$/.test(verb) ? "test" : verb
      if (name === undefined) return
      const folder = joinPath(from, find(folderFlags) ?? "")
      // pnpm takes a regular expression, of which the plain start is enough to go by.
      if (name.startsWith("/")) return scriptsLike(folder, `${/^\/\^([\w:-]*)/.exec(name)?.[1] ?? ""}*`)
      const inMembers = call.words.some((word) => allMembersFlags.test(word) || isMemberFlag(word.replace(/=.*/s, "")))
      for (const place of inMembers ? members : [folder]) script(place, name, "script")
      // Yarn and pnpm run an installed program when no script has the name.
      if (!inMembers && field(scriptsIn(joinPath(folder, "package.json")), name) === undefined) {
        const words = programOf(call) === "npm" ? call.words : call.words.slice(call.words.indexOf(name))
        commands.push({ ...call, words })
        runsFile({ ...call, words }, folder)
      }
    }

    const scriptsLike = (folder: string, pattern: string): void => {
      const names = keysOf(scriptsIn(joinPath(folder, "package.json")))
      for (const name of names) if (fitsWildcards(pattern, name)) script(folder, name, "script")
    }

    const runsFile = (call: ShellCommand, folder: string): void => {
      const [first = ""] = call.words
      const program = programOf(call)
      const isShell = shells.test(program)
      const { find, plain } = readArguments(call.words, (flag) => /^(?:--import|--require|--loader|-r|-o)$/.test(flag))
      if (isShell && find(/^-[a-z]*c$/) !== undefined) {
        return follow(`${folder}\0${plain[0]}`, () => shell(plain[0] ?? "", folder))
      }
      const interpreted = isShell || interpreters.test(program)
      if (interpreted && find(isShell ? /^-n$/ : /^(?:-[cemp]|--(?:check|eval|test))$/) !== undefined) return
      const file = interpreted ? plain.find((word) => word !== "run") : first.includes("/") ? first : undefined
      if (file === undefined || file.startsWith("/")) return
      const path = joinPath(folder, file)
      programs.push({ path, piped: call.piped })
      if (isShell || isShellScript(path)) follow(path, () => shell(read(path) ?? "", folder))
    }

    const shell = (text: string, from: string): void => {
      let folder = from
      for (const call of parseShell(text)) {
        const program = programOf(call)
        const names = call.words.slice(1).filter((word) => !word.startsWith("-"))
        if (program === "cd") folder = /[$~]|^\//.test(names[0] ?? "") ? folder : joinPath(folder, names[0] ?? "")
        else if (/^g?make$/.test(program)) make(call, folder)
        else if (packageManagers.test(program)) packageManager(call, folder)
        else if (scriptRunners.test(program)) for (const name of names) scriptsLike(folder, name)
        else if (program === "node" && call.words[1] === "--run") script(folder, names[0] ?? "", "script")
        else if (program === "concurrently") {
          for (const name of names) {
            if (/^\w+:/.test(name)) scriptsLike(folder, name.replace(/^\w+:/, ""))
            else follow(`${folder}\0${name}`, () => shell(name, from))
          }
        } else {
          commands.push(call)
          runsFile(call, folder)
          if (workspaceRunners.test(program)) for (const name of names) for (const at of members) scriptsLike(at, name)
        }
      }
    }

    shell(command, start)
    for (const visit of queue) visit()
    return { definitions, programs, commands }
  }
}
