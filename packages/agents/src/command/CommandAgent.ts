/** Makes any shell command an agent: the prompt is its standard input, and what it prints is its final message. */
import { delimiter, resolve } from "node:path"
import { AgentRunner, type AgentRunnerService, AgentUnavailable, limits, type Outcome, type Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Result from "effect/Result"
import * as Stream from "effect/Stream"
import { launch, shell } from "../process/child.ts"
import { environment, type ExtraVariables, type Variables } from "../process/environment.ts"
import { folderOrScratch } from "../process/files.ts"
import { logLines, Tail } from "../process/output.ts"
import { reap } from "../process/reap.ts"
import { endedBadly, logStderr, settle } from "../turn/outcome.ts"

export interface Options {
  /** Run by `/bin/sh` in the step's folder. */
  readonly command: string
  /** The origin of Reeve's HTTP server. An Effect is run at each turn. Without it, the agent gets no token. */
  readonly apiUrl?: string | Effect.Effect<string> | undefined
  /** Folders to put first on its `PATH`, such as the one that holds `reeve`. */
  readonly path?: ReadonlyArray<string> | undefined
  readonly env?: ExtraVariables | undefined
}

const longestSummary = 256 * 1024

const aboutTurn = (turn: Turn): Variables => ({
  REEVE_ROLE: turn.role,
  REEVE_DIRECTIVE_ID: turn.directiveId,
  REEVE_STEP_ID: turn.step.id,
  REEVE_STEP_NAME: turn.step.name,
  REEVE_RUN_ID: turn.runId,
  REEVE_SESSION_ID: turn.step.id
})

const apiAccess = Effect.fnUntraced(function* ({ apiUrl }: Options, turn: Turn) {
  if (apiUrl === undefined) return {}
  const url = typeof apiUrl === "string" ? apiUrl : yield* apiUrl
  return { REEVE_API_URL: url, REEVE_API_KEY: yield* turn.tools.issueToken() }
})

const runTurn = Effect.fnUntraced(function* (options: Options, variables: Variables, turn: Turn) {
  const { report } = turn
  const access = yield* Effect.result(apiAccess(options, turn))
  if (Result.isFailure(access)) {
    const message = `The run's token could not be issued: ${access.failure.message}`
    return { type: "error", message, retryable: true } satisfies Outcome
  }
  yield* report.session(turn.step.id)
  const child = yield* launch({
    runId: turn.runId,
    argv: shell(options.command),
    folder: yield* folderOrScratch(turn),
    variables: { ...variables, ...aboutTurn(turn), ...access.success },
    input: turn.prompt
  })
  const message = new Tail(turn.role === "worker" ? longestSummary : limits.requestBytes)
  // Output with no line break yet, such as a row of dots, is still a sign of life.
  const stdout = Stream.tap(child.stdout, (piece) => (message.add(piece), report.heartbeat))
  const [ending, stderr] = yield* Effect.all(
    [child.ended, logStderr(child, report), logLines(stdout, (lines) => report.output("text", lines))],
    { concurrency: "unbounded" }
  )
  if (ending.code === 0) return { type: "finished", message: message.text } satisfies Outcome
  return endedBadly(`The agent command \`${options.command}\``, ending, stderr)
})

export const make = Effect.fnUntraced(function* (
  options: Options
): Effect.fn.Return<AgentRunnerService, AgentUnavailable> {
  if (options.command.trim() === "") {
    return yield* new AgentUnavailable({ message: "The agent command is empty. Give the shell command to run." })
  }
  const { variables, secrets } = environment([], options.env)
  const PATH = [...(options.path ?? []).map((folder) => resolve(folder)), variables.PATH]
    .filter(Boolean)
    .join(delimiter)
  return {
    run: (turn) => settle(runTurn(options, { ...variables, PATH }, turn)),
    reportsCost: () => false,
    reap,
    secrets
  }
})

export const layer = (options: Options): Layer.Layer<AgentRunner, AgentUnavailable> =>
  Layer.effect(AgentRunner, make(options))
