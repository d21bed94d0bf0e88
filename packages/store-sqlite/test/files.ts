import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { onTestFinished } from "vitest"

/** A path in a new folder that is removed after the test. */
export function newFile() {
  const folder = mkdtempSync(join(tmpdir(), "reeve-sqlite-"))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return join(folder, "reeve.db")
}
