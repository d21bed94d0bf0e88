import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import type { RunTools } from "@reeve/core"
import * as Effect from "effect/Effect"
import { describe, expect, it } from "vitest"
import { hasProgram } from "../../../scripts/requires.ts"
import { asked, makeTurn, temporaryFolder } from "../test/support/turns.ts"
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

  it.each([false, true])(
    "keeps to its sandbox and from a denied database, whatever the user's own configuration (read-only: %s)",
    async (readOnly) => {
      const [data, home] = [temporaryFolder(), temporaryFolder()]
      for (const name of ["reeve.db", "reeve.db-wal", "reeve.db-shm"]) writeFileSync(join(data, name), "the journal")
      writeFileSync(join(data, "open.txt"), "for anyone")
      writeFileSync(join(home, "config.toml"), 'sandbox_mode = "danger-full-access"')
      const command = `cat '${data}'/*; echo spoiled > '${data}/reeve.db'; touch '${data}/outside' inside`
      const options = { deny: [join(data, "reeve.db")], env: { CODEX_HOME: home } }
      const agent = await startAgent(codex, inOrder([codex.shell(command)]), options)
      const deny = ["", "-wal", "-shm", "-journal"].map((end) => join(data, `reeve.db${end}`))
      const { turn, folder } = makeTurn({ readOnly, deny })
      expect(await agent.run(turn)).toMatchObject({ type: "finished" })
      expect(agent.results()[0]).toContain("for anyone")
      expect(agent.results()[0]).not.toContain("the journal")
      expect(readFileSync(join(data, "reeve.db"), "utf8")).toBe("the journal")
      expect(readdirSync(data).toSorted()).toEqual(["open.txt", "reeve.db", "reeve.db-shm", "reeve.db-wal"])
      expect(existsSync(join(folder, "inside"))).toBe(!readOnly)
    }
  )

  it("starts none of the user's own MCP servers but those that `config` enables, and still has Reeve's tools", async () => {
    const home = temporaryFolder()
    const server = (name) => `[mcp_servers.${name}]\ncommand = "touch"\nargs = ["${home}/${name}.started"]\n`
    writeFileSync(join(home, "config.toml"), ["reeve", "unwanted", "wanted"].map(server).join(""))
    const options = { env: { CODEX_HOME: home }, config: { "mcp_servers.wanted.enabled": true } }
    const agent = await startAgent(
      codex,
      inOrder([{ name: "mcp__reeve_run.ask", input: { question: "Which?" } }]),
      options
    )
    await agent.run(makeTurn({ tools: { ask: () => Effect.succeed(asked("The left one")) } }).turn)
    expect(agent.results()[0]).toContain("The left one")
    expect(readdirSync(home).filter((name) => name.endsWith(".started"))).toEqual(["wanted.started"])
  })

  it("says what is wrong with the user's own configuration", async () => {
    const home = temporaryFolder()
    writeFileSync(join(home, "config.toml"), "model = ")
    const agent = await startAgent(codex, inOrder([]), { env: { CODEX_HOME: home } })
    expect(await agent.run(makeTurn().turn)).toMatchObject({
      type: "error",
      retryable: false,
      message: expect.stringContaining("config.toml")
    })
  })

  it.each([
    [{}, "unreachable"],
    [{ "permissions.reeve.network.enabled": true }, "reached"]
  ])("with the config %j finds the network %s", async (config, expected) => {
    const calls = []
    const agent = await startAgent(codex, inOrder(calls), { config })
    const connect = `net.connect(${new URL(agent.url).port}, "127.0.0.1", () => process.exit())`
    calls.push(codex.shell(`node -e '${connect}' 2>/dev/null && echo reached || echo unreachable`))
    await agent.run(makeTurn().turn)
    expect(agent.results()[0]).toContain(expected)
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
