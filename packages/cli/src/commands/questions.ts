/** `reeve questions`: the open questions. */
import * as Effect from "effect/Effect"
import { withServices } from "../api/services.ts"
import { command } from "../grammar/Command.ts"
import { printJson, tell } from "../terminal/output.ts"
import { inboxOf, inboxParameters, showItems } from "./inbox.ts"

export default command({
  summary: "Show the open questions",
  parameters: inboxParameters,
  examples: ["reeve questions"],
  run: (input) =>
    withServices(input, (services) =>
      Effect.map(inboxOf(services, input), (items) => {
        const asked = items.filter(({ question }) => question !== null)
        if (input.json) return printJson(asked.map(({ question }) => question))
        showItems(asked, input)
        if (asked.length === 0) tell(["There are no open questions."])
        if (asked.length < items.length) tell(["Other things wait for you. See reeve inbox."])
      })
    )
})
