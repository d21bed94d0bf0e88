// The HTTP API with few and with many directives stored, and with many open streams:
//   node bench/http.ts [--database sqlite|postgres] [--stored 100000] [--requests 5000] [--streams 1000]
import { mkdtempSync, rmSync } from "node:fs"
import { availableParallelism, cpus, tmpdir } from "node:os"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { parseArgs } from "node:util"
import { startPostgres } from "../scripts/postgres.ts"
import { range } from "./Engine.ts"
import { connections, type Rate, rateOf, type Server, startServer } from "./http/load.ts"
import { figure, median, percentile, table, timed } from "./statistics.ts"

const { values } = parseArgs({
  options: {
    database: { type: "string", multiple: true, default: ["sqlite", "postgres"] },
    stored: { type: "string", default: "100000" },
    requests: { type: "string", default: "5000" },
    streams: { type: "string", default: "1000" }
  }
})
const [large, requests, streams] = [Number(values.stored), Number(values.requests), Number(values.streams)]
const small = 10
/** At either size, the newest five wait on a question and the rest are drafts, so that the replies are alike. */
const waiting = 5
const mostSlowdown = 2
const reads = ["get", "list", "inbox"] as const
const operations = ["create", ...reads, "answer"] as const

type Rates = Record<(typeof operations)[number], Rate>

/** The first pass warms the code up, and is not counted. */
async function warmRate(send: (index: number) => Promise<unknown>): Promise<Rate> {
  await rateOf(requests, send)
  return rateOf(requests, (index) => send(requests + index))
}

/** Leaves the drafts as it found them, and nothing else. */
async function measure(server: Server, drafts: number): Promise<Rates> {
  const asked = await server.control("waiting", waiting)
  // The stride spreads the reads over all that is stored, so that at the large size none finds its directive in memory.
  const get = await warmRate((index) => server.send(`directives/draft-${(index * 7919) % drafts}`))
  const list = await warmRate(() => server.send(`directives?limit=${small}`))
  const inbox = await warmRate(() => server.send("inbox"))

  const created: Array<string> = []
  const create = await warmRate(async () => {
    const reply = await server.send("directives", { goal: "Add rate limiting", steps: [{ name: "build" }] })
    created.push((JSON.parse(reply) as { id: string }).id)
  })
  await server.control("purge", created)

  const open = await server.control("waiting", Math.ceil(requests / 5))
  const answer = await rateOf(open.length, (index) =>
    server.send(`questions/${open[index]?.questionId}/answer`, { response: "A" })
  )
  await server.control(
    "purge",
    [...asked, ...open].map(({ id }) => id)
  )
  return { create, get, list, inbox, answer }
}

/** Ten streams follow each directive. A change counts as delivered when the last of the ten has it. */
async function measureStreams(server: Server): Promise<Array<string>> {
  const readers = 10
  const followed = Math.ceil(streams / readers)
  const idleMillis = 5000
  const heapBefore = await server.control("heapBytes")
  let heard = (_directive: number): void => {}
  const openMillis = await timed(() =>
    rateOf(followed * readers, async (index) => {
      const response = await server.open(`directives/draft-${index % followed}/events/stream`)
      response.on("data", (piece: Buffer) => piece.includes("data:") && heard(index % followed)).on("error", () => {})
    })
  )
  const heapBytes = (await server.control("heapBytes")) - heapBefore
  await sleep(1000)
  const cpuBefore = await server.control("cpuMillis")
  await sleep(idleMillis)
  const idleCpu = ((await server.control("cpuMillis")) - cpuBefore) / idleMillis

  const latencies: Array<number> = []
  for (const round of range(5 * followed)) {
    let left = readers
    const delivered = new Promise<void>((resolve) => {
      heard = (directive) => {
        if (directive === round % followed && --left === 0) resolve()
      }
    })
    const change = () => server.send(`directives/draft-${round % followed}/memories`, { key: "k", value: `${round}` })
    latencies.push(await timed(() => Promise.all([change(), delivered])))
  }
  const count = followed * readers
  return [
    count,
    openMillis,
    heapBytes / count / 1024,
    idleCpu * 100,
    median(latencies),
    percentile(latencies, 0.99)
  ].map(figure)
}

function report(few: Rates, many: Rates): string {
  const rows = operations.map((name) => {
    const slowdown = few[name].perSecond / many[name].perSecond
    const isMissed = reads.some((read) => read === name) && slowdown > mostSlowdown
    if (isMissed) process.exitCode = 1
    const cells = [few, many].flatMap((rates) => [rates[name].perSecond, rates[name].p99Millis].map(figure))
    return [name, ...cells, `${figure(slowdown)}×${isMissed ? `, over the target of ${mostSlowdown}×` : ""}`]
  })
  const sizes = [small, large].flatMap((size) => [`Requests/s, ${size.toLocaleString("en-US")} stored`, "p99 ms"])
  return table(["Operation", ...sizes, "Slowdown"], rows)
}

if (!(requests > 0 && streams > 0 && large - waiting >= streams / 10 && large > small)) {
  throw new Error("--requests and --streams must be positive, and --stored above 10 and above a tenth of --streams.")
}
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}, ${connections} connections`
)

for (const database of values.database) {
  if (database !== "sqlite" && database !== "postgres") throw new Error(`There is no database "${database}".`)
  const folder = mkdtempSync(join(tmpdir(), "reeve-bench-"))
  const postgres = database === "postgres" ? await startPostgres() : null
  const server = await startServer([database, (await postgres?.createDatabase()) ?? "", folder])
  try {
    await server.control("drafts", 0, small - waiting)
    // Or the small size would meet colder code than the large, and flatter the slowdown.
    await measure(server, small - waiting)
    const few = await measure(server, small - waiting)
    await server.control("drafts", small - waiting, large - waiting)
    const many = await measure(server, large - waiting)
    console.log(`\n### ${database}\n\n${report(few, many)}\n`)
    const head = [
      "Open streams",
      "To open all, ms",
      "Heap each, KiB",
      "Idle CPU, %",
      "Change to delivery, median ms",
      "p99 ms"
    ]
    console.log(table(head, [await measureStreams(server)]))
  } finally {
    await server.stop()
    await postgres?.close()
    rmSync(folder, { recursive: true, force: true })
  }
}
