/** `reeve list`: the directives, newest first. */
import { type DirectiveList, DirectiveStatus, limits } from "@reeve/core"
import * as Effect from "effect/Effect"
import { withServices } from "../api/services.ts"
import { command, flag } from "../grammar/Command.ts"
import { print, printJson, tell } from "../terminal/output.ts"
import { dollars, styled, table } from "../terminal/text.ts"
import { jsonFlag, placeFlags } from "./flags.ts"

function show({ directives, total }: DirectiveList): void {
  if (directives.length === 0) return tell(["There are no directives."])
  const rows = directives.map(({ id, status, completedSteps, totalSteps, totalCostUsd, waitingFor, title }) => [
    id,
    status,
    `${completedSteps}/${totalSteps}`,
    // A summary does not say whether its runs were priced, so zero may mean unknown.
    totalCostUsd > 0 ? dollars(totalCostUsd) : "-",
    styled("yellow", [...new Set(waitingFor.map(({ kind }) => kind))].join(",") || "-"),
    title
  ])
  print(table([["ID", "STATUS", "STEPS", "COST", "WAITING", "TITLE"].map((name) => styled("bold", name)), ...rows]))
  if (total > rows.length) tell([`${rows.length} of ${total}. See the rest with --limit or --offset.`])
}

export default command({
  summary: "List directives",
  parameters: {
    status: flag.choice(DirectiveStatus.literals, "Only these"),
    limit: flag.count("How many. Default: 50", 1, limits.pageSize),
    offset: flag.count("How many to pass over", 0),
    ...jsonFlag,
    ...placeFlags
  },
  examples: ["reeve list --status active"],
  run: ({ status, limit, offset, json, ...place }) =>
    withServices(place, ({ directives }) =>
      Effect.map(directives.list({ status, limit, offset }), json ? printJson : show)
    )
})
