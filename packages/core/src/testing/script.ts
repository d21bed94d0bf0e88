/** Agents that follow a script. */
import type { AgentFunction } from "../promise/functionAgent.ts"
import { FatalError } from "../promise/functionAgent.ts"

/** What one turn does: return this text or value, throw this error, or call this function. */
export type Line = string | Error | AgentFunction | Readonly<Record<string, unknown>>

/** One line for each turn. The last is repeated. */
export type Part = Line | ReadonlyArray<Line>

export interface Script {
  readonly planner?: Part
  readonly judge?: Part
  readonly supervisor?: Part
  /** The workers of particular steps, by name. The merged result's is `completion`. */
  readonly steps?: Readonly<Record<string, Part>>
  /** The worker of any other step. Unless given, it finishes at once. */
  readonly worker?: Part
}

const isLines = (part: Part): part is ReadonlyArray<Line> => Array.isArray(part)

export interface ScriptedAgent extends AgentFunction {
  /** The names under `steps`. A harness that is given this agent fails to close if one of them never was a step. */
  readonly stepNames: ReadonlyArray<string>
}

/** Each directive has its own place in the script, which lasts across `crash()` and `restart()`. */
export function script(parts: Script): ScriptedAgent {
  const turns = new Map<string, number>()
  const steps = new Map(Object.entries(parts.steps ?? {}))
  const play: AgentFunction = (run) => {
    const { role, step } = run
    const part = role === "worker" ? (steps.get(step.name) ?? parts.worker ?? `Did ${step.name}.`) : parts[role]
    if (part === undefined) throw new FatalError(`The script has no part for the ${role}.`)
    const key = [run.directiveId, role, role === "worker" ? step.name : ""].join("/")
    const turn = turns.get(key) ?? 0
    turns.set(key, turn + 1)
    const line = isLines(part) ? part[Math.min(turn, part.length - 1)] : part
    if (line instanceof Error) throw line
    return typeof line === "function" ? line(run) : line
  }
  return Object.assign(play, { stepNames: [...steps.keys()] })
}

const gate = (fields: object): string =>
  `<COMPLETION_GATE>${JSON.stringify({ ready: false, ...fields })}</COMPLETION_GATE>`

/** A final message that blocks the step. */
export const blockedBy = (...blockers: ReadonlyArray<string>): string => gate({ blockers })

/** A final message that asks for another turn. */
export const notReady = (reason: string): string => gate({ reason })

/** A turn that goes on until it is interrupted. */
export const hang: AgentFunction = () => new Promise(() => {})
