/** All the services together, by the names that the Promise API gives them. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { Engine } from "../engine/Engine.ts"
import type { WorkspaceService } from "../ports/Workspace.ts"
import { admitted } from "./admission.ts"
import { Approvals, makeApprovals } from "./Approvals.ts"
import { Directives, makeDirectives } from "./Directives.ts"
import { Events, makeEvents } from "./Events.ts"
import { masked } from "./masking.ts"
import { makeMemory, Memory } from "./Memory.ts"
import { makeQuestions, Questions } from "./Questions.ts"
import { makeRuns, Runs } from "./Runs.ts"
import { makeSteps, Steps } from "./Steps.ts"
import { makeSupervisor, Supervisor } from "./Supervisor.ts"
import { makeVerifiers, Verifiers } from "./Verifiers.ts"

const keys = {
  directives: Directives,
  steps: Steps,
  questions: Questions,
  approvals: Approvals,
  supervisor: Supervisor,
  verifiers: Verifiers,
  memory: Memory,
  runs: Runs,
  events: Events
}

export type Services = { readonly [K in keyof typeof keys]: (typeof keys)[K]["Service"] }

/** What `Reeve.layer` provides. */
export type ReeveServices = Directives | Steps | Questions | Approvals | Supervisor | Verifiers | Memory | Runs | Events

export const services: Effect.Effect<Services, never, ReeveServices> = Effect.all(keys)

export function makeServices(engine: Engine, workspace: WorkspaceService | undefined): Services {
  const { mask, storage } = engine.runtime
  const guarded = <S extends object>(service: S): S => masked(mask, admitted(storage, service))
  return {
    directives: guarded(makeDirectives(engine, workspace)),
    steps: guarded(makeSteps(engine, workspace)),
    questions: guarded(makeQuestions(engine)),
    approvals: guarded(makeApprovals(engine)),
    supervisor: guarded(makeSupervisor(engine)),
    verifiers: guarded(makeVerifiers(engine, workspace)),
    memory: guarded(makeMemory(engine)),
    runs: guarded(makeRuns(engine)),
    events: guarded(makeEvents(engine))
  }
}

export const contextOf = (made: Services): Context.Context<ReeveServices> =>
  Context.make(Directives, made.directives).pipe(
    Context.add(Steps, made.steps),
    Context.add(Questions, made.questions),
    Context.add(Approvals, made.approvals),
    Context.add(Supervisor, made.supervisor),
    Context.add(Verifiers, made.verifiers),
    Context.add(Memory, made.memory),
    Context.add(Runs, made.runs),
    Context.add(Events, made.events)
  )
