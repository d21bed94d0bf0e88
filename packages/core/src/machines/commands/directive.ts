/** Commands on a directive as a whole. */
import * as Struct from "effect/Struct"
import type { DirectiveUpdate } from "../../model/directive.ts"
import { Conflict, InvalidInput } from "../../model/errors.ts"
import type { Fact, FactType } from "../../model/facts.ts"
import type { Role } from "../../model/run.ts"
import type { Command, Handlers } from "../Command.ts"
import { defineSteps, emptyGraph } from "../graph.ts"
import type { Moment } from "../Moment.ts"
import { replan, suspendAll } from "../moves.ts"
import { limitReached } from "../schedule.ts"
import { enabledVerifiers, filledSettings, hasRepository, isCommand, isFinished, nodeOf } from "../state/queries.ts"
import type { State } from "../state/State.ts"
import { directiveMachine } from "../tables.ts"
import { addVerifiers } from "../verification/definitions.ts"
import { changedSettings } from "./settings.ts"

export function create({ id, input }: Command<"create">, ownerId: string, moment: Moment): Array<Fact> {
  const { defaults } = moment
  const settings = { ...defaults, ...changedSettings(defaults, input, defaults) }
  const created: Fact<"directive_created"> = { type: "directive_created", directiveId: id, ownerId, settings }
  const facts: Array<Fact> = [created, ...addVerifiers({ verifiers: new Map() }, input.verifiers ?? [], false, moment)]
  if (!input.steps?.length) return facts
  const steps = defineSteps(input.steps, emptyGraph, { settings, steps: new Map() }, moment)
  return [...facts, { type: "chain_created", chainId: moment.newId("chain") }, { type: "steps_added", steps }]
}

function expect(state: State, event: FactType, verb: string): void {
  if (directiveMachine.allows(state.status, event)) return
  throw new Conflict({ message: `The directive is ${state.status}, so it cannot be ${verb}.` })
}

/** Whether a directive that starts now needs an agent in this role, if all goes well. */
function willRun(state: State, role: Role): boolean {
  if (role === "planner") return state.index.tally.total === 0
  if (role !== "judge") return role === "worker"
  return state.settings.acceptanceCriteria.length > 0 || !enabledVerifiers(state).every(isCommand)
}

/** A caller that sends back a value which Reeve filled in has not chosen it, unless it is a title kept for a new goal. */
function withoutEchoes(state: State, input: DirectiveUpdate): DirectiveUpdate {
  const filled = filledSettings(state)
  const keepsGoal = (input.goal ?? state.settings.goal) === state.settings.goal
  const echoes = Struct.keys(filled).filter((key) => input[key] === filled[key] && (key !== "title" || keepsGoal))
  return Struct.omit(input, echoes)
}

type Type = "update" | "start" | "pause" | "resume" | "stop" | "archive" | "purge" | "advance" | "replan" | "cleanUp"

export const directiveHandlers: Handlers<Type> = {
  update(state, { input }, moment) {
    const { version, prUrl = state.prUrl, prBranch = state.prBranch } = input
    if ((version ?? state.settingsVersion) !== state.settingsVersion) {
      const message = `version ${version} is stale: the settings are at version ${state.settingsVersion}. Read them again.`
      throw new Conflict({ message })
    }
    const changes = changedSettings(state.settings, withoutEchoes(state, input), moment.defaults)
    const pinned = ["localPath", "repositoryUrl", "baseBranch"].find((key) => key in changes)
    if (pinned && state.status !== "draft" && (state.repository !== null || !hasRepository(state))) {
      throw new Conflict({ message: `${pinned} cannot change once the directive has started.` })
    }
    const facts: Array<Fact> = []
    if (Object.keys(changes).length > 0) facts.push({ type: "directive_updated", changes })
    if (prUrl !== state.prUrl || prBranch !== state.prBranch) facts.push({ type: "result_linked", prUrl, prBranch })
    if (changes.goal === undefined || state.status === "draft") return facts
    return [...facts, ...replan(state, "goal", `The goal has changed. It was:\n${state.settings.goal}`, moment)]
  },

  start(state, { repository, unpriced }, moment) {
    if (state.status === "paused") throw new Conflict({ message: "The directive is paused. Resume it instead." })
    expect(state, "directive_started", "started")
    const blind = state.settings.maxTotalCostUsd === null ? undefined : unpriced.find((role) => willRun(state, role))
    if (blind !== undefined) {
      const message = `maxTotalCostUsd is set, but the ${blind}'s agent cannot report its cost, so the limit could not be kept.`
      throw new InvalidInput({ message })
    }
    if (state.settings.publish !== "none" && !hasRepository(state)) {
      throw new InvalidInput({ message: "publish is set, but the directive has no localPath or repositoryUrl." })
    }
    if (repository === "unpinned" && hasRepository(state)) return []
    const pinned: Array<Fact> =
      repository && repository !== "unpinned" ? [{ type: "repository_pinned", repository }] : []
    if (state.index.tally.total > 0) return [...pinned, { type: "directive_started" }]
    return [...pinned, ...replan(state, "start", "", moment)]
  },

  pause(state) {
    expect(state, "directive_paused", "paused")
    return state.status === "paused" ? [] : [{ type: "directive_paused", reason: "paused" }]
  },

  stop(state) {
    expect(state, "directive_paused", "stopped")
    if (state.status === "paused" && state.pausedReason !== "paused") return []
    return [{ type: "directive_paused", reason: "stopped" }, ...suspendAll(state)]
  },

  resume(state) {
    expect(state, "directive_resumed", "resumed")
    const limit = limitReached(state)
    if (limit !== null) throw new Conflict({ message: `The directive cannot be resumed. ${limit}` })
    return [{ type: state.planning === null ? "directive_resumed" : "planning_resumed" }]
  },

  archive: (state) => (state.status === "archived" ? [] : [...suspendAll(state), { type: "directive_archived" }]),

  purge({ status }) {
    if (status === "archived") return []
    throw new Conflict({ message: `The directive is ${status}. Only an archived one can be purged.` })
  },

  // Every command is followed by a look at what can move, so this one has nothing of its own to say.
  advance: () => [],

  replan(state, { reason }, moment) {
    if (state.status === "draft") throw new Conflict({ message: "The directive is a draft. Start it first." })
    return replan(state, "person", reason ?? "A person asked for a new plan.", moment)
  },

  cleanUp(state, _command, moment) {
    const node = nodeOf(state, "cleanup")
    if (state.repository === null || (node !== undefined && !isFinished(node))) return []
    return [{ type: "node_added", stepId: moment.newId("node"), stepType: "cleanup" }]
  }
}
