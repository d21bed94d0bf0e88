import { expect, test } from "vitest"
import { launch, scratch } from "../../launch.ts"

test("it asks, is killed, asks again and finishes", async () => {
  const folder = scratch()
  const first = launch("in-process-agents", {}, folder)
  await first.printed(/Total or longest\?/)
  await first.stop("SIGKILL")

  const second = launch("in-process-agents", {}, folder)
  await second.printed(/Total or longest\?/)
  second.write("total\n")
  expect((await second.printed(/There are (\d+) words/))[1]).toBe("13")
  expect(await second.ended).toBe(0)
})
