/** `reeve run` with the real Claude Code program, against a scripted model, on a clone of this repository. */
import { join } from "node:path"
import { expect, it } from "vitest"
import { claude, claudeVariables, inOrder } from "../../agents/test-agents/support/agents.ts"
import { type Conversation, type Script, startModel } from "../../agents/test-agents/support/model.ts"
import { eventually, statuses, world } from "../test/support/cli.ts"

const steps = [
  { name: "base" },
  { name: "greeting", dependsOn: ["base"] },
  { name: "double", dependsOn: ["base"] },
  { name: "index", dependsOn: ["greeting", "double"] },
  { name: "readme", dependsOn: ["index"] }
]

const doubleTest = `import assert from "node:assert"
import { double } from "./double.mjs"
assert.equal(double(21), 42, "double(21) is not 42")
`

const stepOf = ({ prompt }: Conversation) => /## Your step: (\w+)/.exec(prompt)?.[1]

it("plans, works in parallel, asks, reworks in the same session and ends with a branch", async () => {
  const w = world()
  const clone = join(w.root, "reeve")
  w.git("-c", "safe.directory=*", "clone", join(import.meta.dirname, "../../.."), clone)
  const inClone = (...args: Array<string>) => w.git("-C", clone, ...args)
  const database = join(w.dataDir, "reeve.db")

  const pair = new Set<string>()
  const writes = (path: string, content: string) => inOrder([claude.write(`sample/${path}`, content)])
  const scripts: Record<string, Script> = {
    base: inOrder([
      { name: "Read", input: { file_path: database } },
      claude.write("sample/base.test.mjs", "// Empty.\n")
    ]),
    greeting: (conversation) => {
      const [, answer] = /"response":\s*"(\w+)"/.exec(conversation.results[0] ?? "") ?? []
      const ask = claude.reeve("ask", { question: "Which greeting?", choices: ["Hello", "Salut"], timeoutSeconds: 100 })
      return inOrder([ask, claude.write("sample/greeting.mjs", `export const greeting = "${answer}"\n`)])(conversation)
    },
    double: (conversation) =>
      conversation.prompt.includes("## Rework")
        ? inOrder([
            { name: "Read", input: { file_path: "sample/double.mjs" } },
            claude.write("sample/double.mjs", "export const double = (n) => n * 2\n")
          ])(conversation)
        : inOrder([
            claude.write("sample/double.mjs", "export const double = (n) => n + 2\n"),
            claude.write("sample/double.test.mjs", doubleTest)
          ])(conversation),
    index: writes("index.mjs", 'export * from "./double.mjs"\nexport * from "./greeting.mjs"\n'),
    readme: writes("README.md", "# Sample\n")
  }
  const model = await startModel(async (conversation) => {
    const step = stepOf(conversation)
    if (step === undefined) {
      return conversation.results.length === 0 ? claude.structured({ steps }) : { text: "Planned." }
    }
    if (step === "greeting" || step === "double") {
      pair.add(step)
      await eventually(() => expect(pair.size).toBe(2))
    }
    return scripts[step]!(conversation)
  })

  const env = { ...process.env, ...claudeVariables(model.url), HOME: w.env.HOME }
  const verify = 'for file in sample/*.test.mjs; do [ ! -f "$file" ] || node "$file" || exit 1; done'
  const args = [
    "run",
    "Add a sample",
    "--agent",
    "claude",
    "--verify",
    verify,
    "--setup",
    "",
    "--max-cost",
    "5",
    "--json"
  ]
  const run = w.start(args, { cwd: clone, env })
  const [, questionId] = await eventually(
    () => /reeve answer (\S+)/.exec(run.seen.stderr) ?? expect.fail(run.seen.stderr)
  )
  await w.json(["answer", questionId!, "salut", "--json"])
  const { code, stdout, stderr } = await run.ended
  expect(code, stderr).toBe(0)

  const result = JSON.parse(stdout)
  expect(statuses(result)).toEqual(Object.fromEntries(steps.map(({ name }) => [name, "passed"])))
  expect(result).toMatchObject({ confidenceLevel: "green", unpricedRuns: 0 })
  expect(result.totalCostUsd).toBeCloseTo(model.requests.length * claude.answerUsd)
  expect(inClone("show", `${result.prBranch}:sample/greeting.mjs`)).toContain('"Salut"')
  expect(inClone("show", `${result.prBranch}:sample/double.mjs`)).toContain("n * 2")
  expect(inClone("status", "--porcelain")).toBe("")

  const rework = model.requests.find(({ prompt }) => prompt.includes("## Rework"))!
  expect(rework.prompt).toContain("double(21) is not 42")
  expect(rework.messages.some(({ role, text }) => role === "assistant" && text.includes("n + 2"))).toBe(true)
  expect(model.requests.findLast((request) => stepOf(request) === "base")!.results[0]).toMatch(/denied/)
}, 300_000)

it("stops at --max-cost, and goes on from the printed command", async () => {
  const w = world()
  const model = await startModel((conversation) =>
    inOrder([claude.write(`${stepOf(conversation)}.txt`, "Done\n")])(conversation)
  )
  const env = { ...process.env, ...claudeVariables(model.url), HOME: w.env.HOME }
  const args = ["run", "--json", ...w.plan({ a: [] }), "--agent", "claude", "--max-cost", "0.01"]
  const stopped = await w.json(args, { env, code: 3 })
  expect(stopped).toMatchObject({
    pausedReason: "cost_limit",
    next: [{ command: expect.stringContaining("--max-cost 0.03") }]
  })
  const resumed = await w.json([...stopped.next[0].command.split(" ").slice(1), "--json"], { env })
  expect(w.filesOn(resumed.prBranch)).toEqual(["README.md", "a.txt"])
  expect(resumed.totalCostUsd).toBeCloseTo(model.requests.length * claude.answerUsd)
})
