import { readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { planJsonSchema } from "../src/plan/PlanFile.ts"
import { readPlan } from "../src/plan/readPlan.ts"
import { world, write } from "./support/cli.ts"

const yaml = `goal: Préparer le café
steps:
  - name: moudre
    taskPlan: |
      Grind it.
      Finely.
  - name: verser
    dependsOn: [moudre]
`

const expected = {
  goal: "Préparer le café",
  steps: [
    { name: "moudre", taskPlan: "Grind it.\nFinely.\n" },
    { name: "verser", dependsOn: ["moudre"] }
  ]
}

function fileOf(text: string) {
  const { root } = world()
  write(root, { "plan.yaml": text })
  return join(root, "plan.yaml")
}

it.each([
  ["YAML", yaml],
  ["YAML with a byte-order mark and CRLF", `\ufeff${yaml.replaceAll("\n", "\r\n")}`],
  ["YAML with lone carriage returns", yaml.replaceAll("\n", "\r")],
  ["JSON", JSON.stringify(expected)],
  [
    "JSON with tabs, a byte-order mark and CRLF",
    `\ufeff${JSON.stringify(expected, null, "\t").replaceAll("\n", "\r\n")}`
  ]
])("reads %s", (_, text) => expect(readPlan(fileOf(text)).plan).toEqual(expected))

it.each([
  [yaml.replace("dependsOn", "depends_on"), ":8:5: steps[1].depends_on is not a known field"],
  [yaml.replace("dependsOn", "depends on"), ":8:5: steps[1].depends on is not a known field"],
  [yaml.replace("name: verser", "description: x"), ":7:5: steps[1].name is required"],
  [yaml.replace("[moudre]", "moudre"), ":8:5: steps[1].dependsOn: Expected"],
  [yaml.replace("[moudre]", "[moudre"), ":9:1: Flow sequence"],
  [`${yaml}goal: Again\n`, ":9:1: Map keys must be unique"],
  [`${yaml}---\n${yaml}`, ":9:1: A plan file holds one document"],
  [yaml.replace("goal: ", "goal:\u00a0"), ':1:1: Implicit keys need to be on a single line, at "goal:<U+00A0>Pr'],
  [`// Mine\n${JSON.stringify(expected, null, 2)}`, ':1:1: Implicit keys need to be on a single line, at "// Mine"'],
  ["steps: []", ":1:1: steps is empty"],
  ["", ":1:1: A plan is a mapping"]
])("points at a fault in the file: %#", (text, message) => {
  expect(() => readPlan(fileOf(text))).toThrow(`plan.yaml${message}`)
})

it.each([
  [yaml.replace("[moudre]", "[moudre, chauffer]"), ':8:25: Step "verser" depends on "chauffer"'],
  [yaml.replace("name: verser", "name: moudre"), ':7:11: There is already a step named "moudre"'],
  [
    yaml.replace("    taskPlan", "    dependsOn: [verser]\n    taskPlan"),
    ":4:17: The steps depend on each other in a cycle"
  ]
])("points at a fault that core finds: %#", async (text, message) => {
  const { stderr } = await world().reeve(["run", "--plan", fileOf(text), "--agent-command", "true"])
  expect(stderr).toContain(`plan.yaml${message}`)
})

it("publishes the current schema", () => {
  const published = JSON.parse(readFileSync(join(import.meta.dirname, "../plan.schema.json"), "utf8"))
  expect(published, "Write it again with `reeve schema`.").toEqual(planJsonSchema())
})
