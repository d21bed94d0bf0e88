// Agents, checks and a notifier that do something random during the storm, and behave afterwards.
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import {
  type AgentRunnerService,
  type NotifierService,
  NotifyError,
  type Outcome,
  type Turn,
  type VerifierService
} from "../../src/index.ts"
import { blockedBy, notReady } from "../../src/testing/index.ts"
import type { Dice } from "../Dice.ts"
import { factsOf } from "./invariants.ts"
import type { World } from "./World.ts"

export function randomSteps(dice: Dice, prefix: string) {
  const names = Array.from({ length: dice.between(1, 6) }, (_, index) => `${prefix}-${index}`)
  return names.map((name, index) => ({ name, dependsOn: names.slice(0, index).filter(() => dice.chance(0.4)) }))
}

const finished = (message: string): Outcome => ({ type: "finished", message })

function result({ dice, isStormy }: World, { role, runId }: Turn): Outcome {
  if (role === "worker") return finished(`Done by ${runId}`)
  if (isStormy && dice.chance(0.2)) return finished("{ broken")
  if (role === "planner") return finished(JSON.stringify({ steps: randomSteps(dice, runId) }))
  const decision = dice.pick(["retry", "retry", "retry", "wait", "user", "replan", "repair"])
  return finished(
    JSON.stringify({ decision, task: dice.pick([1, 1, 1, 2]), reason: "Because.", next_action: "Go on." })
  )
}

const act = Effect.fnUntraced(function* (world: World, turn: Turn): Effect.fn.Return<Outcome> {
  const { dice } = world
  yield* turn.report.output("text", `Run ${turn.runId}`)
  yield* Effect.sleep(dice.chance(0.8) ? dice.between(0, 1_500) : dice.between(1_500, 15_000))
  if (turn.role !== "supervisor" && world.mishap("question", 0.3)) {
    const question = {
      question: dice.pick(["Which?", "When?"]),
      phaseguard: dice.chance(0.5),
      timeoutSeconds: dice.between(1, 12)
    }
    yield* Effect.ignore(turn.tools.ask(question, dice.chance(0.3) ? { waitSeconds: 1 } : {}))
  }
  if (world.mishap("agent error", 0.1)) return { type: "error", message: "It broke.", retryable: dice.chance(0.7) }
  if (world.mishap("quota", 0.04)) {
    return { type: "quota", message: "Slow down.", resetAt: (yield* Clock.currentTimeMillis) + 8_000 }
  }
  if (world.mishap("silence", 0.02)) return yield* Effect.never
  if (turn.role === "worker" && world.mishap("blocker", 0.12)) return finished(blockedBy(`Stuck in ${turn.runId}`))
  if (turn.role === "worker" && world.mishap("not ready", 0.1)) return finished(notReady("More to do."))
  return result(world, turn)
})

export function randomPorts(world: World, concurrency: number) {
  const { dice } = world
  let running = 0
  const inSlot = <A>(directiveId: string, runId: string, work: Effect.Effect<A>) =>
    Effect.suspend(() => {
      const isDurable = factsOf(world, directiveId).some((fact) => fact.type === "run_started" && fact.runId === runId)
      world.expect(isDurable, () => `${runId} began before it was durable`)
      world.expect(!world.executedRuns.has(runId), () => `${runId} was executed twice`)
      world.executedRuns.add(runId)
      world.expect(++running <= concurrency, () => `${running} runs at once, with ${concurrency} slots`)
      return Effect.ensuring(
        work,
        Effect.sync(() => running--)
      )
    })

  const runner: AgentRunnerService = {
    reportsCost: () => true,
    run: (turn) =>
      inSlot(
        turn.directiveId,
        turn.runId,
        Effect.map(act(world, turn), (outcome) => ({ ...outcome, costUsd: Math.min(0.25, turn.budgetUsd ?? 1) }))
      )
  }
  const verifier: VerifierService = {
    run: ({ directiveId, runId }) => {
      const check = Effect.sync(() => ({
        status: world.mishap("failed check", 0.3) ? ("failed" as const) : ("passed" as const),
        exitCode: 0
      }))
      return inSlot(directiveId, runId, Effect.delay(check, dice.between(0, 800)))
    }
  }
  const notifier: NotifierService = {
    notify: ({ id }) =>
      Effect.suspend(() =>
        world.mishap("failed notice", 0.2)
          ? Effect.fail(new NotifyError({ message: "No route.", retryable: true }))
          : Effect.sync(() => void world.delivered.add(id))
      ).pipe(Effect.delay(dice.between(0, 300)))
  }
  return { runner, verifier, notifier }
}
