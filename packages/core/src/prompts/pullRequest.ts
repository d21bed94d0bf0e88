/** The text of a pull request: the goal, the steps with their evaluations, the answers and the cost. */
import { currentChain, liveSteps, nodeOf } from "../machines/state/queries.ts"
import type { State, StepState } from "../machines/state/State.ts"
import { compose, section } from "./sections.ts"

/** GitHub takes 65,536. */
const bodyCharacters = 60_000

/** One line in which nothing is markup, a mention, or a reference that would close an issue. */
function plain(text: string, most: number): string {
  const line = text.replaceAll(/\s+/g, " ").trim()
  const short = line.length > most ? `${line.slice(0, most).toWellFormed()}…` : line
  return short.replaceAll(/[!-/:-@[-`{-~]/g, (mark) =>
    "@#:".includes(mark) ? `\\${mark}\u200b` : /[,.'"?;]/.test(mark) ? mark : `\\${mark}`
  )
}

const confidence = ({ verdict }: StepState): string =>
  verdict?.level ? `${verdict.level}${verdict.score === null ? "" : ` (${verdict.score.toFixed(2)})`}` : "unverified"

const row = (step: StepState): string =>
  `| ${plain(step.definition.name, 100)} | ${step.status} | ${confidence(step)} | ${step.reworkCount} | ${plain(step.summary ?? "", 400)} |`

export function pullRequestBody(state: State): string {
  const completion = nodeOf(state, "completion")
  const table = [
    "| Step | Status | Evaluation | Reworks | Summary |",
    "| --- | --- | --- | --- | --- |",
    ...liveSteps(state).map(row)
  ]
  const checks = [...state.verifiers.values()].flatMap(({ definition, lastResult }) =>
    definition.enabled && lastResult ? [`- ${plain(definition.name, 100)}: ${lastResult.status}`] : []
  )
  const answers = state.index.answered.map(
    ({ asked, response }) => `- ${plain(asked.question, 400)} **${plain(response ?? "", 400)}**`
  )
  const unpriced = state.unpricedRuns > 0 ? `, and ${state.unpricedRuns} runs whose cost is unknown` : ""
  return compose(bodyCharacters, [
    section("Goal", plain(state.settings.goal, 8_000)),
    section(`Steps (generation ${currentChain(state)?.generation})`, table.join("\n")),
    section(
      "Evaluation of the merged result",
      completion && [`It is ${confidence(completion)}.`, "", ...checks].join("\n")
    ),
    section("Answers", answers.join("\n")),
    section("Cost", `$${state.costUsd.toFixed(2)}${unpriced}`)
  ])
}
