/** What people are told, and how it reaches them. */
import type { Notice } from "@reeve/core"
import { blockedBy, type Harness } from "@reeve/core/testing"
import { expect, test } from "vitest"
import { answer, approve, asks, begin, job, open } from "./support.ts"

test("a question, block, approval, pause and end are told in order, with the directive's metadata", async () => {
  const h = await open({ steps: { a: [asks(), blockedBy("No key.")], b: blockedBy("No key.") } })
  const { id } = await h.run({ ...job("a", "b: a"), autonomyLevel: "manual", metadata: { ticket: 7 } })
  const moves = [
    () => answer(h, id, "left"),
    () => approve(h, id),
    () => h.directives.pause(id),
    () => h.directives.resume(id),
    () => h.steps.fail(id, "b"),
    () => h.steps.skip(id, "b")
  ]
  for (const move of moves) await move().then(() => h.settle())
  expect(h.notices).toMatchObject([
    { type: "question", stepName: "a", question: { question: "Which one?" }, metadata: { ticket: 7 } },
    { type: "approval", stepName: "a", approval: { approvalType: "step" } },
    { type: "blocked", stepName: "b", message: "No key." },
    { type: "paused" },
    { type: "failed" },
    { type: "completed", directiveId: id, directiveTitle: "Ship it" }
  ])
  expect(new Set(h.notices.map((notice) => notice.id)).size).toBe(6)
})

test("one that fails is sent again under the same id, backing off across a crash, before the next", async () => {
  const attempts: Array<[string, string, number]> = []
  const notifier = ({ id, type }: Notice) => {
    if (attempts.push([id, type, h.now().getUTCSeconds()]) <= 4) throw new Error("Down.")
  }
  const h: Harness = await open({ worker: asks() }, { notifier })
  const id = await begin(h, job("a"))
  await answer(h, id, "left")
  await h.advance("7 seconds")
  expect((await h.directives.get(id)).status).toBe("completed")
  await h.crash()
  await h.restart()
  await h.advance("1 hour")
  const again = [0, 2, 6, 14, 30].map((second) => [attempts[0]?.[0], "question", second])
  expect(attempts).toEqual([...again, [expect.any(String), "completed", 30]])
})

test("a notifier that never returns holds up no work, and is tried again after a crash", async () => {
  const seen: Array<string> = []
  const notifier = ({ id }: Notice) => (seen.push(id) === 1 ? new Promise(() => {}) : undefined)
  const h = await open({ steps: { a: asks() } }, { notifier, concurrency: 1 })
  const id = await begin(h, job("a", "b: a"))
  await answer(h, id, "left")
  await h.settle()
  expect([(await h.directives.get(id)).status, h.notices]).toEqual(["completed", []])
  await h.crash()
  await h.restart()
  expect(h.notices).toMatchObject([{ id: seen[0], type: "question" }, { type: "completed" }])
})
