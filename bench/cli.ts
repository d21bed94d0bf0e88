// How long `reeve directive status` takes beside bare Node: npm run build && node bench/cli.ts [ROUNDS]
import { execFileSync, spawn } from "node:child_process"
import { once } from "node:events"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { figure, median, percentile, table } from "./statistics.ts"

const bin = join(import.meta.dirname, "../packages/cli/dist/bin.js")
const rounds = Number(process.argv[2] ?? 60)
const warmUps = 5
const target = 3

// Variables such as NODE_EXTRA_CA_CERTS slow every start of Node, which would flatter the ratio.
const node = (args: ReadonlyArray<string>, env: NodeJS.ProcessEnv): string =>
  execFileSync(process.execPath, args, { env, encoding: "utf8" })

const dataDir = mkdtempSync(join(tmpdir(), "reeve-bench-"))
const serve = [bin, "serve", "--port", "0", "--concurrency", "0", "--data-dir", dataDir, "--json"]
const server = spawn(process.execPath, serve, { env: {}, stdio: ["ignore", "pipe", "ignore"] })
const ended = once(server, "exit")
try {
  const { value: line } = await createInterface({ input: server.stdout })[Symbol.asyncIterator]().next()
  if (line === undefined) throw new Error("The server did not start. Run `npm run build` first.")
  const { url, key } = JSON.parse(line) as { url: string; key: string }
  const env = { REEVE_API_URL: url, REEVE_API_KEY: key, REEVE_DIRECTIVE_ID: "bench" }
  const steps = Array.from({ length: 10 }, (_, index) => ({ name: `step ${index}` }))
  node([bin, "directive", "create", "A goal", "--directive-id", "bench", "--settings", JSON.stringify({ steps })], env)

  const subjects = [
    { name: "`node -e 0`", args: ["-e", "0"], millis: [] as Array<number> },
    { name: "`reeve --version`", args: [bin, "--version"], millis: [] as Array<number> },
    { name: "`reeve directive status`", args: [bin, "directive", "status"], millis: [] as Array<number> }
  ]
  // They take turns, so that a busy moment slows them alike.
  for (let round = -warmUps; round < rounds; round++) {
    for (const { args, millis } of subjects) {
      const start = performance.now()
      node(args, env)
      if (round >= 0) millis.push(performance.now() - start)
    }
  }
  const medians = subjects.map(({ millis }) => median(millis))
  const ratios = medians.map((value) => value / (medians[0] ?? NaN))
  const rows = subjects.map(({ name, millis }, at) => [
    name,
    ...[median(millis), percentile(millis, 0.9), ratios[at] ?? NaN].map(figure)
  ])
  console.log(table(["Command", "Median ms", "p90 ms", "Times bare Node"], rows))
  const verdict = (ratios.at(-1) ?? NaN) <= target ? "met" : "missed"
  console.log(
    `\nNode ${process.versions.node}, ${rounds} rounds, ten steps on SQLite. The target of ${target} times is ${verdict}.`
  )
} finally {
  server.kill()
  await ended
  rmSync(dataDir, { recursive: true, force: true })
}
