import { readFileSync } from "node:fs"
import { expect, test } from "vitest"
import * as tables from "../../packages/core/src/machines/tables.ts"
import { page, pagePath } from "../diagrams.ts"

test("docs/machines.md is current (`node scripts/diagrams.ts` writes it)", () => {
  expect(readFileSync(pagePath, "utf8")).toBe(page())
})

test("every machine has a diagram", () => {
  expect(page().match(/^stateDiagram-v2$/gm)).toHaveLength(Object.keys(tables).length)
})
