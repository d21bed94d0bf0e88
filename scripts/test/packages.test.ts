// What each package promises to those who install it.
import { execFile } from "node:child_process"
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { promisify } from "node:util"
import { expect, it } from "vitest"
import { readPackages, root } from "../packages.ts"

const packages = readPackages()

it("gives the package that is installed from git every dependency of the others", () => {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"))
  const needed = packages.flatMap(({ manifest }) =>
    Object.entries({ ...manifest.dependencies, ...manifest.peerDependencies })
  )
  expect({ ...dependencies, ...peerDependencies }).toEqual(
    Object.fromEntries(needed.filter(([name]) => !name.startsWith("@reeve/")))
  )
})

it("has core depend on effect alone, and gives each package a README", () => {
  const { dependencies, peerDependencies } = packages.find(({ manifest }) => manifest.name === "@reeve/core")!.manifest
  expect(Object.keys({ ...dependencies, ...peerDependencies })).toEqual(["effect"])
  expect(packages.filter(({ folder }) => !existsSync(join(folder, "README.md")))).toEqual([])
})

const entries = packages.flatMap(({ folder, manifest }) =>
  Object.keys(manifest.exports ?? {}).map((path) => [join(manifest.name, path), folder] as const)
)

it.each(entries)("imports %s with no side effect", async (specifier, cwd) => {
  // Node itself opens the pipes of stdio when some of its own modules are imported.
  const probe = `
    const look = () => JSON.stringify([Object.keys(globalThis), process.env, process.eventNames().map(String), process.getActiveResourcesInfo().filter((kind) => kind !== "PipeWrap")])
    await import("node:os")
    await new Promise((resolve) => setTimeout(resolve, 20))
    const before = look()
    await import(${JSON.stringify(specifier)})
    await new Promise((resolve) => setTimeout(resolve, 20))
    if (look() !== before) console.log(before, look())`
  const printed = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", probe], {
    cwd,
    env: {}
  })
  expect(printed).toEqual({ stdout: "", stderr: "" })
})
