/** `reeve run`: one goal, from the current repository to a verified branch. */
import { argument, command, flag, type Input } from "../grammar/Command.ts"
import { hostFlags, jsonFlag, settingFlags } from "./flags.ts"

const parameters = {
  goal: argument.optional("GOAL", "What is to be done, in your own words"),
  plan: flag.path("file", "Steps in YAML or JSON, in place of a planner"),
  verify: flag.list("CMD", "A check that the work must pass. Default: those that are detected"),
  ...settingFlags,
  resume: { ...flag.anyText("ID", "Go on with a directive. Default: this repository's latest"), optional: true },
  verbose: flag.switch("Show all that agents and checks print"),
  ...jsonFlag,
  ...hostFlags
}
export type RunFlags = Input<typeof parameters>

export default command({
  summary: "Plan a goal, have agents carry it out, and end with a verified branch",
  details:
    "Your checkout is never changed. Ctrl-C stops and keeps the work.\n" +
    "Exit codes: 0 completed, 1 failed, 2 bad input, 3 waiting for a person.",
  parameters,
  examples: [
    'reeve run "Add rate limiting to the API" --agent claude',
    'reeve run "Port the parser" --agent codex --verify "cargo test" --pr',
    "reeve run --plan plan.yaml --agent-command ./agent.sh",
    "reeve run --resume --agent claude"
  ],
  run: async (flags) => (await import("../run/runDirective.ts")).runDirective(flags)
})
