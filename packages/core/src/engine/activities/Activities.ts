/**
 * Starts the activities that a durable state wants, and stops those that it no longer wants. Recovery is no different: a
 * run that the state has, but that this process did not start, has died with its process and is reported so.
 */
import * as Effect from "effect/Effect"
import type * as Exit from "effect/Exit"
import * as Fiber from "effect/Fiber"
import { awaitedBy, roleOf, stepOf } from "../../machines/state/queries.ts"
import type { CurrentRun, State, StepState } from "../../machines/state/State.ts"
import type { Fact } from "../../model/facts.ts"
import type { RunResult } from "../../model/results.ts"
import type { ExecutorService, Task } from "../../ports/Executor.ts"
import type { Cell } from "../Cell.ts"
import type { Slots } from "../Slots.ts"
import { Activity, type Host } from "./Activity.ts"
import { mayBlock, runsUnderReview, supervisorOf, withEvidence } from "./supervision.ts"
import { taskOf } from "./tasks.ts"

interface Crew {
  /** By step. An activity stays until the state has taken its result. */
  readonly current: Map<string, Activity>
  /** Interrupted, and still ending their processes or saving their work. */
  readonly ending: Set<Activity>
}

const newCrew = (): Crew => ({ current: new Map(), ending: new Set() })

const died: RunResult = { type: "died", message: "The process that ran it was lost." }

export class Activities {
  readonly #host: Host
  readonly #executor: ExecutorService
  readonly #slots: Slots
  readonly #onSlotFreed: () => void
  readonly #crews = new Map<string, Crew>()
  #stopped = false

  constructor(host: Host, executor: ExecutorService, slots: Slots, onSlotFreed: () => void) {
    this.#host = host
    this.#executor = executor
    this.#slots = slots
    this.#onSlotFreed = onSlotFreed
  }

  /** `facts` are those that this process has just committed, or null when anything may have changed. */
  follow({ id, state, holder }: Cell, facts: ReadonlyArray<Fact> | null): void {
    const crew = this.#crews.get(id)
    const isHeld = holder === this.#host.runtime.processId
    if (state === null || !isHeld || facts === null) {
      for (const [stepId, activity] of crew?.current ?? []) {
        if (!isHeld || state?.steps.get(stepId)?.run?.id !== activity.identity.runId) this.#stop(activity)
      }
    }
    if (state === null || !isHeld || this.#stopped) return
    if (facts === null) for (const step of state.index.running) this.#followStep(state, step, null)
    const hasRequests = state.questions.size + state.approvals.size > 0
    for (const fact of facts ?? []) {
      if (fact.type === "run_started") this.#followStep(state, stepOf(state, fact.stepId), fact.runId)
      else if (fact.type === "run_ended") this.#stop(crew?.current.get(fact.stepId), fact.runId)
      else if (hasRequests && ("questionId" in fact || "approvalId" in fact)) {
        this.#logRequests(state, stepOf(state, fact.stepId))
      }
    }
  }

  /** A run may have been stopped, from another process, after its own had died. No new attempt would then reap it. */
  reapStopped({ steps }: State): void {
    for (const { cutOff, run, blocked } of steps.values()) {
      if (cutOff !== null && run === null && blocked?.kind !== "question") {
        this.#host.runtime.fork(this.#executor.reap(cutOff.runId))
      }
    }
  }

  #followStep(state: State, step: StepState, startedRunId: string | null): void {
    const { run } = step
    if (run === null || (startedRunId !== null && startedRunId !== run.id)) return
    const existing = this.#crews.get(state.id)?.current.get(step.id)
    if (existing?.identity.runId === run.id) return this.#logRequests(state, step)
    this.#stop(existing)
    this.#start(state, step, run, startedRunId !== null)
  }

  /** A question is part of its run's log, wherever it was asked or answered. */
  #logRequests(state: State, step: StepState): void {
    const activity = this.#crews.get(state.id)?.current.get(step.id)
    if (activity === undefined || step.requests.length === 0) return
    activity.lastSignAt = this.#host.runtime.now()
    const logged = (activity.logged ??= new Map())
    for (const question of step.requests.flatMap((id) => state.questions.get(id) ?? [])) {
      const { id, asked, status, response } = question
      if (question.askedBy !== activity.identity.runId || logged.get(id)) continue
      const choices = asked.choices.length > 0 ? `\nChoices: ${asked.choices.join(", ")}` : ""
      const lines = logged.has(id) ? [] : [asked.question + choices]
      if (status !== "pending") {
        lines.push(status === "answered" ? `Answer: ${response}` : `The question was ${status.replace("_", " ")}.`)
      }
      logged.set(id, status !== "pending")
      for (const line of lines) activity.write("question", line)
    }
  }

  #start(state: State, step: StepState, run: CurrentRun, isOurs: boolean): void {
    const { runtime } = this.#host
    const { id: directiveId, ownerId } = state
    const crew = this.#crews.getOrInsertComputed(directiveId, newCrew)
    const activity = new Activity(this.#host, {
      ownerId,
      directiveId,
      stepId: step.id,
      runId: run.id,
      role: roleOf(step)
    })
    crew.current.set(step.id, activity)
    activity.holdsSlot = isOurs
    if (isOurs) this.#slots.free--

    const isReview = run.job === "review"
    let task: Task | null = null
    // The task is drawn from the state here and now, while the state is durable.
    const perform = Effect.suspend(() => {
      if (!isOurs) return Effect.as(this.#executor.reap(run.id), died)
      task = taskOf(state, step, run, runtime)
      const running = isReview
        ? this.#review(activity, task, runsUnderReview(state))
        : this.#executor.run(task, activity.channel())
      return crew.ending.size === 0 ? running : Effect.andThen(this.#ended(crew), running)
    })
    const conclude = (exit: Exit.Exit<RunResult>): void => {
      const result = activity.resultOf(exit, crew.ending.delete(activity))
      activity.fiber = null
      const stored = activity.close(result)
      const asks = result !== null && (isReview || mayBlock(result, task))
      const release = (supervised: boolean): void => {
        if (result !== null) activity.report(result, supervised)
        this.#release(crew, activity)
      }
      if (stored === null && !asks) return release(false)
      const supervised = asks
        ? Effect.map(supervisorOf(runtime, ownerId), ({ enabled }) => enabled)
        : Effect.succeed(false)
      runtime.fork(Effect.map(Effect.andThen(stored ?? Effect.void, supervised), release))
    }
    activity.fiber = runtime.forkKept(perform)
    activity.fiber.addObserver(conclude)
  }

  #review(activity: Activity, task: Task, runIds: ReadonlyArray<string | null>): Effect.Effect<RunResult> {
    const { runtime } = this.#host
    return Effect.flatMap(supervisorOf(runtime, activity.identity.ownerId), (settings) =>
      settings.enabled
        ? Effect.flatMap(withEvidence(runtime, task, runIds, settings), (full) =>
            this.#executor.run(full, activity.channel())
          )
        : Effect.succeed<RunResult>({ type: "error", message: "The supervisor is off.", retryable: false, costUsd: 0 })
    )
  }

  #release(crew: Crew, activity: Activity): void {
    this.#dismiss(activity.identity.directiveId, crew)
    if (!activity.holdsSlot) return
    activity.holdsSlot = false
    this.#slots.free++
    this.#onSlotFreed()
  }

  #stop(activity: Activity | undefined, runId?: string): void {
    if (activity === undefined || (runId ?? activity.identity.runId) !== activity.identity.runId) return
    const { directiveId, stepId } = activity.identity
    const crew = this.#crews.get(directiveId)
    if (crew === undefined) return
    crew.current.delete(stepId)
    if (activity.fiber === null) return this.#dismiss(directiveId, crew)
    crew.ending.add(activity)
    activity.fiber.interruptUnsafe()
  }

  #dismiss(directiveId: string, crew: Crew): void {
    if (crew.current.size + crew.ending.size === 0 && this.#crews.get(directiveId) === crew) {
      this.#crews.delete(directiveId)
    }
  }

  #ended(crew: Crew | undefined): Effect.Effect<void> {
    return Effect.asVoid(Fiber.awaitAll([...(crew?.ending ?? [])].flatMap(({ fiber }) => fiber ?? [])))
  }

  /** Waits until the directive's interrupted activities have ended their processes and saved their work. */
  quiet(directiveId: string): Effect.Effect<void> {
    return Effect.suspend(() => this.#ended(this.#crews.get(directiveId)))
  }

  /** Interrupts every activity, and starts no more. */
  interruptAll(): void {
    this.#stopped = true
    for (const crew of this.#crews.values()) {
      for (const activity of crew.current.values()) {
        if (activity.fiber) crew.ending.add(activity)
        activity.fiber?.interruptUnsafe()
      }
    }
  }

  /** As `interruptAll`, and waits for them. */
  readonly stopAll: Effect.Effect<void> = Effect.suspend(() => {
    const crews = [...this.#crews.values()]
    this.interruptAll()
    return Effect.andThen(
      Effect.forEach(crews, (crew) => this.#ended(crew)),
      this.#host.output.stored
    )
  })

  /** Interrupts the agents that have been silent for too long, and says when to look again. */
  endSilent(stateOf: (directiveId: string) => State | null | undefined): number {
    const { now, policy } = this.#host.runtime
    const patience = policy.idleTimeoutSeconds * 1000
    let earliest = now()
    for (const [directiveId, { current }] of this.#crews) {
      const state = stateOf(directiveId)
      for (const activity of current.values()) {
        const step = state?.steps.get(activity.identity.stepId)
        const waitsForPerson = state && step && awaitedBy(state, step).length > 0
        if (activity.identity.role === null || activity.fiber === null || activity.silent || waitsForPerson) continue
        activity.silent = activity.lastSignAt + patience <= now()
        if (activity.silent) activity.fiber.interruptUnsafe()
        else earliest = Math.min(earliest, activity.lastSignAt)
      }
    }
    return earliest + patience
  }
}
