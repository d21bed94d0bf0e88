import { existsSync, mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import { describe, expect, it } from "vitest"
import { hasProgram } from "../../../scripts/requires.ts"
import { eventually, makeTurn, person, temporaryFolder } from "../test/support/turns.ts"
import { claude, inOrder, startAgent, worktree } from "./support/agents.ts"
import { conformance, permissionConformance, processesIn } from "./support/conformance.ts"

/** A program that starts the real Claude Code in some faulty way. */
function wrapper(script: string) {
  const program = join(temporaryFolder(), "wrapper")
  writeFileSync(program, `#!/bin/sh\n${script}\n`, { mode: 0o755 })
  return program
}

describe.runIf(hasProgram("claude", "Claude Code"))("Claude Code", () => {
  conformance(claude)
  permissionConformance(claude)

  it("follows the repository's instructions and shows the model Reeve's tools", async () => {
    const agent = await startAgent(claude, inOrder([]), { model: "claude-sonnet-4-5" })
    const outcome = await agent.run(makeTurn({ folder: worktree({ "CLAUDE.md": "Always use tabs." }) }).turn)
    expect(outcome.model).toBe("claude-sonnet-4-5")
    const { tools, messages } = agent.requests[0]!
    expect(JSON.stringify(messages)).toContain("Always use tabs.")
    expect(tools).toContain("mcp__reeve__ask")
    expect(tools.join()).not.toMatch(/AskUserQuestion|permit/)
  })

  it("runs none of the repository's hooks in a read-only role", async () => {
    const folder = worktree()
    mkdirSync(join(folder, ".claude"))
    const hooks = { SessionStart: [{ hooks: [{ type: "command", command: "touch hooked" }] }] }
    writeFileSync(join(folder, ".claude/settings.json"), JSON.stringify({ hooks }))
    const agent = await startAgent(claude, inOrder([]))
    await agent.run(makeTurn({ folder, role: "judge", readOnly: true }).turn)
    expect(existsSync(join(folder, "hooked"))).toBe(false)
    await agent.run(makeTurn({ folder }).turn)
    expect(existsSync(join(folder, "hooked"))).toBe(true)
  })

  it("keeps denied files from the agent, even with a person's leave", async () => {
    const data = join(temporaryFolder(), "data (1) [a]")
    mkdirSync(data)
    for (const name of ["reeve.db", "reeve.db-wal", "other"]) writeFileSync(join(data, name), `inside ${name}`)
    const read = (name: string) => ({ name: "Read", input: { file_path: join(data, name) } })
    const calls = [read("reeve.db"), read("reeve.db-wal"), claude.shell(`cat '${data}/reeve.db'`), read("other")]
    const agent = await startAgent(claude, inOrder(calls), { deny: [join(data, "reeve.db")] })
    await agent.run(makeTurn({ deny: [join(data, "reeve.db-wal")], tools: person("approved") }).turn)
    expect(agent.results().map((result) => result.includes("inside "))).toEqual([false, false, false, true])
  })

  it("stops at its budget", async () => {
    const agent = await startAgent(claude, () => ({ calls: [claude.shell("ls")] }))
    expect(await agent.run(makeTurn({ budgetUsd: 0.015 }).turn)).toMatchObject({
      type: "budget",
      costUsd: expect.closeTo(0.018)
    })
  })

  it("reports what an interrupted turn cost", async () => {
    const agent = await startAgent(claude, inOrder([claude.shell("touch started && tail -f started")]))
    const { turn, seen, folder } = makeTurn({ tools: person("approved") })
    const fiber = Effect.runFork(agent.runner.run(turn))
    await eventually(() => expect(existsSync(join(folder, "started"))).toBe(true))
    await Effect.runPromise(Fiber.interrupt(fiber))
    expect(seen.costs).toEqual([expect.closeTo(claude.answerUsd, 8)])
  })

  it("gives the reset time of a usage limit", async () => {
    const headers = {
      "anthropic-ratelimit-unified-status": "rejected",
      "anthropic-ratelimit-unified-reset": "4000000000"
    }
    const env = { ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_OAUTH_TOKEN: "dummy-token" }
    const agent = await startAgent(claude, () => ({ status: 429, headers }), { env })
    expect(await agent.run(makeTurn().turn)).toMatchObject({ type: "quota", resetAt: 4_000_000_000_000 })
  })

  it("leaves a long wait for a rate limit to the engine", async () => {
    const agent = await startAgent(claude, () => ({ status: 429, headers: { "retry-after": "50" } }))
    const before = Date.now()
    const outcome = await agent.run(makeTurn().turn)
    expect(outcome.type === "quota" && outcome.resetAt).toBeGreaterThan(before + 50_000)
    expect([outcome.costUsd, agent.requests.length]).toEqual([0, 1])
  })

  it("does not try again when nobody is signed in", async () => {
    const agent = await startAgent(claude, inOrder([]), { env: { ANTHROPIC_API_KEY: undefined } })
    expect(await agent.run(makeTurn().turn)).toMatchObject({ type: "error", retryable: false })
  })

  it("leaves the final message to stand for a structured result that never came", async () => {
    const agent = await startAgent(claude, () => ({ text: 'Here: {"a": 1}' }))
    const outputSchema = { $schema: "https://json-schema.org/draft/2020-12/schema", type: "object" }
    const outcome = await agent.run(makeTurn({ role: "judge", readOnly: true, outputSchema }).turn)
    expect(outcome).toMatchObject({ type: "finished", message: 'Here: {"a": 1}', result: undefined })
  })

  it("keeps the success of a program that never exits", async () => {
    const agent = await startAgent(claude, inOrder([]), { program: wrapper('claude "$@"; sleep 300') })
    const { turn, folder } = makeTurn()
    expect(await agent.run(turn)).toMatchObject({ type: "finished", message: "Done." })
    expect(processesIn(folder)).toEqual([])
  })

  it("fails when it cannot reach Reeve's tools", async () => {
    const program =
      wrapper(`for flag; do case $flag in --mcp-config=*) sed -i 's/Bearer /Bearer x/' "\${flag#*=}";; esac; done
      exec claude "$@"`)
    const agent = await startAgent(claude, inOrder([]), { program })
    expect(await agent.run(makeTurn({ role: "planner", readOnly: true }).turn)).toMatchObject({
      type: "error",
      message: expect.stringContaining("could not use Reeve's tools")
    })
  })
})
