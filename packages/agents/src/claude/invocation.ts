/** Turns a turn into Claude Code's arguments, settings and input. */
import type { Turn } from "@reeve/core"
import { bridgeName, type Endpoint, toolTimeoutFor } from "../bridge/bridge.ts"
import type { ExtraVariables } from "../process/environment.ts"
import { deniedPaths } from "../turn/denied.ts"
import { allowedPrefixes, type Permissions } from "../turn/permission.ts"

export interface Options {
  /** A name on the `PATH`, or a path. `claude` unless given. */
  readonly program?: string | undefined
  readonly model?: string | undefined
  readonly env?: ExtraVariables | undefined
  /** More permission rules for workers, such as `Bash(cargo:*)` or `WebSearch`. */
  readonly allowedTools?: ReadonlyArray<string> | undefined
  /** Files and folders that no role may read or edit, such as the database. */
  readonly deny?: ReadonlyArray<string> | undefined
  /** `ask` unless given. */
  readonly permissions?: Permissions | undefined
  /** More of Claude Code's settings for workers, such as `sandbox`. */
  readonly settings?: Readonly<Record<string, unknown>> | undefined
}

export const permissionTool = "permit"

/** The provider's variables, by name: a Claude Code that started the host leaves others that must not be passed on. */
export function providerVariables(extra: ExtraVariables = {}): ReadonlyArray<string> {
  const uses = (cloud: string): boolean => Boolean({ ...process.env, ...extra }[`CLAUDE_CODE_USE_${cloud}`])
  return [
    "ANTHROPIC_*",
    "CLAUDE_CONFIG_DIR",
    ...["OAUTH_TOKEN", "USE_*", "SKIP_*", "DISABLE_*", "CLIENT_*", "TMPDIR", "MAX_OUTPUT_TOKENS", "MAX_RETRIES"].map(
      (name) => `CLAUDE_CODE_${name}`
    ),
    ...["TELEMETRY", "AUTOUPDATER", "ERROR_REPORTING", "PROMPT_CACHING"].map((name) => `DISABLE_${name}`),
    ...(uses("BEDROCK") ? ["AWS_*"] : []),
    ...(uses("VERTEX") ? ["CLOUD_ML_REGION", "VERTEX_REGION_*", "GOOGLE_APPLICATION_CREDENTIALS"] : [])
  ]
}

export const defaultVariables = {
  // The engine has a backoff of its own, which holds no slot. Claude Code's ten retries take three minutes.
  CLAUDE_CODE_MAX_RETRIES: "3",
  // No process outlives its turn, so work left in the background would be lost.
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1",
  // As long as a verifier may take by default.
  BASH_DEFAULT_TIMEOUT_MS: "600000"
}

/** These need a person at the terminal, leave the worktree, outlive the turn or reach the user's other sessions. */
const unfitTools = [
  "AskUserQuestion",
  "EnterPlanMode",
  "ExitPlanMode",
  "EnterWorktree",
  "ExitWorktree",
  "CronCreate",
  "ScheduleWakeup",
  "Monitor",
  "ListAgents",
  "SendMessage"
]

/** Rules take gitignore patterns, in which `//` starts an absolute path. */
function denyRules(path: string): ReadonlyArray<string> {
  const pattern = `/${path.replaceAll(/[\\*?[\]]/g, "\\$&")}`.replaceAll(/[\\()]/g, "\\$&")
  return ["", "/**"].flatMap((end) => [`Read(${pattern}${end})`, `Edit(${pattern}${end})`])
}

export function settingsFor(options: Options, turn: Turn): unknown {
  const forWorkers = [...allowedPrefixes(turn).map((prefix) => `Bash(${prefix}:*)`), ...(options.allowedTools ?? [])]
  return {
    ...(turn.readOnly ? {} : options.settings),
    ...(turn.model?.fast ? { fastMode: true } : {}),
    permissions: {
      allow: [`mcp__${bridgeName}`, ...(turn.readOnly ? [] : forWorkers)],
      deny: [...unfitTools, ...deniedPaths(options, turn).flatMap(denyRules)]
    }
  }
}

export function mcpConfigFor(bridge: Endpoint | null, turn: Turn): unknown {
  if (bridge === null) return { mcpServers: {} }
  const server = {
    type: "http",
    url: bridge.url,
    headers: { Authorization: `Bearer ${bridge.secret}` },
    timeout: toolTimeoutFor(turn) * 1000,
    // Otherwise the model has to search for a tool before it can see it.
    alwaysLoad: true
  }
  return { mcpServers: { [bridgeName]: server } }
}

/** Without `--restricted` the repository's own hooks would run. */
const readOnlyFlags = ["--restricted", "--tools=Read,Grep,Glob", "--permission-mode=dontAsk"]

function workerFlags(turn: Turn): ReadonlyArray<string> {
  const advice =
    "You can edit files in your working directory, run commands that only read, and run these with any arguments: " +
    `${allowedPrefixes(turn).slice(0, 100).join("; ")}. Other actions need a person's approval, so prefer these.`
  return [
    "--permission-mode=acceptEdits",
    `--permission-prompt-tool=mcp__${bridgeName}__${permissionTool}`,
    `--append-system-prompt=${advice}`
  ]
}

/** Each value is joined to its flag, so that none can be taken for a flag itself. */
export function argumentsFor(
  options: Options,
  turn: Turn,
  files: { readonly settings: string; readonly mcpConfig: string }
): ReadonlyArray<string> {
  const valued = {
    "input-format": "stream-json",
    "output-format": "stream-json",
    settings: files.settings,
    "mcp-config": files.mcpConfig,
    model: turn.model?.model ?? options.model,
    effort: turn.model?.thinking,
    resume: turn.session?.id,
    "max-budget-usd": turn.budgetUsd?.toString(),
    "json-schema": turn.outputSchema ? JSON.stringify({ ...turn.outputSchema, $schema: undefined }) : undefined
  }
  return [
    "--print",
    "--verbose",
    "--include-partial-messages",
    "--strict-mcp-config",
    ...(turn.readOnly ? readOnlyFlags : workerFlags(turn)),
    ...Object.entries(valued).flatMap(([flag, value]) => (value === undefined ? [] : [`--${flag}=${value}`]))
  ]
}

/** `client_composed` keeps a prompt as text: `/name` runs no command, and `@path` reads no file. */
export const promptLine = (prompt: string): string =>
  `${JSON.stringify({ type: "user", message: { role: "user", content: prompt }, client_composed: true })}\n`

/** Makes Claude Code stop and give its result, which is the only place where it says what the turn cost. */
export const interruptLine = `${JSON.stringify({ type: "control_request", request_id: "stop", request: { subtype: "interrupt" } })}\n`
