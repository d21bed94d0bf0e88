/** Editing a directive's steps, steering one by hand, and reading how each fared. A step is named by its id or its name. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type { Engine } from "../engine/Engine.ts"
import { needWorkspace } from "../engine/executor/Ports.ts"
import { collect, journalOf } from "../engine/journal/read.ts"
import type { CommandType } from "../machines/Command.ts"
import { findInDraft } from "../machines/commands/edits.ts"
import { findStep, findStretch } from "../machines/find.ts"
import { stepOf } from "../machines/state/queries.ts"
import type { State } from "../machines/state/State.ts"
import { evaluationView } from "../machines/views/history.ts"
import { chainFor, definedView, stepView } from "../machines/views/plan.ts"
import { decoder } from "../model/decode.ts"
import { Conflict } from "../model/errors.ts"
import type { Evaluation } from "../model/evaluation.ts"
import type { Fact } from "../model/facts.ts"
import { type Cursor, optional, Remark } from "../model/fields.ts"
import { type Changes, noChanges, type Step, StepInput, StepInputs, StepUpdate } from "../model/step.ts"
import type { Range } from "../ports/Storage.ts"
import type { WorkspaceService } from "../ports/Workspace.ts"
import { type Call, callsOn, given, nothing, rangeOf, stated } from "./calls.ts"

export const ControlOptions = Schema.Struct({ message: optional(Remark) })
export type ControlOptions = typeof ControlOptions.Type

type Control = (directiveId: string, stepId: string, options?: ControlOptions) => Call<Step>

export interface StepsService {
  /** The current chain's steps. */
  list(directiveId: string): Call<ReadonlyArray<Step>>
  get(directiveId: string, stepId: string): Call<Step>
  /** While a plan is being made, the step joins its draft. */
  add(directiveId: string, step: StepInput): Call<Step>
  /** All or none. They may depend on each other in any order. */
  addMany(directiveId: string, steps: ReadonlyArray<StepInput>): Call<ReadonlyArray<Step>>
  update(directiveId: string, stepId: string, update: StepUpdate): Call<Step>
  remove(directiveId: string, stepId: string): Call<void>
  /** Passes it unverified, with whatever is in its workspace. `message` becomes its summary. */
  readonly complete: Control
  readonly fail: Control
  /** Its work does not land. Its dependents build on its dependencies instead. */
  readonly skip: Control
  /** Gives a blocked or failed step a fresh start in the same session. Its agent is told `message`. */
  readonly retry: Control
  /** Interrupts it, and blocks it until it is retried. */
  readonly stop: Control
  /** Stops it so that a person can work in its `folder`. */
  readonly takeOver: Control
  readonly handBack: Control
  diff(directiveId: string, stepId: string): Call<Changes>
  /** Newest first; with `after`, oldest first from that sequence number. */
  evaluations(
    directiveId: string,
    cursor?: Cursor & { readonly stepId?: string | undefined }
  ): Call<ReadonlyArray<Evaluation>>
}

export class Steps extends Context.Service<Steps, StepsService>()("@reeve/core/Steps") {}

const decodeStep = decoder(StepInput, "The step")
const decodeSteps = decoder(Schema.Struct({ steps: StepInputs }), "The steps")
const decodeUpdate = decoder(StepUpdate, "The update")
const decodeControl = decoder(ControlOptions, "The options")

function viewOf(state: State, stepId: string): Step {
  const drafted = findInDraft(state, stepId)
  return drafted ? definedView(state, drafted) : stepView(findStep(state, stepId))
}

const addedViews = (state: State, facts: ReadonlyArray<Fact>): Array<Step> =>
  facts.length === 0 ? [] : stated(facts, "steps_added", "plan_drafted").steps.map((step) => definedView(state, step))

function changedView(state: State, facts: ReadonlyArray<Fact>): Step {
  const fact = stated(facts, "step_updated", "plan_drafted")
  return fact.type === "step_updated" ? stepView(stepOf(state, fact.stepId)) : viewOf(state, fact.steps[0]?.id ?? "")
}

/** Narrows a search of the journal to a step's own stretch of it, and ends it at the last evaluation that there is. */
function searchOf(state: State, range: Range, stepId: string | undefined): Range & { readonly only?: string } {
  if (stepId === undefined) {
    const count = [...state.steps.values()].reduce((sum, step) => sum + step.evaluationCount, 0)
    return { ...range, limit: Math.min(range.limit, count) }
  }
  const { stepId: only, after, before, evaluations } = findStretch(state, stepId)
  return {
    only,
    after: Math.max(after, range.after),
    before: Math.min(before, range.before ?? before),
    limit: Math.min(range.limit, evaluations),
    newestFirst: range.newestFirst
  }
}

export function makeSteps(engine: Engine, workspace: WorkspaceService | undefined): StepsService {
  const calls = callsOn(engine)
  const control =
    (
      type: Extract<CommandType, `${"complete" | "fail" | "skip" | "retry" | "stop" | "takeOver" | "handBack"}Step`>
    ): Control =>
    (id, stepId, options) =>
      given(decodeControl(options ?? {}), ({ message = null }) =>
        calls.command(id, { type, stepId, message }, (state) => stepView(findStep(state, stepId)))
      ).pipe(Effect.tap(() => engine.quiet(id)))

  return {
    list: (id) => calls.read(id, (state, caller) => chainFor(state, caller).steps),
    get: (id, stepId) => calls.read(id, (state) => viewOf(state, stepId)),
    add: (id, raw) =>
      given(decodeStep(raw), (step) =>
        calls.command(id, { type: "addSteps", steps: [step] }, (state) => viewOf(state, step.name))
      ),
    addMany: (id, raw) =>
      given(decodeSteps({ steps: raw }), ({ steps }) => calls.command(id, { type: "addSteps", steps }, addedViews)),
    update: (id, stepId, raw) =>
      given(decodeUpdate(raw), (input) => calls.command(id, { type: "updateStep", stepId, input }, changedView)),
    remove: (id, stepId) => calls.command(id, { type: "removeStep", stepId }, nothing),
    complete: control("completeStep"),
    fail: control("failStep"),
    skip: control("skipStep"),
    retry: control("retryStep"),
    stop: control("stopStep"),
    takeOver: control("takeOverStep"),
    handBack: control("handBackStep"),
    diff: Effect.fnUntraced(function* (id, stepId) {
      const wanted = yield* calls.read(id, (state) => {
        const step = findStep(state, stepId)
        const { repository } = state
        if (repository === null || step.startedAt === null) return null
        const isSettled = step.status === "passed" || step.status === "evaluating"
        const place = { repository, stepId: step.id, stepName: step.firstName }
        return {
          place,
          commit: isSettled ? step.commit : null,
          from: step.kind === "completion" ? ("base" as const) : ("start" as const)
        }
      })
      if (wanted === null) return noChanges
      return yield* needWorkspace(workspace).pipe(
        Effect.flatMap((found) => found.changes(wanted.place, wanted.commit, wanted.from)),
        Effect.mapError(({ message }) => new Conflict({ message: `There is no diff. ${message}` }))
      )
    }),
    evaluations: (id, { stepId, ...cursor } = {}) =>
      given(rangeOf(cursor), (range) =>
        Effect.flatMap(
          calls.read(id, (state) => searchOf(state, range, stepId)),
          ({ only, ...search }) =>
            search.limit === 0
              ? Effect.succeed([])
              : collect(journalOf(engine.runtime.storage, id, only ?? "evaluation_recorded"), search, (recorded) => {
                  const evaluation = evaluationView(id, recorded)
                  return evaluation !== null && (only ?? evaluation.stepId) === evaluation.stepId ? evaluation : null
                })
        )
      )
  }
}
