import { existsSync } from "node:fs"
import { join } from "node:path"
import type { RunTools } from "@reeve/core"
import * as Effect from "effect/Effect"
import { describe, expect, it } from "vitest"
import { hasProgram } from "../../../scripts/requires.ts"
import { asked, makeTurn } from "../test/support/turns.ts"
import { codex, dummyKey, inOrder, startAgent } from "./support/agents.ts"
import { conformance } from "./support/conformance.ts"

describe.runIf(hasProgram("codex", "Codex"))("Codex", () => {
  conformance(codex)

  it("has an unknown cost without prices", async () => {
    const agent = await startAgent(codex, inOrder([]), { prices: undefined })
    const outcome = await agent.run(makeTurn().turn)
    expect([outcome.type, outcome.costUsd, agent.runner.reportsCost("worker")]).toEqual(["finished", undefined, false])
  })

  it("pays in the next turn for the tokens of one that failed", async () => {
    const replies = [{ text: "One." }, { calls: [codex.shell("true")] }, { status: 429 }, { text: "Three." }]
    const agent = await startAgent(codex, () => replies.shift()!)
    const [first, costs] = [makeTurn(), [] as Array<number | undefined>]
    for (let turns = 0; turns < 3; turns++) {
      const session = first.seen.session && { ...first.seen.session, costUsd: 0 }
      costs.push((await agent.run({ ...first.turn, session })).costUsd)
    }
    expect(costs).toEqual([expect.closeTo(0.003, 8), undefined, expect.closeTo(0.006, 8)])
  })

  it("gives the reset time of a usage limit", async () => {
    const error = { type: "usage_limit_reached", resets_at: 3_999_999_990 }
    const agent = await startAgent(codex, () => ({ status: 429, error }))
    expect(await agent.run(makeTurn().turn)).toMatchObject({ type: "quota", resetAt: 4_000_000_020_000, costUsd: 0 })
  })

  it("does not wait for a quota that only paying restores", async () => {
    const agent = await startAgent(codex, () => ({ status: 429, error: { type: "insufficient_quota" } }))
    expect(await agent.run(makeTurn().turn)).toMatchObject({ type: "error", retryable: false })
  })

  it("keeps secrets from its commands, and gives them a temporary folder", async () => {
    const agent = await startAgent(codex, inOrder([codex.shell('env; touch "$TMPDIR/file" && touch wrote')]))
    const { turn, folder } = makeTurn()
    await agent.run(turn)
    expect(agent.results()[0]).toContain("REEVE_MARK_")
    expect(agent.results()[0]).not.toMatch(new RegExp(`${dummyKey}|REEVE_BRIDGE`))
    expect(existsSync(join(folder, "wrote"))).toBe(true)
  })

  it("hears that it should end its turn before a model that calls tools from code gives up waiting", async () => {
    const input = 'text(await tools.mcp__reeve__ask({ question: "Which?", phaseguard: true }))'
    const agent = await startAgent(codex, inOrder([{ name: "functions.exec", input }]), { model: "gpt-6.3-astra" })
    const ask: RunTools["ask"] = (_, patience) =>
      Effect.delay(Effect.succeed(asked(null)), patience!.waitSeconds! * 1000)
    await agent.run(makeTurn({ tools: { ask } }).turn)
    expect(agent.results()[0]).toContain("Still waiting: end your turn")
  })
})
