/** The parts that several prompts share, and the fitting of a prompt to its bound. */
import type { Statement } from "../model/settings.ts"
import type { StepInput } from "../model/step.ts"
import { clip, few } from "../model/text.ts"
import type { AskingBrief, Brief, Recovery, Reply, Some, StepLine } from "./Brief.ts"

/** The empty string stands for a section with nothing to say. */
export const section = (title: string, body: string | null | undefined): string =>
  body ? `## ${title}\n\n${body}` : ""

/** Sets output apart from instructions, with a fence that nothing in it can close. */
export function fenced(text: string): string {
  if (text === "") return ""
  const longest = (text.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 2)
  const fence = "`".repeat(longest + 1)
  return `${fence}\n${text}\n${fence}`
}

/** Room for a section's separator and for the mark that `clip` leaves. */
const overhead = 60

/** Adding strings copies none of them, where joining would copy a long goal for every step. */
function joined(whole: string, part: string | ReadonlyArray<string>): string {
  if (typeof part !== "string") return part.reduce(joined, whole)
  return whole && part ? `${whole}\n\n${part}` : whole || part
}

/** Joins sections. If they do not fit, the longest are cut to one length, each saying what it lost. */
export function compose(maxCharacters: number, ...parts: Array<string | ReadonlyArray<string>>): string {
  const whole = parts.reduce(joined, "")
  if (whole.length <= maxCharacters) return whole
  const sections = parts.flat().filter((text) => text !== "")
  const lengths = sections.map((text) => text.length).sort((one, other) => one - other)
  let room = maxCharacters - overhead * sections.length
  while ((lengths[0] ?? Infinity) * lengths.length <= room) room -= lengths.shift() ?? 0
  const most = Math.floor(room / lengths.length)
  return sections.map((text) => clip(text, most)).join("\n\n")
}

export const taskOf = ({ description, taskPlan }: Pick<StepInput, "description" | "taskPlan">): string | null =>
  joined(description ?? "", taskPlan ?? "") || null

export function list<A>({ items, leftOut }: Some<A>, line: (item: A) => string): string {
  const lines = items.reduce((text, item) => `${text}${text && "\n"}- ${line(item)}`, "")
  return leftOut > 0 ? `${lines}\n(${leftOut} more left out for length.)` : lines
}

const statements = (title: string, items: ReadonlyArray<Statement>): string =>
  items.length === 0 ? "" : section(title, items.map(({ id, text }) => `- ${id}: ${text}`).join("\n"))

export const goalSections = (brief: Brief): Array<string> => [
  section("Goal", brief.goal),
  statements("Requirements", brief.requirements),
  statements("Acceptance criteria", brief.acceptanceCriteria),
  statements("Constraints", brief.constraints)
]

const replyLine = ({ question, answer }: Reply): string =>
  `Q: ${question}\n  ${answer === null ? "Nobody answered in time. Go on by your own judgement." : `A: ${answer}`}`

export const answersSection = (answers: Some<Reply>): string =>
  answers.items.length === 0 ? "" : section("Answers so far, newest first", list(answers, replyLine))

export function stepLine({ name, status, dependsOn, taskPlan, outcome }: StepLine): string {
  const after = dependsOn.length > 0 ? `, after ${dependsOn.join(", ")}` : ""
  return [`${name} (${status}${after})`, taskPlan && `Task: ${taskPlan}`, outcome && `Outcome: ${outcome}`]
    .filter(Boolean)
    .join("\n  ")
}

function recoverySection({ phase, progress, remains }: Recovery): string {
  const checkpoint = remains?.checkpoint ?? "unknown"
  const saved =
    typeof checkpoint === "string"
      ? checkpoint
      : `${checkpoint.time}, "${checkpoint.subject}", ${checkpoint.commit.slice(0, 7)}`
  const entries = progress.map(({ createdAt, stepName, status, files, learnings }) => {
    const changed = files.length > 0 ? ` Files: ${few(files)}.` : ""
    return `  - ${createdAt} ${stepName}: ${status}.${changed} ${learnings.replaceAll("\n", " ")}`.trimEnd()
  })
  const lines = [
    "Your last turn on this was cut off. What you had done is still there: look at it, and go on from it.",
    "",
    `- Branch: ${remains?.branch ?? "unknown"}`,
    `- Uncommitted changes: ${remains?.uncommittedChanges ?? "unknown"}`,
    `- Last checkpoint: ${saved}`,
    `- Phase: ${phase}`,
    `- Recent progress, newest first:${entries.length === 0 ? " none" : ""}`,
    ...entries
  ]
  return section("Context Recovery", lines.join("\n"))
}

/** Why this turn is taken. It comes first, since an agent that resumes its session has seen the rest. */
export function openingSections({ recovery, notes, replies }: AskingBrief): Array<string> {
  return [
    recovery ? recoverySection(recovery) : "",
    replies.length === 0 ? "" : section("Replies to what you asked", list({ items: replies, leftOut: 0 }, replyLine)),
    section("From a person", notes.person),
    section("From the supervisor", notes.supervisor),
    section(
      "Rework: your work did not pass",
      notes.rework && `${fenced(notes.rework)}\n\nFix the cause, not the check.`
    ),
    section(
      "Your plan was refused",
      notes.correction && `${notes.correction}\n\nGive the whole plan again, corrected.`
    ),
    section("Your last turn ended in an error", notes.error),
    section("Go on", notes.continue === undefined ? null : `You said that you were not ready yet. ${notes.continue}`)
  ]
}

export const memorySection = ({ memory }: AskingBrief): string =>
  memory === null
    ? ""
    : section(
        "Memory",
        `${list(memory, ({ key, value }) => `${key}: ${value}`) || "Nothing yet."}\n\n` +
          "Keep what later steps will need with the `memory_set` tool, or `reeve directive memory-set KEY VALUE`."
      )

export const askingSection: string = section(
  "Asking",
  `A person can answer questions, through the \`ask\` tool or, if you have no such tool, \`reeve directive ask "QUESTION" --choices "a,b"\`.

- Ask when the goal can be read in ways that lead to different results, when there are real alternatives whose costs only they can weigh, or when you lack something that only they know.
- Never ask what the code, its docs or common practice settle, and never ask for approval of your work.
- The person does not see your messages, so a question put in one is never answered. Make the question stand alone, and offer choices where you can.
- Set \`phaseguard\` (\`--phaseguard\`) when you cannot go on without the answer. Otherwise the question may time out, and you go on by your own judgement.
- If you are told that the question is still waiting, end your turn. You will be resumed with the answer.`
)
