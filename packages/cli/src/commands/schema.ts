/** `reeve schema`: the JSON Schema of plan files. */
import { command } from "../grammar/Command.ts"
import { printJson } from "../terminal/output.ts"

export default command({
  summary: "Print the JSON Schema of plan files",
  parameters: {},
  examples: ["reeve schema > plan.schema.json"],
  run: async () => printJson((await import("../plan/PlanFile.ts")).planJsonSchema())
})
