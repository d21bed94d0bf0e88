/** Turns a turn into the arguments of `codex exec`. */
import type { Turn } from "@reeve/core"
import { bridgeName, type Endpoint, toolTimeoutFor } from "../bridge/bridge.ts"
import type { ExtraVariables } from "../process/environment.ts"
import type { Prices } from "./usage.ts"

/** Keys of `config.toml`, with dots between their parts. */
export type Config = Readonly<Record<string, string | number | boolean | ReadonlyArray<string>>>

export interface Options {
  /** A name on the `PATH`, or a path. `codex` unless given. */
  readonly program?: string | undefined
  readonly model?: string | undefined
  /** By model name. Codex reports only tokens, so without these its cost is unknown. */
  readonly prices?: Readonly<Record<string, Prices>> | undefined
  readonly env?: ExtraVariables | undefined
  /** These go on the command line: put secrets in `env`. */
  readonly config?: Config | undefined
}

export const providerVariables = ["OPENAI_*", "AZURE_OPENAI_*", "CODEX_HOME", "CODEX_API_KEY", "CODEX_CA_CERTIFICATE"]

export const bridgeSecretVariable = "REEVE_BRIDGE_SECRET"

export const modelFor = (options: Options, turn: Turn): string | undefined => turn.model?.model ?? options.model

const defaults: Config = {
  allow_login_shell: false,
  "features.unbounded_connection_retries": false,
  "shell_environment_policy.exclude": [bridgeSecretVariable, "*OPENAI_API_KEY", "CODEX_API_KEY"],
  // Other runs' files may be there. The turn has a `TMPDIR` of its own.
  "sandbox_workspace_write.exclude_slash_tmp": true
}

/** All of these act outside the sandbox. */
const readOnlyConfig: Config = { "features.apps": false, "features.plugins": false, "features.hooks": false }

const bridgeConfig = ({ url }: Endpoint, turn: Turn): Config =>
  Object.fromEntries(
    Object.entries({
      url,
      bearer_token_env_var: bridgeSecretVariable,
      required: true,
      default_tools_approval_mode: "approve",
      tool_timeout_sec: toolTimeoutFor(turn)
    }).map(([key, value]) => [`mcp_servers.${bridgeName}.${key}`, value])
  )

const supervisorConfig = ({ thinking, fast }: NonNullable<Turn["model"]>): Config => ({
  model_reasoning_effort: thinking === "max" ? "xhigh" : thinking,
  ...(fast ? { service_tier: "fast" } : {})
})

/**
 * `--output-schema` is not used: Codex sends the schema in OpenAI's strict mode, which has no optional fields.
 * The sandbox and folder are given on a resume too, or it would be read-only and in the thread's old folder.
 */
export function argumentsFor(
  options: Options,
  turn: Turn,
  folder: string,
  bridge: Endpoint | null
): ReadonlyArray<string> {
  const model = modelFor(options, turn)
  const config: Config = {
    ...defaults,
    ...options.config,
    ...(turn.model && supervisorConfig(turn.model)),
    ...(bridge && bridgeConfig(bridge, turn)),
    ...(turn.readOnly && readOnlyConfig),
    approval_policy: "never"
  }
  return [
    "exec",
    "--json",
    "--skip-git-repo-check",
    `--cd=${folder}`,
    ...(turn.readOnly ? ["--sandbox=read-only", "--ignore-rules"] : ["--sandbox=workspace-write"]),
    ...(model === undefined ? [] : [`--model=${model}`]),
    // JSON's strings, numbers and lists are TOML's too.
    ...Object.entries(config).map(([key, value]) => `--config=${key}=${JSON.stringify(value)}`),
    ...(turn.session === null ? [] : ["resume", turn.session.id]),
    "-"
  ]
}
