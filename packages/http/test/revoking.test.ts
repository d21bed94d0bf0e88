import { expect, test } from "vitest"
import { start } from "./support.ts"

const failing = () => Promise.reject(new Error("The session has expired."))

test.each([
  ["is refused", () => null],
  ["is another owner's", () => "bob"],
  ["makes the host throw", failing]
])("a stream stays open while its key holds, and closes once it %s", async (_, afterwards) => {
  let checks = 0
  const authenticate = () => (++checks <= 4 ? "ann" : afterwards())
  const { send } = await start({ authenticate, heartbeatSeconds: 0.02 })
  const text = await (await send("GET", "events/stream")).text()
  expect(checks).toBe(5)
  expect(text).not.toContain("event:")
})

test("a run's stream closes after the run has ended", async () => {
  const { send, working } = await start({ heartbeatSeconds: 0.02 })
  const { id, token, finish } = await working()
  const stream = await send("GET", `directives/${id}/events/stream`, { key: token })
  expect(stream.status).toBe(200)
  finish("Done.")
  await stream.text()
  expect((await send("GET", `directives/${id}/events/stream`, { key: token })).status).toBe(401)
})
