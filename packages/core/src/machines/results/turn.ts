/** What follows a planner's or worker's turn that ended cleanly. */
import type { Fact } from "../../model/facts.ts"
import type { FinishedTurn } from "../../model/results.ts"
import type { Phase } from "../../model/step.ts"
import { clip, few, quote } from "../../model/text.ts"
import type { Moment } from "../Moment.ts"
import { again, askPerson, block, blockOnRequest } from "../moves.ts"
import { type Ending, readGate } from "../reading/gate.ts"
import { firstJobOf } from "../state/newStep.ts"
import { isBlocking, nextPhaseOf, requestOf } from "../state/queries.ts"
import type { State, StepState } from "../state/State.ts"
import { evaluate } from "../verification/verdict.ts"
import type { Ended } from "./ended.ts"
import { afterPlanning } from "./plan.ts"

const summaryCharacters = 16_000
const listedFiles = 50

const continueChoice = "Continue"

/** Whether a reply came that the run never heard, as when it arrives just as the agent ends its turn. */
const missedReply = (state: State, step: StepState): boolean =>
  step.requests.some((id) => {
    const request = requestOf(state, id)
    const replied = request.status !== "pending" && request.status !== "cancelled"
    return replied && isBlocking(request) && request.askedBy === step.run?.id && !request.delivered
  })

function afterConflict(
  step: StepState,
  end: Ended,
  files: ReadonlyArray<string>,
  gate: Ending,
  { policy }: Moment
): Array<Fact> {
  const summary = `Did not resolve the conflict in ${few(files)}.`
  const ended = end("finished", { summary, unfinished: "unchanged", merging: true })
  if (gate.blockers.length === 0 && step.unchangedTurns + 1 < policy.maxUnchangedTurns) return [ended, again(step)]
  const reason = [`A merge conflict in ${few(files, listedFiles)} was not resolved.`, ...gate.blockers].join(" ")
  return [ended, block(step, "dependency", clip(reason, summaryCharacters))]
}

function whenNotReady(step: StepState, gate: Ending, changed: boolean, { policy }: Moment): Fact {
  const giveUp = (why: string): Fact => block(step, "agent", clip(why.trim(), summaryCharacters))
  if (gate.blockers.length > 0) return giveUp(gate.blockers.join("\n"))
  if (step.turns + 1 >= policy.maxTurns) return giveUp(`Still not ready after ${policy.maxTurns} turns. ${gate.reason}`)
  if (!changed && step.unchangedTurns + 1 >= policy.maxUnchangedTurns) {
    return giveUp(`Not ready, with no change in ${policy.maxUnchangedTurns} turns. ${gate.reason}`)
  }
  return again(step, { note: { kind: "continue", text: clip(gate.reason, summaryCharacters) } })
}

function afterPhase(state: State, step: StepState, next: Phase, summary: string, moment: Moment): Array<Fact> {
  if (state.settings.autonomyLevel !== "manual") {
    return [{ type: "phase_started", stepId: step.id, phase: next }, again(step)]
  }
  const question =
    `Step ${quote(step.definition.name)} has finished its ${step.phase} phase. ` +
    `Continue to ${next}, or say what to change first.`
  const ask = { gate: "phase", questionType: "phase_confirmation", question, choices: [continueChoice] } as const
  return [block(step, "question", question), askPerson(state, step, { ...ask, context: summary }, moment)]
}

export function afterTurn(state: State, step: StepState, end: Ended, turn: FinishedTurn, moment: Moment): Array<Fact> {
  const work = turn.work?.type === "committed" ? turn.work : undefined
  const waiting = blockOnRequest(state, step) ?? (missedReply(state, step) ? again(step) : undefined)
  if (waiting) return [end("parked", { commit: work?.commit }), waiting]

  const gate = readGate(turn.message)
  if (turn.work?.type === "unresolved") return afterConflict(step, end, turn.work.files, gate, moment)
  if (turn.conflicts) {
    const summary = `Resolved the conflict in ${few(turn.conflicts)}.`
    const ended = end("finished", { summary, files: turn.conflicts, merging: true })
    return [ended, again(step, { job: firstJobOf[step.kind] })]
  }

  const summary = clip(gate.summary, summaryCharacters)
  const details = { summary, commit: work?.commit, files: work?.files.slice(0, listedFiles) }
  if (!gate.ready) {
    // With no folder to look at, a turn has changed something if it says something new.
    const changed = work ? work.files.length > 0 : step.turns > 0 && summary !== step.summary
    const unfinished = changed ? "changed" : "unchanged"
    return [end("finished", { ...details, unfinished }), whenNotReady(step, gate, changed, moment)]
  }
  if (step.kind === "planning") return [end("finished"), ...afterPlanning(state, step, turn, moment)]
  const ended = end("finished", details)
  const next = nextPhaseOf(step)
  return [ended, ...(next ? afterPhase(state, step, next, summary, moment) : evaluate(state, step, summary, moment))]
}
