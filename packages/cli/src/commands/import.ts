/** `reeve import`: adds an export to a database. */
import { argument, command } from "../grammar/Command.ts"
import { jsonFlag, placeFlags } from "./flags.ts"

export default command({
  summary: "Add what reeve export wrote to a database",
  details: "It replaces nothing that is there, and one that was cut off can be run again.",
  parameters: {
    file: { ...argument.optional("FILE", "Default: standard input"), path: "file" },
    ...jsonFlag,
    ...placeFlags
  },
  examples: ["reeve import reeve.ndjson --db postgres://reeve@localhost/reeve"],
  run: async ({ file, json, ...place }) => (await import("../host/transfer.ts")).importFrom(file, place, json)
})
