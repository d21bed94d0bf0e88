/** `reeve worker`: runs agents, checks and merges for the engines on a Temporal task queue. */
import { command, flag, type Input } from "../grammar/Command.ts"
import { agentFlags, placeFlags, sharingFlags } from "./flags.ts"

const parameters = {
  ...sharingFlags,
  concurrency: flag.count("How many tasks at once. Default: 4", 1),
  apiUrl: flag.text("URL", "The server that a command agent's `reeve directive` calls"),
  ...agentFlags,
  dataDir: placeFlags.dataDir
}
export type WorkerFlags = Input<typeof parameters>

export default command({
  summary: "Run agents and checks for a Temporal task queue",
  details: "It needs no database. Give every worker of a queue the same agents and the same --checkpoint-remote.",
  parameters,
  examples: ["reeve worker --temporal localhost:7233 --agent claude --checkpoint-remote git@example.com:team/work.git"],
  run: async (flags) => (await import("../host/worker.ts")).work(flags)
})
