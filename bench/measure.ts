// One measurement, in a process of its own: node bench/measure.ts ENGINE WORKLOAD DATABASE_URL FOLDER
import { type EngineName, engines } from "./engines.ts"
import { type WorkloadName, workloads } from "./workloads.ts"

const [engine, workload, url, folder] = process.argv.slice(2) as [EngineName, WorkloadName, string, string]

console.log(await workloads[workload].measure((setup) => engines[engine]({ ...setup, url, folder })))
// The peers are not shut down politely, since some of their runs are still waiting.
process.exit(0)
