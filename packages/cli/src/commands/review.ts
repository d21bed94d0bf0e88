/** `reeve review`: what the supervisor made of a directive's blocked steps. */
import type { Review } from "@reeve/core"
import * as Effect from "effect/Effect"
import { directiveOrLatest, withServices } from "../api/services.ts"
import { argument, command, flag } from "../grammar/Command.ts"
import { print, printJson, tell } from "../terminal/output.ts"
import { block, type Line, styled } from "../terminal/text.ts"
import { jsonFlag, placeFlags } from "./flags.ts"

const linesFor = ({ stepName, state, open, decision, error, message }: Review): Array<Line> => [
  [styled("bold", stepName), `: ${open ? state : "closed"}${decision ? `, decided ${decision.decision}` : ""}`],
  ...[decision?.reason, error, message].flatMap((text) => block(text))
]

const show = (reviews: ReadonlyArray<Review>): void =>
  reviews.length === 0 ? tell(["There are no reviews. Ask for one with --again."]) : print(reviews.flatMap(linesFor))

export default command({
  summary: "Show the supervisor's reviews, or ask for a new one",
  parameters: {
    directive: argument.optional("DIRECTIVE", "Default: the newest"),
    again: flag.switch("Have the blocked steps reviewed afresh, by a run or server that has --supervisor"),
    ...jsonFlag,
    ...placeFlags
  },
  examples: ["reeve review", "reeve review DIRECTIVE --again"],
  run: ({ directive, again, json, ...place }) =>
    withServices(
      place,
      (services) =>
        directiveOrLatest(services, directive).pipe(
          Effect.flatMap((id) => (again ? services.supervisor.review(id) : services.supervisor.reviews(id))),
          Effect.map(json ? printJson : show)
        ),
      { supervisor: again }
    )
})
