/** Checks new and edited steps against the graph that they join. A plan passes whole or not at all. */
import { InvalidInput, LimitExceeded } from "../model/errors.ts"
import { limits } from "../model/limits.ts"
import type { Statement } from "../model/settings.ts"
import type { StepDefinition, StepInput } from "../model/step.ts"
import { few, quote } from "../model/text.ts"
import type { Moment } from "./Moment.ts"
import { phasesOf } from "./state/queries.ts"
import type { State } from "./state/State.ts"

/** The steps that are already there. */
export interface Graph {
  readonly steps: number
  readonly edges: number
  named(name: string): StepDefinition | undefined
  withId(id: string): StepDefinition | undefined
}

export const liveGraph = ({ index, steps }: State): Graph => ({
  steps: index.tally.total,
  edges: index.tally.edges,
  named: (name) => index.names.get(name)?.definition,
  withId(id) {
    const step = steps.get(id)
    return step?.kind === "work" && step.retired !== "removed" ? step.definition : undefined
  }
})

export const emptyGraph: Graph = { steps: 0, edges: 0, named: () => undefined, withId: () => undefined }

const invalid = (message: string): InvalidInput => new InvalidInput({ message })

function checkSize(what: string, size: number, most: number): void {
  if (size <= most) return
  const [given, limit] = [size, most].map((number) => number.toLocaleString("en-US"))
  throw new LimitExceeded({ message: `That makes ${given} ${what}, and a directive's limit is ${limit}.` })
}

/** With no statements of a kind, the ids are only labels, such as those of the host's own tracker. */
function checkIds(
  step: StepInput,
  field: "requirementIds" | "acceptanceCriteriaIds",
  known: ReadonlyArray<Statement>
): void {
  const unknown = known.length === 0 ? undefined : step[field]?.find((id) => !known.some((item) => item.id === id))
  if (unknown === undefined) return
  const ids = few(known.map(({ id }) => id))
  throw invalid(`Step ${quote(step.name)} has ${quote(unknown)} in ${field}, but the directive has only ${ids}.`)
}

function checkPhases(step: StepInput): void {
  const phases = phasesOf(step)
  if (phases.length > 1 && new Set(phases).size < phases.length) {
    throw invalid(`Step ${quote(step.name)} names a phase twice in phases.`)
  }
  if (step.initialPhase && !phases.includes(step.initialPhase)) {
    throw invalid(`Step ${quote(step.name)} has initialPhase "${step.initialPhase}", which is not among its phases.`)
  }
}

/** A depth-first search with its own stack, since a chain may be 10,000 steps deep. */
function checkAcyclic(roots: Iterable<StepDefinition>, find: (id: string) => StepDefinition | undefined): void {
  const onPath = new Map<string, boolean>()
  for (const root of roots) {
    if (onPath.has(root.id)) continue
    const path = [{ step: root, next: 0 }]
    onPath.set(root.id, true)
    for (let top = path.at(-1); top !== undefined; top = path.at(-1)) {
      const id = top.step.dependsOn[top.next++]
      if (id === undefined) {
        onPath.set(top.step.id, false)
        path.pop()
      } else if (onPath.get(id)) {
        const names = path.slice(path.findIndex(({ step }) => step.id === id)).map(({ step }) => quote(step.name))
        const shown = names.length > 20 ? [...names.slice(0, 20), `(${names.length - 20} more)`] : names
        throw invalid(`The steps depend on each other in a cycle: ${[...shown, names[0]].join(" → ")}.`)
      } else if (!onPath.has(id)) {
        const step = find(id)
        if (step) path.push({ step, next: 0 })
        onPath.set(id, step !== undefined)
      }
    }
  }
}

/**
 * Gives steps their ids and resolves their dependencies. An input that already has an id replaces that step.
 * Throws a rejection that names the first fault.
 */
export function defineSteps(
  inputs: ReadonlyArray<StepInput & { readonly id?: string | undefined }>,
  graph: Graph,
  { settings, steps: known }: Pick<State, "settings" | "steps">,
  moment: Moment
): Array<StepDefinition> {
  const replaced = inputs.flatMap(({ id }) => (id && graph.withId(id)) || [])
  const edgesOf = (steps: ReadonlyArray<StepInput>): number =>
    steps.reduce((sum, step) => sum + (step.dependsOn?.length ?? 0), 0)
  checkSize("steps", graph.steps + inputs.length - replaced.length, limits.steps)
  checkSize("dependencies", graph.edges + edgesOf(inputs) - edgesOf(replaced), limits.dependencyEdges)

  const byName = new Map<string, StepDefinition>()
  const byId = new Map<string, StepDefinition>()
  const isListed = (ref: string): boolean => byName.has(ref)
  // In a cycle of new steps, one depends on a step that is not listed before it. Most plans have no such step.
  const namesAhead: Array<StepDefinition> = []
  const defined = inputs.map((input) => {
    const step = { ...input, id: input.id ?? moment.newId("step"), dependsOn: input.dependsOn ?? [] }
    if (byName.has(step.name) || (graph.named(step.name)?.id ?? step.id) !== step.id) {
      throw invalid(`There is already a step named ${quote(step.name)}. Each step needs a name of its own.`)
    }
    checkPhases(step)
    checkIds(step, "requirementIds", settings.requirements)
    checkIds(step, "acceptanceCriteriaIds", settings.acceptanceCriteria)
    if (!step.dependsOn.every(isListed)) namesAhead.push(step)
    byName.set(step.name, step)
    byId.set(step.id, step)
    return step
  })
  for (const step of defined) {
    const ids = step.dependsOn.map((ref) => {
      const found = byName.get(ref) ?? graph.named(ref) ?? byId.get(ref) ?? graph.withId(ref)
      if (found) return found.id
      throw invalid(`Step ${quote(step.name)} depends on ${quote(ref)}, but no step has that name or id.`)
    })
    step.dependsOn = ids.length > 1 ? [...new Set(ids)] : ids
  }
  // Nothing depends on a new step yet, so only a replacement can close a cycle through the steps already there.
  // Those include removed ones, which cannot be named but still stand for their dependencies.
  const existing = (id: string): StepDefinition | undefined => graph.withId(id) ?? known.get(id)?.definition
  const gains = ({ id, dependsOn }: StepDefinition): boolean => {
    const before = new Set(graph.withId(id)?.dependsOn)
    return dependsOn.some((dependency) => !before.has(dependency))
  }
  // A new cycle has a new edge in it, so an edit that adds none walks nothing.
  checkAcyclic(
    replaced.length > 0 ? defined.filter(gains) : namesAhead,
    (id) => byId.get(id) ?? (replaced.length > 0 ? existing(id) : undefined)
  )
  return defined
}
