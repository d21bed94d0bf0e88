/** ACP has no way to restrict an agent, and opencode asks about nothing by default. These variables make it ask. */
import { randomBytes } from "node:crypto"
import type { Turn } from "@reeve/core"
import { bridgeName } from "../bridge/bridge.ts"
import type { Variables } from "../process/environment.ts"

/** The last rule that matches wins. The tools that change things are named too, to replace the user's rules for them. */
const readOnlyRules = {
  "*": "deny",
  edit: "deny",
  bash: "deny",
  task: "deny",
  read: "allow",
  grep: "allow",
  glob: "allow",
  [`${bridgeName}_*`]: "allow"
}

const workerRules = {
  bash: "ask",
  webfetch: "ask",
  websearch: "ask",
  external_directory: "ask",
  question: "deny",
  // A subagent's requests for permission never reach the client, and the turn would wait for ever.
  task: "deny"
}

export function opencodeVariables(turn: Turn): Variables {
  return {
    OPENCODE_PERMISSION: JSON.stringify(turn.readOnly ? readOnlyRules : workerRules),
    // A repository's own configuration can lift the rules, and its plugins run as code.
    OPENCODE_DISABLE_PROJECT_CONFIG: turn.readOnly ? "1" : "0",
    // It drives itself through a server on loopback, which is otherwise open to anyone on the machine.
    OPENCODE_SERVER_PASSWORD: randomBytes(24).toString("hex")
  }
}
