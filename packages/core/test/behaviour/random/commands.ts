/** Draws commands for a directive as it stands: mostly ones that make sense, and some that do not. */
import type { Caller, RunResult, StepInput } from "@reeve/core"
import type { Command } from "../../../src/machines/Command.ts"
import { roleOf } from "../../../src/machines/state/queries.ts"
import type { State, StepState } from "../../../src/machines/state/State.ts"
import { commandsFor } from "../../../src/machines/verification/duties.ts"
import type { Dice } from "../../Dice.ts"

export interface Move {
  readonly command: Command
  readonly caller: Caller | null
}

const owner = { ownerId: "owner" }
const names = ["a", "b", "c", "d", "e", "f", "g"]
const levels = ["full_auto", "full_auto", "guardrails", "manual"] as const
const repository = { directiveId: "d", path: "/r", url: null, baseBranch: "m", baseCommit: "0", resultBranch: "out" }

function steps(dice: Dice, known: ReadonlyArray<string> = []): Array<StepInput> {
  const fresh = dice.some(names, 0.4).filter((name) => !known.includes(name) || dice.chance(0.05))
  return fresh.map((name, index) => ({
    name,
    dependsOn: dice.some(dice.chance(0.03) ? names : [...known, ...fresh.slice(0, index)], 0.3),
    ...(dice.chance(0.2) && { phases: ["plan", "execute"] }),
    ...(dice.chance(0.2) && { acceptanceCriteriaIds: ["AC1"] }),
    ...(dice.chance(0.05) && { verifierConfig: { only: [dice.pick(["test", "lint"])] } })
  }))
}

const verifier = (dice: Dice) =>
  dice.pick([
    { command: "test" },
    { command: "lint", required: false },
    { verifierType: "llm" },
    { name: "test", command: "other", enabled: dice.chance(0.5) }
  ] as const)

export function creation(dice: Dice): Move {
  const input = {
    goal: "goal",
    autonomyLevel: dice.pick(levels),
    maxReworkCycles: dice.pick([0, 1, 2]),
    localPath: dice.chance(0.5) ? "/r" : null,
    acceptanceCriteria: dice.chance(0.15) ? ["works"] : [],
    maxTotalCostUsd: dice.pick([null, null, null, 3, 20]),
    maxWallTimeMinutes: dice.pick([null, null, null, 5]),
    verifiers: dice.chance(0.6) ? [verifier(dice)] : [],
    steps: dice.chance(0.5) ? steps(dice).filter((step) => step.dependsOn?.length === 0) : []
  }
  return { command: { type: "create", id: "d", input }, caller: owner }
}

function turn(dice: Dice, state: State, step: StepState): RunResult {
  const finished = { type: "finished", message: "done", costUsd: dice.pick([undefined, 0, 0.3, 1]) } as const
  const gate = (blockers: Array<string>) =>
    `<COMPLETION_GATE>${JSON.stringify({ ready: false, blockers })}</COMPLETION_GATE>`
  if (step.job === "review") {
    const decision = dice.pick(["retry", "retry", "wait", "wait", "user", "replan", "repair", "nonsense"])
    return { ...finished, result: { decision, task: dice.pick([1, 1, 1, 2]), reason: "r", next_action: "n" } }
  }
  if (step.job === "judge") return { ...finished, result: { score: dice.pick([0.1, 0.6, 1, 1, 7]) } }
  if (dice.chance(0.25)) return { ...finished, message: gate(dice.pick([[], ["one"], ["other"]])) }
  if (step.kind === "planning") {
    const passed = [...state.index.names.values()].filter(({ status }) => status === "passed" || status === "running")
    const planned = steps(
      dice,
      passed.map(({ definition }) => definition.name)
    )
    return { ...finished, result: { steps: planned.map((one) => ({ ...one, acceptanceCriteriaIds: ["AC1"] })) } }
  }
  if (state.repository === null) return finished
  if (dice.chance(0.1)) return { ...finished, work: { type: "unresolved", files: ["x"] }, conflicts: ["x"] }
  const work = { type: "committed", commit: `c${state.sequence}`, files: dice.some(["x"], 0.5) } as const
  return { ...finished, work, conflicts: dice.chance(0.05) ? ["x"] : undefined }
}

function result(dice: Dice, state: State, step: StepState, now: number): RunResult {
  const isAgent = roleOf(step) !== null
  if (dice.chance(0.2)) {
    const error = { type: "error", message: "broke", retryable: dice.chance(0.6) } as const
    const limits = [
      { type: "quota", message: "later", resetAt: dice.pick([null, now - 1, now + 100_000]) },
      { type: "budget", costUsd: dice.pick([0, 1]) }
    ] as const
    return dice.pick([error, error, { type: "died", message: "gone" }, ...(isAgent ? limits : [])])
  }
  if (isAgent) return turn(dice, state, step)
  if (step.job === "publish") return { type: "published", branch: "out", prUrl: null }
  if (step.job === "cleanup") return { type: "cleaned", report: { deleted: 0, removed: [], kept: [] } }
  if (step.job === "merge") {
    const merged = { type: "committed", commit: `m${state.sequence}`, files: [] } as const
    return { type: "merged", work: dice.chance(0.2) ? { type: "unresolved", files: ["x"] } : merged }
  }
  if (step.job === "baseline" && state.survey === null) {
    const verifiers = dice.some([{ command: "test" }], 0.5)
    return { type: "surveyed", repository, detected: { verifiers, setupCommand: null } }
  }
  const results = commandsFor(state, step).map(({ id: verifierId, name }) => {
    const status = dice.pick(["passed", "passed", "passed", "failed", "failed", "inconclusive"])
    return { verifierId, name, status, exitCode: null, output: "", durationMillis: 1 }
  })
  return { type: "checked", results, weakening: dice.some(["fewer tests"], 0.1) }
}

function ofPerson(dice: Dice, state: State): Command {
  const all = [...state.steps.values()]
  const likely = dice.chance(0.8) ? all.filter(({ status }) => status !== "passed" && status !== "skipped") : all
  const stepId = dice.chance(0.05) ? dice.pick(names) : (dice.pick(likely)?.id ?? "none")
  const editable = dice.pick([stepId, ...(state.planning?.draft.list() ?? []).map(({ id }) => id)])
  const known = [...state.index.names.keys()]
  const verifierId = dice.pick([...state.verifiers.keys(), "none"])
  const control = dice.pick([
    ...(["completeStep", "failStep", "skipStep", "stopStep", "takeOverStep", "handBackStep"] as const),
    ...(["retryStep", "retryStep", "retryStep"] as const)
  ])
  if (dice.chance(0.45)) return { type: control, stepId, message: dice.pick([null, "words"]) }
  const settings = dice.pick([
    { goal: `goal ${state.sequence}` },
    { reconcileMode: dice.chance(0.5) },
    { autonomyLevel: dice.pick(levels) },
    { maxTotalCostUsd: dice.pick([null, 2, 50]), maxWallTimeMinutes: dice.pick([null, 1, 500]) },
    { setupCommand: dice.pick(["", "install"]) },
    { localPath: dice.pick([null, "/r"]) },
    { prUrl: "https://example.com/1", version: dice.pick([null, 1]) }
  ])
  return dice.pick<Command>([
    { type: dice.pick(["pause", "stop", "resume", "advance", "cleanUp", "purge"]) },
    { type: dice.chance(0.15) ? "archive" : "resume" },
    { type: "update", input: settings },
    { type: "replan", reason: null },
    { type: "review", afresh: true },
    { type: "addSteps", steps: steps(dice, known) },
    { type: "updateStep", stepId: editable, input: { dependsOn: dice.some(known, 0.3) } },
    {
      type: "updateStep",
      stepId: editable,
      input: dice.pick([{ taskPlan: `${state.sequence}` }, { name: dice.pick(names) }, { editorX: 1 }])
    },
    { type: "removeStep", stepId: editable },
    dice.pick<Command>([
      { type: "addVerifier", input: verifier(dice) },
      { type: "updateVerifier", verifierId, input: verifier(dice) },
      { type: "removeVerifier", verifierId },
      { type: "deleteMemory", key: dice.pick([null, "k"]) }
    ])
  ])
}

function reply(dice: Dice, state: State): Command {
  const requests = dice.chance(0.9) ? [...state.index.open] : [...state.questions.values(), ...state.approvals.values()]
  const id = dice.pick(requests)?.id ?? "none"
  if (state.approvals.has(id)) {
    return { type: "resolveApproval", approvalId: id, approved: dice.chance(0.7), response: null }
  }
  return { type: "answer", questionId: id, input: { response: dice.pick(["yes", "yes", "no", ["a", "b"]]) } }
}

function ofAgent(dice: Dice, state: State, step: StepState): Command {
  const input = {
    question: dice.pick(["which?", "why?"]),
    phaseguard: dice.chance(0.4),
    nonBlocking: dice.chance(0.2),
    timeoutSeconds: dice.pick([null, 300])
  }
  return dice.pick<Command>([
    { type: "ask", input },
    { type: "ask", input },
    { type: "deliver", requestId: dice.pick(step.requests) ?? "none" },
    { type: "requestPermission", input: { action: "push" } },
    { type: "setMemory", entries: [{ key: "k", value: "v" }] },
    { type: "issueToken", hash: "hash" },
    { type: "addSteps", steps: steps(dice) },
    ofPerson(dice, state)
  ])
}

/** `meddling` is how often a person steps in, so that some runs get far and others are turned inside out. */
export function nextMove(dice: Dice, state: State, now: number, meddling: number): Move {
  const byEngine = (command: Command) => ({ command, caller: null })
  const byOwner = (command: Command) => ({ command, caller: dice.chance(0.01) ? { ownerId: "other" } : owner })
  if (dice.chance(state.status === "draft" ? 0.6 : 0.005)) {
    const pinned = state.settings.localPath !== null && dice.chance(0.7) ? repository : null
    return byOwner({ type: "start", repository: pinned, unpriced: dice.chance(0.95) ? [] : ["worker"] })
  }
  if (dice.chance(meddling)) return byOwner(ofPerson(dice, state))
  if (dice.chance(state.index.open.size > 0 ? 0.15 : 0.01)) return byOwner(reply(dice, state))
  const [noticeId] = state.notices.keys()
  if (noticeId !== undefined && dice.chance(0.1)) {
    const failure = dice.pick([null, null, { message: "down", retryable: dice.chance(0.7) }])
    return byEngine({ type: "noticeSent", noticeId, failure })
  }
  if (dice.chance(0.02)) return byEngine(dice.pick<Command>([{ type: "handOver" }, { type: "review", afresh: false }]))
  const step = dice.pick(dice.chance(0.05) ? [...state.steps.values()] : [...state.index.running])
  if (step === undefined || dice.chance(0.45)) return byEngine({ type: "startNext", freeSlots: dice.pick([1, 4]) })
  const about = { stepId: step.id, runId: step.run?.id ?? step.cutOff?.runId ?? "ended" }
  const role = roleOf(step)
  if (role !== null && dice.chance(0.25)) {
    return { command: ofAgent(dice, state, step), caller: { ...owner, run: { directiveId: "d", role, ...about } } }
  }
  if (role !== null && dice.chance(0.12)) {
    return byEngine(
      dice.pick<Command>([
        { type: "runCost", ...about, costUsd: dice.pick([0.1, 2]) },
        { type: "runSession", ...about, sessionId: step.id, note: null },
        { type: "runPlaced", ...about, folder: step.id }
      ])
    )
  }
  return byEngine({ type: "runEnded", ...about, result: result(dice, state, step, now) })
}
