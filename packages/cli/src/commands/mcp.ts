/** `reeve mcp`: Reeve's tools for an MCP client, over standard input and output. */
import { command } from "../grammar/Command.ts"
import { placeFlags } from "./flags.ts"

export default command({
  summary: "Serve Reeve's tools over MCP on standard input and output",
  details: "With REEVE_API_URL the tools are those of REEVE_API_KEY: an owner's, or one run's.",
  parameters: placeFlags,
  examples: ["claude mcp add reeve -- reeve mcp"],
  async run(place) {
    const [{ withServices }, { serveMcpStdio }] = await Promise.all([
      import("../api/services.ts"),
      import("@reeve/http")
    ])
    return withServices(place, serveMcpStdio, { creates: true })
  }
})
