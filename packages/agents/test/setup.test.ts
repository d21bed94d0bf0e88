import { writeFileSync } from "node:fs"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import { afterEach, describe, expect, it, vi } from "vitest"
import { resetTimeIn } from "../src/codex/transcript.ts"
import { costSince } from "../src/codex/usage.ts"
import { Acp, ClaudeCode, Codex } from "../src/index.ts"
import { makeTurn, temporaryFolder } from "./support/turns.ts"

afterEach(() => vi.unstubAllEnvs())

describe("a runner", () => {
  const env = { PATH: "/nowhere" }
  const prices = { small: { input: 1, output: 2 } }

  it.each([
    ['"claude" was not found on PATH. Install Claude Code', ClaudeCode.make({ env })],
    ['"codex" was not found on PATH. Install Codex', Codex.make({ env })],
    ['"opencode" was not found on PATH', Acp.make({ command: "opencode acp", env })],
    ['"/" is not an executable file', ClaudeCode.make({ program: "/" })],
    ["must be a JSON object", Acp.make({ command: "/bin/sh", env: { OPENCODE_CONFIG_CONTENT: "{" } })],
    ["The ACP command is empty", Acp.make({ command: " " })],
    ["Change the profile", Codex.make({ config: { "sandbox_workspace_write.network_access": true }, env })],
    ["`prices` needs `model`", Codex.make({ prices, env })],
    ['no entry for its model, "large"', Codex.make({ model: "large", prices, env })],
    ['prices for "small" need', Codex.make({ model: "small", prices: { small: { input: NaN, output: 1 } }, env })]
  ])("is unavailable: %s", async (message, make) => {
    expect(await Effect.runPromise(Effect.flip(make))).toMatchObject({
      _tag: "AgentUnavailable",
      message: expect.stringContaining(message)
    })
  })

  it.each([
    ["ANTHROPIC_API_KEY", ClaudeCode.make],
    ["OPENAI_API_KEY", Codex.make]
  ])("gives its program %s and no other secret", async (own, make) => {
    const names = ["ANTHROPIC_API_KEY", "OPENAI_API_KEY", "AWS_SECRET_ACCESS_KEY", "REEVE_API_KEY", "DATABASE_URL"]
    for (const name of [...names, "CLAUDE_CODE_SESSION_ID"]) vi.stubEnv(name, `host's ${name}`)
    vi.stubEnv("CLAUDE_CODE_USE_BEDROCK", undefined)
    const program = join(temporaryFolder(), "agent")
    writeFileSync(program, `#!/bin/sh\n[ "$1" = mcp ] && exec echo []\nenv | grep "=host's"`, { mode: 0o755 })
    const runner = await Effect.runPromise(make({ program }))
    const { turn, seen } = makeTurn()
    expect(await Effect.runPromise(runner.run(turn))).toMatchObject({ type: "died" })
    expect(seen.log()).toBe(`${own}=host's ${own}`)
    expect(runner.secrets).toContain(`host's ${own}`)
  })
})

describe("Codex", () => {
  it("is charged for the tokens since its last turn, each at its own price", () => {
    const before = { input_tokens: 1e6, cached_input_tokens: 0, output_tokens: 1e6 }
    const after = { input_tokens: 8e6, cached_input_tokens: 4e6, cache_write_input_tokens: 2e6, output_tokens: 2e6 }
    const prices = { input: 10, cachedInput: 1, cacheWrite: 100, output: 1000 }
    expect(costSince(JSON.stringify(before), after, prices)).toBe(10 + 4 + 200 + 1000)
    expect(costSince(null, after, { input: 1, output: 10 })).toBe(28)
    expect(costSince(JSON.stringify(after), before, prices)).toBeUndefined()
  })

  it.each([
    ["or try again at 1:42 PM.", new Date(2030, 0, 5, 13, 43).getTime()],
    ["Try again at Mar 2nd, 2030 12:05 AM.", new Date(2030, 2, 2, 0, 6).getTime()],
    ["Try again later.", null]
  ])("is understood when it says %j", (message, time) => {
    expect(resetTimeIn(message, new Date(2030, 0, 5, 9))).toBe(time)
  })
})
