// Reeve beside DBOS and LangGraph, in turns: npm run bench -- [--rounds 5] [--workload fleet] [--chart FILE]
import { writeFileSync } from "node:fs"
import { parseArgs } from "node:util"
import { startPostgres } from "../scripts/postgres.ts"
import { chart } from "./chart.ts"
import { range } from "./Engine.ts"
import { type EngineName, engines } from "./engines.ts"
import { installPeers } from "./install.ts"
import { isolated } from "./isolated.ts"
import { figure, median, table } from "./statistics.ts"
import { type WorkloadName, workloads } from "./workloads.ts"

const { values } = parseArgs({
  options: {
    rounds: { type: "string", default: "5" },
    workload: { type: "string", multiple: true },
    chart: { type: "string" }
  }
})
const names = (values.workload ?? Object.keys(workloads)) as Array<WorkloadName>
const contenders = Object.keys(engines) as Array<EngineName>

installPeers()
const postgres = await startPostgres()
const samples = new Map<string, Array<number>>()
for (const round of range(Number(values.rounds))) {
  for (const workload of names) {
    console.error(`Round ${round + 1}: ${workload}`)
    for (const engine of contenders) {
      const sample = Number(await isolated(postgres, "measure.ts", [engine, workload]))
      samples.getOrInsert(`${engine}/${workload}`, []).push(sample)
    }
  }
}
await postgres.close()

const result = (engine: EngineName, workload: WorkloadName): number =>
  median(samples.get(`${engine}/${workload}`) ?? [])

/** Throughput is held against the peer as shipped, and latency against the peer at the same durability. */
function ratio(reeve: EngineName, workload: WorkloadName): string {
  const isRate = workloads[workload].unit === "steps/s"
  const sqlitePeer: EngineName = isRate ? "LangGraph, SQLite NORMAL" : "LangGraph, SQLite FULL"
  const peers: Array<EngineName> =
    reeve === "Reeve, Postgres" ? ["DBOS, Postgres", "LangGraph, Postgres"] : [sqlitePeer]
  const best = (isRate ? Math.max : Math.min)(...peers.map((peer) => result(peer, workload)))
  return `**${(result(reeve, workload) / best).toFixed(2)}×**`
}

const row = (engine: EngineName): Array<string> => [engine, ...names.map((name) => figure(result(engine, name)))]
const ratios = (label: string, reeve: EngineName): Array<string> => [label, ...names.map((name) => ratio(reeve, name))]
console.log(
  table(
    ["", ...names.map((name) => `\`${name}\`, ${workloads[name].unit}`)],
    [
      ...contenders.slice(0, 3).map(row),
      ratios("Reeve ÷ the better peer", "Reeve, Postgres"),
      ...contenders.slice(3).map(row),
      ratios("Reeve ÷ LangGraph (NORMAL for steps/s, FULL for ms)", "Reeve, SQLite FULL")
    ]
  )
)

if (values.chart) {
  const panels = names.map((name) => ({
    title: `${name}: ${workloads[name].about} (${workloads[name].unit})`,
    bars: contenders.map((engine) => ({
      label: engine,
      value: result(engine, name),
      isOurs: engine.startsWith("Reeve")
    }))
  }))
  writeFileSync(values.chart, chart(panels))
}
