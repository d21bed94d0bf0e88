/** Draws each role's brief from a state. Lists are cut as they are gathered, so a brief's cost has a bound too. */
import { carriedSteps } from "../machines/planning.ts"
import { canRetry } from "../machines/review/decision.ts"
import { foundationsOf, isQuestion, liveSteps, must, phasesOf, requestOf, stepOf } from "../machines/state/queries.ts"
import type { Planning, State, StatementField, StepState } from "../machines/state/State.ts"
import { commandsFor, failsOnBase, judgingOf } from "../machines/verification/duties.ts"
import { iso } from "../machines/views/time.ts"
import type { Policy } from "../model/policy.ts"
import type { Statement } from "../model/settings.ts"
import { clip } from "../model/text.ts"
import type * as Briefs from "./Brief.ts"
import { taskOf } from "./sections.ts"

/** No list takes more than this much of a prompt, however much room there is. */
const listCharacters = 48_000
const lineCharacters = 2_000

function some<A, B>(
  all: Iterable<A>,
  total: number,
  pick: (item: A) => B,
  sizeOf: (picked: B) => number
): Briefs.Some<B> {
  const items: Array<B> = []
  let room = listCharacters
  for (const item of all) {
    const picked = pick(item)
    const size = sizeOf(picked)
    if (items.length > 0 && size > room) break
    items.push(picked)
    room -= size + 20
  }
  return { items, leftOut: total - items.length }
}

function* newestFirst<A>(items: ReadonlyArray<A>): Iterable<A> {
  for (let index = items.length - 1; index >= 0; index--) yield items[index] as A
}

const nothing: Briefs.Some<never> = { items: [], leftOut: 0 }

function answersOf({ index: { answered } }: State): Briefs.Some<Briefs.Reply> {
  if (answered.length === 0) return nothing
  return some(
    newestFirst(answered),
    answered.length,
    ({ asked, response }) => ({ question: clip(asked.question, lineCharacters), answer: response }),
    ({ question, answer }) => question.length + (answer?.length ?? 0)
  )
}

const repliesOf = (state: State, step: StepState): Array<Briefs.Reply> =>
  step.requests.flatMap((id) => {
    const request = requestOf(state, id)
    if (request.status === "pending" || request.status === "cancelled") return []
    if (isQuestion(request)) {
      return request.asked.gate ? [] : [{ question: request.asked.question, answer: request.response }]
    }
    return [{ question: request.description, answer: `It was ${request.status}. ${request.response ?? ""}`.trim() }]
  })

function recoveryOf(state: State, step: StepState): Briefs.Recovery | null {
  if (!step.interrupted) return null
  const progress = state.progress.map(({ at, stepId, status, files, learnings }) => {
    const stepName = stepOf(state, stepId).definition.name
    return { createdAt: iso(at), stepId, stepName, status, files, learnings: clip(learnings, 400) }
  })
  return { phase: step.phase, progress, remains: null }
}

function askingBrief(state: State, step: StepState, policy: Policy): Briefs.AskingBrief {
  const { goal, requirements, acceptanceCriteria, constraints, memoryEnabled } = state.settings
  const { memory } = state
  return {
    maxCharacters: policy.promptCharacters,
    goal,
    requirements,
    acceptanceCriteria,
    constraints,
    hasRepository: state.repository !== null,
    notes: step.notes ?? {},
    replies: repliesOf(state, step),
    answers: answersOf(state),
    memory: memoryEnabled
      ? some(
          memory,
          memory.size,
          ([key, value]) => ({ key, value }),
          ({ key, value }) => key.length + value.length
        )
      : null,
    verifiers: commandsFor(state, step).map((verifier) => ({
      name: verifier.name,
      command: verifier.command ?? "",
      failsOnBase: failsOnBase(state, verifier)
    })),
    recovery: recoveryOf(state, step)
  }
}

/** Those that the step names and those that no step does, or all of them for a step that names none. */
function narrowed(
  { index }: State,
  all: ReadonlyArray<Statement>,
  { definition }: StepState,
  field: StatementField
): ReadonlyArray<Statement> {
  const ids = definition[field]
  return ids?.length ? all.filter(({ id }) => ids.includes(id) || !index.named[field].has(id)) : all
}

export function workerBrief(state: State, step: StepState, policy: Policy): Briefs.WorkerBrief {
  const { definition } = step
  const isCompletion = step.kind === "completion"
  const built = isCompletion ? liveSteps(state).filter(({ status }) => status === "passed") : foundationsOf(state, step)
  const share = Math.max(400, Math.floor(listCharacters / built.length) - 100)
  const { maxCharacters, goal, constraints, hasRepository, notes, replies, answers, memory, verifiers, recovery } =
    askingBrief(state, step, policy)
  return {
    role: "worker",
    maxCharacters,
    goal,
    constraints,
    hasRepository,
    notes,
    replies,
    answers,
    memory,
    verifiers,
    recovery,
    requirements: narrowed(state, state.settings.requirements, step, "requirementIds"),
    acceptanceCriteria: narrowed(state, state.settings.acceptanceCriteria, step, "acceptanceCriteriaIds"),
    name: definition.name,
    description: definition.description ?? null,
    taskPlan: definition.taskPlan ?? null,
    isCompletion,
    phase: step.phase,
    phases: phasesOf(definition),
    summary: step.summary,
    dependencies: some(
      built,
      built.length,
      ({ definition: { name }, summary }) => ({ name, summary: summary && clip(summary, share) }),
      ({ name, summary }) => name.length + (summary?.length ?? 0)
    ),
    conflict: null
  }
}

function lineOf(
  state: State,
  { definition, status, blocked, endReason, summary }: StepState,
  most: number
): Briefs.StepLine {
  const outcome = blocked?.reason ?? endReason ?? summary
  const task = taskOf(definition)
  return {
    name: definition.name,
    status,
    dependsOn: definition.dependsOn.slice(0, 50).map((id) => stepOf(state, id).definition.name),
    taskPlan: task && clip(task, most),
    outcome: outcome && clip(outcome, most)
  }
}

const linesOf = (state: State, steps: ReadonlyArray<StepState>, most: number): Briefs.Some<Briefs.StepLine> =>
  some(
    steps,
    steps.length,
    (step) => lineOf(state, step, most),
    (line) => JSON.stringify(line).length
  )

export function plannerBrief(state: State, step: StepState, planning: Planning, policy: Policy): Briefs.PlannerBrief {
  const carried = new Set(carriedSteps(state, planning))
  const isTroubled = ({ status }: StepState): number => Number(status === "failed" || status === "blocked")
  const others = liveSteps(state)
    .filter((other) => !carried.has(other))
    .sort((one, other) => isTroubled(other) - isTroubled(one))
  return {
    ...askingBrief(state, step, policy),
    role: "planner",
    generation: planning.chain.generation,
    reason: planning.reason,
    carried: linesOf(state, [...carried], lineCharacters),
    superseded: linesOf(state, others, 2 * lineCharacters),
    draft: planning.draft.list().map(({ name }) => name)
  }
}

export function judgeBrief(state: State, step: StepState, policy: Policy): Briefs.JudgeBrief {
  const { goal, requirements, constraints } = state.settings
  const { definition } = step
  const judging = judgingOf(state, step)
  return {
    role: "judge",
    isCompletion: step.kind === "completion",
    maxCharacters: policy.promptCharacters,
    goal,
    requirements: narrowed(state, requirements, step, "requirementIds"),
    acceptanceCriteria: judging?.criteria ?? [],
    constraints,
    name: definition.name,
    taskPlan: taskOf(definition),
    summary: step.summary,
    instructions: judging?.instructions ?? [],
    answers: answersOf(state),
    checks: step.checks?.results.map(({ name, status }) => ({ name, status })) ?? [],
    changes: null
  }
}

/** Each blocked step's `log` is left empty, for the engine to read from storage. */
export function supervisorBrief(state: State, policy: Policy): Briefs.SupervisorBrief {
  const { goal, requirements, acceptanceCriteria, constraints } = state.settings
  const steps = state.reviewing.map((id) => stepOf(state, must(state.reviews, id).stepId))
  const blocked = steps.map((step) => {
    const decisions = [...state.reviews.values()].flatMap(({ stepId, decision }) =>
      stepId === step.id && decision ? [`You decided ${decision.decision}: ${decision.next_action}`] : []
    )
    const denials = [...state.approvals.values()]
      .filter(({ stepId, status }) => stepId === step.id && status === "denied")
      .map(({ description, response }) => `A person denied "${description}" ${response ?? ""}`)
    const history = [...decisions, ...denials].map((text) => clip(text, lineCharacters))
    const about = { kind: step.blocked?.kind ?? "agent", canRetry: canRetry(step, { policy }), history, log: "" }
    return { ...lineOf(state, step, 2 * lineCharacters), ...about }
  })
  // Of the other steps the supervisor sees what they are and how far they are, never what their runs said.
  const { items, leftOut } = linesOf(state, liveSteps(state), 300)
  return {
    role: "supervisor",
    maxCharacters: policy.reviewEvidenceCharacters,
    goal,
    requirements,
    acceptanceCriteria,
    constraints,
    blocked,
    steps: { items: items.map((line) => ({ ...line, outcome: null })), leftOut },
    answers: answersOf(state)
  }
}
