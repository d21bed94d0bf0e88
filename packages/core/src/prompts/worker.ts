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
  section,
  taskOf
} from "./sections.ts"

const phaseTasks: Readonly<Record<Phase, string>> = {
  research: "Find out how things work today and what the task will touch. Change nothing yet; report what you found.",
  specify: "Say exactly what the result must do, edge cases included. Change nothing yet.",
  plan: "Say which changes you will make, in what order, and how you will test them. Change nothing yet.",
  execute: "Make the changes, with their tests.",
  review: "Read your own changes as a reviewer would, against the task, and fix what you find."
}

const role = section("Your role", "You do one part of a larger plan. The goal is context: do only your own part of it.")

const finishing = section(
  "Finishing",
  `End with a short summary of what you did and what later steps must know: it is all that they will be told.

If you are done, that is all. If you are not, end your message with this gate. With empty \`blockers\` you get another turn. List a blocker only for what you cannot get past yourself: it halts the step until someone helps.
<COMPLETION_GATE>{"ready": false, "reason": "why not", "progress": "what is done", "blockers": []}</COMPLETION_GATE>`
)

const inRepository =
  "Work only in the current folder. It is a git worktree of your own, which already holds the work that you build on. " +
  "Your changes are committed for you, so do not commit, switch branch or push. Leave other steps' tasks to them."

function checksSection({ verifiers, isCompletion }: WorkerBrief): string {
  if (verifiers.length === 0) return ""
  const excuse = isCompletion ? "" : ": leave that alone unless your task is to fix it"
  const lines = verifiers.map(
    ({ name, command, failsOnBase }) =>
      `- ${name}: \`${command}\`${failsOnBase ? ` (it failed before this work began${excuse})` : ""}`
  )
  const rule = "Deleting or skipping tests, or changing what these run, is noticed and counts against the work."
  return section(
    "Checks",
    `These are run on your work when you finish. Run them yourself first.\n\n${lines.join("\n")}\n\n${rule}`
  )
}

function phaseSection({ phase, phases }: WorkerBrief): string {
  if (phases.length === 1 && phase === "execute") return ""
  const ending =
    phase === phases.at(-1)
      ? "This is the last phase, so let your summary cover the whole step."
      : "You are done when this phase is: end with its findings and no gate, and the next phase will follow."
  const order = `The phases are ${phases.join(", ")}. Do only this one.`
  return section(`Phase: ${phase}`, `${order} ${phaseTasks[phase]} ${ending}`)
}

function taskSections(brief: WorkerBrief): Array<string> {
  const { conflict } = brief
  if (conflict) {
    const task = `Merging the work of "${conflict.source}" into this folder left conflicts in:

${conflict.files.map((file) => `- ${file}`).join("\n")}

Resolve each so that what both sides meant to do is kept, and remove the conflict markers. Where a file was deleted on one side or is binary, settle it with \`git add\` or \`git rm\`. Do not abort the merge, and do nothing else in this turn.`
    return [section("Your task: resolve a merge conflict", task)]
  }
  if (brief.isCompletion) {
    const task =
      "Every step has passed on its own, and their work is merged in this folder. Put right what is reported above, " +
      "with the smallest change that keeps what each step did."
    return [section("Your task: fix the merged result", task)]
  }
  return [
    section(`Your step: ${brief.name}`, taskOf(brief) ?? "Do the part of the goal that the name says."),
    phaseSection(brief),
    section("What you reported last", brief.summary)
  ]
}

export const workerPrompt = (brief: WorkerBrief): string =>
  compose(
    brief.maxCharacters,
    // What the checks said is for the turn after the conflict.
    openingSections(brief.conflict ? { ...brief, notes: { ...brief.notes, rework: undefined } } : brief),
    role,
    goalSections(brief),
    taskSections(brief),
    section(
      "Work that you build on",
      list(brief.dependencies, ({ name, summary }) => `${name}: ${summary || "(no summary)"}`)
    ),
    answersSection(brief.answers),
    memorySection(brief),
    section("Where you work", brief.hasRepository ? inRepository : null),
    brief.conflict ? "" : checksSection(brief),
    askingSection,
    finishing
  )
