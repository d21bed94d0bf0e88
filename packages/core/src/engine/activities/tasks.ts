/** Turns a step's present job into a task: plain data that an executor can run anywhere. */
import type * as JsonSchema from "effect/JsonSchema"
import {
  enabledVerifiers,
  foundationsOf,
  isCommand,
  isFinished,
  liveSteps,
  none,
  roleOf,
  setupCommandOf,
  stepOf,
  titleOf,
  unbaselined
} from "../../machines/state/queries.ts"
import type { CurrentRun, State, StepState } from "../../machines/state/State.ts"
import { commandsFor } from "../../machines/verification/duties.ts"
import { Plan } from "../../model/chain.ts"
import { Judgement } from "../../model/evaluation.ts"
import { jsonSchemaOf } from "../../model/json-schema.ts"
import type { Policy } from "../../model/policy.ts"
import type { Repository, RepositorySource, Source } from "../../model/repository.ts"
import { Decision } from "../../model/review.ts"
import type { Role } from "../../model/run.ts"
import type { AgentTask, Site, Task, Work } from "../../ports/Executor.ts"
import type { AnyBrief } from "../../prompts/Brief.ts"
import { judgeBrief, plannerBrief, supervisorBrief, workerBrief } from "../../prompts/briefs.ts"
import { pullRequestBody } from "../../prompts/pullRequest.ts"
import type { Runtime } from "../Runtime.ts"

export function repositorySourceOf(state: State): RepositorySource {
  const { localPath, repositoryUrl, baseBranch } = state.settings
  return { directiveId: state.id, title: titleOf(state), localPath, repositoryUrl, baseBranch }
}

const sourceOf = ({ id, firstName, commit }: StepState): Source => ({ stepId: id, stepName: firstName, commit })

/** All passed work: the last result, and each passed step that no other already holds. */
function allWork(state: State): Array<Source> {
  const passed = liveSteps(state).filter(({ status }) => status === "passed")
  const held = new Set(passed.flatMap((step) => (step.commit === null ? [] : foundationsOf(state, step))))
  const earlier = state.result ? [{ ...sourceOf(stepOf(state, state.result.stepId)), commit: state.result.commit }] : []
  return [...earlier, ...passed.filter((step) => !held.has(step)).map(sourceOf)]
}

function siteOf(state: State, repository: Repository, step: StepState, policy: Policy): Site {
  const sources =
    step.kind === "work" ? foundationsOf(state, step).map(sourceOf) : step.kind === "baseline" ? [] : allWork(state)
  return {
    place: { repository, stepId: step.id, stepName: step.firstName },
    sources,
    copyFiles: state.settings.copyFiles,
    setupCommand: setupCommandOf(state),
    setupTimeoutSeconds: policy.setupTimeoutSeconds
  }
}

function briefOf(state: State, step: StepState, role: Role, policy: Policy): AnyBrief {
  if (role === "planner" && state.planning) return plannerBrief(state, step, state.planning, policy)
  if (role === "judge") return judgeBrief(state, step, policy)
  return role === "supervisor" ? supervisorBrief(state, policy) : workerBrief(state, step, policy)
}

const outputSchemaOf = (role: Role): JsonSchema.JsonSchema | null =>
  role === "worker" ? null : jsonSchemaOf({ planner: Plan, judge: Judgement, supervisor: Decision }[role])

function agentTask(
  state: State,
  step: StepState,
  run: CurrentRun,
  role: Role,
  site: Site | null,
  { policy, storage }: Runtime
): AgentTask {
  const { name, stepType, taskPlan } = step.definition
  const commands = enabledVerifiers(state).flatMap((verifier) => (isCommand(verifier) && verifier.command) || [])
  return {
    type: "agent",
    request: {
      role,
      directiveId: state.id,
      runId: run.id,
      step: { id: step.id, name, stepType: stepType ?? "execute", taskPlan: taskPlan ?? null, phase: step.phase },
      session: run.job === "turn" ? step.session : null,
      outputSchema: outputSchemaOf(role),
      readOnly: role !== "worker",
      budgetUsd: run.budgetUsd,
      commands: site?.setupCommand ? [site.setupCommand, ...commands] : commands,
      deny: storage.files ?? none,
      model: null,
      parkAfterSeconds: policy.parkAfterSeconds
    },
    brief: briefOf(state, step, role, policy),
    site,
    commit: step.commit,
    checkpointSeconds: policy.checkpointSeconds,
    timeoutSeconds: role === "supervisor" ? policy.reviewTimeoutSeconds : null
  }
}

function cleanupOf(state: State, repository: Repository): Work {
  const steps = [...state.steps.values()]
    .filter(
      ({ kind, startedAt }) => startedAt !== null && (kind === "work" || kind === "completion" || kind === "baseline")
    )
    .map((step) => {
      const isDone = (isFinished(step) && step.status !== "failed") || state.status === "archived"
      return { stepId: step.id, stepName: step.firstName, keep: isDone ? null : `The step is ${step.status}.` }
    })
  return { type: "cleanup", cleanup: { repository, result: state.result?.commit ?? null, steps } }
}

function workOf(state: State, step: StepState, run: CurrentRun, runtime: Runtime): Work {
  const { repository } = state
  const site = repository && siteOf(state, repository, step, runtime.policy)
  const role = roleOf(step)
  if (role !== null) return agentTask(state, step, run, role, site, runtime)
  if (run.job === "check") {
    const guarded = enabledVerifiers(state).filter(isCommand)
    return {
      type: "check",
      verifiers: commandsFor(state, step),
      guarded,
      site,
      commit: step.commit,
      summary: step.summary
    }
  }
  if (repository === null || site === null || (run.job === "baseline" && state.survey === null)) {
    return { type: "survey", source: repositorySourceOf(state), repository }
  }
  if (run.job === "baseline") {
    return {
      type: "check",
      verifiers: unbaselined(state),
      guarded: null,
      site,
      commit: repository.baseCommit,
      summary: null
    }
  }
  if (run.job === "merge") return { type: "merge", site }
  if (run.job === "cleanup") return cleanupOf(state, repository)
  const about = {
    title: titleOf(state),
    body: pullRequestBody(state),
    mode: state.settings.publish,
    prUrl: state.prUrl
  }
  return { type: "publish", publication: { repository, commit: step.commit ?? repository.baseCommit, ...about } }
}

export const taskOf = (state: State, step: StepState, run: CurrentRun, runtime: Runtime): Task => ({
  directiveId: state.id,
  runId: run.id,
  after: step.cutOff?.runId ?? null,
  work: workOf(state, step, run, runtime)
})
