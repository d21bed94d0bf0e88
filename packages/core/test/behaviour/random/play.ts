/** Plays one seed's commands into the machines, and checks what must hold after each. */
import assert from "node:assert/strict"
import { defaultPolicy, defaultSettings, isRejection } from "@reeve/core"
import * as Result from "effect/Result"
import { taskOf } from "../../../src/engine/activities/tasks.ts"
import type { Runtime } from "../../../src/engine/Runtime.ts"
import { decide, execute } from "../../../src/machines/execute.ts"
import { isMoving } from "../../../src/machines/schedule.ts"
import { rank } from "../../../src/machines/state/bookkeeping.ts"
import { replay } from "../../../src/machines/state/evolve.ts"
import { isFinished, liveSteps, stepOf } from "../../../src/machines/state/queries.ts"
import { restoreSnapshot, takeSnapshot } from "../../../src/machines/state/snapshot.ts"
import type { State, StepState } from "../../../src/machines/state/State.ts"
import { directiveView } from "../../../src/machines/views/directive.ts"
import { chainFor, graphView } from "../../../src/machines/views/plan.ts"
import { waitingFor } from "../../../src/machines/views/requests.ts"
import type { Fact } from "../../../src/model/facts.ts"
import { Dice } from "../../Dice.ts"
import { creation, type Move, nextMove } from "./commands.ts"
import { landing } from "./landing.ts"

const policy = { ...defaultPolicy, maxTurns: 3, maxErrors: 2, maxCrashes: 2, maxReviews: 4 }

/** The index, with the order of its sets left out. */
function indexOf(state: State) {
  rank(state)
  const { names, queues, reviews, timers, answered, tally, motions, named, ...rest } = state.index
  const { underWay, queued, ranked: _ranked, ...sets } = rest
  const ids = (items: Iterable<{ id: string } | string>) =>
    [...items].map((item) => (typeof item === "string" ? item : item.id)).sort()
  const each = <A>(all: Record<string, A>, view: (one: A) => Array<unknown>) =>
    Object.fromEntries(Object.entries(all).flatMap(([key, one]) => (view(one).length > 0 ? [[key, view(one)]] : [])))
  return {
    tally,
    motions,
    named,
    underWay,
    queued,
    names: [...names].map(([name, { id }]) => `${name} ${id}`).sort(),
    answered: answered.map(({ id }) => id),
    sets: each({ ...sets, ...reviews }, ids),
    queues: each(queues, (queue) => (queue.size > 0 ? [queue.peek()?.item.id, ids(queue.items())] : [])),
    timers: [timers.peek()?.priority, ids(timers.items())],
    links: [...state.steps.values()].map(({ links }) => ({ ...links, dependents: ids(links.dependents) }))
  }
}

const whole = (state: State) => ({ data: JSON.parse(takeSnapshot(state)) as unknown, index: indexOf(state) })

/** Worked out from the definitions alone, without the index. */
const isMet = (state: State, { definition }: StepState): boolean =>
  definition.dependsOn
    .map((id) => stepOf(state, id))
    .every((one) => one.status === "passed" || (one.status === "skipped" && isMet(state, one)))

const stoppedIn = (state: State | null) =>
  [...(state?.steps.values() ?? [])].filter(({ blocked }) => blocked?.kind === "stopped")

function checkStanding(state: State, facts: ReadonlyArray<Fact>, now: number) {
  const { status, index } = state
  for (const fact of facts) {
    if (fact.type !== "run_started") continue
    const step = stepOf(state, fact.stepId)
    if (fact.job === "turn") assert.ok(isMet(state, step), "A step started before its dependencies.")
    if (step.kind === "work" && fact.job === "turn") assert.equal(status, "active", "Work started while not active.")
    if (step.run) taskOf(state, step, step.run, { policy, storage: {} } as Runtime)
  }
  if ((status === "planning" || status === "active") && !isMoving(state)) {
    assert.ok(waitingFor(state).length > 0, "The directive waits unseen.")
  }
  if (status === "completed") assert.equal(index.tally.done, index.tally.total, "It completed with work left.")
  if (status === "archived") assert.deepEqual(waitingFor(state), [], "An archived directive waits.")
  if (status === "archived" || (status === "paused" && state.pausedReason !== "paused")) {
    assert.ok(
      [...index.running].every(({ kind }) => kind === "cleanup"),
      "Work runs in a stopped directive."
    )
  }
  assert.equal(index.names.size, liveSteps(state).length, "Two steps have one name.")
  for (const step of state.steps.values()) {
    assert.equal(step.status === "blocked", step.blocked !== null, "Only a blocked step has a blocker.")
    if (step.status === "running") assert.ok(step.run, "A running step has no run.")
    if (isFinished(step) || step.status === "blocked") assert.equal(step.run, null, "An idle step has a run.")
  }
  for (const { stepId } of index.open) {
    assert.ok(!["skipped", "failed"].includes(stepOf(state, stepId).status), "A request outlived its step.")
  }
  directiveView(state, now)
  chainFor(state, { ownerId: state.ownerId })
  graphView(state)
}

/** Gives the journal that it made. */
export function play(seed: number, length = 150) {
  const dice = new Dice(seed)
  const meddling = dice.pick([0.03, 0.1, 0.3])
  const checkLanding = landing()
  const log: Array<string> = []
  const journal: Array<string> = []
  let [now, ids, supervised] = [1_000_000, 0, dice.chance(0.7)]
  let state: State | null = null
  let replayed: State | null = null
  let restored: State | null = null

  function send({ command, caller }: Move) {
    const newId = (prefix: string) => `${prefix}_${ids++}`
    const moment = { now, newId, caller, policy, defaults: defaultSettings, notifies: true, supervised }
    log.push(`${caller?.run?.role ?? caller?.ownerId ?? "engine"}: ${JSON.stringify(command)}`)
    const before = state && caller ? takeSnapshot(state) : null
    const [stopped, wasStopped] = [stoppedIn(state), state?.pausedReason === "stopped"]
    // What `decide` might change would show as a difference from the replayed state, which never meets it.
    decide(state, "d", command, moment)
    const executed = execute(state, "d", command, moment)
    if (Result.isFailure(executed)) {
      assert.ok(isRejection(executed.failure) && executed.failure.message !== "", "The rejection is not typed.")
      assert.ok(caller !== null, `The engine's own command was rejected: ${executed.failure.message}`)
      assert.equal(state && takeSnapshot(state), before, "A rejection changed the state.")
      return
    }
    const { facts } = executed.success
    state = executed.success.state
    log.push(`  ${facts.map((fact) => fact.type + ("stepId" in fact ? `(${fact.stepId})` : "")).join(" ")}`)
    if (caller === null || caller.run || command.type === "answer" || command.type === "resolveApproval") {
      assert.ok(
        stopped.every((step) => stoppedIn(state).includes(step)),
        "A stop or take-over was undone."
      )
      if (wasStopped) assert.equal(state.pausedReason, "stopped", "A directive's stop was undone.")
    }
    if (facts.length === 0) return
    checkStanding(state, facts, now)
    checkLanding(state, facts)
    const entry = JSON.stringify({ by: "player", at: now, chainId: state.chains.at(-1)?.id ?? null, facts })
    journal.push(entry)
    replayed = replay(replayed, JSON.parse(entry))
    restored &&= replay(restored, JSON.parse(entry))
    if (dice.chance(0.15)) compare(state)
  }

  function compare(live: State) {
    const expected = whole(live)
    if (replayed) assert.deepEqual(whole(replayed), expected, "Replaying the journal gives another state.")
    if (restored) assert.deepEqual(whole(restored), expected, "Replaying from a snapshot gives another state.")
    restored = restoreSnapshot(takeSnapshot(live))
    assert.deepEqual(restored && whole(restored), expected, "An index built from scratch differs.")
  }

  const current = () => state
  try {
    while (current() === null) send(creation(dice))
    for (let count = 0, live = current(); live !== null && count < length; count++, live = current()) {
      if (dice.chance(0.02)) supervised = !supervised
      now += dice.pick([0, 0, 0, 10, 10, 3_000, 3_000, 70_000])
      while ((live.index.timers.peek()?.priority ?? Infinity) <= now) {
        const { sequence } = live
        send({ command: { type: "tick" }, caller: null })
        assert.ok(live.sequence > sequence && log.length < 20 * length, "A timer fires for ever.")
      }
      send(nextMove(dice, live, now, meddling))
      if (count === length - 1) compare(live)
    }
  } catch (cause) {
    throw new Error(`Seed ${seed} fails: ${String(cause)}\n${log.slice(-30).join("\n")}`, { cause })
  }
  return journal
}
