/** The demo's agent, which the demo runs as a command agent like any other. */
import { command } from "../grammar/Command.ts"

export default command({
  summary: "The scripted agent of reeve demo",
  hidden: true,
  parameters: {},
  run: async () => (await import("../demo/agent.ts")).takeTurn()
})
