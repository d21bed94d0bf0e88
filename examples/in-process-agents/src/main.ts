/** Agents that are plain functions: two count the words of a text side by side, and a third reports on both. */
import { createInterface } from "node:readline/promises"
import { type AgentRun, createReeve } from "@reeve/core/promise"
import { SqliteStorage } from "@reeve/store-sqlite"

const texts: Readonly<Record<string, string>> = {
  preface: "A goal becomes steps",
  chapter: "Each step is checked before the next one begins"
}

async function agent(run: AgentRun): Promise<string> {
  const text = texts[run.step.name]
  if (text !== undefined) return String(text.split(" ").length)
  const { response } = await run.ask({ question: "Total or longest?", choices: ["total", "longest"], phaseguard: true })
  const { steps } = await run.tools.status()
  const counts = steps.filter(({ name }) => name in texts).map(({ summary }) => Number(summary))
  return response === "longest"
    ? `The longest has ${Math.max(...counts)} words.`
    : `There are ${counts.reduce((sum, count) => sum + count)} words in all.`
}

const reeve = await createReeve({ storage: SqliteStorage.layer({ filename: "reeve.db" }), agent })
const { directives, questions, steps } = reeve

// With a fixed id, running this again carries on from wherever the last run was stopped.
const names = Object.keys(texts)
const { id, status } = await directives.create({
  id: "word-count",
  goal: "Report on the texts",
  steps: [...names.map((name) => ({ name })), { name: "report", dependsOn: names }]
})
if (status === "draft") await directives.start(id)

const terminal = createInterface({ input: process.stdin, output: process.stdout })
await directives.wait(id)
for (const { questionId, question } of await questions.list({ directiveId: id })) {
  await questions.answer(questionId, { response: await terminal.question(`${question} `) })
}
terminal.close()

await directives.wait(id)
console.log((await steps.get(id, "report")).summary)
await reeve.close()
