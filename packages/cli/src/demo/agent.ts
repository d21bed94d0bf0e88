/**
 * The demo's scripted agent. It is an ordinary command agent: it reads its prompt, edits its worktree, asks through
 * `reeve directive ask` and prints its result. Only its choices are fixed.
 */
import { execFileSync } from "node:child_process"
import { text } from "node:stream/consumers"
import { setTimeout as sleep } from "node:timers/promises"
import type { AskResult, Decision } from "@reeve/core"
import { CliError } from "../exit.ts"
import * as Sample from "./sample.ts"

/** Long enough for a person to follow. */
const pauseMillis = 500

async function say(line: string): Promise<void> {
  console.error(line)
  await sleep(pauseMillis)
}

async function write(files: Sample.Files, summary: string): Promise<string> {
  Sample.writeFiles(".", files)
  for (const path of Object.keys(files)) await say(`Writing ${path}`)
  return summary
}

function askPercent(): number {
  const question = ["How large is the loyalty discount?", "--choices", "10%,15%,20%", "--phaseguard"]
  const context = ["--context", "Nothing in the repository says. Any whole percentage will do."]
  const printed = execFileSync("reeve", ["directive", "ask", ...question, ...context], { encoding: "utf8" })
  const { response } = JSON.parse(printed) as AskResult
  const percent = /^\s*(\d\d?)\s*%?\s*$/.exec(response ?? "")?.[1]
  return percent === undefined ? askPercent() : Number(percent)
}

const blocker = "Formatting money needs the money-format package, and I have no network to install it."

const steps: Readonly<Record<string, (prompt: string) => Promise<string>>> = {
  subtotal: () => write(Sample.subtotalFiles, "Added subtotal(basket)."),
  discount() {
    const percent = askPercent()
    return write(Sample.discountFiles(percent), `Added discount(amount), which takes ${percent}% off.`)
  },
  tax: (prompt) => write(Sample.taxFiles(prompt.includes("## Rework")), "Added tax(amount)."),
  async receipt(prompt) {
    if (prompt.includes("Intl.NumberFormat")) return write(Sample.receiptFiles, "Added receipt(basket).")
    await say("Looking for a way to format money")
    return `<COMPLETION_GATE>${JSON.stringify({ ready: false, blockers: [blocker] })}</COMPLETION_GATE>`
  },
  docs: () => write(Sample.docsFiles, "Described receipt() in the README.")
}

const decision: Decision = {
  decision: "retry",
  task: 1,
  reason: "No package is needed for this.",
  next_action: "Use Intl.NumberFormat, which is built in."
}

async function turn(prompt: string): Promise<string> {
  const { REEVE_ROLE: role, REEVE_STEP_NAME: name = "" } = process.env
  if (role === "planner" || role === "supervisor") {
    await say(role === "planner" ? "Reading the repository" : "Reading the blocked step's log")
    return JSON.stringify(role === "planner" ? Sample.plan : decision)
  }
  const step = steps[name]
  if (step === undefined) throw new CliError(`The demo's script has no step "${name}".`)
  return step(prompt)
}

export async function takeTurn(): Promise<void> {
  console.log(await turn(await text(process.stdin)))
}
