/** A worker with a data folder of its own. Its agent writes a draft, waits for the `gate` file, and then finishes. */
import { GitWorkspace } from "@reeve/git"
import { existsSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { TemporalWorker } from "../src/index.ts"

const { dataDir, checkpointRemote, gate, ...options } = JSON.parse(process.argv[2])
await TemporalWorker.start({
  ...options,
  workspace: GitWorkspace.layer({ dataDir, checkpointRemote }),
  verifier: ({ folder }) => existsSync(join(folder, "README.md")),
  async agent({ folder, step, signal }) {
    const draft = join(folder, `${step.name}.draft`)
    if (!existsSync(draft)) writeFileSync(draft, options.name)
    while (!existsSync(gate)) await sleep(50, null, { signal })
    writeFileSync(join(folder, `${step.name}.done`), options.name)
  }
})
console.log("ready")
