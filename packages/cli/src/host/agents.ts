/** Turns the agent flags into one runner, with an agent and a model for each role. */
import { spawnSync } from "node:child_process"
import { Acp, ClaudeCode, Codex, CommandAgent, type ExtraVariables } from "@reeve/agents"
import { type AgentRunnerService, AgentUnavailable, routeByRole } from "@reeve/core"
import * as Effect from "effect/Effect"
import type { AgentFlags } from "../commands/flags.ts"
import { type CliError, usageError } from "../exit.ts"

interface Surroundings {
  /** What a command agent needs to call back: the API's origin, and a folder with `reeve` in it. */
  readonly callback: Effect.Effect<{ readonly apiUrl: CommandAgent.Options["apiUrl"]; readonly bin: string }>
  /** The checkout that a command's relative path is looked for in, if there is only one. */
  readonly repository: string | null
}

type Making = Effect.Effect<AgentRunnerService, AgentUnavailable | CliError>

export const hasAgent = ({ agent, agentCommand }: AgentFlags): boolean => (agent ?? agentCommand) !== undefined

export function variablesOf({ env }: AgentFlags): ExtraVariables {
  return Object.fromEntries(
    env.map((entry) => {
      const [, name, given] = /^([A-Za-z_]\w*)(?:=(.*))?$/s.exec(entry) ?? []
      if (name === undefined) throw usageError(`--env must be NAME or NAME=VALUE, but is "${entry.split("=")[0]}".`)
      const value = given ?? process.env[name]
      if (value === undefined) throw usageError(`--env names ${name}, which is not set.`)
      return [name, value]
    })
  )
}

function pricesOf({ price }: AgentFlags): Codex.Options["prices"] {
  const entries = price.map((entry) => {
    const [, model, input, output, cached] = /^(.+)=([\d.]+), ?([\d.]+)(?:, ?([\d.]+))?$/.exec(entry) ?? []
    if (model === undefined) throw usageError(`--price must be MODEL=IN,OUT or MODEL=IN,OUT,CACHED, but is "${entry}".`)
    return [model, { input: Number(input), output: Number(output), cachedInput: Number(cached ?? input) }] as const
  })
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}

/** The program that a command starts with, if the shell cannot find it. Anything but a plain word is left to the shell. */
function missingProgram(command: string, env: ExtraVariables, repository: string | null): string | undefined {
  const [, program] = /^\s*([\p{L}\d_./@-]+)(?:\s+(?![\s(])|\s*$)/u.exec(command) ?? []
  if (program === undefined || program === "reeve") return undefined
  if (repository === null && /^[^/]+\//.test(program)) return undefined
  const PATH = typeof env["PATH"] === "string" ? env["PATH"] : process.env["PATH"]
  const options = { cwd: repository ?? undefined, env: { PATH }, stdio: "ignore" } as const
  return spawnSync("/bin/sh", ["-c", 'command -v -- "$1"', "sh", program], options).status === 0 ? undefined : program
}

const commandAgent = Effect.fnUntraced(function* (command: string, env: ExtraVariables, around: Surroundings) {
  const missing = missingProgram(command, env, around.repository)
  if (missing !== undefined) {
    const message = `The agent program "${missing}" was not found. Install it, or give its path in the command.`
    return yield* new AgentUnavailable({ message })
  }
  const { apiUrl, bin } = yield* around.callback
  return yield* CommandAgent.make({ command, apiUrl, path: [bin], env })
})

function runnerFor(agent: string, model: string | undefined, flags: AgentFlags, around: Surroundings): Making {
  const env = variablesOf(flags)
  const [, kind, command = ""] = /^(acp|command):(.*)$/s.exec(agent) ?? []
  if (agent === "claude") return ClaudeCode.make({ model, env, permissions: flags.permissions })
  if (agent === "codex") return Codex.make({ model, env, prices: pricesOf(flags) })
  if (kind === "acp") return Acp.make({ command, model, env, permissions: flags.permissions })
  if (kind === "command") return commandAgent(command, { ...env, REEVE_MODEL: model }, around)
  return Effect.fail(usageError(`There is no agent "${agent}". Choose claude, codex, acp:COMMAND or command:COMMAND.`))
}

export const makeRunner: (flags: AgentFlags, around: Surroundings) => Making = Effect.fnUntraced(
  function* (flags, around) {
    if (flags.agent !== undefined && flags.agentCommand !== undefined) {
      return yield* Effect.fail(usageError("Give --agent or --agent-command, not both."))
    }
    if (!hasAgent(flags)) {
      const ways = "--agent claude, --agent codex, --agent acp:COMMAND or --agent-command CMD"
      return yield* Effect.fail(usageError(`No agent was chosen. Give ${ways}.`))
    }
    const agent = flags.agent ?? `command:${flags.agentCommand}`
    const usual = yield* runnerFor(agent, flags.model, flags, around)
    // One agent's model means nothing to another, so a role with its own agent does not inherit --model.
    const forRole = (role: "planner" | "judge" | "supervisor"): Making => {
      const [own, model] = [flags[`${role}Agent`], flags[`${role}Model`]]
      return (own ?? model) === undefined ? Effect.succeed(usual) : runnerFor(own ?? agent, model, flags, around)
    }
    const roles = { planner: forRole("planner"), judge: forRole("judge"), supervisor: forRole("supervisor") }
    return routeByRole({ default: usual, ...(yield* Effect.all(roles)) })
  }
)
