/** A run's tools are the services themselves, called as that run and about its directive. */
import * as Effect from "effect/Effect"
import type { Engine } from "../engine/Engine.ts"
import { askResultOf } from "../machines/views/requests.ts"
import { Caller, type RunIdentity } from "../model/caller.ts"
import type { RunTools } from "../ports/RunTools.ts"
import type { Call } from "./calls.ts"
import type { Services } from "./Services.ts"
import { issueToken } from "./tokens.ts"

/** The tools that also work across HTTP. `asRun` is for services that do not act as the run already. */
export function runToolsOver(
  { directives, steps, questions, memory }: Pick<Services, "directives" | "steps" | "questions" | "memory">,
  id: string,
  asRun: <A>(call: Call<A>) => Call<A> = (call) => call
): Omit<RunTools, "requestPermission" | "issueToken"> {
  return {
    ask: (input, patience) => asRun(questions.ask(id, input, patience)),
    answerTo: (questionId) => asRun(Effect.map(questions.get(questionId), askResultOf)),
    status: () => asRun(directives.get(id)),
    listMemory: () => asRun(memory.list(id)),
    getMemory: (key) => asRun(memory.get(id, key)),
    setMemory: (entry) => asRun(memory.set(id, entry)),
    deleteMemory: (key) => asRun(memory.delete(id, key)),
    addSteps: (inputs) => asRun(steps.addMany(id, inputs)),
    removeStep: (stepId) => asRun(steps.remove(id, stepId))
  }
}

export function makeRunTools(engine: Engine, services: Services, ownerId: string, run: RunIdentity): RunTools {
  const caller = { ownerId, run }
  const id = run.directiveId
  const asRun = <A>(call: Call<A>): Call<A> => Effect.provideService(call, Caller, caller)
  return Object.assign(runToolsOver(services, id, asRun), {
    requestPermission: (input, patience) => asRun(services.approvals.requestPermission(id, input, patience)),
    issueToken: () => issueToken(engine, caller, run)
  } satisfies Partial<RunTools>)
}
