import { existsSync, mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { type Check, StorageError, type Turn } from "@reeve/core"
import * as Deferred from "effect/Deferred"
import { makeMask } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import { afterEach, describe, expect, it, vi } from "vitest"
import { CommandAgent, CommandVerifier } from "../src/index.ts"
import { isAlive, makeCheck, makeTurn, pidsIn, temporaryFolder } from "./support/turns.ts"

const run = (command: string, turn: Turn, options: Partial<CommandAgent.Options> = {}) =>
  Effect.runPromise(Effect.flatMap(CommandAgent.make({ command, ...options }), (agent) => agent.run(turn)))

const verify = (check: Check, options?: CommandVerifier.Options) =>
  Effect.runPromise(Effect.flatMap(CommandVerifier.make(options), (verifier) => verifier.run(check)))

afterEach(() => vi.unstubAllEnvs())

describe("a command agent", () => {
  it("reads the prompt, works in the folder, and ends with what it printed", async () => {
    const { turn, seen, folder } = makeTurn({ prompt: "-n $(héllo) 🙂" })
    expect(await run("cat; echo; pwd; echo careful >&2", turn)).toEqual({
      type: "finished",
      message: `-n $(héllo) 🙂\n${folder}`
    })
    expect(seen.log("text")).toBe(`-n $(héllo) 🙂\n${folder}`)
    expect(seen.log("stderr")).toBe("careful")
    expect(seen.session?.id).toBe("step-1")
  })

  it("is told what it works on and how to reach the server", async () => {
    const bin = temporaryFolder()
    writeFileSync(join(bin, "reeve"), "#!/bin/sh\nenv | grep ^REEVE_ | grep -v _MARK_ | sort", { mode: 0o755 })
    const { turn, seen } = makeTurn({ role: "planner", tools: { issueToken: () => Effect.succeed("run-token") } })
    await run("reeve", turn, { apiUrl: Effect.succeed("http://127.0.0.1:1"), path: [bin] })
    expect(seen.log().split("\n")).toEqual([
      "REEVE_API_KEY=run-token",
      "REEVE_API_URL=http://127.0.0.1:1",
      "REEVE_DIRECTIVE_ID=directive-1",
      "REEVE_ROLE=planner",
      `REEVE_RUN_ID=${turn.runId}`,
      "REEVE_SESSION_ID=step-1",
      "REEVE_STEP_ID=step-1",
      "REEVE_STEP_NAME=first step"
    ])
  })

  it("does not start without its token", async () => {
    const issueToken = () => Effect.fail(new StorageError({ message: "The disk is full.", retryable: true }))
    const { turn, folder } = makeTurn({ tools: { issueToken } })
    expect(await run("touch ran", turn, { apiUrl: "http://127.0.0.1:1" })).toMatchObject({
      type: "error",
      message: expect.stringContaining("The disk is full."),
      retryable: true
    })
    expect(existsSync(join(folder, "ran"))).toBe(false)
  })

  it.each([
    ["no-such-agent --go", { type: "error", retryable: false, message: expect.stringContaining("no-such-agent") }],
    ["touch agent; ./agent", { type: "error", retryable: false, message: expect.stringContaining("./agent") }],
    ["echo broke >&2; exit 3", { type: "error", retryable: true, message: expect.stringMatching(/code 3\): broke$/) }],
    ["kill -9 $$", { type: "died", message: expect.stringContaining("SIGKILL") }],
    ["sh -c 'kill -9 $$'; exit $?", { type: "died", message: expect.stringContaining("137") }]
  ])("ends `%s` as it should", async (command, outcome) => {
    expect(await run(command, makeTurn().turn)).toEqual(outcome)
  })

  it("names a folder that is gone", async () => {
    const folder = join(temporaryFolder(), "gone")
    expect(await run("true", makeTurn({ folder }).turn)).toMatchObject({ message: expect.stringContaining(folder) })
  })

  it("refuses an empty command", async () => {
    expect(await Effect.runPromise(Effect.flip(CommandAgent.make({ command: " " })))).toMatchObject({
      _tag: "AgentUnavailable"
    })
  })

  it("works in a folder that is thrown away when there is no repository", async () => {
    const { turn, seen } = makeTurn({ folder: null })
    await run("touch file; pwd", turn)
    expect(seen.log()).toMatch(/reeve-\w+-\w+$/)
    expect(existsSync(seen.log())).toBe(false)
  })

  it("need not read a large prompt", async () => {
    expect(await run("echo ok", makeTurn({ prompt: "x".repeat(8_000_000) }).turn)).toMatchObject({ message: "ok" })
  })

  it("has its bytes decoded across reads", async () => {
    const command = String.raw`printf '\360\237'; sleep 0.1; printf '\231\202 \377 end'`
    expect(await run(command, makeTurn().turn)).toMatchObject({ message: "🙂 \uFFFD end" })
  })

  it("has many lines logged in few batches, in order", async () => {
    const { turn, seen } = makeTurn()
    await run("seq 1 500000", turn)
    expect(seen.log() === Array.from({ length: 500_000 }, (_, index) => index + 1).join("\n")).toBe(true)
    expect(seen.output.length).toBeLessThan(5000)
  })

  it("waits while the log is behind", async () => {
    const storage = Deferred.makeUnsafe<void>()
    const { turn, folder } = makeTurn()
    const report = { ...turn.report, output: () => Deferred.await(storage) }
    const outcome = run("seq 1 2000000; touch printed", { ...turn, report })
    await new Promise((resolve) => setTimeout(resolve, 1000))
    expect(existsSync(join(folder, "printed"))).toBe(false)
    Deferred.doneUnsafe(storage, Effect.void)
    expect(await outcome).toMatchObject({ message: expect.stringMatching(/\n2000000$/) })
  })

  it("can print a gigabyte with no line break", async () => {
    const { turn } = makeTurn()
    const before = process.memoryUsage.rss()
    let [total, growth] = [0, 0]
    const output = (_: string, text: string) =>
      Effect.sync(() => {
        total += text.length
        growth = Math.max(growth, process.memoryUsage.rss() - before)
      })
    const outcome = await run("head -c 1000000000 /dev/zero; printf END", {
      ...turn,
      report: { ...turn.report, output }
    })
    expect(total).toBe(1_000_000_003)
    expect(growth).toBeLessThan(300_000_000)
    expect(outcome.type === "finished" && [outcome.message.length, outcome.message.slice(-3)]).toEqual([262_144, "END"])
  })
})

describe("the environment", () => {
  it("has none of the host's other variables", async () => {
    for (const name of [
      "DATABASE_URL",
      "REEVE_API_KEY",
      "ANTHROPIC_API_KEY",
      "SSH_AUTH_SOCK",
      "GITHUB_TOKEN",
      "OTHER"
    ]) {
      vi.stubEnv(name, "of-the-host")
    }
    vi.stubEnv("LC_PAPER", "C")
    const { turn, seen } = makeTurn()
    const { check, log } = makeCheck("env")
    await Promise.all([run("env", turn, { env: { ADDED: "yes" } }), verify(check, { env: { ADDED: "yes" } })])
    for (const printed of [seen.log(), log()]) {
      expect(printed).not.toContain("of-the-host")
      expect(printed.split("\n")).toEqual(expect.arrayContaining(["ADDED=yes", "LC_PAPER=C"]))
    }
  })

  it("has its secret values listed for masking", () => {
    const env = {
      MY_API_KEY: "key-12345678",
      HTTPS_PROXY: "http://me:proxy-password@127.0.0.1:1",
      HIDDEN: Redacted.make("pin"),
      DB_PASSWORD: "abc",
      USE_TOKEN: "1",
      MAX_TOKENS: "100000000"
    }
    const { secrets } = Effect.runSync(CommandAgent.make({ command: "true", env }))
    expect(makeMask(secrets!).text("key-12345678 proxy-password token=pin PGPASSWORD=abc")).toBe(
      "[masked] [masked] token=[masked] PGPASSWORD=[masked]"
    )
    expect(secrets).not.toContain("1")
    expect(secrets).not.toContain("100000000")
  })
})

describe("a command verifier", () => {
  it.each([
    ["echo $CI", "passed", 0, "true"],
    ["echo wrong >&2; exit 2", "failed", 2, "wrong"],
    ["kill -SEGV $$", "failed", null, "killed by SIGSEGV"],
    ["no-such-check", "inconclusive", 127, "`no-such-check` is missing"],
    ["touch check; ./check", "inconclusive", 126, "not executable"]
  ])("judges `%s` %s", async (command, status, exitCode, said) => {
    const { check, log } = makeCheck(command)
    expect(await verify(check)).toEqual({ status, exitCode })
    expect(log()).toContain(said)
  })

  it("uses the check's working directory and variables", async () => {
    const { check, log, folder } = makeCheck("pwd; echo $CI", { workingDirectory: "web", environment: { CI: "0" } })
    expect(await verify(check)).toEqual({ status: "inconclusive", exitCode: null })
    mkdirSync(join(folder, "web"))
    expect(await verify(check)).toEqual({ status: "passed", exitCode: 0 })
    expect(log()).toBe(`The working directory web does not exist.\n${folder}/web\n0`)
  })

  it("masks the secrets among the check's own variables", async () => {
    const environment = { NPM_TOKEN: "npm-0123456789", DB: "postgres://app:test@db/app", STAGE: "staging-area" }
    const { check, log } = makeCheck("echo $NPM_TOKEN $DB $STAGE password=test, 1 test failed", { environment })
    await verify(check)
    expect(log()).toBe("[masked] [masked] staging-area password=[masked], 1 test failed")
  })

  it("fails a check that times out, even one that then exits 0, and keeps what it printed", async () => {
    const command = "trap 'exit 0' TERM; printf started; sleep 300 & echo $! > pids; wait"
    const { check, log, folder } = makeCheck(command, { timeoutSeconds: 1 })
    expect(await verify(check)).toEqual({ status: "failed", exitCode: null })
    expect(log()).toBe("started\nThe check timed out after 1 seconds and was ended.")
    expect((await pidsIn(join(folder, "pids"), 1)).filter(isAlive)).toEqual([])
  })

  it("allows a timeout longer than a timer can hold", async () => {
    expect(await verify(makeCheck("sleep 0.1", { timeoutSeconds: 365 * 86_400 }).check)).toMatchObject({ exitCode: 0 })
  })

  it("gives the summary to a check of work that is not code", async () => {
    const { check, log } = makeCheck("cat", { folder: null, summary: "The answer is 42." })
    await verify(check)
    expect(log()).toBe("The answer is 42.")
  })

  it("runs inside the confinement program, and not at all without it", async () => {
    const { check, log, folder } = makeCheck('echo "$JAIL"')
    await verify(check, { confine: ({ folder }) => ["env", `JAIL=${folder}`] })
    expect(log()).toBe(folder)
    expect(await verify(check, { confine: () => ["no-such-jail"] })).toMatchObject({ status: "inconclusive" })
    expect(log()).toContain("Could not start no-such-jail")
  })
})
