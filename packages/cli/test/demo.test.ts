import { join } from "node:path"
import { expect, it } from "vitest"
import { statuses, world } from "./support/cli.ts"

it("runs the whole job by itself, and ends with a branch whose tests pass", async () => {
  const w = world()
  const { code, stdout, stderr } = await w.reeve(["demo"], { cwd: w.root })
  expect(code, stderr).toBe(0)
  expect(stderr).toMatch(/^This demo's agent is scripted/)
  expect(stderr).toContain("the demo answers by itself: 10%")
  expect(stderr).toMatch(/tax: the checks failed[^]*1198\.8[^]*tax: sent back for rework[^]*tax: passed/)
  expect(stderr).toMatch(/receipt: blocked[^]*receipt: the supervisor says retry[^]*receipt: passed/)
  const firstOfPairEnds = stderr.search(/(discount|tax): passed/)
  expect(stderr.slice(0, firstOfPairEnds)).toContain("discount: working")
  expect(stderr.slice(0, firstOfPairEnds)).toContain("tax: working")

  const [, sample] = /The sample repository is (.*)/.exec(stderr)!
  const [, branch] = /\nBranch: (.*)\n$/.exec(stdout)!
  const clone = join(w.root, "clone")
  w.git("clone", "--branch", branch!, sample!, clone)
  const tests = await w.launch(process.execPath, ["--test", "--test-reporter=tap"], { cwd: clone }).ended
  expect(tests).toMatchObject({ code: 0, stdout: expect.stringContaining("# pass 5") })

  const [, id] = /Directive: (.*)/.exec(stdout)!
  const directive = await w.json(["directive", "status", "--directive-id", id!, "--data-dir", join(sample!, "../data")])
  expect(Object.values(statuses(directive))).toEqual(Array(5).fill("passed"))
  expect(directive.confidenceLevel).toBe("green")
}, 180_000)
