// Agent output, stored and streamed, and what a steady flood of it does to other directives' answers.
import { setTimeout as sleep } from "node:timers/promises"
import type { AgentRun } from "../../packages/core/dist/promise/index.js"
import { range } from "../Engine.ts"
import { figure, median, timed } from "../statistics.ts"
import { type Measure, openOn, run } from "./support.ts"

const line = "x".repeat(80)
const floodRate = 50_000

/** One call a line, at a given rate or as fast as they are taken. */
async function print(turn: AgentRun, lines: number, perSecond: number): Promise<void> {
  const start = performance.now()
  for (let index = 0; index < lines; index++) {
    await turn.log(line)
    if (index % 100 === 0 && (1000 * index) / perSecond > performance.now() - start) await sleep(1)
  }
}

export const measure: Measure = async (target) => {
  let resumed = (_at: number): void => {}
  let begun = (_turn: AgentRun): void => {}
  await using reeve = await openOn(target, {
    async agent(turn) {
      if (turn.step.name === "ask") {
        await turn.ask({ question: "Go on?", phaseguard: true })
        return resumed(performance.now())
      }
      begun(turn)
      return print(turn, Number(turn.step.taskPlan), turn.step.name === "flat out" ? Infinity : floodRate)
    }
  })
  async function linesPerSecond(name: string, lines: number): Promise<number> {
    const started = new Promise<AgentRun>((resolve) => (begun = resolve))
    let [seen, lastAt] = [0, 0]
    const start = performance.now()
    const running = run(reeve, { steps: [{ name, taskPlan: String(lines) }] })
    const { directiveId, runId } = await started
    for await (const { text } of reeve.runs.streamOutput(directiveId, runId)) {
      seen += text.split("\n").length
      if (seen === lines) lastAt = performance.now()
    }
    await running
    if (seen !== lines) throw new Error(`The stream had ${seen} of ${lines} lines.`)
    return (1000 * lines) / (lastAt - start)
  }
  async function resumeMillis(): Promise<number> {
    const samples: Array<number> = []
    for (const _ of range(100)) {
      const { waitingFor } = await run(reeve, { steps: [{ name: "ask" }] })
      await sleep(20)
      const answered = new Promise<number>((resolve) => (resumed = resolve))
      samples.push(
        await timed(() => Promise.all([answered, reeve.questions.answer(waitingFor[0]?.id ?? "", { response: "yes" })]))
      )
    }
    return median(samples)
  }

  await resumeMillis()
  const quiet = await resumeMillis()
  const fastest = await linesPerSecond("flat out", 400_000)
  const [steady, loud] = await Promise.all([linesPerSecond("steady", 6 * floodRate), resumeMillis()])
  return [
    ["Output stored and streamed, 80-byte lines a second", figure(fastest)],
    [
      "`resume` beside a steady flood ÷ when quiet",
      `${(loud / quiet).toFixed(2)}× (${figure(loud)} ms at ${figure(steady)} lines/s)`
    ]
  ]
}
