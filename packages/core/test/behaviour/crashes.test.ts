/** A crash just before, and just after, every commit of a story ends as the story does without one. */
import { Storage } from "@reeve/core"
import type { AgentFunction } from "@reeve/core/promise"
import { blockedBy, createHarness, MemoryStorage, type Script, script } from "@reeve/core/testing"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { expect, test } from "vitest"
import { fakeRepository } from "./fakeRepository.ts"
import { asks, decides, job, plan, statuses, supervised } from "./support.ts"

interface Crash {
  readonly commit: number
  readonly side: "before" | "after"
}

/** A turn that a crash cuts off is taken again, so these agents go by their prompt and not by a count of turns. */
const stuckUntil =
  (words: string): AgentFunction =>
  ({ prompt }) =>
    prompt.includes(words) ? `Went on with: ${words}` : blockedBy("Stuck.")

const stories: Record<string, { parts: Script; input?: object; answerAfter?: "1 hour" }> = {
  "an answer": { parts: { steps: { a: asks() } } },
  "a parking": { parts: { steps: { a: asks() } }, answerAfter: "1 hour" },
  "a retry": { parts: { steps: { a: stuckUntil("Try the mirror.") }, supervisor: decides("retry") } },
  "a question from the supervisor": { parts: { steps: { a: stuckUntil("the left") }, supervisor: decides("user") } },
  "a repair": { parts: { steps: { a: blockedBy("Stuck.") }, supervisor: decides("repair") } },
  "a replan": { parts: { steps: { a: blockedBy("Stuck.") }, supervisor: decides("replan"), planner: plan("c") } },
  "a wait": {
    parts: {
      steps: { a: stuckUntil("Try the mirror.") },
      supervisor: ({ prompt }) => decides(prompt.includes("other (passed") ? "retry" : "wait")
    }
  },
  "a parking in a repository, with approvals": {
    parts: { steps: { a: asks() } },
    input: { localPath: "/repo", autonomyLevel: "manual", verifiers: [{ command: "test" }] },
    answerAfter: "1 hour"
  }
}

async function tell({ parts, input, answerAfter }: (typeof stories)[string], crash: Crash | null) {
  let commits = 0
  const crashed = Promise.withResolvers<void>()
  const cutAt = (side: Crash["side"], commit: number) =>
    Effect.suspend(() => {
      if (crash?.commit !== commit || crash.side !== side) return Effect.void
      crashed.resolve()
      return Effect.never
    })
  const storage = Effect.map(MemoryStorage.make(), (store) => ({
    ...store,
    commit: (group: Parameters<typeof store.commit>[0]) =>
      Effect.suspend(() => {
        const number = ++commits
        return Effect.tap(Effect.andThen(cutAt("before", number), store.commit(group)), cutAt("after", number))
      })
  }))
  const options = { ...fakeRepository().ports, ...supervised, concurrency: 1 }
  await using h = await createHarness({ ...options, agent: script(parts), storage: Layer.effect(Storage, storage) })

  let hasCrashed = false
  let isDown = false
  void crashed.promise.then(() => {
    hasCrashed = isDown = true
    return h.crash()
  })
  /** A person whose call is cut off looks again once the engine is back. */
  async function takeTurn() {
    const { id, status } = await h.directives.create({ id: "d", ...job("a", "other", "b: a"), ...input })
    if (status === "draft") await h.directives.start(id)
    await h.wait(id)
    if (answerAfter) await h.advance(answerAfter)
    const [item] = (await h.directives.inbox()).filter(({ question, approval }) => question ?? approval)
    if (item?.question) await h.questions.answer(item.id, { response: "the left" })
    if (item?.approval) await h.approvals.approve(id, item.id)
    await h.settle()
    return item !== undefined
  }
  for (let more = true; more || isDown;) {
    if (isDown) await h.restart()
    isDown = false
    more = await takeTurn().catch((error: unknown) => (isDown ? true : Promise.reject(error as Error)))
  }

  const { status, waitingFor, steps, confidenceLevel } = await h.directives.get("d")
  const events = await h.events.list("d", { after: 0, limit: 1000 })
  const once = /^(question_|approval_|review_(decided|retried)|step_passed|evaluation_|plan_accepted|directive_)/
  const result = {
    status,
    confidenceLevel,
    waitingFor: waitingFor.map(({ message }) => message),
    statuses: await statuses(h, "d"),
    summaries: steps.map(({ summary }) => summary),
    events: events
      .map(({ eventType }) => eventType)
      .filter((type) => once.test(type))
      .sort(),
    notices: [...new Map(h.notices.map(({ id, type }) => [id, type])).values()].sort()
  }
  return { result, commits, hasCrashed }
}

test.each(Object.entries(stories))("%s", async (name, story) => {
  const { result, commits } = await tell(story, null)
  expect(result.status).toBe(name === "a repair" ? "active" : "completed")
  for (let commit = 1; commit <= commits; commit++) {
    for (const side of ["before", "after"] as const) {
      const again = await tell(story, { commit, side })
      expect(again, `a crash ${side} commit ${commit}`).toMatchObject({ result, hasCrashed: true })
    }
  }
})
