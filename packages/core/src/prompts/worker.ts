/** The prompts of an agent that changes things: a step's task, the repair of a merged result, or a merge conflict. */
import type { Phase } from "../model/step.ts"
import type { WorkerBrief } from "./Brief.ts"
import {
  answersSection,
  askingSection,
  compose,
  goalSections,
  list,
  memorySection,
  openingSections,
  section
} from "./sections.ts"

const phaseTasks: Readonly<Record<Phase, string>> = {
  research: "Find out how things work today and what the task will touch. Change nothing yet; report what you found.",
  specify: "Say exactly what the result must do, edge cases included. Change nothing yet.",
  plan: "Say which changes you will make, in what order, and how you will test them. Change nothing yet.",
  execute: "Make the changes, with their tests.",
  review: "Read your own changes as a reviewer would, against the task, and mend what you find."
}

const finishing = section(
  "Finishing",
  `End with a short summary of what you did and what later steps must know: it is all that they will be told.

If you are not done, end your message with a gate. Name blockers only for what you cannot get past yourself; with none, you get another turn.
<COMPLETION_GATE>{"ready": false, "reason": "why not", "progress": "what is done", "blockers": []}</COMPLETION_GATE>`
)

const inRepository =
  "Work only in the current folder. It is a git worktree of your own, which already holds the work that you build on. " +
  "Your changes are committed for you, so do not commit, switch branch or push. Leave other steps' tasks to them."

function checksSection({ verifiers }: WorkerBrief): string {
  if (verifiers.length === 0) return ""
  const lines = verifiers.map(
    ({ name, command, failsOnBase }) =>
      `- ${name}: \`${command}\`${failsOnBase ? " (it failed before this work began)" : ""}`
  )
  const rule = "Deleting or skipping tests, or changing what these run, is noticed and counts against the work."
  return section(
    "Checks",
    `These are run on your work when you finish. Run them yourself first.\n\n${lines.join("\n")}\n\n${rule}`
  )
}

function taskSections(brief: WorkerBrief): Array<string> {
  const { conflict, phases, phase } = brief
  if (conflict) {
    const task = `Merging the work of "${conflict.source}" into this folder left conflicts in:

${conflict.files.map((file) => `- ${file}`).join("\n")}

Resolve each so that what both sides meant to do is kept, and remove the conflict markers. Where a file was deleted on one side or is binary, settle it with \`git add\` or \`git rm\`. Do not abort the merge, and do nothing else in this turn.`
    return [section("Your task: resolve a merge conflict", task)]
  }
  if (brief.isCompletion) {
    const task =
      "Every step has passed on its own, and their work is merged in this folder. Make the merged result sound."
    return [section("Your task: mend the merged result", task)]
  }
  const task =
    [brief.description, brief.taskPlan].filter(Boolean).join("\n\n") || "Do the part of the goal that the name says."
  const order = `The phases are ${phases.join(", ")}. Do only this one. `
  const hasPhases = phases.length > 1 || phase !== "execute"
  return [
    section(`Your step: ${brief.name}`, task),
    hasPhases ? section(`Phase: ${phase}`, order + phaseTasks[phase]) : ""
  ]
}

export const workerPrompt = (brief: WorkerBrief): string =>
  compose(brief.maxCharacters, [
    ...openingSections(brief),
    "You are doing one step of a larger plan.",
    ...goalSections(brief),
    ...taskSections(brief),
    section(
      "Work that you build on",
      list(brief.dependencies, ({ name, summary }) => `${name}: ${summary || "(no summary)"}`)
    ),
    answersSection(brief.answers),
    memorySection(brief),
    section("Where you work", brief.hasRepository ? inRepository : null),
    checksSection(brief),
    askingSection,
    finishing
  ])
