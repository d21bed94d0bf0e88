import { join } from "node:path"
import type { Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import { describe, expect, it } from "vitest"
import { Acp } from "../src/index.ts"
import { makeTurn } from "./support/turns.ts"

const command = `node '${join(import.meta.dirname, "support/acp-agent.ts")}'`

const run = (turn: Turn, options: Partial<Acp.Options> = {}) =>
  Effect.runPromise(Effect.flatMap(Acp.make({ command, ...options }), (agent) => agent.run(turn)))

describe("an ACP agent", () => {
  it("has its chunks logged as whole lines, and not the history that it replays", async () => {
    const { turn, seen, folder } = makeTurn()
    const outcome = await run({ ...turn, session: { id: "the-session", costUsd: 0, note: folder } })
    expect(outcome).toEqual({ type: "finished", message: "Hello\n\nworld" })
    expect(seen.log("text")).toBe("Hello\n\nworld")
    expect(seen.log("system")).toBe("This agent cannot use MCP over HTTP, so it cannot ask questions or keep notes.")
  })

  it("is cancelled at its budget, counting this turn only", async () => {
    const { turn, folder } = makeTurn({ prompt: "spend", budgetUsd: 2 })
    const session = { id: "the-session", costUsd: 3, note: folder }
    expect(await run({ ...turn, session })).toEqual({ type: "budget", costUsd: 2 })
  })

  it("is started with its own command for a read-only role, and stopped if it writes", async () => {
    const readOnlyCommand = `${command} ', read-only'`
    const judge = { role: "judge", readOnly: true } as const
    expect(await run(makeTurn(judge).turn, { readOnlyCommand })).toMatchObject({ message: "Hello\n\nworld, read-only" })
    expect(await run(makeTurn({ ...judge, prompt: "write" }).turn)).toMatchObject({
      type: "error",
      message: expect.stringContaining("Write a.txt"),
      retryable: false
    })
  })

  it.each([
    ["linger", {}, { type: "finished" }],
    ["crash", {}, { type: "error", retryable: true, message: expect.stringContaining("exit code 3") }],
    ["refuse", {}, { type: "error", message: expect.stringContaining("refusal") }],
    ["work", { command: `${command} --signed-out` }, { type: "error", retryable: false }],
    [
      "work",
      { command: "./missing acp" },
      { type: "error", retryable: false, message: expect.stringContaining("127") }
    ],
    ["work", { command: "echo not ACP" }, { type: "died" }],
    ["work", { model: "large" }, { type: "error", retryable: false, message: expect.stringContaining('"large"') }]
  ])("ends as it should when told to %s with %o", async (prompt, options, outcome) => {
    expect(await run(makeTurn({ prompt }).turn, options)).toMatchObject(outcome)
  })
})
