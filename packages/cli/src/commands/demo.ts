/** `reeve demo`: the main job on a sample repository, with a scripted agent. */
import { command, flag, type Input } from "../grammar/Command.ts"
import { jsonFlag, placeFlags } from "./flags.ts"

const parameters = {
  ...placeFlags,
  dataDir: flag.path("directory", "Where the sample and its data go. Default: a new temporary folder"),
  ui: flag.switch("Serve the dashboard, and wait for your answer there"),
  ...jsonFlag
}
export type DemoFlags = Input<typeof parameters>

export default command({
  summary: "See a whole run on a sample repository, with a scripted agent and no key",
  parameters,
  examples: ["reeve demo", "reeve demo --ui"],
  run: async (flags) => (await import("../demo/runDemo.ts")).runDemo(flags)
})
