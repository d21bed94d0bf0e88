/** What `reeve approve` and `reeve deny` share. */
import * as Effect from "effect/Effect"
import { wholeInbox, withServices } from "../api/services.ts"
import { usageError } from "../exit.ts"
import { argument, type Command, command } from "../grammar/Command.ts"
import { print, printJson } from "../terminal/output.ts"
import { jsonFlag, placeFlags } from "./flags.ts"

export const deciding = (verb: "approve" | "deny", summary: string, example: string): Command =>
  command({
    summary,
    parameters: {
      approval: argument.required("APPROVAL", "Its id, from reeve inbox"),
      response: argument.optional(
        "MESSAGE",
        verb === "deny" ? "What the agent should do instead" : "A remark to keep with it"
      ),
      ...jsonFlag,
      ...placeFlags
    },
    examples: [example],
    run: ({ approval: id, response, json, ...place }) =>
      withServices(
        place,
        Effect.fnUntraced(function* (services) {
          const item = (yield* wholeInbox(services)).find(({ approval }) => approval?.id === id)
          if (item === undefined) {
            const message = `No approval "${id}" is pending: it may have been decided, or have lapsed. See reeve inbox.`
            return yield* Effect.fail(usageError(message))
          }
          const decided = yield* services.approvals[verb](item.directiveId, id, { response })
          return json
            ? printJson(decided)
            : print([`${verb === "deny" ? "Denied" : "Approved"}: ${decided.description}`])
        })
      )
  })
