/** `reeve serve`: the engine and the HTTP API in one long-lived process. */
import { command, flag, type Input } from "../grammar/Command.ts"
import { hostFlags } from "./flags.ts"

const parameters = {
  port: flag.count("The port; 0 for any free one. Default: 7700", 0, 65_535),
  host: flag.text("HOST", "The address to listen on. Default: 127.0.0.1"),
  publicUrl: flag.text("URL", "Where people reach the dashboard, for the links in notices"),
  allowPath: { ...flag.list("DIR", "A folder whose repositories directives may use"), path: "directory" as const },
  allowRemote: flag.list("PATTERN", "Repository URLs that directives may clone"),
  json: flag.switch("Print the address as JSON, and log JSON on a terminal too"),
  ...hostFlags
}
export type ServeFlags = Input<typeof parameters>

export default command({
  summary: "Serve the HTTP API and run directives",
  details:
    "The key is REEVE_API_KEY, or is made at each start and printed in a sign-in link.\n" +
    "With --concurrency 0 it runs nothing and needs no agent. Telemetry follows the OTEL_* variables.",
  parameters,
  examples: [
    "reeve serve --agent claude --allow-path ~/code",
    "reeve serve --agent codex --db postgres://reeve@localhost/reeve --host 0.0.0.0"
  ],
  run: async (flags) => (await import("../host/serve.ts")).serve(flags)
})
