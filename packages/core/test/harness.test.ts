/** The harness as its users meet it. */
import { createHarness, hang, script } from "@reeve/core/testing"
import { describe, expect, test } from "vitest"
import { fakeRepository } from "./behaviour/fakeRepository.ts"
import { answer, asks, begin, job, only, open, plan, refused } from "./behaviour/support.ts"

const start = Date.UTC(2030, 0, 1)

describe("a call that waits moves time", () => {
  test("directives.wait does across a backoff and a deadline, for any owner", async () => {
    const h = await open({ worker: [new Error("Down."), asks({})] })
    const other = h.as("other")
    const id = await begin(h, job("a"), other)
    expect((await other.directives.wait(id)).status).toBe("completed")
    expect(h.now().getTime() - start).toBe(62_000)
  })

  test("until the end, it stands while the directive waits for a person", async () => {
    const h = await open({ steps: { a: asks(), b: [new Error("Down."), "Done."] } })
    const id = await begin(h, job("a", "b: a"))
    const ending = h.directives.wait(id, { until: "end" })
    await h.advance("1 hour")
    await answer(h, id, "this")
    expect((await ending).status).toBe("completed")
    expect(h.now().getTime() - start).toBe(3_602_000)
  })

  test("a long poll of a question does, as far as its patience", async () => {
    const h = await open({ worker: asks() })
    const { waitingFor } = await h.run(job("a"))
    expect((await h.questions.get(only(waitingFor).id, { waitSeconds: 30 })).status).toBe("pending")
    expect(h.now().getTime() - start).toBe(30_000)
  })

  test("a clean-up that waits for a slot does", async () => {
    const h = await open({ worker: () => h.sleep("5 minutes") }, { ...fakeRepository().ports, concurrency: 1 })
    const id = await begin(h, { ...job("a"), localPath: "/repo" })
    await h.directives.cleanUp(id)
    expect(h.now().getTime() - start).toBe(300_000)
  })

  test("one that is aborted stops moving it", async () => {
    const h = await open({ worker: hang })
    const id = await begin(h, job("a"))
    const aborter = new AbortController()
    const waiting = h.withSignal(aborter.signal).directives.wait(id)
    aborter.abort(new Error("Enough."))
    await expect(waiting).rejects.toThrow("Enough.")
    await h.settle()
    expect(h.now().getTime()).toBe(start)
  })

  test.each(["person", "end"] as const)("until %s, it gives up after 30 days", async (until) => {
    const h = await open({ worker: hang }, { policy: { idleTimeoutSeconds: 40 * 24 * 3600 } })
    const id = await begin(h, job("a"))
    await expect(h.directives.wait(id, { until })).rejects.toThrow("still moving after 30 virtual days")
  })
})

describe("a script's step names", () => {
  test("one that no step had is an error on closing", async () => {
    const h = await createHarness({ agent: script({ steps: { shcema: hang } }) })
    await h.run(job("schema", "api"))
    await expect(h.close()).rejects.toThrow(
      'part for "shcema", but no step had that name. There were: "schema", "api".'
    )
  })

  test("one that is planned, added or renamed later is none, even if it never runs", async () => {
    const steps = { a: hang, planned: "", added: "", renamed: "", completion: "" }
    const h = await createHarness({ agent: script({ planner: plan("a", "planned: a"), steps }) })
    const id = await begin(h, { goal: "g" })
    await h.steps.add(id, { name: "added", dependsOn: ["a"] })
    await h.steps.update(id, "added", { name: "renamed" })
    await h.crash()
    await expect(h.close()).resolves.toBeUndefined()
  })

  test("a step may be named as a property of every object is", async () => {
    const h = await open({ steps: {} })
    const { id } = await h.run(job("constructor"))
    expect((await h.steps.get(id, "constructor")).summary).toBe("Did constructor.")
  })
})

test("calls and streams that meet a crash name it, and say to restart", async () => {
  const h = await open({ worker: asks() })
  const id = await begin(h, job("a"))
  const named = (call: Promise<unknown>) => refused(call, "StorageError", /crash\(\).*restart\(\)/)
  const inFlight = named(h.directives.wait(id, { until: "end" }))
  await h.crash()
  await inFlight
  await named(h.directives.get(id))
  await named(h.as("other").directives.list())
  await named(Array.fromAsync(h.events.stream(id)))
  await h.restart()
  expect((await h.directives.get(id)).status).toBe("active")
})
