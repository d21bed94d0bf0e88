/** `reeve inbox`: all that waits for a person, each with the command that settles it. */
import type { InboxItem } from "@reeve/core"
import * as Effect from "effect/Effect"
import { isLocal } from "../api/connect.ts"
import { type Call, wholeInbox, withServices } from "../api/services.ts"
import type { Services } from "@reeve/http/client"
import { argument, command, type Input } from "../grammar/Command.ts"
import { choiceLines, waitingLines } from "../run/describe.ts"
import { nextLines, placeWords, toSettle } from "../run/next.ts"
import { print, printJson, tell } from "../terminal/output.ts"
import { styled } from "../terminal/text.ts"
import { jsonFlag, type PlaceFlags, placeFlags } from "./flags.ts"

export const inboxParameters = {
  directive: argument.optional("DIRECTIVE", "Only this directive's"),
  ...jsonFlag,
  ...placeFlags
}

export const inboxOf = (services: Services, { directive }: Input<typeof inboxParameters>): Call<Array<InboxItem>> =>
  Effect.andThen(
    directive === undefined ? Effect.void : Effect.asVoid(services.directives.get(directive)),
    Effect.map(wholeInbox(services), (all) =>
      all.filter((item) => item.directiveId === (directive ?? item.directiveId))
    )
  )

export function showItems(items: ReadonlyArray<InboxItem>, flags: PlaceFlags): void {
  const place = placeWords(flags, isLocal(flags))
  for (const item of items) {
    const heading = [styled("dim", `${item.directiveTitle} (${item.directiveId})`)]
    print([heading, ...waitingLines(item), ...choiceLines(item), ...nextLines(toSettle(item, place)), ""])
  }
}

export default command({
  summary: "Show all that waits for you: questions, approvals, blocked steps and limits",
  parameters: inboxParameters,
  examples: ["reeve inbox"],
  run: (input) =>
    withServices(input, (services) =>
      Effect.map(inboxOf(services, input), (items) => {
        if (input.json) return printJson(items)
        return items.length === 0 ? tell(["Nothing waits for you."]) : showItems(items, input)
      })
    )
})
