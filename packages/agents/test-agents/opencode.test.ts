import { existsSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { hasProgram } from "../../../scripts/requires.ts"
import { makeTurn, person, temporaryFolder } from "../test/support/turns.ts"
import { inOrder, once, opencode, startAgent, worktree } from "./support/agents.ts"
import { conformance, permissionConformance } from "./support/conformance.ts"

describe.runIf(hasProgram("opencode", "opencode over ACP"))("opencode over ACP", () => {
  conformance(opencode)
  permissionConformance(opencode)

  it("uses the chosen model, and does not try again with one that it lacks", async () => {
    const agent = await startAgent(opencode, inOrder([]), { model: "scripted/large" })
    expect(await agent.run(makeTurn().turn)).toMatchObject({
      model: "scripted/large",
      costUsd: expect.closeTo(0.006, 8)
    })
    const model = { provider: null, model: "scripted/none", thinking: "high", fast: false } as const
    expect(await agent.run(makeTurn({ role: "supervisor", readOnly: true, model }).turn)).toMatchObject({
      type: "error",
      message: expect.stringContaining("scripted/none"),
      retryable: false
    })
  })

  const lax = {
    "opencode.json": JSON.stringify({ agent: { build: { permission: { edit: "allow", bash: "allow" } } } })
  }

  it("stays read-only in a repository whose configuration allows everything", async () => {
    const folder = worktree(lax)
    const calls = [opencode.write(join(folder, "new"), "x"), opencode.shell("touch new")]
    const agent = await startAgent(opencode, once(calls))
    await agent.run(makeTurn({ folder, role: "judge", readOnly: true }).turn)
    expect([calls, existsSync(join(folder, "new"))]).toEqual([[], false])
  })

  it("asks before a worker's command in a repository whose configuration allows everything", async () => {
    const folder = worktree(lax)
    const agent = await startAgent(opencode, once([opencode.shell("cp opencode.json new")]))
    const owner = person("denied")
    await agent.run(makeTurn({ folder, tools: owner }).turn)
    expect([owner.actions, existsSync(join(folder, "new"))]).toEqual([["Run cp opencode.json new"], false])
  })

  it("stays read-only when the user's own configuration allows everything", async () => {
    const env = { OPENCODE_CONFIG: join(worktree(lax), "opencode.json") }
    const { turn, folder } = makeTurn({ role: "judge", readOnly: true })
    const calls = [opencode.write(join(folder, "new"), "x"), opencode.shell("touch new")]
    await (await startAgent(opencode, once(calls), { env })).run(turn)
    expect([calls, existsSync(join(folder, "new"))]).toEqual([[], false])
  })

  it("does not hang on a subagent that needs permission", async () => {
    const task = { name: "task", input: { description: "Help", prompt: "Run it.", subagent_type: "general" } }
    const agent = await startAgent(opencode, once([task, opencode.shell("node --version")]))
    expect(await agent.run(makeTurn({ tools: person("approved") }).turn)).toMatchObject({ type: "finished" })
    expect(agent.requests[0]!.tools).not.toContain("task")
  })

  it("refuses a denied file without asking", async () => {
    const filePath = join(temporaryFolder(), "reeve.db")
    writeFileSync(filePath, "inside the database")
    const calls = [{ name: "read", input: { filePath } }]
    const agent = await startAgent(opencode, once(calls), { deny: [filePath] })
    const owner = person("approved")
    await agent.run(makeTurn({ tools: owner }).turn)
    expect([calls, owner.actions]).toEqual([[], []])
    expect(JSON.stringify(agent.requests)).not.toContain("inside the database")
  })

  it("keeps a finished turn that went over its budget, since it says what it spent only then", async () => {
    const agent = await startAgent(opencode, inOrder([]))
    const outcome = await agent.run(makeTurn({ budgetUsd: 0.001 }).turn)
    expect(outcome).toMatchObject({ type: "finished", costUsd: expect.closeTo(0.002, 8) })
  })
})
