/** Runs and the progress log, read from a journal's end backwards, so that the newest cost the same however long it is. */
import type { Fact } from "../../model/facts.ts"
import type { ProgressEntry, Role, Run } from "../../model/run.ts"
import { progressOf, roleOf } from "../state/queries.ts"
import type { Progress, State, StepData } from "../state/State.ts"
import type { Recorded } from "./history.ts"
import { iso } from "./time.ts"

type Kinds = ReadonlyMap<string, Pick<StepData, "kind">>

/** A step's kind never changes, so these need no copy. */
export const kindsOf = ({ steps }: State): Kinds => steps

/** What the progress log needs to know of each step. */
type Cast = ReadonlyMap<string, { readonly name: string; readonly kind: StepData["kind"] }>

export const castOf = ({ steps }: State): Cast =>
  new Map(Array.from(steps.values(), ({ id, definition: { name }, kind }) => [id, { name, kind }]))

const roleIn = (kinds: Kinds, { job, stepId }: Fact<"run_started">): Role | null =>
  roleOf({ job, kind: kinds.get(stepId)?.kind ?? "work" })

function foldRun(run: Run, { fact, at }: Recorded): Run {
  if (fact.type === "run_session_opened") return { ...run, sessionId: fact.sessionId }
  if (fact.type === "run_cost_reported" || fact.type === "run_cost_settled") return { ...run, costUsd: fact.costUsd }
  if (fact.type !== "run_ended") return run
  const { ending: status, error = null, costUsd = run.costUsd } = fact
  return { ...run, status, error, costUsd, endedAt: iso(at) }
}

/** Takes facts newest first, and gives each run when it comes to its start. */
export function runReader(directiveId: string, kinds: Kinds): (recorded: Recorded) => Run | null {
  const later = new Map<string, Array<Recorded>>()
  return (recorded) => {
    const { fact, at } = recorded
    if (!("runId" in fact) || !fact.runId) return null
    const facts = later.getOrInsert(fact.runId, [])
    if (fact.type !== "run_started") {
      facts.push(recorded)
      return null
    }
    const { runId: id, stepId, job, budgetUsd = null } = fact
    later.delete(id)
    const open = { status: "running", error: null, sessionId: null, costUsd: null, endedAt: null } as const
    const started = { id, directiveId, stepId, job, role: roleIn(kinds, fact), budgetUsd, startedAt: iso(at), ...open }
    return facts.reduceRight<Run>(foldRun, started)
  }
}

/** Takes facts newest first. Only workers make entries, so each is given once the start of its run has told the role. */
export function progressReader(cast: Cast): (recorded: Recorded) => Array<ProgressEntry> | null {
  const ended = new Map<string, { readonly progress: Progress; role?: Role | null }>()
  return ({ fact, at }) => {
    const progress = fact.type === "run_ended" && progressOf(fact, at)
    if (progress) ended.set(fact.runId, { progress })
    const end = fact.type === "run_started" && ended.get(fact.runId)
    if (!end) return null
    end.role = roleIn(cast, fact)
    const entries: Array<ProgressEntry> = []
    for (const [
      runId,
      {
        progress: { at: endedAt, ...entry },
        role
      }
    ] of ended) {
      if (role === undefined) break
      ended.delete(runId)
      const stepName = cast.get(entry.stepId)?.name ?? entry.stepId
      if (role === "worker") entries.push({ createdAt: iso(endedAt), stepName, ...entry })
    }
    return entries.length > 0 ? entries : null
  }
}
