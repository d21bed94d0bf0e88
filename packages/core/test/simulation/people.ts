// People who use whichever server is up: at random during the storm, and helpfully afterwards.
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { ReeveError } from "../../src/index.ts"
import type { Services } from "../../src/services/Services.ts"
import { randomSteps } from "./agents.ts"
import type { Server } from "./Server.ts"
import type { World } from "./World.ts"

type Use<A> = (services: Services) => Effect.Effect<A, ReeveError>

export class People {
  readonly #world: World
  readonly #servers: ReadonlyArray<Server>

  constructor(world: World, servers: ReadonlyArray<Server>) {
    this.#world = world
    this.#servers = servers
  }

  #call<A>(use: Use<A>) {
    return Effect.suspend((): Effect.Effect<A, ReeveError | "down"> => {
      const { opened, context, gone } = this.#world.dice.pick(this.#servers)
      const down = Effect.fail("down" as const)
      if (opened === null) return down
      return Effect.raceFirst(Effect.provideContext(use(opened.services), context), Effect.andThen(gone.await, down))
    })
  }

  #insist<A>(use: Use<A>) {
    return Effect.eventually(Effect.delay(this.#call(use), 200))
  }

  /** Sends a command that carries a unique mark, so that the journal can be searched for it. */
  #promise(directiveId: string, use: (mark: string) => Use<unknown>) {
    const promise = { directiveId, mark: `mark-${this.#world.promises.length}-end`, acknowledged: false }
    this.#world.promises.push(promise)
    return Effect.map(this.#call(use(promise.mark)), () => (promise.acknowledged = true))
  }

  readonly begin = Effect.fnUntraced({ self: this }, function* (this: People, id: string) {
    const { dice } = this.#world
    const input = {
      id,
      goal: "Simulate",
      autonomyLevel: dice.pick(["full_auto", "guardrails", "manual"] as const),
      maxReworkCycles: 1,
      maxChainRegenerations: 1,
      maxTotalCostUsd: dice.pick([null, null, 1, 3]),
      maxWallTimeMinutes: dice.pick([null, null, 0.5]),
      steps: dice.chance(0.5) ? randomSteps(dice, id) : null,
      verifiers: dice.chance(0.5) ? [{ command: "test" }] : null
    }
    yield* this.#insist(({ directives }) => directives.create(input))
    this.#world.directiveIds.push(id)
    yield* this.#insist(({ directives }) => Effect.catchTag(directives.start(id), "Conflict", () => Effect.void))
  })

  /** Follows a directive's events for ever, going on from the last one on another server whenever the stream breaks. */
  follow(id: string) {
    const seen: Array<number> = []
    this.#world.streamed.set(id, seen)
    const reading = this.#call(({ events }) =>
      Stream.runForEach(events.stream(id, { after: seen.at(-1) ?? 0 }), ({ sequence }) =>
        Effect.sync(() => seen.push(sequence))
      )
    )
    return Effect.forever(Effect.delay(Effect.ignore(reading), 500))
  }

  readonly meddle = Effect.fnUntraced({ self: this }, function* (this: People, id: string) {
    const { dice } = this.#world
    const { steps, pendingQuestions, pendingApprovals } = yield* this.#call(({ directives }) => directives.get(id))
    const [question, approval, step] = [dice.pick(pendingQuestions), dice.pick(pendingApprovals), dice.pick(steps)]
    if (question && dice.chance(0.7)) {
      return yield* this.#promise(
        id,
        (response) =>
          ({ questions }) =>
            questions.answer(question.questionId, { response })
      )
    }
    if (approval && dice.chance(0.7)) {
      const verb = dice.pick(["approve", "approve", "deny"] as const)
      return yield* this.#promise(
        id,
        (response) =>
          ({ approvals }) =>
            approvals[verb](id, approval.id, { response })
      )
    }
    if (dice.chance(0.4)) {
      return yield* this.#promise(
        id,
        (key) =>
          ({ memory }) =>
            memory.set(id, { key, value: "" })
      )
    }
    if (step && dice.chance(0.6)) {
      const verb = dice.pick(["retry", "retry", "stop", "skip", "takeOver", "handBack", "complete", "fail"] as const)
      return yield* this.#call((services) => services.steps[verb](id, step.id))
    }
    const verb = dice.pick(["pause", "stop", "resume", "resume", "resume", "advance", "replan"] as const)
    return yield* this.#call(({ directives }): Effect.Effect<unknown, ReeveError> => directives[verb](id))
  })

  /** Does whatever the directive says that it waits for, until it is completed. */
  readonly seeThrough = Effect.fnUntraced({ self: this }, function* (this: People, id: string) {
    for (;;) {
      const { status, waitingFor } = yield* this.#insist(({ directives }) => directives.wait(id))
      if (status === "completed") return
      const help = this.#call(
        Effect.fnUntraced(function* ({ directives, steps, questions, approvals }: Services) {
          if (status === "paused") {
            yield* directives.update(id, { maxTotalCostUsd: null, maxWallTimeMinutes: null })
            yield* directives.resume(id)
          }
          for (const node of status === "failed" ? (yield* directives.graph(id)).nodes : []) {
            if (node.status === "failed") yield* steps.retry(id, node.id)
          }
          for (const item of waitingFor) {
            if (item.kind === "question") yield* questions.answer(item.id, { response: "yes" })
            else if (item.kind === "approval") yield* approvals.approve(id, item.id)
            else if (item.stepId) yield* steps.retry(id, item.stepId)
          }
        })
      )
      yield* Effect.ignore(help)
    }
  })
}
