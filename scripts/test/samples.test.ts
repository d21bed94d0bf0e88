import { spawnSync } from "node:child_process"
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { afterAll, expect, it } from "vitest"
import { root } from "../packages.ts"
import { linkedProject, pages, samplesIn } from "../samples.ts"

const folder = linkedProject()
afterAll(() => rmSync(folder, { recursive: true }))

it("compiles every sample against the built types", () => {
  const files = pages().flatMap((page) =>
    samplesIn(page).map((code, index) => [`${page.replaceAll("/", "-")}-${index + 1}.ts`, code] as const)
  )
  for (const [name, code] of files) writeFileSync(join(folder, name), code)
  const { stdout, status } = spawnSync("tsc", ["--pretty", "false"], { cwd: folder, encoding: "utf8" })
  expect(files.length).toBeGreaterThan(10)
  expect({ stdout, status }).toEqual({ stdout: "", status: 0 })
})

it("runs the README's embedding, in which the planner and a worker each ask a question", () => {
  writeFileSync(join(folder, "embedding.ts"), samplesIn("README.md")[0]!)
  const { stdout, status } = spawnSync(process.execPath, ["embedding.ts"], { cwd: folder, encoding: "utf8" })
  expect(stdout).toBe("planning asks: REST or GraphQL?\nbuild asks: Which port?\ncompleted: Built it on port 8080\n")
  expect(status).toBe(0)
})

it("links only to files that exist", () => {
  const broken = pages().flatMap((page) =>
    [...readFileSync(join(root, page), "utf8").matchAll(/\]\((?!https?:|#)([^)#]+)[^)]*\)/g)]
      .filter(([, target]) => !existsSync(join(root, dirname(page), target!)))
      .map(([, target]) => `${page}: ${target}`)
  )
  expect(broken).toEqual([])
})
