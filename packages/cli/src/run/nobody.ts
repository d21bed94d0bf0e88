/** The attendant where there is no terminal: it says what waits and how to settle it from another shell, and leaves it. */
import * as Effect from "effect/Effect"
import type { Attendant } from "./attend.ts"
import { choiceLines, waitingLines } from "./describe.ts"
import { nextLines, toSettle } from "./next.ts"

export const nobody =
  (place: Array<string>): Attendant =>
  (item, { screen }) =>
    Effect.sync(() => {
      screen.log([...waitingLines(item), ...choiceLines(item), ...nextLines(toSettle(item, place))])
      return "left"
    })
