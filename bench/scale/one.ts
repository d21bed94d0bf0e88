// One measure of scale, in a process of its own: node bench/scale/one.ts MEASURE DATABASE DATABASE_URL FOLDER
import type { Database } from "../engines/reeve.ts"
import type { Measure } from "./support.ts"

const [name, database, url, folder] = process.argv.slice(2) as [string, Database, string, string]
const { measure } = (await import(`./${name}.ts`)) as { measure: Measure }

console.log(JSON.stringify(await measure({ database, url, folder })))
