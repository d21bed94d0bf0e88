import { expect, it } from "vitest"
import { importsIn, violation } from "../import-rules.ts"

it.each([
  ["packages/core/src/machines/a.ts", "../engine/Engine.ts", /machines may import only model, machines/],
  ["packages/core/src/model/a.ts", "../index.ts", /model may import only model/],
  ["packages/core/src/engine/a.ts", "node:fs", /may not import Node/],
  ["packages/core/src/engine/a.ts", "effect/sql/SqlClient", /nothing of SQL/],
  ["packages/core/src/engine/a.ts", "@reeve/git", /effect alone/],
  ["packages/git/src/a.ts", "@reeve/agents", /git may not import agents/],
  ["packages/git/src/a.ts", "../../core/src/model/text.ts", /by its name/],
  ["packages/http/src/a.ts", "effect", /loads faster/]
])("refuses %s importing %s", (file, specifier, why) => {
  expect(violation(file, specifier)).toMatch(why)
})

it.each([
  ["packages/core/src/engine/journal/a.ts", "../../ports/Storage.ts"],
  ["packages/core/src/index.ts", "./services/Reeve.ts"],
  ["packages/store-pg/src/a.ts", "@reeve/store-sql"],
  ["packages/git/src/a.ts", "@reeve/core/promise"],
  ["packages/cli/src/a.ts", "@reeve/git"]
])("allows %s importing %s", (file, specifier) => {
  expect(violation(file, specifier)).toBeNull()
})

it("finds every form of import", () => {
  const source =
    'import {\n  a,\n  type B\n} from "one"\nexport * from "two"\nimport "three"\nconst c = await import("four")'
  expect(importsIn(source)).toEqual(["one", "two", "three", "four"])
})
