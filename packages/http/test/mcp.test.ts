import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client"
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio"
import { Client as ClientOne } from "@modelcontextprotocol/sdk/client/index.js"
import { StreamableHTTPClientTransport as TransportOne } from "@modelcontextprotocol/sdk/client/streamableHttp.js"
import { toolsFor } from "@reeve/core"
import { describe, expect, onTestFinished, test } from "vitest"
import { routesOf } from "./routes.ts"
import { eventually, keys, start } from "./support.ts"

const about = { name: "test", version: "1" }
const withKey = (key: string) => ({ requestInit: { headers: { authorization: `Bearer ${key}` } } })

interface Connected {
  listTools(): Promise<{ tools: Array<{ name: string; inputSchema: object }> }>
  callTool(call: { name: string; arguments: Record<string, unknown> }): Promise<unknown>
  close(): Promise<void>
}

async function connected<T>(client: Connected & { connect(transport: T): Promise<void> }, transport: T) {
  await client.connect(transport)
  onTestFinished(() => client.close())
  return {
    tools: async () => (await client.listTools()).tools,
    async call(name: string, input: Record<string, unknown> = {}) {
      const reply = await client.callTool({ name, arguments: input })
      const { content, isError } = reply as { content: [{ text: string }]; isError: boolean }
      if (isError) throw new Error(content[0].text)
      return JSON.parse(content[0].text)
    }
  }
}

const transports = {
  "HTTP, SDK 1": (url: string, key: string) =>
    connected(new ClientOne(about), new TransportOne(new URL(`${url}/mcp`), withKey(key)) as never),
  "HTTP, SDK 2 on the 2026 protocol": (url: string, key: string) =>
    connected(
      new Client(about, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
      new StreamableHTTPClientTransport(new URL(`${url}/api/v1/mcp`), withKey(key))
    ),
  stdio: (url: string, key: string) =>
    connected(
      new Client(about),
      new StdioClientTransport({
        command: process.execPath,
        args: ["--conditions=reeve-source", `${import.meta.dirname}/stdio.ts`],
        env: { URL: url, KEY: key }
      })
    )
}

describe.each(Object.entries(transports))("%s", (_, connect) => {
  test("a key has the owner's operations, also after a restart", async () => {
    const first = await start()
    const mcp = await connect(first.url, keys.ann)
    const tools = await mcp.tools()
    const calls = (await routesOf(first)).filter(({ name }) => !/^stream|^askQuestion$/.test(name))
    expect(tools).toHaveLength(calls.length)
    expect(tools.find(({ name }) => name === "update_step")?.inputSchema).toMatchObject({
      required: ["id", "stepId"],
      properties: { taskPlan: expect.anything() }
    })

    const { id } = await mcp.call("create_directive", { id: "mine", goal: "g", steps: [{ name: "build" }] })
    await first.close()
    await expect(mcp.call("get_directive", { id })).rejects.toThrow(/fetch failed|Could not reach/)
    const second = await start({ port: first.port }, { file: first.file })
    await mcp.call("update_step", { id, stepId: "build", taskPlan: "Carefully" })
    expect((await second.ann.steps.get(id, "build")).taskPlan).toBe("Carefully")
    expect(await mcp.call("list_events", { id, limit: 1, after: null })).toHaveLength(1)
    expect(await mcp.call("get_caller")).toMatchObject({ ownerId: "ann" })

    const bobs = await second.reeve.as("bob").directives.create({ goal: "g" })
    await expect(mcp.call("get_directive", { id: bobs.id })).rejects.toThrow(/no directive/)
    await expect(mcp.call("get_directive")).rejects.toThrow("id is required")
    await expect(mcp.call("get_directive", { id, extra: 1 })).rejects.toThrow("extra is not a known field")
    await expect(mcp.call("create_directive", { goal: "g", localPath: "." })).rejects.toThrow(/localPath is outside/)
  })

  test("a run's token has its role's tools, until the run ends", async () => {
    const { url, ann, working } = await start()
    const { id, token, finish } = await working()
    const mcp = await connect(url, token)
    expect((await mcp.tools()).map(({ name }) => name)).toEqual(toolsFor("worker").map(({ name }) => name))
    const asking = mcp.call("ask", { question: "Which?", choices: ["A", "B"], phaseguard: true })
    await eventually(async () => ann.questions.answer((await ann.questions.list())[0]!.questionId, { response: "b" }))
    expect(await asking).toMatchObject({ response: "B" })
    await mcp.call("memory_set", { key: "choice", value: "B" })
    expect((await ann.memory.get(id, "choice")).value).toBe("B")
    await expect(mcp.call("complete_step", { id, stepId: "build" })).rejects.toThrow(/no tool "complete_step"/)
    await expect(mcp.call("add_steps", { steps: [] })).rejects.toThrow(/no tool "add_steps"/)
    finish()
    await ann.directives.wait(id)
    await expect(mcp.call("status")).rejects.toThrow(/run has ended|Unauthorized|401/)
  })
})

test("MCP is behind the same key and limits as any route", async () => {
  const { call } = await start()
  const body = { jsonrpc: "2.0", id: 1, method: "tools/list" }
  for (const key of [null, "wrong"]) expect((await call("POST", "/mcp", { key, body })).status).toBe(401)
  expect((await call("POST", "/mcp", { raw: "[".repeat(65) })).body.message).toMatch(/nested deeper/)
  expect((await call("GET", "/mcp")).status).toBe(405)
})
