/** How each real agent program is pointed at the scripted model, and what its tools are called. */
import { execFileSync } from "node:child_process"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import type { AgentRunnerService, AgentUnavailable, Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import { Acp, ClaudeCode, Codex } from "../../src/index.ts"
import { temporaryFolder } from "../../test/support/turns.ts"
import type { Call, Reply, Script } from "./conversation.ts"
import { startModel } from "./model.ts"

export interface Subject<Options = object> {
  make(modelUrl: string, options?: Options): Effect.Effect<AgentRunnerService, AgentUnavailable>
  /** What one answer of the model costs. */
  readonly answerUsd: number
  write(path: string, content: string): Call
  shell(command: string): Call
  /** A call of one of Reeve's tools. */
  reeve(name: string, input: unknown): Call
  /** How a model gives a structured result. */
  structured(value: unknown): Reply
}

export const dummyKey = "dummy-key-for-the-scripted-model"

/** Add these to the environment of anything that starts Claude Code. */
export const claudeVariables = (modelUrl: string) => ({ ANTHROPIC_BASE_URL: modelUrl, ANTHROPIC_API_KEY: dummyKey })

export const claude: Subject<ClaudeCode.Options> = {
  make: (url, options) => ClaudeCode.make({ ...options, env: { ...claudeVariables(url), ...options?.env } }),
  answerUsd: 0.006,
  write: (file_path, content) => ({ name: "Write", input: { file_path, content } }),
  shell: (command) => ({ name: "Bash", input: { command } }),
  reeve: (name, input) => ({ name: `mcp__reeve__${name}`, input }),
  structured: (input) => ({ calls: [{ name: "StructuredOutput", input }] })
}

const inText = (value: unknown) => ({ text: JSON.stringify(value) })

export const codex: Subject<Codex.Options> = {
  make: (url, options) =>
    Codex.make({
      model: "gpt-5.5",
      prices: { [options?.model ?? "gpt-5.5"]: { input: 2, output: 10 } },
      ...options,
      env: { OPENAI_API_KEY: dummyKey, ...options?.env },
      config: {
        model_provider: "scripted",
        "model_providers.scripted.name": "scripted",
        "model_providers.scripted.base_url": `${url}/v1`,
        "model_providers.scripted.env_key": "OPENAI_API_KEY",
        "model_providers.scripted.wire_api": "responses",
        "model_providers.scripted.request_max_retries": 1,
        "model_providers.scripted.stream_max_retries": 1,
        // With no network, these hold up each exit.
        "analytics.enabled": false,
        "features.plugins": false,
        ...options?.config
      }
    }),
  answerUsd: 0.003,
  write: (path, content) =>
    codex.shell(`apply_patch <<'END'\n*** Begin Patch\n*** Add File: ${path}\n+${content}*** End Patch\nEND`),
  shell: (cmd) => ({ name: "exec_command", input: { cmd, yield_time_ms: 30_000 } }),
  reeve: (name, input) => ({ name: `mcp__reeve.${name}`, input }),
  structured: inText
}

/** opencode reports cost only for a model whose limits it knows. */
const limit = { context: 1_000_000, output: 10_000 }

const opencodeConfig = (url: string) => ({
  model: "scripted/small",
  agent: { title: { disable: true } },
  provider: {
    scripted: {
      npm: "@ai-sdk/anthropic",
      options: { baseURL: `${url}/v1`, apiKey: "{env:ANTHROPIC_API_KEY}" },
      models: { small: { limit, cost: { input: 1, output: 10 } }, large: { limit, cost: { input: 5, output: 10 } } }
    }
  }
})

export const opencode: Subject<Partial<Acp.Options>> = {
  make: (url, options) =>
    Acp.make({
      command: "opencode acp --pure",
      ...options,
      env: {
        ANTHROPIC_API_KEY: dummyKey,
        OPENCODE_CONFIG_CONTENT: JSON.stringify(opencodeConfig(url)),
        ...options?.env
      }
    }),
  answerUsd: 0.002,
  write: (filePath, content) => ({ name: "write", input: { filePath, content } }),
  shell: (command) => ({ name: "bash", input: { command, description: "A command" } }),
  reeve: (name, input) => ({ name: `reeve_${name}`, input }),
  structured: inText
}

/** A script that makes these calls one by one in each turn, and then replies with `last`. */
export const inOrder =
  (calls: ReadonlyArray<Call>, last: Reply = { text: "Done." }): Script =>
  ({ results }) => {
    const call = calls[results.length]
    return call ? { calls: [call] } : last
  }

/** A script that takes these calls out of the list one by one, however it is prompted. */
export const once =
  (calls: Array<Call>): Script =>
  () =>
    calls.length > 0 ? { calls: calls.splice(0, 1) } : { text: "Done." }

export async function startAgent<Options>(subject: Subject<Options>, script: Script, options?: Options) {
  const model = await startModel(script)
  const runner = await Effect.runPromise(subject.make(model.url, options))
  return {
    ...model,
    runner,
    run: (turn: Turn) => Effect.runPromise(runner.run(turn)),
    /** The tool results that the model saw in its latest request. */
    results: () => model.requests.at(-1)!.results
  }
}

export const git = (folder: string, ...args: Array<string>) =>
  execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
    cwd: folder,
    encoding: "utf8",
    stdio: "pipe"
  })

/** A linked worktree, like a step's, with these files committed. */
export function worktree(files: Record<string, string> = {}) {
  const [repository, folder] = [temporaryFolder(), temporaryFolder()]
  git(repository, "init")
  for (const [name, content] of Object.entries(files)) writeFileSync(join(repository, name), content)
  git(repository, "add", ".")
  git(repository, "commit", "--allow-empty", "--message", "Start")
  git(repository, "worktree", "add", "--detach", folder)
  return folder
}
