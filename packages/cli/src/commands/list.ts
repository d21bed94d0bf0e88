/** `reeve list`: the directives, newest first. */
import { type DirectiveList, DirectiveStatus, type DirectiveSummary, limits } from "@reeve/core"
import * as Effect from "effect/Effect"
import { withServices } from "../api/services.ts"
import { command, flag } from "../grammar/Command.ts"
import { print, printJson, tell } from "../terminal/output.ts"
import { dollars, styled, table } from "../terminal/text.ts"
import { jsonFlag, placeFlags } from "./flags.ts"

/** Unknown cost is never shown as zero, and one that is known in part is marked with a plus. */
function costOf({ totalCostUsd, unpricedRuns }: Pick<DirectiveSummary, "totalCostUsd" | "unpricedRuns">): string {
  if (unpricedRuns === 0) return dollars(totalCostUsd)
  return totalCostUsd === 0 ? "unknown" : `${dollars(totalCostUsd)}+`
}

function show({ directives, total }: DirectiveList): void {
  if (directives.length === 0) return tell(["There are no directives."])
  const rows = directives.map(({ id, status, completedSteps, totalSteps, waitingFor, title, ...cost }) => [
    id,
    status,
    `${completedSteps}/${totalSteps}`,
    costOf(cost),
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
