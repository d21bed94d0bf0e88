// What a worker on another machine takes from core.
import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { LocalExecutor, makeMask } from "../src/index.ts"
import { splitAdapters } from "../src/promise/index.ts"

it("masks a secret at any depth", () => {
  const mask = makeMask(["a-long-secret"])
  expect(mask.deep({ lines: ["key=a-long-secret"], code: 1 })).toEqual({ lines: ["key=[masked]"], code: 1 })
})

it("makes an executor's ports from plain functions", async () => {
  const { ports, options } = splitAdapters({ agent: () => "done", reportsCost: true, name: "one" })
  const executor = await Effect.runPromise(Effect.provide(LocalExecutor.make(), ports))
  expect(executor.reportsCost("worker")).toBe(true)
  expect(options).toEqual({ name: "one" })
})
