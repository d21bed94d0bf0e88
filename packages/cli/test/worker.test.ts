import { join } from "node:path"
import { expect, it, onTestFinished } from "vitest"
import { hasTemporal, startTemporal } from "../../../scripts/temporal.ts"
import { eventually, isAlive, world, writesItsFile } from "./support/cli.ts"

it.runIf(hasTemporal("reeve worker"))(
  "runs a directive's agents, checks and merges on a worker that has no database",
  { timeout: 180_000 },
  async () => {
    const temporal = await startTemporal()
    onTestFinished(() => temporal.close())
    const w = world()
    const through = ["--temporal", temporal.address, "--task-queue", "ours"]
    const worker = w.start(["worker", ...through, "--data-dir", join(w.root, "worker"), ...w.agent(writesItsFile)])
    await eventually(() => expect(worker.seen.stdout, worker.seen.stderr).toContain("taking tasks"))

    const result = await w.json([
      "run",
      ...w.plan({ one: [], two: ["one"] }),
      "--verify",
      "test -f README.md",
      ...through,
      "--json"
    ])
    expect(result.status).toBe("completed")
    expect(w.filesOn(result.prBranch)).toEqual(["README.md", "one.txt", "two.txt"])
    expect(result.steps[0].folder).toContain(join(w.root, "worker"))
    worker.child.kill()
    expect((await worker.ended).code).toBe(0)
  }
)

it.runIf(hasTemporal("reeve worker"))(
  "leaves no agent running when it is killed with -9",
  { timeout: 180_000 },
  async () => {
    const temporal = await startTemporal()
    onTestFinished(() => temporal.close())
    const w = world()
    const through = ["--temporal", temporal.address]
    const agent = w.agent('trap "" TERM; sleep 600 & echo $$ $! > "$NOTES/pids"; wait')
    const worker = w.start(["worker", ...through, "--data-dir", join(w.root, "worker"), ...agent])
    const run = w.start(["run", ...w.plan({ one: [] }), ...through])
    const pids = await eventually(() => /^(\d+) (\d+)$/.exec(w.note("pids"))!.slice(1).map(Number))
    expect(pids.filter(isAlive)).toHaveLength(2)
    worker.child.kill("SIGKILL")
    run.child.kill("SIGKILL")
    await eventually(() => expect(pids.filter(isAlive)).toEqual([]))
  }
)
