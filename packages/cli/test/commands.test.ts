/** The parts of the command that need no directive: help, version, completions, the doctor and the skill file. */
import { execFileSync } from "node:child_process"
import { existsSync, readFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { expect, it } from "vitest"
import manifest from "../package.json" with { type: "json" }
import { reeve } from "../src/commands/index.ts"
import type { Command, Group } from "../src/grammar/Command.ts"
import { visibleCommands } from "../src/grammar/help.ts"
import { findCommand, parse } from "../src/grammar/parse.ts"
import { withoutPassword } from "../src/host/place.ts"
import { commandLine } from "../src/terminal/shell.ts"
import { bin, world, write } from "./support/cli.ts"

async function read(words: Array<string>) {
  const { path, found, rest } = await findCommand(reeve, words)
  return "commands" in found ? expect.fail(`${path} is a group`) : parse(path, found, rest)
}

const wordsOf = (line: string) =>
  execFileSync("bash", ["-c", `reeve() { printf '%s\\0' "$@"; }; ${line}`], { encoding: "utf8" })
    .split("\0")
    .slice(0, -1)

async function everyCommand(group: Group): Promise<Array<Command | Group>> {
  const inner = (await visibleCommands(group)).map(async ([, found]) =>
    "commands" in found ? everyCommand(found) : [found]
  )
  return [group, ...(await Promise.all(inner)).flat()]
}

it("accepts every command that its help, its docs and the skill file show", async () => {
  const texts = ["../skills/reeve/SKILL.md", "../README.md", "../../../docs/cli.md"].map((path) =>
    readFileSync(join(import.meta.dirname, path), "utf8")
  )
  const lines = [
    ...(await everyCommand(reeve)).flatMap(({ examples = [] }) => examples),
    ...texts.flatMap((text) => text.split("\n"))
  ]
  const shown = lines.filter((line) => line.startsWith("reeve ")).map((line) => line.replace(/ [>|] .*/, ""))
  expect(shown.length).toBeGreaterThan(40)
  for (const line of shown) await expect(read(wordsOf(line)), line).resolves.toBeDefined()
})

it.each([
  [["run", "- Add tests", "--setup", "", "--resume"], { goal: "- Add tests", setup: "", resume: "" }],
  [
    ["run", "--resume", "abc", "--verify=a=b", "--verify", "-x y"],
    { goal: undefined, resume: "abc", verify: ["a=b", "-x y"] }
  ],
  [["run", "--resume", "--json", "--", "--help"], { goal: "--help", resume: "", json: true }],
  [["--json", "logs", "-f"], { json: true, follow: true }],
  [["directive", "--directive-id", "d", "memory-set", "k", "-5"], { directiveId: "d", value: "-5" }]
])("reads %j", async (words, input) => expect(await read(words)).toMatchObject(input))

it("prints commands that a shell reads back as they were", () => {
  const words = ["", "it's", "a b", "$(x) `y` \\", "two\nlines\x1b\u202e'\\", "~", "=a", "é"]
  expect(commandLine(words)).not.toMatch(/\p{Cc}/u)
  expect(wordsOf(`reeve ${commandLine(words)}`)).toEqual(words)
})

it.each([
  ["postgres://me:s3c@ret@db:5432/x", "postgres://me:PASSWORD@db:5432/x"],
  ["postgres://me@db:5432/x?password=s3cret&ssl=1", "postgres://me@db:5432/x?password=PASSWORD&ssl=1"]
])("never shows the password in %s", (url, shown) => expect(withoutPassword(url)).toBe(shown))

it("has help, a version and completions", async () => {
  const w = world()
  expect(await w.reeve(["--version"])).toEqual({ code: 0, stdout: `${manifest.version}\n`, stderr: "" })
  expect((await w.reeve(["run", "--help"])).stdout).toMatch(/--resume \[ID\][^]*Examples/)
  expect(await w.reeve([])).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("Commands") })
  expect(await w.reeve(["rn"])).toMatchObject({ code: 2, stderr: expect.stringContaining('"rn" is not a command') })
  write(w.root, { "completions.bash": (await w.reeve(["completions", "bash"])).stdout })
  const complete = `source ../completions.bash; COMP_WORDS=(reeve directive memory-b); COMP_CWORD=2; COMP_LINE=\${COMP_WORDS[*]}; COMP_POINT=\${#COMP_LINE}; _reeve reeve memory-b directive; echo "$COMPREPLY"`
  expect((await w.typed(complete)).stdout).toBe("memory-batch-set\n")
})

it("says in one line that Node is too old", async () => {
  const w = world()
  const older = 'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"24.9.0"})'
  expect(await w.launch(process.execPath, ["--import", older, bin, "list"]).ended).toEqual({
    code: 1,
    stdout: "",
    stderr: "reeve: Node 26 or newer is needed, but this is Node 24.9.0.\n"
  })
})

it("loads no library for reeve directive", () => {
  const loaded = new Set<string>()
  const load = (file: string) => {
    loaded.add(file)
    for (const [, inner] of readFileSync(join(dirname(bin), file), "utf8").matchAll(/(?:from|import) "\.\/(.+?)"/g)) {
      if (!loaded.has(inner!)) load(inner!)
    }
  }
  const lazy = (from: string, name: string) =>
    new RegExp(`import\\("\\./(${name}-\\w+\\.js)"\\)`).exec(readFileSync(join(dirname(bin), from), "utf8"))![1]!
  const main = lazy("bin.js", "main")
  for (const file of ["bin.js", main, lazy(main, "directive")]) load(file)
  for (const file of loaded) expect(readFileSync(join(dirname(bin), file), "utf8")).not.toContain("node_modules/")
})

it("the doctor finds what a run would lack, and makes nothing", async () => {
  const w = world()
  const findings = async (code: number, ...args: Array<string>) =>
    Object.fromEntries(
      (await w.json(["doctor", "--json", "--env", `PATH=${w.notes}`, ...args], { code })).map(
        ({ name, status }: Record<string, string>) => [name, status]
      )
    )
  expect(await findings(0)).toMatchObject({ git: "ok", Repository: "ok", Database: "ok", Agent: "note" })
  expect(await findings(1, "--agent", "claude", "--db", "README.md", "--data-dir", "README.md/data")).toMatchObject({
    Agent: "fault",
    Database: "fault",
    "Data folder": "fault"
  })
  expect(existsSync(w.dataDir)).toBe(false)
})
