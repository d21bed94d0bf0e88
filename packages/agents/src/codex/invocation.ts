/** Turns a turn into the arguments of `codex exec`. */
import type { Turn } from "@reeve/core"
import { bridgeName, type Endpoint, toolTimeoutFor } from "../bridge/bridge.ts"
import type { ExtraVariables } from "../process/environment.ts"
import { deniedPaths } from "../turn/denied.ts"
import type { Prices } from "./usage.ts"

/** Keys of `config.toml`, with dots between their parts. */
export type Config = Readonly<Record<string, string | number | boolean | ReadonlyArray<string>>>

export interface Options {
  /** A name on the `PATH`, or a path. `codex` unless given. */
  readonly program?: string | undefined
  readonly model?: string | undefined
  /** By model name. Codex reports only tokens, so without these its cost is unknown. */
  readonly prices?: Readonly<Record<string, Prices>> | undefined
  /** Files and folders that no command of any role may read or write, such as the database. */
  readonly deny?: ReadonlyArray<string> | undefined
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
  "shell_environment_policy.exclude": [bridgeSecretVariable, "*OPENAI_API_KEY", "CODEX_API_KEY"]
}

/** The permission profiles, which take the place of `--sandbox` since that cannot deny a read. */
const profiles = { worker: "reeve", readOnly: "reeve_read_only" }

/** The features act outside the sandbox. */
const readOnlyConfig: Config = {
  default_permissions: profiles.readOnly,
  "features.apps": false,
  "features.plugins": false,
  "features.hooks": false
}

/** A TOML table, for keys that a dotted path would split. */
const table = (entries: ReadonlyArray<readonly [key: string, toml: string]>): string =>
  `{${entries.map(([key, toml]) => `${JSON.stringify(key)}=${toml}`).join(",")}}`

/** `/tmp` may hold other runs' files, and the turn has a `TMPDIR` of its own. */
function confinement(denied: ReadonlyArray<string>, servers: ReadonlyArray<string>): ReadonlyArray<string> {
  const paths = table([[":slash_tmp", '"read"'], ...denied.map((path) => [path, '"deny"'] as const)])
  return [
    `permissions.${profiles.worker}={extends=":workspace",filesystem=${paths}}`,
    `permissions.${profiles.readOnly}={extends=":read-only",filesystem=${paths}}`,
    `mcp_servers=${table(servers.map((name) => [name, "{enabled=false}"]))}`
  ]
}

/** Codex would merge the bridge with a server of the same name, such as the user's own `reeve mcp`. */
function bridgeConfig({ url }: Endpoint, turn: Turn, servers: ReadonlyArray<string>): Config {
  const name = servers.includes(bridgeName) ? `${bridgeName}_run` : bridgeName
  return Object.fromEntries(
    Object.entries({
      url,
      bearer_token_env_var: bridgeSecretVariable,
      required: true,
      default_tools_approval_mode: "approve",
      tool_timeout_sec: toolTimeoutFor(turn)
    }).map(([key, value]) => [`mcp_servers.${name}.${key}`, value])
  )
}

const supervisorConfig = ({ thinking, fast }: NonNullable<Turn["model"]>): Config => ({
  model_reasoning_effort: thinking === "max" ? "xhigh" : thinking,
  ...(fast ? { service_tier: "fast" } : {})
})

/**
 * `--output-schema` is not used: Codex sends the schema in OpenAI's strict mode, which has no optional fields.
 * The sandbox and folder are given on a resume too, or it would be read-only and in the thread's old folder.
 * `servers` are the MCP servers of the user's own configuration, which are turned off.
 */
export function argumentsFor(
  options: Options,
  turn: Turn,
  folder: string,
  bridge: Endpoint | null,
  servers: ReadonlyArray<string>
): ReadonlyArray<string> {
  const model = modelFor(options, turn)
  const config: Config = {
    ...defaults,
    default_permissions: profiles.worker,
    ...options.config,
    ...(turn.model && supervisorConfig(turn.model)),
    ...(bridge && bridgeConfig(bridge, turn, servers)),
    ...(turn.readOnly && readOnlyConfig),
    // Codex's manual lets the user's own `sandbox_mode` win over a profile, and that may be no sandbox at all.
    sandbox_mode: turn.readOnly ? "read-only" : "workspace-write",
    approval_policy: "never"
  }
  return [
    "exec",
    "--json",
    "--skip-git-repo-check",
    `--cd=${folder}`,
    ...(turn.readOnly ? ["--ignore-rules"] : []),
    ...confinement(deniedPaths(options, turn), servers).map((setting) => `--config=${setting}`),
    ...(model === undefined ? [] : [`--model=${model}`]),
    // JSON's strings, numbers and lists are TOML's too.
    ...Object.entries(config).map(([key, value]) => `--config=${key}=${JSON.stringify(value)}`),
    ...(turn.session === null ? [] : ["resume", turn.session.id]),
    "-"
  ]
}
