// Reeve alone, at size: npm run bench:scale -- [MEASURE...]
import { startPostgres } from "../scripts/postgres.ts"
import { isolated } from "./isolated.ts"
import type { Finding } from "./scale/support.ts"
import { table } from "./statistics.ts"

const all = ["size", "parked", "cold", "million", "critical", "output", "varied"]
const postgres = await startPostgres()
const rows: Array<Array<string>> = []
for (const name of process.argv.length > 2 ? process.argv.slice(2) : all) {
  console.error(`Measuring ${name}`)
  const on = async (database: string): Promise<Array<Finding>> =>
    (await isolated(postgres, "scale/one.ts", [name, database])) as Array<Finding>
  const [onPostgres, onSqlite] = [await on("postgres"), new Map(await on("sqlite"))]
  rows.push(...onPostgres.map(([measure, result]) => [measure, result, onSqlite.get(measure) ?? "–"]))
}
await postgres.close()
console.log(table(["Measure", "Postgres", "SQLite"], rows))
