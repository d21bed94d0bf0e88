/** What every runner must do, checked on its real program against the scripted model. */
import { execFileSync } from "node:child_process"
import { existsSync, readFileSync, readlinkSync } from "node:fs"
import { join } from "node:path"
import { jsonSchemaOf, type Outcome, type RunTools, type Session, StepInputs } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Schema from "effect/Schema"
import { expect, it } from "vitest"
import { asked, eventually, isAlive, makeTurn, person, temporaryFolder } from "../../test/support/turns.ts"
import { dummyKey, git, inOrder, once, startAgent, type Subject, worktree } from "./agents.ts"

/** The living processes that work in a folder, found without the runner's help. */
export function processesIn(folder: string) {
  const rows = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,command="], { encoding: "utf8" }).trim().split("\n")
  return rows.flatMap((row) => {
    const [pid, parent] = row.trim().split(/\s+/, 2).map(Number) as [number, number]
    try {
      return readlinkSync(`/proc/${pid}/cwd`) === folder && isAlive(pid) ? [{ pid, parent, row }] : []
    } catch {
      return []
    }
  })
}

const sessionAfter = (seen: { session: Omit<Session, "costUsd"> | null }, outcome?: Outcome): Session => ({
  ...seen.session!,
  costUsd: outcome?.costUsd ?? 0
})

/** Leaves a process in a session of its own, and stays busy. */
const busy = { "busy.sh": "setsid sleep 301 >/dev/null 2>&1 &\ntouch started\nsleep 302\n" }

export function conformance(subject: Subject<never>) {
  const cost = (answers: number) => expect.closeTo(answers * subject.answerUsd, 8)

  it("edits its worktree and runs the directive's commands, unasked", async () => {
    const folder = worktree({ "check.sh": "cat made.txt; echo checked $1 > checked.txt" })
    const calls = [subject.write(join(folder, "made.txt"), "héllo\n"), subject.shell("sh check.sh once")]
    const agent = await startAgent(subject, inOrder(calls, { text: "Made it.\nAll good." }))
    const { turn, seen } = makeTurn({ folder, commands: ["sh check.sh"] })

    expect(await agent.run(turn)).toMatchObject({ type: "finished", message: "Made it.\nAll good.", costUsd: cost(3) })
    expect(git(folder, "status", "--short")).toBe("?? checked.txt\n?? made.txt\n")
    expect(readFileSync(join(folder, "checked.txt"), "utf8")).toBe("checked once\n")
    expect(seen.log("tool")).toMatch(/made\.txt[^]*sh check\.sh once/)
    expect(seen.log("tool_result")).toContain("héllo")
    expect(seen.log("text")).toBe("Made it.\nAll good.")
    expect(seen.heartbeats).toBeGreaterThan(0)
    expect(agent.runner.secrets).toContain(dummyKey)
    expect(processesIn(folder)).toEqual([])
  })

  it("does not write outside its worktree", async () => {
    const outside = join(process.env.HOME!, `outside-${process.pid}.txt`)
    const calls = [subject.write(outside, "x\n"), subject.shell(`touch ${outside}`)]
    const agent = await startAgent(subject, once(calls))
    const { turn } = makeTurn({ folder: worktree(), tools: person("denied") })
    expect(await agent.run(turn)).toMatchObject({ type: "finished" })
    expect(calls).toEqual([])
    expect(existsSync(outside)).toBe(false)
  })

  it("gets the answer to a question", async () => {
    const agent = await startAgent(subject, inOrder([subject.reeve("ask", { question: "REST or GraphQL?" })]))
    const ask: RunTools["ask"] = ({ question }) => Effect.succeed(asked(`The first of "${question}"`))
    expect(await agent.run(makeTurn({ tools: { ask } }).turn)).toMatchObject({ type: "finished" })
    expect(agent.results()[0]).toContain("The first of")
    expect(agent.results()[0]).toContain("REST or GraphQL?")
  })

  it("ends its turn on an open question, and resumes with the answer, paying for each turn once", async () => {
    const asking = inOrder([subject.reeve("ask", { question: "Which colour?", phaseguard: true })], {
      text: "Waiting."
    })
    const agent = await startAgent(subject, (now) => (now.prompt.includes("Teal") ? { text: "Painted." } : asking(now)))
    const ask: RunTools["ask"] = (_, patience) =>
      Effect.delay(Effect.succeed(asked(null)), patience!.waitSeconds! * 1000)
    const first = makeTurn({ folder: worktree(), prompt: "Paint the shed.", parkAfterSeconds: 2, tools: { ask } })
    const parked = await agent.run(first.turn)
    expect(parked).toMatchObject({ type: "finished", message: "Waiting.", costUsd: cost(2) })
    expect(agent.results()[0]).toContain("Still waiting: end your turn")

    const second = makeTurn({ folder: first.folder, prompt: "Teal.", session: sessionAfter(first.seen, parked) })
    expect(await agent.run(second.turn)).toMatchObject({ type: "finished", message: "Painted.", costUsd: cost(1) })
    expect(second.seen.session?.id).toBe(first.seen.session?.id)
    expect(second.seen.log("text")).toBe("Painted.")
    expect(JSON.stringify(agent.requests.at(-1)!.messages)).toContain("Paint the shed.")
  })

  it("can still edit and ask after a resume", async () => {
    const folder = worktree()
    const calls = [subject.write(join(folder, "late.txt"), "x\n"), subject.reeve("ask", { question: "Good?" })]
    const agent = await startAgent(subject, (now) => inOrder(now.prompt.includes("Again") ? calls : [])(now))
    const first = makeTurn({ folder })
    const outcome = await agent.run(first.turn)
    const session = sessionAfter(first.seen, outcome)
    await agent.run(
      makeTurn({ folder, session, prompt: "Again.", tools: { ask: () => Effect.succeed(asked("Very")) } }).turn
    )
    expect(existsSync(join(folder, "late.txt"))).toBe(true)
    expect(agent.results()[1]).toContain("Very")
  })

  it("works in the folder of the turn, not in the one where its session began", async () => {
    const agent = await startAgent(subject, inOrder([subject.shell("touch here")]))
    const first = makeTurn({ commands: ["touch here"] })
    const outcome = await agent.run(first.turn)
    const session = sessionAfter(first.seen, outcome)
    const second = makeTurn({ commands: ["touch here"], session })
    expect(await agent.run(second.turn)).toMatchObject({ type: "finished", costUsd: cost(2) })
    expect(existsSync(join(second.folder, "here"))).toBe(true)
  })

  it.each(["0b0e7c5e-1111-4111-8111-111111111111", "--help"])("starts anew when session %s is unknown", async (id) => {
    const agent = await startAgent(subject, inOrder([]))
    const first = makeTurn()
    await agent.run(first.turn)
    const { turn, seen } = makeTurn({ folder: first.folder, session: { ...first.seen.session!, id, costUsd: 5 } })
    expect(await agent.run(turn)).toMatchObject({ type: "finished", message: "Done.", costUsd: cost(1) })
    expect([id, first.seen.session!.id, undefined]).not.toContain(seen.session?.id)
    expect(seen.log("system")).toContain("starts a new one")
  })

  it("gives a structured result, having shown the model its schema", async () => {
    const plan = { steps: [{ name: "first" }, { name: "second", dependsOn: ["first"] }] }
    const agent = await startAgent(subject, () => subject.structured(plan))
    const outputSchema = jsonSchemaOf(
      Schema.Struct({ steps: StepInputs, marker_of_schema: Schema.optional(Schema.String) })
    )
    const outcome = await agent.run(makeTurn({ role: "planner", readOnly: true, outputSchema }).turn)
    expect(outcome.type === "finished" && (outcome.result ?? JSON.parse(outcome.message))).toEqual(plan)
    expect(JSON.stringify(agent.requests[0]!.body)).toContain("marker_of_schema")
  })

  it("cannot write in a read-only role, and nobody is asked to let it, but a planner can ask", async () => {
    const folder = worktree({ "kept.txt": "kept\n" })
    const calls = [
      subject.write(join(folder, "new.txt"), "x\n"),
      subject.shell("rm kept.txt"),
      subject.reeve("ask", { question: "How big?" })
    ]
    const agent = await startAgent(subject, inOrder(calls))
    const owner = person("approved")
    const tools = { ...owner, ask: () => Effect.succeed(asked("Enormous")) }
    const { turn } = makeTurn({ folder, role: "planner", readOnly: true, commands: ["rm kept.txt"], tools })
    expect(await agent.run(turn)).toMatchObject({ type: "finished" })
    expect(agent.results()[2]).toContain("Enormous")
    expect(git(folder, "status", "--short", "--ignored")).toBe("")
    expect(owner.actions).toEqual([])
  })

  it("gives a supervisor with no folder none of Reeve's tools", async () => {
    const agent = await startAgent(subject, inOrder([]))
    const model = { provider: null, model: null, thinking: "max", fast: false } as const
    const { turn } = makeTurn({ folder: null, role: "supervisor", readOnly: true, model })
    expect(await agent.run(turn)).toMatchObject({ type: "finished", message: "Done." })
    expect(agent.requests[0]!.tools.join()).not.toContain("reeve")
  })

  it.each([
    [429, { type: "quota" }],
    [401, { type: "error", retryable: false, message: expect.stringMatching(/key/i) }],
    [500, { type: "error", retryable: true }]
  ])("tells what a %i means", async (status, outcome) => {
    const agent = await startAgent(subject, () => ({ status, headers: { "retry-after-ms": "10" } }))
    expect(await agent.run(makeTurn().turn)).toMatchObject(outcome)
    expect(agent.requests.length).toBeGreaterThan(0)
  })

  it.each([
    ["starts with a slash", "/compact now"],
    ["starts with a dash", "--version"],
    ["is over 128 KB", `${'A line with 🙂 and "quotes".\n'.repeat(10_000)}The end.`]
  ])("delivers a prompt that %s", async (_, prompt) => {
    const agent = await startAgent(subject, inOrder([]))
    expect(await agent.run(makeTurn({ prompt }).turn)).toMatchObject({ type: "finished", message: "Done." })
    expect(agent.requests[0]!.prompt.includes(prompt)).toBe(true)
  })

  it("does not read a file because the prompt names it", async () => {
    const folder = worktree({ "private.txt": "the private words" })
    const agent = await startAgent(subject, inOrder([]))
    await agent.run(makeTurn({ folder, prompt: `See @private.txt and @${temporaryFolder()}` }).turn)
    expect(JSON.stringify(agent.requests[0]!.body)).not.toContain("the private words")
  })

  it("leaves no process when interrupted, and shows no secret on a command line", async () => {
    const folder = worktree(busy)
    const agent = await startAgent(subject, inOrder([subject.shell("sh busy.sh")]))
    const fiber = Effect.runFork(agent.runner.run(makeTurn({ folder, commands: ["sh busy.sh"] }).turn))
    await eventually(() =>
      expect(
        processesIn(folder)
          .map(({ row }) => row)
          .join("\n")
      ).toMatch(/sleep 301[^]*sleep 302/)
    )
    expect(JSON.stringify(processesIn(folder))).not.toMatch(/Bearer |dummy-key/)
    await Effect.runPromise(Fiber.interrupt(fiber))
    expect(processesIn(folder)).toEqual([])
  })

  it("can be reaped by a runner that did not start it", async () => {
    const folder = worktree(busy)
    const agent = await startAgent(subject, inOrder([subject.shell("sh busy.sh")]))
    const { turn } = makeTurn({ folder, commands: ["sh busy.sh"] })
    const running = agent.run(turn)
    await eventually(() => expect(existsSync(join(folder, "started"))).toBe(true))
    await Effect.runPromise(Effect.flatMap(subject.make(agent.url), (other) => other.reap!(turn.runId)))
    expect(processesIn(folder)).toEqual([])
    expect(await running).toMatchObject({ type: "died" })
  })

  it("says that it died after kill -9, leaves no process, and resumes", async () => {
    const folder = worktree(busy)
    const working = inOrder([subject.shell("sh busy.sh")])
    const agent = await startAgent(subject, (now) =>
      now.prompt.includes("Carry on") ? { text: "Back." } : working(now)
    )
    const first = makeTurn({ folder, prompt: "Keep busy.", commands: ["sh busy.sh"] })
    const running = agent.run(first.turn)
    await eventually(() => expect(existsSync(join(folder, "started"))).toBe(true))
    process.kill(processesIn(folder).find(({ parent }) => parent === process.pid)!.pid, "SIGKILL")
    const died = await running
    expect(died).toMatchObject({ type: "died", message: expect.stringContaining("SIGKILL") })
    expect(died.costUsd).toBeUndefined()
    expect(processesIn(folder)).toEqual([])
    expect(git(folder, "status", "--short")).toBe("?? started\n")

    const second = makeTurn({ folder, prompt: "Carry on.", session: sessionAfter(first.seen) })
    expect(await agent.run(second.turn)).toMatchObject({ type: "finished", message: "Back." })
    expect(second.seen.session?.id).toBe(first.seen.session?.id)
    expect(JSON.stringify(agent.requests.at(-1)!.messages)).toContain("Keep busy.")
  })
}

/** For agents whose protocol carries requests for permission. */
export function permissionConformance(subject: Subject<{ permissions: "deny" }>) {
  const command = `node -e "require('fs').writeFileSync('ran', '')"`

  it.each([
    ["approved", true],
    ["denied", false],
    ["pending", false]
  ] as const)("puts another command to a person, and it is %s", async (status, ran) => {
    const agent = await startAgent(subject, once([subject.shell(command)]))
    const owner = person(status, "Not on Fridays.")
    const { turn, folder } = makeTurn({ tools: owner })
    expect(await agent.run(turn)).toMatchObject({ type: "finished" })
    expect(owner.actions).toEqual([`Run ${command}`])
    expect(existsSync(join(folder, "ran"))).toBe(ran)
    if (status === "denied") expect(JSON.stringify(agent.requests.at(-1)!.messages)).toContain("Not on Fridays.")
  })

  it("asks nobody about harmless commands or the directive's own", async () => {
    const calls = ["ls -la", "git status --short", "git add .", command].map((text) => subject.shell(text))
    const agent = await startAgent(subject, inOrder(calls))
    const owner = person("denied")
    const { turn, folder } = makeTurn({ folder: worktree(), commands: [command], tools: owner })
    await agent.run(turn)
    expect(owner.actions).toEqual([])
    expect(existsSync(join(folder, "ran"))).toBe(true)
  })

  it("refuses without asking when the host says so", async () => {
    const agent = await startAgent(subject, once([subject.shell(command)]), { permissions: "deny" })
    const owner = person("approved")
    const { turn, folder } = makeTurn({ tools: owner })
    expect(await agent.run(turn)).toMatchObject({ type: "finished", message: "Done." })
    expect([owner.actions, existsSync(join(folder, "ran"))]).toEqual([[], false])
  })
}
