/** Scores, the judge, the autonomy table and approvals. */
import { QuotaError, type VerifierFunction, type VerifierInput } from "@reeve/core/promise"
import { describe, expect, test } from "vitest"
import * as s from "./support.ts"

const { approve, deny, job, lastPrompt, only, open, order, refused, statuses } = s

/** A check fails if its command starts with "fail", unless the agent says that it is fixed. */
const verifier: VerifierFunction = ({ command, summary }) => ({
  passed: !command.startsWith("fail") || summary === "Fixed.",
  output: `Output of ${command}`
})

const optional = (command: string, weight = 1) => ({ command, weight, required: false })

const checksFor = {
  green: [{ command: "pass" }],
  yellow: [{ command: "pass" }, optional("fail")],
  red: [{ command: "fail" }],
  unverified: []
}

async function evaluated(verifiers: Array<VerifierInput>, settings: object = {}) {
  const h = await open({ worker: "All tests pass!" }, { verifier })
  const { id } = await h.run({ ...job("a"), verifiers, ...settings })
  return { h, id, step: await h.steps.get(id, "a") }
}

describe("the autonomy table", () => {
  test.each([
    ["full_auto", "green", 0, "passed"],
    ["full_auto", "yellow", 3, "passed"],
    ["full_auto", "red", 3, "failed"],
    ["full_auto", "unverified", 0, "passed"],
    ["guardrails", "green", 0, "passed"],
    ["guardrails", "yellow", 0, "approval"],
    ["guardrails", "red", 3, "approval"],
    ["guardrails", "unverified", 0, "passed"],
    ["manual", "green", 0, "approval"],
    ["manual", "yellow", 0, "approval"],
    ["manual", "red", 3, "approval"],
    ["manual", "unverified", 0, "approval"]
  ] as const)("%s, %s: %i reworks, then %s", async (autonomyLevel, level, reworks, end) => {
    const { h, id, step } = await evaluated(checksFor[level], { autonomyLevel })
    expect(step).toMatchObject({
      status: end === "approval" ? "evaluating" : end,
      reworkCount: reworks,
      confidenceLevel: level === "unverified" ? null : level
    })
    expect(h.turns).toHaveLength(reworks + 1)
    expect(await h.approvals.list(id)).toHaveLength(end === "approval" ? 1 : 0)
    if (end === "approval") await approve(h, id)
    expect((await h.wait(id)).status).toBe(end === "failed" ? "failed" : "completed")
  })

  test("feedback gives a check's command once, with its name if it has one", async () => {
    const { h } = await evaluated(
      [{ command: "fail  one" }, { name: "lint", command: "fail two" }].map((check) => ({ ...check, required: false }))
    )
    expect(lastPrompt(h, "a")).toContain('The check "fail  one" failed')
    expect(lastPrompt(h, "a")).toContain('The check "lint" (fail two) failed')
  })

  test("rework resumes the session with the failing output", async () => {
    const h = await open({ worker: ["Done.", "Fixed."] }, { verifier })
    const { id } = await h.run({ ...job("a"), verifiers: checksFor.red })
    expect(lastPrompt(h, "a")).toContain("Output of fail")
    s.expectOneSession(h, "a")
    expect(await h.steps.evaluations(id)).toMatchObject([{ confidenceLevel: "green" }, { confidenceLevel: "red" }])
  })

  test("a denied approval is rework with the person's words, and every evaluation is kept", async () => {
    const { h, id } = await evaluated(checksFor.green, { autonomyLevel: "manual" })
    const denied = await deny(h, id, "Rename it.")
    await refused(h.approvals.approve(id, denied.id), "Conflict", "already been denied")
    await h.wait(id)
    expect(lastPrompt(h, "a")).toContain("Rename it.")
    await approve(h, id)
    const kept = await h.steps.evaluations(id, { after: 0 })
    expect(kept.map(({ evaluationType, passed }) => `${evaluationType} ${passed}`)).toEqual([
      "programmatic true",
      "manual false",
      "programmatic true",
      "manual true"
    ])
  })
})

describe("the score", () => {
  test.each([
    [[optional("pass", 4), optional("fail", 1)], 0.8, "green"],
    [[optional("pass", 79), optional("fail", 21)], 0.79, "yellow"],
    [[optional("pass"), optional("fail")], 0.5, "yellow"],
    [[optional("pass", 49), optional("fail", 51)], 0.49, "red"],
    [[optional("pass", 99), { command: "fail" }], 0.99, "red"],
    [[{ command: "pass" }, { command: "fail", enabled: false }], 1, "green"]
  ])("%j scores %d, which is %s", async (verifiers, confidenceScore, confidenceLevel) => {
    expect((await evaluated(verifiers)).step).toMatchObject({ confidenceScore, confidenceLevel })
  })

  test("a directive's own thresholds are inclusive too", async () => {
    const levelOf = async (confidenceThresholdGreen: number, confidenceThresholdYellow: number) => {
      const verifiers = [optional("pass", 0.1), optional("pass too", 0.2), optional("fail", 0.7)]
      return (await evaluated(verifiers, { confidenceThresholdGreen, confidenceThresholdYellow })).step.confidenceLevel
    }
    expect([await levelOf(0.3, 0.3), await levelOf(1, 0.3), await levelOf(1, 0.31)]).toEqual(["green", "yellow", "red"])
  })

  test("a verifier has its defaults, and is run with its own settings", async () => {
    const seen: Array<unknown> = []
    const h = await open({}, { verifier: (check) => seen.push(check) > 0 })
    const own = { command: "test", workingDirectory: "api", environment: { CI: "1" } }
    const { id } = await h.run({ ...job("a"), verifiers: [own] })
    expect(seen).toMatchObject([{ ...own, timeoutSeconds: 600 }])
    const defaults = { weight: 1, required: true, enabled: true, lastResult: { status: "passed" } }
    expect(await h.verifiers.list(id)).toMatchObject([defaults])
  })

  test("verifierConfig narrows a step's checks, and a name that no verifier has is noticed", async () => {
    const h = await open({}, { verifier })
    const steps = ["pass", "typo"].map((name) => ({ name, verifierConfig: { only: [name] } }))
    const { id } = await h.run({ goal: "g", steps, verifiers: [{ command: "pass" }, { command: "fail" }] })
    expect(await statuses(h, id)).toEqual({ pass: "passed", typo: "blocked:error" })
  })

  test("a step whose verifiers are gone by its next turn is unverified, whatever it was before", async () => {
    const { h, id } = await evaluated(checksFor.green, { autonomyLevel: "manual" })
    await h.verifiers.remove(id, only(await h.verifiers.list(id)).id)
    await deny(h, id, "Once more.")
    await h.wait(id)
    await approve(h, id)
    expect(await h.steps.get(id, "a")).toMatchObject({ status: "passed", confidenceScore: null, confidenceLevel: null })
  })

  test("a check that cannot run blocks the step, spends no rework, and runs again without a turn", async () => {
    let isInstalled = false
    const h = await open({}, { verifier: () => isInstalled || Promise.reject(new Error("No such command.")) })
    const { id } = await h.run({ ...job("a"), verifiers: checksFor.green })
    const blocked = { kind: "error", reason: expect.stringContaining("No such command.") }
    expect(await h.steps.get(id, "a")).toMatchObject({ blocked, reworkCount: 0, evaluationCount: 0 })
    isInstalled = true
    await h.steps.retry(id, "a")
    expect([(await h.wait(id)).status, ...order(h)]).toEqual(["completed", "a"])
  })
})

describe("the judge", () => {
  const steps = [{ name: "a", acceptanceCriteriaIds: ["AC1"] }, { name: "plain" }]
  const judged = { goal: "g", acceptanceCriteria: ["It loads"], steps }

  test("it is read-only, and scores only a step that has criteria", async () => {
    const h = await open({ judge: { score: 0.9 } })
    const { id } = await h.run(judged)
    expect(only(s.turnsOf(h, "judge"))).toMatchObject({ readOnly: true, session: null, step: { name: "a" } })
    expect(await h.steps.evaluations(id)).toMatchObject([{ evaluationType: "llm", overallScore: 0.9 }])
  })

  test("a verifier of type llm has it score every step, with its weight and instructions", async () => {
    const h = await open({ judge: { score: 0.8 } }, { verifier })
    const verifiers = [{ command: "pass" }, { verifierType: "llm", command: "Mind the naming.", weight: 3 }] as const
    const { id } = await h.run({ ...job("a", "b"), verifiers })
    const composite = { evaluationType: "composite", overallScore: 0.85 }
    expect(await h.steps.evaluations(id)).toMatchObject([composite, composite])
    expect(lastPrompt(h, "judge")).toContain("Mind the naming.")
  })

  test("a composite evaluation keeps the commands' results and the judgement whole", async () => {
    const judgement = { score: 0.8, feedback: "Plain.", criteria: [{ id: "AC1", met: true, reason: "It does." }] }
    const h = await open({ judge: judgement }, { verifier })
    const { id } = await h.run({ ...judged, verifiers: checksFor.green })
    expect(only(await h.steps.evaluations(id, { stepId: "a" }))).toMatchObject({
      evaluationType: "composite",
      programmaticResults: [{ name: "pass", status: "passed", output: "Output of pass" }],
      llmResults: judgement,
      compositeBreakdown: [
        { name: "pass", score: 1 },
        { name: "judge", score: 0.8 }
      ]
    })
  })

  test.each([
    ["judges", []],
    ["waits to try again", [new Error("Down.")]]
  ])("a verifier that is changed while it %s is run again", async (_name, before) => {
    const judge = s.held()
    const h = await open({ judge: [...before, ...(before.length > 0 ? [] : [judge.turn]), { score: 1 }] }, { verifier })
    const id = await s.begin(h, { ...judged, steps: steps.slice(0, 1), verifiers: checksFor.green })
    await h.verifiers.update(id, only(await h.verifiers.list(id)).id, { command: "fail" })
    judge.finish({ score: 1 })
    await h.wait(id)
    expect((await h.steps.get(id, "a")).confidenceLevel).toBe("red")
  })

  test("a criterion that is reworded stays with the step that answers for it", async () => {
    const h = await open({ judge: { score: 1 } })
    const { id } = await h.directives.create({ ...judged, acceptanceCriteria: ["It lodes", "It saves"] })
    const idsOf = async (acceptanceCriteria: Array<string>) =>
      (await h.directives.update(id, { acceptanceCriteria })).acceptanceCriteria.map((criterion) => criterion.id)
    expect(await idsOf(["It loads", "It saves"])).toEqual(["AC1", "AC2"])
    await h.directives.start(id)
    await h.wait(id)
    expect(lastPrompt(h, "judge")).toContain("AC1: It loads")
    expect(await idsOf(["It saves", "It prints"])).toEqual(["AC2", "AC3"])
  })

  test("it runs only after the required verifiers pass", async () => {
    const h = await open({ worker: ["Done.", "Fixed."], judge: { score: 1 } }, { verifier })
    await h.run({ ...judged, steps: steps.slice(0, 1), verifiers: checksFor.red })
    expect(order(h)).toEqual(["a", "a", "judge"])
  })

  test("at a usage limit it is waited for, and the step takes no other turn", async () => {
    const h = await open({ judge: [new QuotaError("Later."), { score: 1 }] })
    const { status } = await h.run({ ...judged, steps: steps.slice(0, 1) })
    expect([status, ...order(h)]).toEqual(["completed", "a", "judge", "judge"])
  })

  test("an unmet criterion is red whatever the score, and its reason goes to the agent", async () => {
    const unmet = { score: 0.95, criteria: [{ id: "AC1", met: false, reason: "It hangs." }] }
    const h = await open({ judge: [unmet, { score: 1 }] })
    expect((await h.run(judged)).status).toBe("completed")
    expect(lastPrompt(h, "a")).toContain("AC1 is not met. It hangs.")
  })

  test.each([new Error("Down."), "Looks fine to me.", { score: 7 }])("%o from it is inconclusive", async (judge) => {
    const h = await open({ judge })
    const { id } = await h.run(judged)
    expect(await h.steps.get(id, "a")).toMatchObject({ blocked: { kind: "error" }, reworkCount: 0 })
  })
})
