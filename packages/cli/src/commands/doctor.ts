/** `reeve doctor`: checks that a run with the same flags would have what it needs. */
import { command } from "../grammar/Command.ts"
import { agentFlags, jsonFlag, placeFlags } from "./flags.ts"

export default command({
  summary: "Check git, the data folder, the database, the agents and the server",
  details: "It starts no agent, and exits 1 if it finds a fault.",
  parameters: { ...agentFlags, ...placeFlags, ...jsonFlag },
  examples: ["reeve doctor --agent claude"],
  run: async (flags) => (await import("../host/doctor.ts")).examine(flags)
})
