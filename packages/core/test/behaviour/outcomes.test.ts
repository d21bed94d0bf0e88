/** Each way that a run can end, and what follows. */
import { FatalError, QuotaError } from "@reeve/core/promise"
import { blockedBy, type Harness, hang, notReady } from "@reeve/core/testing"
import { expect, test } from "vitest"
import { asks, begin, expectOneSession, job, lastPrompt, open, statuses } from "./support.ts"

const verified = { ...job("a"), verifiers: [{ command: "test" }] }
const passing = { verifier: () => true }
const stepA = (h: Harness, id: string) => h.steps.get(id, "a")

test.each([
  "Done.",
  "Done, so there is no <COMPLETION_GATE> here.",
  'Done.<COMPLETION_GATE>{"ready": true}</COMPLETION_GATE>',
  `${blockedBy("Early doubt.")} <COMPLETION_GATE>{"ready": true}</COMPLETION_GATE>`
])("a clean end leads to evaluation: %s", async (worker) => {
  const h = await open({ worker }, passing)
  const { id } = await h.run(verified)
  expect(await stepA(h, id)).toMatchObject({ status: "passed", evaluationCount: 1, confidenceLevel: "green" })
})

test("not ready with blockers blocks the step, unevaluated", async () => {
  const h = await open({ worker: blockedBy("No key.", "No docs.") }, passing)
  const { id } = await h.run(verified)
  const blocked = { kind: "agent", reason: "No key.\nNo docs." }
  expect(await stepA(h, id)).toMatchObject({ blocked, evaluationCount: 0 })
  expect(h.turns).toHaveLength(1)
})

test.each([
  notReady("Half way."),
  "<COMPLETION_GATE>{ready: maybe</COMPLETION_GATE>",
  '<COMPLETION_GATE>{"ready": false}',
  '<COMPLETION_GATE>{"ready": true}</COMPLETION_GATE> But no. <COMPLETION_GATE>\n{"ready": false, "reas'
])("%s gets another turn in the same session", async (first) => {
  const h = await open({ worker: [first, "Done."] })
  expect((await h.run(job("a"))).status).toBe("completed")
  expectOneSession(h, "a")
})

test.each([
  ["3 with no change", 3, () => notReady("Same.")],
  ["10 that change something", 10, ({ runId }: { runId: string }) => notReady(`Now at ${runId}.`)]
])("not ready blocks after %s", async (_name, turns, worker) => {
  const h = await open({ worker })
  const { id } = await h.run(job("a"))
  expect([await statuses(h, id), h.turns.length]).toEqual([{ a: "blocked:agent" }, turns])
})

test("an end with a blocking question open blocks the step, and is never evaluated", async () => {
  const worker = ({ ask }: Parameters<ReturnType<typeof asks>>[0]) =>
    ask({ question: "Which?", phaseguard: true }, { waitSeconds: 0 }).then(() => "Done, surely.")
  const h = await open({ worker }, passing)
  const id = await begin(h, verified)
  expect(await stepA(h, id)).toMatchObject({ blocked: { kind: "question" }, evaluationCount: 0 })
})

test("a usage limit waits until its reset, across a crash, and spends no attempt", async () => {
  const limited = () => Promise.reject(new QuotaError("Limit.", { resetAt: new Date(h.now().getTime() + 3_600_000) }))
  const h: Harness = await open({ worker: [limited, limited, limited, limited, limited, limited, "Done."] })
  const id = await begin(h, job("a"))
  await h.crash()
  await h.restart()
  await h.advance("59 minutes")
  expect([await statuses(h, id), h.turns.length]).toEqual([{ a: "blocked:quota" }, 1])
  expect((await h.directives.get(id)).waitingFor).toEqual([])
  await h.advance("1 minute")
  expect(h.turns).toHaveLength(2)
  expect((await h.wait(id)).status).toBe("completed")
})

test("an error is tried again after a growing backoff, and blocks after 3 in a row", async () => {
  const h = await open({ worker: new Error("Overloaded.") })
  const { id } = await h.run(job("a"))
  const starts = (await h.runs.list(id)).map(({ startedAt }) => new Date(startedAt).getUTCSeconds())
  expect(starts).toEqual([6, 2, 0])
  expect((await stepA(h, id)).blocked).toEqual({ kind: "error", reason: "It failed 3 times in a row. Overloaded." })
})

test("only errors in a row count", async () => {
  const error = new Error("Overloaded.")
  const h = await open({ worker: [error, error, notReady("More."), error, error, "Done."] })
  expect((await h.run(job("a"))).status).toBe("completed")
})

test("bad credentials block at once", async () => {
  const h = await open({ worker: new FatalError("Invalid key.") })
  const { id } = await h.run(job("a"))
  expect([(await stepA(h, id)).blocked, h.turns.length]).toEqual([{ kind: "error", reason: "Invalid key." }, 1])
})

test("15 silent minutes are an error, and any output starts them again", async () => {
  const h: Harness = await open({
    worker: [(run) => h.sleep("10 minutes").then(() => run.log("Alive.").then(() => hang(run))), hang]
  })
  const id = await begin(h, job("a"))
  await h.advance("24 minutes")
  expect(h.turns).toHaveLength(1)
  await h.advance("2 minutes")
  expect(h.turns).toHaveLength(2)
  await h.wait(id)
  expect([(await stepA(h, id)).blocked?.reason, h.turns.length]).toEqual([expect.stringContaining("silent"), 3])
})

test("a dead process is tried again with context recovery, and blocks after 5 in a row", async () => {
  const h = await open({ worker: hang })
  const id = await begin(h, job("a"))
  for (let crash = 1; crash <= 5; crash++) {
    expect(h.turns).toHaveLength(crash)
    await h.crash()
    await h.restart()
  }
  expect(lastPrompt(h, "a")).toMatch(/^## Context Recovery/)
  expect([await statuses(h, id), h.turns.length]).toEqual([{ a: "blocked:error" }, 5])
})
