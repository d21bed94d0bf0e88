import { execFileSync } from "node:child_process"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { hasTemporal, startTemporal } from "../../../scripts/temporal.ts"
import { begin, queueOn, turnsOf, until } from "./support.ts"

describe.runIf(hasTemporal("Temporal workers on git"))("two workers with separate folders", () => {
  it("complete 20 parallel steps while one is killed", { timeout: 240_000 }, async (test) => {
    const root = mkdtempSync(join(tmpdir(), "reeve-workers-"))
    test.onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }))
    const server = await startTemporal()
    test.onTestFinished(server.close)
    const [seed, remote, gate] = ["seed", "remote.git", "gate"].map((name) => join(root, name))
    const git = (cwd, ...args) =>
      execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
        cwd,
        encoding: "utf8",
        stdio: "pipe",
        env: { PATH: process.env.PATH }
      }).trim()
    git(root, "init", "-qb", "main", seed)
    writeFileSync(join(seed, "README.md"), "Seed\n")
    git(seed, "add", ".")
    git(seed, "commit", "-qm", "Begin")
    git(root, "clone", "-q", "--bare", seed, remote)

    const queue = queueOn(server, test)
    const worker = (name) =>
      queue.process("worker-process.ts", {
        name,
        concurrency: 4,
        dataDir: join(root, name),
        checkpointRemote: remote,
        gate
      })
    const [victim, , reeve] = await Promise.all([
      worker("victim"),
      worker("survivor"),
      queue.engine({ concurrency: 20, policy: { checkpointSeconds: 2 } }, { heartbeatTimeoutSeconds: 12 })
    ])
    const names = Array.from({ length: 20 }, (_, index) => `step-${index}`)
    const id = await begin(reeve, {
      repositoryUrl: remote,
      steps: names.map((name) => ({ name })),
      verifiers: [{ command: "check" }],
      publish: "push"
    })

    // Both workers are full, and each of their agents has a draft in a checkpoint on the remote.
    const drafts = await until(() => {
      const refs = git(remote, "for-each-ref", "--format=%(refname)", "refs/reeve").split("\n")
      const found = git(remote, "grep", "-e", "victim", "-e", "survivor", ...refs, "--", "*.draft").split("\n")
      expect(found).toHaveLength(8)
      return found
    })
    const cutOff = drafts.flatMap((line) => /:(step-\d+)\.draft:victim$/.exec(line)?.[1] ?? [])
    expect(cutOff).toHaveLength(4)
    await victim.kill()
    writeFileSync(gate, "")

    const { status, prBranch } = await reeve.directives.wait(id)
    expect(status).toBe("completed")
    const read = (file) => git(remote, "show", `${prBranch}:${file}`)
    for (const name of names) {
      expect(read(`${name}.draft`), name).toBe(cutOff.includes(name) ? "victim" : "survivor")
      expect(read(`${name}.done`), name).toBe("survivor")
    }
    const endings = (await turnsOf(reeve, id)).map((turn) => turn.status).toSorted()
    expect(endings).toEqual([...Array(4).fill("died"), ...Array(20).fill("finished")])
  })
})
