// Draws each machine's transition table as a Mermaid state diagram. Run it to write docs/machines.md.
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import * as tables from "../packages/core/src/machines/tables.ts"
import { root } from "./packages.ts"

export const pagePath: string = join(root, "docs", "machines.md")

const machines: ReadonlyArray<readonly [tables.Machine<string>, string]> = [
  [tables.directiveMachine, "A paused directive stays paused while its plan changes. Only `archived` is final."],
  [tables.stepMachine, "Planning, completion and Reeve's other nodes move by this table too."],
  [tables.questionMachine, "Turning reconcile mode on lifts a deadline."],
  [tables.approvalMachine, "An approval is cancelled when what it showed has changed, or its step has moved on."],
  [tables.reviewMachine, "A review in any state is closed when its step moves on. It keeps its last state."]
]

/** One arrow for each pair of statuses, labelled with every event that leads from the one to the other. */
function arrowsOf({ transitions }: tables.Machine<string>): Array<string> {
  const moves = transitions.flatMap(([event, from, to]) =>
    from.map((status) => ({ event, arrow: `${status} --> ${to}` }))
  )
  return [...Map.groupBy(moves, ({ arrow }) => arrow)].map(
    ([arrow, same]) => `${arrow}: ${same.map(({ event }) => event).join(", ")}`
  )
}

function sectionOf([machine, note]: (typeof machines)[number]): string {
  const title = machine.name.replace(/^./, (letter) => letter.toUpperCase())
  const lines = [`[*] --> ${machine.initial}`, ...arrowsOf(machine)].map((line) => `  ${line}`)
  return [`## ${title}`, "", note, "", "```mermaid", "stateDiagram-v2", ...lines, "```"].join("\n")
}

const introduction = `# State machines

A status changes only along an arrow below. Each label is the \`eventType\` of the event that makes the change.
\`scripts/diagrams.ts\` writes this page from \`packages/core/src/machines/tables.ts\`.`

export const page = (): string => `${[introduction, ...machines.map(sectionOf)].join("\n\n")}\n`

if (import.meta.main) writeFileSync(pagePath, page())
