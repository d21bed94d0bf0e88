// What must be true of a journal. These checks keep their own books, and share no code with the machines.
import type { Entry, Fact } from "../../src/model/facts.ts"
import { policy, type World } from "./World.ts"

const everything = { after: 0, before: null, limit: Infinity, newestFirst: false }
const parsed = new WeakMap<object, Entry>()

export function factsOf(world: World, id: string): Array<Fact> {
  return world
    .peek((storage) => storage.journal(id, everything))
    .flatMap((batch) => {
      if (!parsed.has(batch)) parsed.set(batch, JSON.parse(batch.body))
      return parsed.get(batch)!.facts
    })
}

type Expect = (holds: boolean, what: string) => void

function checkSteps(facts: ReadonlyArray<Fact>, expect: Expect) {
  const dependencies = new Map<string, ReadonlyArray<string>>()
  const [passed, skipped, stopped] = [new Set<string>(), new Set<string>(), new Set<string>()]
  const current = new Map<string, string>()
  const isSatisfied = (id: string): boolean =>
    passed.has(id) || (skipped.has(id) && dependencies.get(id)!.every(isSatisfied))
  for (const fact of facts) {
    if (fact.type === "steps_added" || fact.type === "plan_drafted") {
      for (const { id, dependsOn } of fact.steps) dependencies.set(id, dependsOn)
    }
    if (!("stepId" in fact)) continue
    const { stepId } = fact
    if (fact.type === "step_skipped" || fact.type === "step_superseded") skipped.add(stepId)
    if (fact.type === "step_blocked" && fact.kind === "stopped") stopped.add(stepId)
    else if (fact.actor?.type === "user" && fact.type.startsWith("step_")) stopped.delete(stepId)
    if (fact.type === "step_passed") {
      expect(!passed.has(stepId), `${stepId} passed twice`)
      passed.add(stepId)
    }
    if (fact.type === "run_started") {
      expect(!current.has(stepId), `${stepId} has two current runs`)
      expect(
        !passed.has(stepId) && !skipped.has(stepId) && !stopped.has(stepId),
        `${stepId} ran after it had ended or was stopped`
      )
      expect(dependencies.get(stepId)?.every(isSatisfied) ?? true, `${stepId} started before its dependencies`)
      current.set(stepId, fact.runId)
    }
    if (fact.type === "run_ended") {
      const author = /^Done by (\S+)$/.exec(fact.summary ?? "")?.[1] ?? fact.runId
      expect(current.get(stepId) === fact.runId && author === fact.runId, `${stepId} took a stale result, of ${author}`)
      current.delete(stepId)
    }
  }
  expect(current.size === 0, "a run never ended")
}

function checkCaps(facts: ReadonlyArray<Fact>, expect: Expect) {
  let limitUsd: number | null = null
  const [caps, spent, retries] = [new Map<string, number>(), new Map<string, number>(), new Map<string, number>()]
  const sum = (values: Iterable<number>) => [...values].reduce((total, value) => total + value, 0)
  for (const fact of facts) {
    if (fact.type === "directive_created") limitUsd = fact.settings.maxTotalCostUsd
    if (fact.type === "directive_updated" && fact.changes.maxTotalCostUsd === null) limitUsd = null
    if (fact.type === "run_ended") caps.delete(fact.runId)
    if ("costUsd" in fact && fact.costUsd !== undefined) spent.set(fact.runId, fact.costUsd)
    if (fact.type === "run_started" && fact.job !== "check" && limitUsd !== null) {
      caps.set(fact.runId, fact.budgetUsd ?? Infinity)
      expect(
        sum(spent.values()) + sum(caps.values()) <= limitUsd + 1e-6,
        `${fact.runId} was allowed to spend past the limit`
      )
    }
    if (fact.type === "review_retried") retries.set(fact.stepId, (retries.get(fact.stepId) ?? 0) + 1)
  }
  expect(Math.max(0, ...retries.values()) <= 2, "the supervisor retried a step more than twice")
  expect(
    facts.filter(({ type }) => type === "review_counted").length <= policy.maxReviews,
    "there were too many reviews"
  )
  const replans = facts.filter((fact) => fact.type === "planning_started" && fact.trigger === "failure")
  expect(replans.length <= 1, "it replanned itself too often")
}

export function checkDirective(world: World, id: string) {
  const expect: Expect = (holds, what) => world.expect(holds, () => `${id}: ${what}`)
  const facts = factsOf(world, id)
  for (const { type } of facts) world.count(type)
  checkSteps(facts, expect)
  checkCaps(facts, expect)

  const said = facts.filter(({ actor }) => actor !== undefined).map((fact) => JSON.stringify(fact))
  for (const { mark, acknowledged } of world.promises.filter(({ directiveId }) => directiveId === id)) {
    const times = said.filter((text) => text.includes(mark)).length
    expect(times === 1 || (times === 0 && !acknowledged), `${mark} took effect ${times} times`)
  }
  for (const fact of facts) {
    if (fact.type === "notice_raised") {
      expect(world.delivered.has(fact.noticeId), `${fact.noticeId} was never delivered`)
    }
  }
  const streamed = world.streamed.get(id) ?? []
  expect(
    streamed.length === facts.length && streamed.every((sequence, index) => sequence === index + 1),
    "its stream had a gap or a repeat"
  )

  const head = world.peek((storage) => storage.load(id, { after: facts.length }))
  expect(head?.holder === null && head.wakeAt === null, "it is still held or due")
  const query = { ownerId: "default", status: "pending", kind: null, directiveIds: [id], limit: 10, offset: 0 }
  expect(world.peek((storage) => storage.items(query)).length === 0, "the inbox still lists it")
}
