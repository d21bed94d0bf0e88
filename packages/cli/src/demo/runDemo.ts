/** Makes the sample repository, and runs `reeve run` on it with the scripted agent. */
import { execFileSync } from "node:child_process"
import { mkdirSync, mkdtempSync, realpathSync } from "node:fs"
import { devNull, tmpdir } from "node:os"
import { delimiter, dirname, join } from "node:path"
import * as Effect from "effect/Effect"
import type { DemoFlags } from "../commands/demo.ts"
import run, { type RunFlags } from "../commands/run.ts"
import { parse } from "../grammar/parse.ts"
import type { Attendant } from "../run/attend.ts"
import { choiceLines, waitingLines } from "../run/describe.ts"
import { runDirective } from "../run/runDirective.ts"
import { tell } from "../terminal/output.ts"
import { quoted } from "../terminal/shell.ts"
import { styled } from "../terminal/text.ts"
import { inBrowser } from "./inBrowser.ts"
import { goal, startingFiles, writeFiles } from "./sample.ts"

function makeSample(folder: string): void {
  writeFiles(folder, startingFiles)
  // The user's own hooks, templates and signing have no business in the sample's first commit.
  const env = { PATH: process.env["PATH"], GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" }
  const identity = ["-c", "user.name=Reeve demo", "-c", "user.email=demo@reeve.invalid"]
  for (const args of [
    ["init", "--initial-branch=main"],
    ["add", "."],
    ["commit", "--message=Start the project"]
  ]) {
    execFileSync("git", [...identity, ...args], { cwd: folder, env, stdio: "pipe" })
  }
}

const answersByItself: Attendant = (item, { services, screen }) =>
  Effect.suspend((): ReturnType<Attendant> => {
    screen.log([...waitingLines(item), ...choiceLines(item)])
    const [response] = item.question?.choices ?? []
    if (response === undefined) return Effect.succeed("left")
    screen.log([`    There is no terminal, so the demo answers by itself: ${response}`])
    return Effect.as(services.questions.answer(item.id, { response }), "settled")
  })

export function runDemo(flags: DemoFlags): Promise<number> {
  if (flags.dataDir !== undefined) mkdirSync(flags.dataDir, { recursive: true })
  const home = realpathSync(mkdtempSync(join(flags.dataDir ?? tmpdir(), "reeve-demo-")))
  const folder = join(home, "receipts")
  const dataDir = flags.dataDir ?? join(home, "data")
  makeSample(folder)
  tell([
    [
      styled("yellow", "This demo's agent is scripted: no model is called."),
      " Git, the tests and the database are real."
    ],
    `The sample repository is ${folder}`,
    ""
  ])
  const isOnPath = process.env["PATH"]?.split(delimiter).includes(dirname(process.execPath))
  const node = isOnPath ? "node" : quoted(process.execPath)
  const words = [
    [goal, "--agent-command", "reeve demo-agent", "--supervisor"],
    ["--verify", `${node} --test --test-reporter=dot`, "--setup", ""],
    ["--data-dir", dataDir, "--db", flags.db ?? join(dataDir, "reeve.db")],
    flags.json ? ["--json"] : []
  ]
  // These are the words of `reeve run`, read by its own description.
  const input = parse("reeve run", run, words.flat()) as RunFlags
  return runDirective(input, { folder, standIn: answersByItself, page: flags.ui ? inBrowser() : undefined })
}
