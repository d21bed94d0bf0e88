import * as Effect from "effect/Effect"
import * as fs from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { scan } from "../src/internal/index-copy.ts"
import { status } from "../src/internal/snapshot.ts"
import { git, makeRepository, sandbox, write } from "./fixture.ts"

it("leaves the index no newer than its scan, so that git doubts a file written since", async () => {
  const cwd = makeRepository(join(sandbox(), "repo"))
  const index = join(cwd, ".git/index")
  fs.utimesSync(join(cwd, "a.txt"), 1000, 1000)
  const scanned = await Effect.runPromise(scan({ index, git: { cwd, env: {} } }, status))
  const time = fs.statSync(index).mtimeMs
  write(cwd, { added: "" })
  await Effect.runPromise(scanned.write(Effect.sync(() => git(cwd, "add", "added"))))
  expect(git(cwd, "status", "--short")).toBe("A  added")
  expect(fs.statSync(index).mtimeMs).toSatisfy((after) => after <= time && after > time - 2)
})
