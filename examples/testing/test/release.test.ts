import { createHarness } from "@reeve/core/testing"
import { expect, onTestFinished, test, vi } from "vitest"
import { release, releaseAgent } from "../src/release.ts"

async function begin() {
  const pipeline = { build: vi.fn(), deploy: vi.fn() }
  const reeve = await createHarness({ agent: releaseAgent(pipeline) })
  onTestFinished(() => reeve.close())
  const { id } = await reeve.directives.create(release)
  await reeve.directives.start(id)
  await reeve.settle()
  return { pipeline, reeve, id }
}

test("with no objection, it rolls out after an hour", async () => {
  const { pipeline, reeve, id } = await begin()
  await reeve.advance("59 minutes")
  expect(pipeline.deploy).not.toHaveBeenCalled()
  await reeve.advance("2 minutes")
  expect(pipeline.deploy).toHaveBeenCalledOnce()
  expect((await reeve.wait(id)).status).toBe("completed")
})

test("an objection after a crash holds it back, and nothing is built twice", async () => {
  const { pipeline, reeve, id } = await begin()
  await reeve.crash()
  await reeve.restart()
  const [question] = await reeve.questions.list({ directiveId: id })
  await reeve.questions.answer(question!.questionId, { response: "no" })
  await reeve.wait(id)
  expect((await reeve.steps.get(id, "roll out")).summary).toBe("Held back.")
  expect(pipeline.build).toHaveBeenCalledOnce()
  expect(pipeline.deploy).not.toHaveBeenCalled()
})
