/** The rules that need a repository, on one that lives in memory. */
import { DirectiveUpdate } from "@reeve/core"
import { blockedBy, hang, type Harness, type Script } from "@reeve/core/testing"
import * as Struct from "effect/Struct"
import { describe, expect, test } from "vitest"
import { fakeRepository } from "./fakeRepository.ts"
import * as s from "./support.ts"

const { approve, begin, lastPrompt, only, order, plan, refused, statuses } = s

type Repo = ReturnType<typeof fakeRepository>

async function open(base: Record<string, string>, parts: (writes: Repo["writes"]) => Script) {
  const repo = fakeRepository(base)
  return { repo, h: await s.open(parts(repo.writes), repo.ports) }
}

const job = (...lines: Array<string>) => ({ ...s.job(...lines), localPath: "/repo" })
const own = { verifiers: [{ command: "test" }] }
const manifest = (test: string) => JSON.stringify({ scripts: { test } })
const detectable = { "package.json": manifest("vitest run") }
const nodes = async (h: Harness, id: string) => (await h.directives.graph(id)).nodes

describe("completion", () => {
  test("each step builds on its dependencies, and the merged result is verified and published", async () => {
    const { h, repo } = await open({ base: "0" }, (writes) => ({
      planner: plan("a", "b", "c: a"),
      worker: (run) => writes({ [run.step.name]: "1" })(run)
    }))
    const { id, ...ended } = await h.run({ goal: "g", localPath: "/repo", publish: "pullRequest", ...own })
    expect(ended).toMatchObject({ status: "completed", baseCommit: "c0", prBranch: "result", confidenceLevel: "green" })
    expect(ended.prUrl).toBe("https://example.com/pull/1")
    expect(repo.filesAt((await h.steps.get(id, "c")).commit!)).toEqual({ base: "0", a: "1", c: "1" })
    expect(repo.result()).toEqual({ base: "0", a: "1", b: "1", c: "1" })
    expect((await h.steps.diff(id, "c")).files).toMatchObject([{ path: "c" }])
    expect((await nodes(h, id)).map(({ name }) => name)).toEqual(["planning", "a", "b", "c", "completion"])
    expect((await h.directives.chain(id)).chain).toMatchObject({ totalSteps: 3, completedSteps: 3 })
  })

  test("a folder that is no repository is refused at start", async () => {
    const { h } = await open({}, () => ({}))
    await refused(h.run({ ...job("a"), localPath: "/elsewhere" }), "InvalidInput", "not a repository")
    expect((await h.directives.list()).directives).toMatchObject([{ status: "draft" }])
  })

  test("a skipped step's work does not land, and its dependents get what came before it", async () => {
    const { h, repo } = await open({}, (writes) => ({ steps: { a: writes({ a: "1" }), b: writes({ b: "1" }, hang) } }))
    const id = await begin(h, job("a", "b: a", "c: b"))
    await h.steps.skip(id, "b")
    await h.wait(id)
    expect([repo.filesAt((await h.steps.get(id, "c")).commit!), repo.result()]).toEqual([{ a: "1" }, { a: "1" }])
  })

  test("a skipped step cannot bring a dependency to a step that has begun without it", async () => {
    const late = s.held()
    const { h, repo } = await open({}, (writes) => ({
      steps: { first: hang, second: hang, late: writes({ late: "1" }, late.turn) }
    }))
    const id = await begin(h, job("first", "second: first", "begun: second", "late"))
    await h.steps.skip(id, "second")
    await h.steps.update(id, "second", { dependsOn: ["first", "late"] })
    await h.steps.update(id, "second", { dependsOn: ["first"] })
    await h.steps.skip(id, "first")
    await h.settle()
    const refusal = await h.steps.update(id, "first", { dependsOn: ["late"] }).catch((error: unknown) => error)
    late.finish()
    await h.wait(id)
    expect(repo.result()).toEqual({ late: "1" })
    expect(refusal).toMatchObject({ _tag: "Conflict", message: expect.stringContaining('"begun" has already begun') })
  })

  test("an edit to a step that waits to be accepted withdraws the question, and the step runs again", async () => {
    const { h, repo } = await open({}, (writes) => ({ worker: (run) => writes({ [run.step.name]: "1" })(run) }))
    const steps = [{ name: "other" }, { name: "a", phases: ["plan", "execute"], initialPhase: "execute" }] as const
    const { id } = await h.run({ ...job(), steps, autonomyLevel: "manual" })
    await approve(h, id)
    const { questionId } = only(await h.questions.list())
    await h.steps.update(id, "a", { dependsOn: ["other"] })
    await h.wait(id)
    await s.answer(h, id, "Accept")
    await h.wait(id)
    await approve(h, id)
    await h.wait(id)
    expect([repo.result(), (await h.questions.get(questionId)).status]).toEqual([{ a: "1", other: "1" }, "cancelled"])
  })

  test.each(["handBack", "retry"] as const)("what a person changes in a take-over lands after %s", async (control) => {
    const { h, repo } = await open({}, (writes) => ({ steps: { a: [writes({ a: "agent's" }), "Done."] } }))
    const { id } = await h.run({ ...job("a"), autonomyLevel: "manual" })
    for (const stepId of ["a", undefined]) {
      const { id: taken, name, folder } = await h.steps.takeOver(id, stepId ?? only(await h.approvals.list(id)).stepId)
      repo.folders.get(folder!)!.files[name] = "person's"
      await h.steps[control](id, taken)
      await h.wait(id)
      await approve(h, id)
      await h.wait(id)
    }
    expect(repo.result()).toEqual({ a: "person's", completion: "person's" })
  })

  test("a result that a person accepts unchecked is not given the level of an earlier commit", async () => {
    const repo = fakeRepository()
    const verifier: typeof repo.ports.verifier = (check) =>
      repo.filesAt(check.commit!).odd ? Promise.reject(new Error("No such command.")) : true
    const h = await s.open({ steps: { completion: repo.writes({ odd: "1" }) } }, { ...repo.ports, verifier })
    const { id } = await h.run({ ...job("a"), ...own, autonomyLevel: "manual" })
    await approve(h, id)
    expect((await h.wait(id)).confidenceLevel).toBe("green")
    await s.deny(h, id, "Once more.")
    await h.steps.complete(id, only((await h.wait(id)).waitingFor).id)
    expect(await h.wait(id)).toMatchObject({ status: "completed", confidenceLevel: null })
  })

  test("a directive that is sent back whole changes only in what was edited", async () => {
    const base = { "package.json": JSON.stringify({ dependencies: { left: "1" } }), "package-lock.json": "{}" }
    const { h } = await open(base, () => ({ worker: blockedBy("Stuck.") }))
    const { id, ...read } = await h.run(job("a"))
    expect(read).toMatchObject({ title: "Ship it", baseBranch: "main", setupCommand: expect.stringContaining("npm") })
    await h.directives.update(id, { ...Struct.pick(read, Struct.keys(DirectiveUpdate.fields)), maxReworkCycles: 1 })
    const [event] = await h.events.list(id)
    expect(event?.eventData).toEqual({ changes: { maxReworkCycles: 1 } })
    await refused(h.directives.update(id, { baseBranch: "other" }), "Conflict", "baseBranch cannot change")
    expect((await h.directives.update(id, { goal: "More", title: "Ship it" })).title).toBe("Ship it")
  })

  test("a step that a person completes lands as its folder stands", async () => {
    const { h, repo } = await open({}, (writes) => ({ worker: writes({ a: "agent's" }, hang) }))
    const id = await begin(h, job("a"))
    repo.folders.get((await h.steps.takeOver(id, "a")).folder!)!.files.a = "person's"
    await h.steps.complete(id, "a")
    await h.wait(id)
    expect(repo.result()).toEqual({ a: "person's" })
  })

  test("the merged result faces the checks that steps narrowed away, and is reworked like a step", async () => {
    const { h, repo } = await open({}, (writes) => ({
      steps: { a: writes({ a: "breaks test" }), completion: writes({ a: "fine" }) }
    }))
    const ended = await h.run({ ...job(), ...own, steps: [{ name: "a", verifierConfig: { only: [] } }] })
    expect([ended.status, order(h), repo.result()]).toEqual(["completed", ["a", "completion"], { a: "fine" }])
    expect(lastPrompt(h, "completion")).toContain("test is broken")
  })

  test("a result that stays red fails the directive unpublished, and retrying completion reopens it", async () => {
    const { h, repo } = await open({}, (writes) => ({
      steps: { a: writes({ a: "clash" }), b: writes({ b: "clash" }), completion: writes({ b: "fine" }) }
    }))
    const { id, ...ended } = await h.run({ ...job("a", "b"), ...own, autonomyLevel: "full_auto", maxReworkCycles: 0 })
    expect([ended.status, ended.failureReason, repo.published]).toEqual([
      "failed",
      expect.stringMatching(/^Completion/),
      []
    ])
    await h.steps.retry(id, (await nodes(h, id)).at(-1)!.id)
    expect(await h.wait(id)).toMatchObject({ status: "completed", confidenceLevel: "green" })
  })

  test("it asks, parks, blocks and is reviewed as a step is", async () => {
    const repo = fakeRepository()
    const { writes } = repo
    const completion = [s.asks(), blockedBy("Stuck."), writes({ b: "fine" })]
    const steps = { a: writes({ a: "clash" }), b: writes({ b: "clash" }), completion }
    const h = await s.open({ steps, supervisor: s.decides("retry") }, { ...repo.ports, ...s.supervised })
    const { id } = await h.run({ ...job("a", "b"), ...own })
    await h.advance("1 week")
    await s.answer(h, id, "Keep a.")
    expect(await h.wait(id)).toMatchObject({ status: "completed", confidenceLevel: "green" })
    expect(order(h).slice(2)).toEqual(["completion", "completion", "supervisor", "completion"])
    s.expectOneSession(h, "completion")
  })

  test("a judge of the merged result is given the whole goal and the whole diff", async () => {
    const { h } = await open({}, (writes) => ({
      worker: (run) => writes({ [run.step.name]: "1" })(run),
      judge: { score: 1 }
    }))
    await h.run({ ...job("a", "b: a"), verifiers: [{ verifierType: "llm" }] })
    const [, ofB, ofResult] = s.turnsOf(h, "judge").map(({ prompt }) => prompt)
    expect([ofB?.includes("+++ a"), ofB?.includes("+++ b")]).toEqual([false, true])
    expect(ofResult).toMatch(/against the whole goal[^]*\+\+\+ a[^]*\+\+\+ b/)
  })

  test("a later generation builds on the result, and updates the same pull request", async () => {
    const { h, repo } = await open({}, (writes) => ({
      planner: plan("b: a"),
      worker: (run) => writes({ [run.step.name]: "1" })(run)
    }))
    const { id, prUrl } = await h.run({ ...job("a"), publish: "pullRequest" })
    await h.directives.update(id, { goal: "More" })
    expect((await h.wait(id)).status).toBe("completed")
    expect([repo.published.map((one) => one.prUrl), repo.result()]).toEqual([[null, prUrl], { a: "1", b: "1" }])
  })

  test("an approval is for the commit that it showed, and lapses when the work changes", async () => {
    const { h, repo } = await open({}, (writes) => ({ steps: { a: [writes({ a: "1" }), writes({ a: "2" })] } }))
    const { id } = await h.run({ ...job("a"), autonomyLevel: "manual" })
    const ofStep = only(await h.approvals.list(id))
    expect(repo.filesAt(ofStep.context.commit!)).toEqual({ a: "1" })
    await h.steps.takeOver(id, "a")
    await h.steps.handBack(id, "a")
    await h.wait(id)
    await refused(h.approvals.approve(id, ofStep.id), "Conflict", "lapsed")
    await approve(h, id)
    await h.wait(id)
    const ofResult = only(await h.approvals.list(id))
    await h.steps.add(id, { name: "late" })
    await refused(h.approvals.approve(id, ofResult.id), "Conflict", "lapsed")
    await h.wait(id)
    await approve(h, id)
    await h.wait(id)
    const { context } = await approve(h, id)
    await h.wait(id)
    expect([only(repo.published).commit, repo.result()]).toEqual([context.commit, { a: "2" }])
  })

  test("clean-up offers only finished work for removal, and shows in the graph", async () => {
    const { h } = await open({}, () => ({ steps: { b: hang } }))
    const id = await begin(h, job("a", "b"))
    const { removed, kept } = await h.directives.cleanUp(id)
    expect([removed.includes("a"), kept]).toEqual([true, [{ name: "b", reason: "The step is running." }]])
    const { runId } = (await nodes(h, id)).find(({ stepType }) => stepType === "cleanup")!
    expect(only(await h.runs.output(id, runId!)).text).toContain("Kept b")
  })
})

describe("conflicts", () => {
  const sides = (writes: Repo["writes"]) => ({ a: writes({ same: "a" }), b: writes({ same: "b" }) })

  test.each(["join", "completion"])("one at %s goes to an agent, with the files named", async (where) => {
    const { h, repo } = await open({}, (writes) => ({ steps: { ...sides(writes), [where]: writes({ same: "both" }) } }))
    const ended = await h.run({ ...job("a", "b", ...(where === "join" ? ["join: a b"] : [])), ...own })
    expect([ended.confidenceLevel, repo.result()]).toEqual(["green", { same: "both" }])
    expect(s.turnsOf(h, where)[0]?.prompt).toMatch(/merge conflict[^]*- same/)
    expect(s.turnsOf(h, where)).toHaveLength(where === "join" ? 2 : 1)
  })

  test("one that is not resolved blocks, with the files named", async () => {
    const { h, repo } = await open({}, (writes) => ({ steps: sides(writes) }))
    const { waitingFor } = await h.run(job("a", "b"))
    expect([only(waitingFor).message, repo.published]).toEqual([expect.stringContaining("conflict in same"), []])
  })
})

describe("checks on the base commit", () => {
  const failing = { ...detectable, old: "breaks test" }

  test("they are detected at start when there are none, and each runs once on the base", async () => {
    const { h } = await open(detectable, () => ({}))
    const { id } = await h.run(job("a"))
    const detected = { name: "test", autoDetect: true, baseResult: { status: "passed" } }
    expect(await h.verifiers.list(id)).toMatchObject([detected])
    expect(await h.verifiers.autoDetect(id)).toMatchObject([detected])
  })

  test("a detected one that already fails reworks nobody, and leaves the result yellow", async () => {
    const { h } = await open(failing, () => ({ planner: plan("a") }))
    const { id, ...ended } = await h.run({ ...job(), autonomyLevel: "full_auto" })
    expect([ended.status, ended.confidenceLevel, ...order(h)]).toEqual(["completed", "yellow", "planner", "a"])
    expect(lastPrompt(h, "planner")).toContain("ALREADY FAILS")
    expect(await h.steps.get(id, "a")).toMatchObject({ confidenceLevel: null, reworkCount: 0 })
  })

  test.each([
    [{ command: "test" }, "red"],
    [{ command: "test", required: false, weight: 0.01 }, "red"]
  ])("a person's %j that still fails leaves the result %s", async (verifier, level) => {
    const { h } = await open(failing, () => ({}))
    const { id, confidenceLevel } = await h.run({ ...job("a"), verifiers: [verifier, { command: "lint" }] })
    expect([confidenceLevel, await statuses(h, id)]).toEqual([level, { a: "passed" }])
  })

  test("a step that names it answers for it, and so does the result", async () => {
    const { h } = await open(failing, () => ({}))
    const { id } = await h.run({ ...job(), steps: [{ name: "fix", verifierConfig: { only: ["test"] } }] })
    expect(await h.steps.get(id, "fix")).toMatchObject({ confidenceLevel: "red", reworkCount: 3 })
    await approve(h, id)
    expect((await h.wait(id)).confidenceLevel).toBe("red")
  })

  test("one that is added later runs on the base first, and so blames no step for an old failure", async () => {
    const a = s.held()
    const { h } = await open({ old: "breaks test" }, () => ({ steps: { a: a.turn } }))
    const id = await begin(h, job("a"))
    await h.verifiers.add(id, { command: "test" })
    a.finish()
    await h.wait(id)
    expect(await h.steps.get(id, "a")).toMatchObject({ status: "passed", reworkCount: 0 })
    expect(await h.verifiers.list(id)).toMatchObject([{ baseResult: { status: "failed" } }])
  })

  test("a set-up command that fails there waits in sight, and is retried once it is changed", async () => {
    const h = await s.open({}, { ...fakeRepository().ports, verifier: ({ command }) => command !== "install" })
    const { id, waitingFor } = await h.run({ ...job("a"), ...own, setupCommand: "install" })
    expect(only(waitingFor).message).toContain("set-up command (install) failed")
    await h.directives.update(id, { setupCommand: "" })
    await h.steps.retry(id, only(waitingFor).id)
    expect((await h.wait(id)).status).toBe("completed")
  })

  test("once it passes it counts again for the steps that build on that", async () => {
    const { h } = await open(failing, (writes) => ({
      steps: { fix: writes({ old: null }), next: [writes({ next: "breaks test" }), writes({ next: "fine" })] }
    }))
    const { confidenceLevel } = await h.run(job("fix", "next: fix", "apart"))
    expect([confidenceLevel, s.turnsOf(h, "next").length, s.turnsOf(h, "apart").length]).toEqual(["green", 2, 1])
  })
})

test.each([
  ["deletes a test", { "sum.test.js": null }, "sum.test.js"],
  ["narrows the test script", { "package.json": manifest("vitest run sum") }, "package.json"]
])("a step that %s is at best yellow, with the reason, and so is the result", async (_name, changes, reason) => {
  const base = { ...detectable, "sum.test.js": 'test("adds", () => expect(1 + 1).toBe(2))' }
  const { h } = await open(base, (writes) => ({ steps: { a: writes(changes) } }))
  const { id, confidenceLevel } = await h.run({ ...job("a"), autonomyLevel: "full_auto" })
  const [last] = await h.steps.evaluations(id, { stepId: "a" })
  expect(last).toMatchObject({ overallScore: 1, confidenceLevel: "yellow", feedback: expect.stringContaining(reason) })
  expect(confidenceLevel).toBe("yellow")
})
