/** Small questions about a state that several machines ask. */
import type { Directive } from "../../model/directive.ts"
import type { Fact } from "../../model/facts.ts"
import { fits } from "../../model/fields.ts"
import { limits } from "../../model/limits.ts"
import type { Role } from "../../model/run.ts"
import { Phase, type StepInput, type SystemStepType } from "../../model/step.ts"
import type { VerifierDefinition } from "../../model/verifier.ts"
import type {
  ApprovalState,
  ChainState,
  Progress,
  QuestionState,
  ReviewRecord,
  Standing,
  State,
  StepState
} from "./State.ts"

/** For ids that came from the state or its journal, so that a miss is a bug rather than bad input. */
export function must<A>(map: ReadonlyMap<string, A>, id: string): A {
  const found = map.get(id)
  if (found === undefined) throw new Error(`The directive's state has no "${id}".`)
  return found
}

export const stepOf = (state: State, id: string): StepState => must(state.steps, id)

export function nodeOf(state: State, type: SystemStepType): StepState | undefined {
  const id = state.nodes[type]
  return id ? stepOf(state, id) : undefined
}

export const reviewOf = (state: State, step: StepState): ReviewRecord | undefined =>
  step.reviewId === null ? undefined : must(state.reviews, step.reviewId)

export const currentChain = (state: State): ChainState | undefined => state.chains.at(-1)

/** The current chain's steps, in the order that they were added. */
export const liveSteps = (state: State): Array<StepState> =>
  [...state.steps.values()].filter((step) => step.kind === "work" && step.retired === null)

export const isGoing = ({ status }: State): boolean => status === "planning" || status === "active"

export const isFinished = ({ status }: StepState): boolean =>
  status === "passed" || status === "failed" || status === "skipped"

export const hasRepository = ({ settings }: State): boolean =>
  settings.localPath !== null || settings.repositoryUrl !== null

/** One that is taken from the goal is also a title that a caller could give. */
export function titleOf({ settings: { title, goal } }: State): string {
  if (title !== null) return title
  const [first = ""] = /[^\r\n]{0,201}/.exec(goal.trimStart()) ?? []
  const line = first.replaceAll(/\p{Cc}/gu, " ")
  const most = fits(line, limits.nameBytes - 3) ? 200 : Math.floor(limits.nameBytes / 3)
  return line.length > most ? `${line.slice(0, most - 1).toWellFormed()}…` : line.trimEnd()
}

/** The settings that Reeve works out when they are not given. */
export const filledSettings = (state: State): Pick<Directive, "title" | "baseBranch" | "setupCommand"> => ({
  title: titleOf(state),
  baseBranch: state.settings.baseBranch ?? state.repository?.baseBranch ?? null,
  setupCommand: state.settings.setupCommand ?? state.survey?.setupCommand ?? null
})

const executeOnly: ReadonlyArray<Phase> = ["execute"]

export function phasesOf({ phases, contractType, initialPhase }: StepInput): ReadonlyArray<Phase> {
  if (phases?.length) return phases
  if (contractType === "specification") return Phase.literals
  return initialPhase ? [initialPhase] : executeOnly
}

export const firstPhaseOf = (definition: StepInput): Phase =>
  definition.initialPhase ?? phasesOf(definition)[0] ?? "execute"

/** The role of the agent that does a step's job, if one does. */
export function roleOf({ job, kind }: Pick<StepState, "job" | "kind">): Role | null {
  if (job === "turn") return kind === "planning" ? "planner" : "worker"
  if (job === "judge") return "judge"
  return job === "review" ? "supervisor" : null
}

export const isQuestion = (request: QuestionState | ApprovalState): request is QuestionState => "asked" in request

export const requestOf = (state: State, id: string): QuestionState | ApprovalState =>
  state.questions.get(id) ?? must(state.approvals, id)

export const isBlocking = (request: QuestionState | ApprovalState): boolean =>
  !isQuestion(request) || !request.asked.nonBlocking

export const none: ReadonlyArray<never> = []

/** The open questions and permissions that the step cannot go on without. */
export const blockersOf = (state: State, step: StepState): ReadonlyArray<QuestionState | ApprovalState> =>
  step.requests.length === 0
    ? none
    : step.requests.map((id) => requestOf(state, id)).filter((item) => item.status === "pending" && isBlocking(item))

/** The blockers that the step is waiting on now. A run does not wait on what an earlier run left open. */
export function awaitedBy(state: State, step: StepState): ReadonlyArray<QuestionState | ApprovalState> {
  const { run, blocked } = step
  if (run === null) return blocked?.kind === "question" ? blockersOf(state, step) : none
  return step.requests.length === 0 ? none : blockersOf(state, step).filter(({ askedBy }) => askedBy === run.id)
}

export const enabledVerifiers = (state: State): ReadonlyArray<VerifierDefinition> =>
  state.verifiers.size === 0
    ? none
    : [...state.verifiers.values()].map(({ definition }) => definition).filter(({ enabled }) => enabled)

export const isCommand = (verifier: VerifierDefinition): boolean => verifier.verifierType !== "llm"

/** The verifiers that have yet to run on the base commit. */
export const unbaselined = (state: State): ReadonlyArray<VerifierDefinition> =>
  enabledVerifiers(state).filter((item) => isCommand(item) && must(state.verifiers, item.id).baseResult === null)

export const needsBaseline = (state: State): boolean =>
  hasRepository(state) && (state.survey === null || unbaselined(state).length > 0)

export const setupCommandOf = (state: State): string | null =>
  (state.settings.setupCommand ?? state.survey?.setupCommand) || null

export const wallMillisAt = (state: State, now: number): number =>
  state.wallMillis + (state.workingSince === null ? 0 : Math.max(0, now - state.workingSince))

/**
 * The passed steps whose work a step builds on. A skipped step stands for its dependencies. One that a person completed
 * may never have had a workspace, so it counts along with its dependencies.
 */
export function foundationsOf(state: State, step: StepState): Array<StepState> {
  const holdsWork = ({ status, commit }: StepState): boolean =>
    status === "passed" && (commit !== null || state.repository === null)
  const direct = step.definition.dependsOn.map((id) => stepOf(state, id))
  if (direct.every(holdsWork)) return direct
  const reached = new Set(direct)
  for (const dependency of reached) {
    if (!holdsWork(dependency)) for (const id of dependency.definition.dependsOn) reached.add(stepOf(state, id))
  }
  return [...reached].filter(({ status }) => status === "passed")
}

/** The progress log's entry for the end of a worker's turn, if it makes one. */
export function progressOf(fact: Fact<"run_ended">, at: number): Progress | null {
  const { stepId, ending, unfinished, files = [], summary, error } = fact
  if (ending !== "finished" && ending !== "error" && ending !== "died") return null
  const status = ending === "finished" && !unfinished ? "done" : "failed"
  return { at, stepId, status, files, learnings: summary ?? error ?? "" }
}

export const standingOf = (state: State): Standing => ({
  finished: state.index.tally.done + state.index.tally.failed,
  edits: currentChain(state)?.edits ?? 0
})

/** The step's own evidence together with how the plan stands, which is what a `wait` waits to change. */
export const wholeEvidence = (own: string | null, { finished, edits }: Standing): string =>
  `${own}:${finished}:${edits}`

export function nextPhaseOf(step: StepState): Phase | undefined {
  const phases = phasesOf(step.definition)
  return phases[phases.indexOf(step.phase) + 1]
}
