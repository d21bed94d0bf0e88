// The scripted agent that stands in for a model.
import { existsSync, mkdirSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import type { Plan, QuestionInput } from "@reeve/core"
import type { AgentRun } from "@reeve/core/promise"

export interface Script {
  readonly plan?: Plan
  /** By step name. Each turn of a step takes the next list, and the last is repeated. */
  readonly turns?: Record<string, Array<Array<Move>>>
}

export type Move =
  | { log: string; kind?: "tool" | "tool_result" | "stderr" }
  /** Logs this many numbered lines, each as an entry of its own. */
  | { lines: number }
  | { write: string; text: string }
  | { ask: QuestionInput }
  | { permit: string; detail: string }
  | { cost: number }
  /** Waits until the test opens the gate of this name. */
  | { gate: string }
  | { end: string }

async function make(move: Move, run: AgentRun, home: string) {
  if ("log" in move) await run.log(move.log, move.kind)
  if ("lines" in move) {
    for (let line = 1; line <= move.lines; line++) {
      await run.log(`line ${line} ${"of the build's output ".repeat(line % 7)}`)
    }
  }
  if ("write" in move) {
    mkdirSync(dirname(join(run.folder!, move.write)), { recursive: true })
    writeFileSync(join(run.folder!, move.write), move.text)
  }
  if ("ask" in move) await run.log(`The answer was: ${(await run.ask(move.ask)).response}`)
  if ("permit" in move) await run.tools.requestPermission({ action: move.permit, detail: move.detail })
  if ("cost" in move) await run.addCost(move.cost)
  if ("gate" in move) while (!existsSync(join(home, `gate-${move.gate}`))) await sleep(50, null, { signal: run.signal })
}

/** `scriptOf` finds the script for a directive's goal. */
export const scriptedAgent = (home: string, scriptOf: (goal: string) => Script) => async (run: AgentRun) => {
  if (run.role === "judge") return { score: 0.9, feedback: "The change does what the criteria ask." }
  if (run.role === "supervisor") {
    const reason = "The step needs a credential that no retry can supply."
    return {
      decision: "repair",
      task: 1,
      reason,
      next_action: "Add the sandbox key to the environment, then retry the step."
    }
  }
  const script = scriptOf((await run.tools.status()).goal)
  if (run.role === "planner") return script.plan
  const turn = run.sessionId === null ? 0 : Number(run.sessionId) + 1
  await run.saveSession(String(turn))
  const turns = script.turns?.[run.step.name] ?? []
  for (const move of turns[turn] ?? turns.at(-1) ?? []) {
    if ("end" in move) return move.end
    await make(move, run, home)
  }
  return `Finished ${run.step.name}.`
}
