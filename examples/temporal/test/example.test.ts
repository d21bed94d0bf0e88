import { execFile } from "node:child_process"
import { join } from "node:path"
import { promisify } from "node:util"
import { describe, expect, it } from "vitest"
import { hasTemporal } from "../../../scripts/temporal.ts"

describe.runIf(hasTemporal("The Temporal example"))("the Temporal example", () => {
  it("spreads a directive over both workers, and exits", async () => {
    const main = join(import.meta.dirname, "../src/main.ts")
    const { stdout } = await promisify(execFile)(process.execPath, ["--conditions=reeve-source", main])
    expect(stdout).toContain("in a plain tone on worker-1")
    expect(stdout).toContain("in a plain tone on worker-2")
    expect(stdout).toContain("The directive is completed.")
  })
})
