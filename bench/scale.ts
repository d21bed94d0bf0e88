// Reeve alone, at size: npm run bench:scale -- [MEASURE...]
import { startPostgres } from "../scripts/postgres.ts"
import { range } from "./Engine.ts"
import { isolated } from "./isolated.ts"
import type { Finding } from "./scale/support.ts"
import { table } from "./statistics.ts"

const all = ["size", "parked", "cold", "million", "critical", "output", "varied"]
/** These give one sample of each figure, so they run several times, each in a new process. */
const rounds: Readonly<Record<string, number>> = { critical: 5, varied: 5 }

const valueOf = ([, result]: Finding): number => Number.parseFloat(result.replaceAll(",", ""))
const middle = (findings: ReadonlyArray<Finding>): Finding | undefined =>
  findings.toSorted((one, other) => valueOf(one) - valueOf(other))[findings.length >> 1]

const postgres = await startPostgres()
const rows: Array<Array<string>> = []
for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
  console.error(`Measuring ${name}`)
  const on = async (database: string): Promise<Array<Finding>> => {
    const runs: Array<Array<Finding>> = []
    for (const _ of range(rounds[name] ?? 1)) {
      runs.push((await isolated(postgres, "scale/one.ts", [name, database])) as Array<Finding>)
    }
    return (runs[0] ?? []).map((first, row) => middle(runs.map((run) => run[row] ?? first)) ?? first)
  }
  const [onPostgres, onSqlite] = [await on("postgres"), new Map(await on("sqlite"))]
  rows.push(...onPostgres.map(([measure, result]) => [measure, result, onSqlite.get(measure) ?? "–"]))
}
await postgres.close()
console.log(table(["Measure", "Postgres", "SQLite"], rows))
