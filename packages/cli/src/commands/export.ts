/** `reeve export`: writes a whole database as lines of JSON. */
import { argument, command } from "../grammar/Command.ts"
import { placeFlags } from "./flags.ts"

export default command({
  summary: "Write every directive, log and setting to a file",
  details:
    "Stop the servers first: changes made meanwhile are left behind. The file holds all that users and agents wrote.",
  parameters: {
    file: { ...argument.optional("FILE", "A new file. Default: standard output"), path: "file" },
    ...placeFlags
  },
  examples: [
    "reeve export reeve.ndjson",
    "reeve export --db reeve.db | reeve import --db postgres://reeve@localhost/reeve"
  ],
  run: async ({ file, ...place }) => (await import("../host/transfer.ts")).exportTo(file, place)
})
