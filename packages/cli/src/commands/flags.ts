/** The flags that several commands share. */
import { resolve } from "node:path"
import type { SettingsInput } from "@reeve/core"
import { flag, type Input, type Parameter } from "../grammar/Command.ts"

export const isUrl = (db: string): boolean => /^[a-z][\w+.-]*:\/\//i.test(db)

const dbText = flag.text("FILE|URL", "A SQLite file or postgres:// URL. Default: REEVE_DB, or DATA-DIR/reeve.db")

const db: Parameter<string | undefined> = {
  ...dbText,
  path: "file",
  read(given, name) {
    const text = dbText.read(given, name)
    return text === undefined || isUrl(text) ? text : resolve(text)
  }
}

export const placeFlags = {
  db,
  dataDir: flag.path("directory", "Where worktrees are kept. Default: ~/.local/share/reeve")
}
export type PlaceFlags = Input<typeof placeFlags>

export const agentFlags = {
  agent: flag.text("AGENT", "claude, codex or acp:COMMAND"),
  agentCommand: flag.text("CMD", "Any shell command as the agent, in place of --agent"),
  model: flag.text("MODEL", "The agent's model"),
  plannerAgent: flag.text("AGENT", "The planner's own agent: as --agent, or command:CMD"),
  plannerModel: flag.text("MODEL", "The planner's own model"),
  judgeAgent: flag.text("AGENT", "The judge's own agent"),
  judgeModel: flag.text("MODEL", "The judge's own model"),
  supervisorAgent: flag.text("AGENT", "The supervisor's own agent"),
  supervisorModel: flag.text("MODEL", "The supervisor's own model"),
  price: flag.list("MODEL=IN,OUT", "Dollars for a million tokens, which Codex needs to report cost"),
  permissions: flag.choice(["ask", "deny"], "What happens when an agent wants more than it was allowed. Default: ask"),
  env: flag.list("NAME[=VALUE]", "One more variable for agents and checks")
}
export type AgentFlags = Input<typeof agentFlags>

/** For work that is spread over machines. */
export const sharingFlags = {
  temporal: flag.text("ADDRESS", "Temporal's frontend, through which engines hand tasks to workers"),
  taskQueue: flag.text("NAME", "Temporal's task queue. Default: reeve"),
  checkpointRemote: flag.text("URL", "A git remote for unfinished work, so that another machine can go on with it")
}
export type SharingFlags = Input<typeof sharingFlags>

/** For the commands that run an engine. */
export const hostFlags = {
  ...agentFlags,
  supervisor: flag.switch("Have an agent review blocked steps"),
  concurrency: flag.count("How many runs and checks at once. Default: 4", 0),
  webhook: flag.text("URL", "Send notices here, signed with REEVE_WEBHOOK_SECRET"),
  ...sharingFlags,
  ...placeFlags
}
export type HostFlags = Input<typeof hostFlags>

export const settingFlags = {
  setup: flag.anyText("CMD", "Prepares each worktree; '' for nothing. Default: detected"),
  copy: flag.list("PATH", "An untracked file that each worktree needs, such as .env"),
  base: flag.text("BRANCH", "What to build on. Default: the current commit"),
  autonomy: flag.choice(["guardrails", "full_auto", "manual"], "When a person must approve"),
  reconcile: flag.switch("Questions wait for their answers, with no deadline"),
  questionTimeout: flag.number("SECONDS", "How long a question waits. Default: 60"),
  maxCost: flag.number("USD", "Stop at this cost"),
  maxMinutes: flag.number("MINUTES", "Stop after this much working time"),
  push: flag.switch("Push the result to origin"),
  pr: flag.switch("Push the result and open a pull request, with GITHUB_TOKEN")
}

/** Only the settings that a flag gives, so that the rest keep their values. */
export function settingsOf(flags: Input<typeof settingFlags>): SettingsInput {
  const all: SettingsInput = {
    autonomyLevel: flags.autonomy,
    reconcileMode: flags.reconcile || undefined,
    maxTotalCostUsd: flags.maxCost,
    maxWallTimeMinutes: flags.maxMinutes,
    questionTimeoutSeconds: flags.questionTimeout,
    setupCommand: flags.setup,
    copyFiles: flags.copy.length > 0 ? flags.copy : undefined,
    baseBranch: flags.base,
    publish: flags.pr ? "pullRequest" : flags.push ? "push" : undefined
  }
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined))
}

export const jsonFlag = { json: flag.switch("Print the result as JSON") }
