import { execFileSync, spawn } from "node:child_process"
import { randomUUID } from "node:crypto"
import { once } from "node:events"
import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Stream from "effect/Stream"
import { describe, expect, it, onTestFinished } from "vitest"
import { launch, shell } from "../src/process/child.ts"
import { environment } from "../src/process/environment.ts"
import { Tail, wholeLines } from "../src/process/output.ts"
import { reap } from "../src/process/reap.ts"
import { fromPs } from "../src/process/table.ts"
import { newMark } from "../src/process/tree.ts"
import { eventually, isAlive, pidsIn, temporaryFolder } from "./support/turns.ts"

/** Leaves five descendants, each hard to find or to end in its own way. All hold the output pipes. */
function withStragglers() {
  const folder = temporaryFolder()
  writeFileSync(
    join(folder, "stragglers.cjs"),
    `const { spawn } = require("node:child_process")
     const start = (first, options) =>
       spawn("/bin/sh", ["-c", first + "echo $$ >> pids; exec /bin/sleep 300"], { stdio: "inherit", ...options }).unref()
     start("", {})
     start("", { detached: true })
     start("", { env: {} })
     start("trap '' TERM; ", { detached: true })
     start("echo $$ >> pids; kill -STOP $$; ", { detached: true })`
  )
  const command = `node stragglers.cjs; until [ "$(cat pids 2>/dev/null | wc -l)" -ge 5 ]; do sleep 0.02; done`
  return { folder, command, pids: () => pidsIn(join(folder, "pids"), 5) }
}

const run = (command: string, folder: string, runId: string = randomUUID()) =>
  Effect.gen(function* () {
    const child = yield* launch({ runId, folder, argv: shell(command), variables: environment([]).variables })
    return { stdout: yield* Stream.mkString(child.stdout), ...(yield* child.ended) }
  }).pipe(Effect.scoped)

function bystander(args: Array<string>, env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, ["-e", "setTimeout(() => {}, 300000)", ...args], { env, detached: true })
  onTestFinished(() => void child.kill("SIGKILL"))
  return child.pid!
}

describe("a program's descendants", () => {
  it("are dead once it has exited, and its output is whole", async () => {
    const { folder, command, pids } = withStragglers()
    expect(await Effect.runPromise(run(`${command}; printf done`, folder))).toEqual({
      stdout: "done",
      code: 0,
      signal: null
    })
    expect((await pids()).filter(isAlive)).toEqual([])
  })

  it("are dead once it has been interrupted", async () => {
    const { folder, command, pids } = withStragglers()
    const fiber = Effect.runFork(run(`${command}; sleep 300`, folder))
    expect((await pids()).filter(isAlive)).toHaveLength(5)
    await Effect.runPromise(Fiber.interrupt(fiber))
    expect((await pids()).filter(isAlive)).toEqual([])
  })

  it("include one with no mark in a session of its own, whose parent dies first", async () => {
    const folder = temporaryFolder()
    writeFileSync(
      join(folder, "parent.cjs"),
      `require("node:child_process")
         .spawn("/bin/sh", ["-c", "trap '' TERM; echo $$ > pids; exec /bin/sleep 300"], { env: {}, detached: true })`
    )
    const fiber = Effect.runFork(run("node parent.cjs", folder))
    const pids = await pidsIn(join(folder, "pids"), 1)
    await Effect.runPromise(Fiber.interrupt(fiber))
    expect(pids.filter(isAlive)).toEqual([])
  })

  it("get the chance to clean up", async () => {
    const folder = temporaryFolder()
    const fiber = Effect.runFork(run("trap 'echo bye > last; exit' TERM; echo $$ > pids; sleep 300 & wait", folder))
    await pidsIn(join(folder, "pids"), 1)
    await Effect.runPromise(Fiber.interrupt(fiber))
    expect(readFileSync(join(folder, "last"), "utf8")).toBe("bye\n")
  })

  it("cannot hold up the run by escaping with its pipes", async () => {
    const folder = temporaryFolder()
    const script = `const child = require("node:child_process")
      .spawn("/bin/sleep", ["300"], { env: {}, detached: true, stdio: "inherit" }); child.unref(); console.log(child.pid)`
    writeFileSync(join(folder, "escape.cjs"), script)
    const { stdout, code } = await Effect.runPromise(run("node escape.cjs", folder))
    expect({ stdout, code }).toEqual({ stdout: expect.stringMatching(/^\d+\n$/), code: 0 })
    process.kill(Number(stdout), "SIGKILL")
  })

  it("do not include another program of the same run", async () => {
    const [folder, runId] = [temporaryFolder(), randomUUID()]
    const other = Effect.runFork(run("echo $$ > pids; sleep 300", folder, runId))
    const pids = await pidsIn(join(folder, "pids"), 1)
    await Effect.runPromise(run("true", folder, runId))
    expect(pids.filter(isAlive)).toEqual(pids)
    await Effect.runPromise(Fiber.interrupt(other))
  })
})

describe("a host that is killed with -9", () => {
  async function startHost() {
    const { folder, command, pids } = withStragglers()
    const runId = randomUUID()
    const others = [bystander([], { [newMark(`${runId}0`)]: "1", REEVE_RUN_ID: runId }), bystander([newMark(runId)])]
    const script = join(import.meta.dirname, "support/engine.ts")
    const host = spawn(
      process.execPath,
      ["--conditions=reeve-source", script, runId, folder, `${command}; sleep 300`],
      { stdio: "inherit", detached: true }
    )
    const stragglers = await pids()
    const guard = Number(execFileSync("pgrep", ["-P", String(host.pid), "-f", "reeve-guard"], { encoding: "utf8" }))
    const kill = () => (process.kill(-host.pid!, "SIGKILL"), once(host, "exit"))
    return { folder, runId, others, stragglers, guard, kill }
  }

  it("has what it started ended by its guard, and nothing else", async () => {
    const { runId, others, stragglers, guard, kill } = await startHost()
    onTestFinished(() => Effect.runPromise(reap(runId)))
    await kill()
    await eventually(() => expect([...stragglers, guard].filter(isAlive)).toEqual([]))
    expect(others.filter(isAlive)).toEqual(others)
  })

  it("with its guard, has what it left ended by reap, and nothing else", async () => {
    const { folder, runId, others, stragglers, guard, kill } = await startHost()
    process.kill(guard, "SIGKILL")
    await kill()
    expect(stragglers.filter(isAlive)).toHaveLength(5)

    const scratch = readFileSync(join(folder, "scratch"), "utf8")
    expect(existsSync(scratch)).toBe(true)

    await Effect.runPromise(reap(runId))
    expect(existsSync(scratch)).toBe(false)
    expect(stragglers.filter(isAlive)).toEqual([])
    expect(others.filter(isAlive)).toEqual(others)
  })
})

describe("the process table", () => {
  it("can tell a marked process from one that only names the mark, through ps", async () => {
    const mark = newMark(randomUUID())
    const marked = bystander([], { [mark]: "1" })
    bystander([`${mark}=1`])
    expect((await fromPs(mark)).filter((entry) => entry.marked)).toEqual([
      { pid: marked, parent: process.pid, group: marked, marked: true }
    ])
  })
})

describe("output", () => {
  const lines = (pieces: Array<string>, longest = 100) =>
    Effect.runSync(Stream.runCollect(wholeLines(Stream.fromIterable(pieces), longest)))

  it("comes as whole lines however it was cut", () => {
    const text = "one\r\n\ntwo\rstill two\nthree"
    for (let first = 0; first <= text.length; first++) {
      for (let second = first; second <= text.length; second++) {
        const pieces = [text.slice(0, first), text.slice(first, second), text.slice(second)]
        expect(lines(pieces).join("\n")).toBe("one\n\ntwo\rstill two\nthree")
      }
    }
  })

  it("comes in pieces when a line has no end", () => {
    expect(lines(["aaa", "bbb", "ccc", "d\ne"], 5)).toEqual(["aaabbb", "cccd", "e"])
  })

  it("has a tail that starts at a whole line or a whole character", () => {
    const tailOf = (...pieces: Array<string>) => {
      const tail = new Tail(9)
      for (const piece of pieces) tail.add(piece)
      return tail.text
    }
    expect(tailOf("a\n", "b\n")).toBe("a\nb")
    expect(tailOf("a long first line\n", "secret\nend\n")).toBe("end")
    expect(tailOf("🙂".repeat(20))).toBe("\uFFFD🙂🙂🙂🙂")
  })
})
