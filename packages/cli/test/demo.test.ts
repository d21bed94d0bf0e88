import { join } from "node:path"
import { createClient } from "@reeve/http/client"
import { expect, it } from "vitest"
import { eventually, statuses, world } from "./support/cli.ts"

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

it("with --ui serves the dashboard, waits for the answer there, and stays up until Ctrl-C", async () => {
  const w = world()
  const { child, seen, ended } = w.start(["demo", "--ui"], { cwd: w.root })
  await eventually(() => expect(seen.stderr).toContain("Waiting for you in the dashboard."))
  const [, url, key] = /Open the dashboard: (.*)\/#key=(\S+)/.exec(seen.stderr)!
  const [, script] = /src="\.(.*?\.js)"/.exec(await (await fetch(url!)).text())!
  expect((await fetch(url! + script!)).headers.get("content-type")).toContain("javascript")

  const client = createClient({ url: url!, key })
  const [question] = await client.questions.list()
  await client.questions.answer(question!.questionId, { response: "20%" })
  await eventually(() => expect(seen.stderr).toContain("stays up until you press Ctrl-C"))
  expect(await client.steps.get(question!.directiveId, "discount")).toMatchObject({
    summary: expect.stringContaining("20% off")
  })
  child.kill("SIGINT")
  expect(await ended).toMatchObject({ code: 0, stdout: expect.stringContaining("Branch: ") })
}, 180_000)
