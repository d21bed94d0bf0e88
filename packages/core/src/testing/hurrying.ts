/** Has the calls that wait move virtual time, so that a test never waits for a timer that nothing would fire. */
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import type { Engine } from "../engine/Engine.ts"
import { isMoving } from "../machines/schedule.ts"
import { type Call, withCaller } from "../services/calls.ts"
import type { Services } from "../services/Services.ts"
import type { VirtualTime } from "./VirtualTime.ts"

const longestWaitDays = 30

/** Jumps to the next timer whenever nothing else can happen, until the effect ends. `stuck` says what did not end. */
export function hurried<A, E>(time: VirtualTime, effect: Effect.Effect<A, E>, stuck: string): Effect.Effect<A, E> {
  const jumping = Effect.promise(async (signal) => {
    const limit = time.now + Duration.toMillis(Duration.days(longestWaitDays))
    do await time.settle()
    while (!signal.aborted && time.fire(limit))
  })
  const givingUp = Effect.suspend(() => Effect.die(new Error(`${stuck} after ${longestWaitDays} virtual days.`)))
  // What the effect's end set off, such as a notice, has happened by the time that the caller goes on.
  const settling = Effect.promise(() => time.settle())
  return Effect.tap(Effect.raceFirst(effect, Effect.andThen(jumping, givingUp)), settling)
}

export function hurrying(time: VirtualTime, engine: Engine, services: Services): Services {
  const { directives, questions } = services
  const untilIdle = (id: string, waiting: ReturnType<typeof directives.wait>): typeof waiting =>
    hurried(time, waiting, `Directive "${id}" was still moving`)
  const untilMoving = (id: string): Call<true> =>
    withCaller((caller) => engine.watch(id, caller, (state) => isMoving(state) || undefined))
  /** Time stands while only a person can move the directive, since the test is that person. */
  const whileMoving = (id: string): Call<never> =>
    Effect.forever(Effect.andThen(untilMoving(id), untilIdle(id, directives.wait(id))))

  return {
    ...services,
    directives: {
      ...directives,
      wait: (id, options) =>
        options?.until === "end"
          ? Effect.raceFirst(directives.wait(id, options), whileMoving(id))
          : untilIdle(id, directives.wait(id, options)),
      cleanUp: (id) => hurried(time, directives.cleanUp(id), "The clean-up had not ended")
    },
    questions: {
      ...questions,
      get: (id, patience) =>
        patience?.waitSeconds
          ? hurried(time, questions.get(id, patience), "The question was still open")
          : questions.get(id, patience)
    }
  }
}
