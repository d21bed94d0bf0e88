import { NotFound, type RunTools, toolsFor, type Turn } from "@reeve/core"
import * as McpServer from "effect/ai/McpServer"
import * as Effect from "effect/Effect"
import { describe, expect, it } from "vitest"
import { type Endpoint, openBridge, patienceFor, withoutProxy } from "../src/bridge/bridge.ts"
import { asked, eventually, makeTurn } from "./support/turns.ts"

const post = ({ url, secret }: Endpoint, method: string, params: object, headers = {}) =>
  fetch(url, {
    method: "POST",
    headers: {
      authorization: `Bearer ${secret}`,
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      ...headers
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })
  })

const protocolVersion = "2025-06-18"
const hello = { protocolVersion, capabilities: {}, clientInfo: { name: "test", version: "1" } }

async function request(bridge: Endpoint, method: string, params: object = {}) {
  const session = (await post(bridge, "initialize", hello)).headers.get("mcp-session-id")
  const reply = await post(bridge, method, params, {
    "mcp-session-id": session,
    "mcp-protocol-version": protocolVersion
  })
  const { result } = (await reply.json()) as { result: { tools: Array<{ name: string }> } }
  return result
}

const during = <A>(turn: Turn, use: (bridge: Endpoint) => Promise<A>) =>
  Effect.scoped(Effect.flatMap(openBridge(turn, { waitSeconds: 7 }), (bridge) => Effect.promise(() => use(bridge!))))

const names = (tools: ReadonlyArray<{ name: string }>) => tools.map(({ name }) => name).toSorted()

describe("the bridge", () => {
  it("serves each role its own tools, and adds none to an MCP server of the host's", async () => {
    await Effect.gen(function* () {
      for (const role of ["planner", "worker"] as const) {
        const { tools } = yield* during(makeTurn({ role }).turn, (bridge) => request(bridge, "tools/list"))
        expect(names(tools)).toEqual(names(toolsFor(role)))
      }
      expect((yield* McpServer.McpServer).tools).toEqual([])
      expect(yield* openBridge(makeTurn({ role: "judge" }).turn, {})).toBeNull()
    }).pipe(Effect.scoped, Effect.provide(McpServer.McpServer.layer), Effect.runPromise)
  })

  it("passes on the call and its patience, and gives errors to the model in words", async () => {
    const ask: RunTools["ask"] = ({ question }, patience) =>
      Effect.succeed(asked(`${question} ${patience?.waitSeconds}`))
    const getMemory = () => Effect.fail(new NotFound({ message: "No such note." }))
    const reply = (text: string, isError: boolean) => ({ content: [{ text: expect.stringContaining(text) }], isError })
    await Effect.runPromise(
      during(makeTurn({ tools: { ask, getMemory } }).turn, async (bridge) => {
        const call = (name: string, input: object) => request(bridge, "tools/call", { name, arguments: input })
        expect(await call("ask", { question: "Why?" })).toMatchObject(reply("Why? 7", false))
        expect(await call("ask", {})).toMatchObject(reply("question", true))
        expect(await call("memory_get", { key: "a" })).toMatchObject(reply("No such note.", true))
      })
    )
  })

  it("refuses another run's secret, and is gone when its run ends", async () => {
    const old = await Effect.runPromise(during(makeTurn().turn, async (bridge) => bridge))
    await expect(post(old, "initialize", hello)).rejects.toThrow("fetch failed")
    await Effect.runPromise(
      during(makeTurn().turn, async ({ url }) => {
        expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/)
        for (const secret of [old.secret, ""]) {
          expect((await post({ url, secret }, "initialize", hello)).status).toBe(401)
        }
      })
    )
  })

  it("interrupts a call that is still waiting when its run ends", async () => {
    const events: Array<string> = []
    const note = (event: string) => Effect.sync(() => void events.push(event))
    const ask = () => Effect.andThen(note("asked"), Effect.never).pipe(Effect.onInterrupt(() => note("interrupted")))
    await Effect.runPromise(
      during(makeTurn({ tools: { ask } }).turn, async (bridge) => {
        request(bridge, "tools/call", { name: "ask", arguments: { question: "Why?" } }).catch(() => {})
        await eventually(() => expect(events).toEqual(["asked"]))
      })
    )
    expect(events).toEqual(["asked", "interrupted"])
  })

  it.each([
    [90, undefined, 75],
    [90, 60, 55],
    [90, 30, 25],
    [10, 60, 5]
  ])("with parking at %i s and a tool timeout of %s s, waits %i s", (parkAfterSeconds, timeout, waitSeconds) => {
    expect(patienceFor({ parkAfterSeconds }, timeout)).toEqual({ waitSeconds })
  })

  it("is never reached through a proxy", () => {
    expect(withoutProxy({}).NO_PROXY).toBe("127.0.0.1")
    expect(withoutProxy({ NO_PROXY: ".internal" }).no_proxy).toBe(".internal,127.0.0.1")
    expect(withoutProxy({ NO_PROXY: "*" }).NO_PROXY).toBe("*")
  })
})
