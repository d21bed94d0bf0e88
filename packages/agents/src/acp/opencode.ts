/** ACP has no way to restrict an agent, and opencode asks about nothing by default. These variables make it ask. */
import { randomBytes } from "node:crypto"
import { AgentUnavailable, type Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { bridgeName } from "../bridge/bridge.ts"
import type { Variables } from "../process/environment.ts"

/** The last rule that matches wins. */
const readOnlyRules = {
  "*": "deny",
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

const Fields = Schema.Record(Schema.String, Schema.Unknown)
const InlineConfig = Schema.StructWithRest(Schema.Struct({ agent: Schema.optionalKey(Fields) }), [Fields])
export type InlineConfig = typeof InlineConfig.Type

/** The user's own inline configuration, which Reeve's is added to. */
export const inlineConfigIn = (variables: Variables): Effect.Effect<InlineConfig, AgentUnavailable> =>
  Effect.mapError(
    Schema.decodeUnknownEffect(Schema.fromJsonString(InlineConfig))(variables.OPENCODE_CONFIG_CONTENT || "{}"),
    () => new AgentUnavailable({ message: "OPENCODE_CONFIG_CONTENT must be a JSON object, with no comments." })
  )

/** An agent's own rules win over all others, so the turn runs as an agent that only this configuration defines. */
export function opencodeVariables(turn: Turn, config: InlineConfig): Variables {
  const own = { mode: "primary", permission: turn.readOnly ? readOnlyRules : workerRules }
  return {
    OPENCODE_CONFIG_CONTENT: JSON.stringify({
      ...config,
      default_agent: "reeve",
      agent: { ...config.agent, reeve: own }
    }),
    // A repository's plugins run as code.
    OPENCODE_DISABLE_PROJECT_CONFIG: turn.readOnly ? "1" : "0",
    // It drives itself through a server on loopback, which is otherwise open to anyone on the machine.
    OPENCODE_SERVER_PASSWORD: randomBytes(24).toString("hex")
  }
}
