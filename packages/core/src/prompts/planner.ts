/** The planner's prompt. */
import type { PlannerBrief } from "./Brief.ts"
import {
  answersSection,
  askingSection,
  compose,
  goalSections,
  list,
  memorySection,
  openingSections,
  section,
  stepLine
} from "./sections.ts"

const howToPlan = `- Each step is done by a separate agent that sees only the goal, its own \`taskPlan\`, and the summaries and work of the steps that it depends on. Write each \`taskPlan\` to stand alone: what to change, where, and how to tell that it is done.
- Use as few steps as the work needs. One is right for a small goal.
- Steps that do not depend on each other run at the same time. Let them only if they touch different files.
- Each step must leave things working, with its own tests. Add no step just to run checks, merge, commit or open a pull request: that is done for you.
- Names are short and unique. \`dependsOn\` takes names, and must form no cycle.`

function checksSection({ verifiers }: PlannerBrief): string {
  const lines = verifiers.map(
    ({ name, command, failsOnBase }) => `- ${name}: \`${command}\`${failsOnBase ? " ALREADY FAILS" : ""}`
  )
  const failing = verifiers.some(({ failsOnBase }) => failsOnBase)
    ? "\n\nA check that already fails is left out of each step's score, and the result is not green until it passes. " +
      'For the step that is to fix it, set `"verifierConfig": {"only": [names]}`, naming it and every other check that the step should face.'
    : ""
  return section("Checks that every step faces", lines.join("\n") + failing)
}

function resultSection({ requirements, acceptanceCriteria, carried }: PlannerBrief): string {
  const traced = [
    ...(requirements.length > 0 ? ["requirementIds"] : []),
    ...(acceptanceCriteria.length > 0 ? ["acceptanceCriteriaIds"] : [])
  ]
  const fields = traced.map((field) => `, "${field}": ["id"]`).join("")
  const coverage =
    traced.length > 0
      ? "\n\nEach requirement and criterion must be listed, by id, by the step that meets it. A judge scores a step on its criteria."
      : ""
  const nothingNew =
    carried.items.length > 0 ? " List only new steps: none, if those that carry over already meet the goal." : ""
  return section(
    "Your result",
    `End with the plan as one JSON value:

{"name": "…", "rationale": "why this split", "steps": [{"name": "…", "taskPlan": "…", "dependsOn": ["name"]${fields}}]}${coverage}

For a long plan you may instead add steps with the \`add_steps\` tool, if you have it, and end with an empty \`steps\`.${nothingNew}`
  )
}

export const plannerPrompt = (brief: PlannerBrief): string =>
  compose(brief.maxCharacters, [
    ...openingSections(brief),
    section(
      "Your role",
      "You are planning how a goal will be met. You only plan: change nothing." +
        (brief.hasRepository ? " The repository is in the current folder. Read what you need of it first." : "")
    ),
    ...goalSections(brief),
    section(`Why a new plan is needed (generation ${brief.generation})`, brief.reason),
    section(
      "Steps that carry over. Do not repeat them; depend on them by name to build on their work",
      list(brief.carried, stepLine)
    ),
    section(
      "Steps that are dropped, with their work. Plan anew what is still needed",
      list(brief.superseded, stepLine)
    ),
    section("Already in your draft", brief.draft.join(", ")),
    answersSection(brief.answers),
    memorySection(brief),
    checksSection(brief),
    section("How to plan", howToPlan),
    askingSection,
    resultSection(brief)
  ])
