// The same calls through each interface, on a small directive and a large one: node bench/interfaces.ts [STEPS]
import { execFile } from "node:child_process"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { promisify } from "node:util"
import { Effect, Scope } from "../node_modules/effect/dist/index.js"
import { Directives, Events, Memory, Runs, Steps } from "../packages/core/dist/index.js"
import type { Client } from "../packages/core/dist/promise/index.js"
import { apiKeys, createClient, newApiKey, type PromiseClient, ReeveServer } from "../packages/http/dist/index.js"
import { range } from "./Engine.ts"
import { complete, openOn, randomFrom, randomGraph } from "./scale/support.ts"
import { figure, median, table, timed } from "./statistics.ts"

const services = Effect.all({ directives: Directives, steps: Steps, runs: Runs, events: Events, memory: Memory })

interface Operation {
  readonly call: (api: Effect.Success<typeof services> | Client | PromiseClient) => unknown
  readonly tool: readonly [name: string, input: object]
}

const sizes = [10, Number(process.argv[2] ?? 5_000)]
const [leastSamples, mostSamples, millisEach] = [7, 200, 500]

const folder = mkdtempSync(join(tmpdir(), "reeve-bench-"))
const reeve = await openOn(
  { database: "sqlite", url: "", folder },
  { agent: (run) => run.log("A line of output.\n".repeat(5)).then(() => "x".repeat(200)) }
)
const key = newApiKey()
const serving = ReeveServer.serve({ authenticate: apiKeys([{ key }]) })
const { url } = await Effect.runPromiseWith(reeve.context)(Scope.provide(serving, reeve.scope))
const [effects, client] = [Effect.runSyncWith(reeve.context)(services), createClient({ url, key })]

async function callTool([name, input]: Operation["tool"]): Promise<void> {
  const response = await fetch(`${url}/mcp`, {
    method: "POST",
    headers: {
      authorization: `Bearer ${key}`,
      "content-type": "application/json",
      accept: "application/json, text/event-stream"
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: input } })
  })
  const reply = await response.text()
  if (!reply.includes('"isError":false')) throw new Error(`${name} failed: ${reply.slice(0, 300)}`)
}

const interfaces: Record<string, (operation: Operation) => Promise<unknown>> = {
  Effect: ({ call }) => Effect.runPromise(call(effects) as Effect.Effect<unknown>),
  Promise: async ({ call }) => call(reeve),
  "HTTP client": async ({ call }) => call(client),
  MCP: ({ tool }) => callTool(tool)
}

/** Operations on a directive of a random graph that has run to its end. */
async function operationsOn(size: number): Promise<Record<string, () => Operation>> {
  const id = `size-${size}`
  const steps = randomGraph(size, randomFrom(size)).map((step) => ({ ...step, taskPlan: "Do this part. ".repeat(20) }))
  await complete(reeve, { id, steps })
  const runId = (await reeve.steps.get(id, "s0")).runId ?? ""
  const input = { goal: "Measure", steps }
  let value = 0
  return {
    create: () => ({ call: (api) => api.directives.create(input), tool: ["create_directive", input] }),
    get: () => ({ call: (api) => api.directives.get(id), tool: ["get_directive", { id }] }),
    graph: () => ({ call: (api) => api.directives.graph(id), tool: ["get_graph", { id }] }),
    "one step": () => ({ call: (api) => api.steps.get(id, "s0"), tool: ["get_step", { id, stepId: "s0" }] }),
    "a run's output": () => ({ call: (api) => api.runs.output(id, runId), tool: ["get_output", { id, runId }] }),
    "latest events": () => ({ call: (api) => api.events.list(id), tool: ["list_events", { id }] }),
    "latest runs": () => ({ call: (api) => api.runs.list(id), tool: ["list_runs", { id }] }),
    "one step's runs": () => ({
      call: (api) => api.runs.list(id, { stepId: "s0" }),
      tool: ["list_runs", { id, stepId: "s0" }]
    }),
    "latest progress": () => ({ call: (api) => api.runs.progress(id), tool: ["list_progress", { id }] }),
    "latest evaluations": () => ({ call: (api) => api.steps.evaluations(id), tool: ["list_evaluations", { id }] }),
    "move a step"() {
      const place = { editorX: value++ }
      return { call: (api) => api.steps.update(id, "s0", place), tool: ["update_step", { id, stepId: "s0", ...place }] }
    },
    "set memory"() {
      const entry = { key: "key", value: String(value++) }
      return { call: (api) => api.memory.set(id, entry), tool: ["set_memory", { id, ...entry }] }
    }
  }
}

async function millisOf(send: () => Promise<unknown>): Promise<number> {
  const samples = [await timed(send)]
  const count = Math.max(leastSamples, Math.min(mostSamples, Math.floor(millisEach / (await timed(send)))))
  for (const _ of range(count)) samples.push(await timed(send))
  return median(samples)
}

const cells = new Map<string, Array<Array<string>>>()
for (const size of sizes) {
  for (const [name, next] of Object.entries(await operationsOn(size))) {
    const row = cells.get(name) ?? Object.keys(interfaces).map(() => [])
    cells.set(name, row)
    for (const [index, send] of Object.values(interfaces).entries()) {
      row[index]?.push(figure(await millisOf(() => send(next()))))
    }
  }
}
const rows = [...cells].map(([name, row]) => [name, ...row.map((cell) => cell.join(" / "))])
console.log(table([`Median ms, ${sizes.map(figure).join(" / ")} steps`, ...Object.keys(interfaces)], rows))

const bin = join(import.meta.dirname, "../packages/cli/dist/bin.js")
const commands = ["--version", "list", "directive status", "directive memory-get key", "logs ID --step s0", "logs ID"]
const typed: Array<Array<string>> = []
for (const command of commands) {
  const millis: Array<string> = []
  for (const id of sizes.map((size) => `size-${size}`)) {
    const env = { REEVE_API_URL: url, REEVE_API_KEY: key, REEVE_DIRECTIVE_ID: id }
    const args = [bin, ...command.replace("ID", id).split(" ")]
    millis.push(figure(await millisOf(() => promisify(execFile)(process.execPath, args, { env, maxBuffer: 2 ** 30 }))))
  }
  typed.push([`\`reeve ${command}\``, ...millis])
}
console.log(`\n${table(["Median ms", ...sizes.map((size) => `${figure(size)} steps`)], typed)}`)
await reeve.close()
rmSync(folder, { recursive: true, force: true })
