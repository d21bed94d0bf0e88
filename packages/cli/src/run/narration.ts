/** Tells a directive's events as lines for a person. Events that say nothing new give no line. */
import type { CheckResult, Decision, Event, Evaluation, ReeveError, StepDefinition } from "@reeve/core"
import type { Services } from "@reeve/http/client"
import * as Effect from "effect/Effect"
import { block, counted, type Line, linesOf, type Style, styled } from "../terminal/text.ts"

/** The fields of `eventData` that are told, by event type. */
interface Told {
  planning_started: { readonly trigger: string; readonly reason: string }
  plan_accepted: unknown
  steps_added: { readonly steps: ReadonlyArray<StepDefinition> }
  baseline_recorded: { readonly results: ReadonlyArray<CheckResult> }
  run_started: { readonly job: string }
  run_ended: { readonly ending: string; readonly error?: string; readonly merging?: true; readonly summary?: string }
  phase_started: { readonly phase: string }
  evaluation_recorded: { readonly evaluation: Evaluation }
  step_rework: unknown
  step_blocked: { readonly kind: string; readonly reason: string; readonly retryAt?: string }
  step_passed: { readonly byHand?: true }
  step_failed: { readonly reason: string }
  step_skipped: unknown
  question_answered: { readonly response: string }
  question_timed_out: unknown
  question_cancelled: unknown
  approval_approved: unknown
  approval_denied: { readonly response: string | null }
  approval_cancelled: unknown
  review_decided: { readonly decision: Decision }
  result_published: { readonly prUrl: string | null }
  notice_deferred: { readonly error: string }
}

/** A mark, its colour, what happened, and any longer text to put under it. */
type Telling = readonly [mark: string, style: Style, text: string, more?: string | null]

/** What a run is doing, by its job. */
export const jobWords: Readonly<Record<string, string>> = {
  turn: "working",
  judge: "being judged",
  review: "the supervisor is looking at it",
  merge: "merging the steps",
  check: "running the checks",
  baseline: "running the checks on the base commit",
  publish: "writing the branch",
  cleanup: "removing worktrees"
}

const warning = (text: string, more: string | null = null): Telling => ["!", "yellow", text, more]
const note = (text: string, more: string | null = null): Telling => ["·", "dim", text, more]

const tellings: { readonly [T in keyof Told]: (data: Told[T]) => Telling | false } = {
  planning_started: ({ trigger, reason }) => trigger !== "start" && warning("making a new plan", reason),
  plan_accepted: () => ["✓", "green", "the plan is ready"],
  steps_added: ({ steps }) => note(`${counted(steps.length, "step")} added`),
  baseline_recorded({ results }) {
    const failing = results.filter(({ status }) => status !== "passed").map(({ name }) => name)
    return failing.length > 0 && warning(`already failing on the base commit: ${failing.join(", ")}`)
  },
  run_started: ({ job }) => ["turn", "merge", "review"].includes(job) && ["▸", "cyan", jobWords[job] ?? job],
  run_ended({ ending, error, merging, summary }) {
    if (ending === "error" || ending === "died") return warning(ending === "died" ? "was cut off" : "error", error)
    return merging === true && summary !== undefined && note(summary)
  },
  phase_started: ({ phase }) => note(`${phase} phase`),
  evaluation_recorded({ evaluation: { evaluationType, confidenceLevel: level, feedback } }) {
    if (evaluationType === "manual" || level === "green") return false
    if (level === null) return warning("unverified: there was no check to run")
    return level === "red" ? ["✗", "red", "the checks failed", feedback] : warning("yellow", feedback)
  },
  step_rework: () => ["↻", "yellow", "sent back for rework"],
  step_blocked({ kind, reason, retryAt }) {
    const until = retryAt === undefined ? "" : ` until ${new Date(retryAt).toLocaleTimeString()}`
    return kind !== "question" && warning(`blocked${until}`, reason)
  },
  step_passed: ({ byHand }) => ["✓", "green", byHand ? "completed by hand" : "passed"],
  step_failed: ({ reason }) => ["✗", "red", "failed", reason],
  step_skipped: () => note("skipped"),
  question_answered: ({ response }) => ["✓", "green", `answered: ${linesOf(response).join(" ")}`],
  question_timed_out: () => warning("nobody answered in time, so the agent goes on by its own judgement"),
  question_cancelled: () => note("the question was withdrawn"),
  approval_approved: () => ["✓", "green", "approved"],
  approval_denied: ({ response }) => ["✗", "red", "denied", response],
  approval_cancelled: () => note("the approval has lapsed"),
  review_decided: ({ decision: { decision, reason, next_action } }) => [
    "◆",
    "cyan",
    `the supervisor says ${decision}`,
    `${reason}\n${next_action}`
  ],
  result_published: ({ prUrl }) => prUrl !== null && ["✓", "green", `pull request ${prUrl}`],
  notice_deferred: ({ error }) => warning("a notice was not delivered, and will be sent again", error)
}

interface Subject {
  readonly name: string
  readonly stepType: string
}

/** Finds the step or node that an event is about, and remembers it until it is edited. `read` are already at hand. */
export function subjectFinder(
  { steps }: Services,
  id: string,
  read: ReadonlyArray<Subject & { readonly id: string }> = []
): (event: Event) => Effect.Effect<Subject | null, ReeveError> {
  const known = new Map<string, Subject>(read.map((step) => [step.id, step]))
  return Effect.fnUntraced(function* ({ stepId, eventType, eventData }) {
    if (stepId === null) return null
    if (eventType === "step_updated" && !eventData["cosmetic"]) known.delete(stepId)
    const removed = Effect.succeed({ name: stepId, stepType: "execute" })
    const subject = known.get(stepId) ?? (yield* Effect.catchTag(steps.get(id, stepId), "NotFound", () => removed))
    known.set(stepId, subject)
    return subject
  })
}

/** These nodes have nothing to say by passing. */
const quietNodes = new Set(["baseline", "review", "planning", "cleanup"])

export function narrate({ eventType, eventData }: Event, subject: Subject | null): Array<Line> {
  if (!Object.hasOwn(tellings, eventType)) return []
  if (eventType === "step_passed" && quietNodes.has(subject?.stepType ?? "")) return []
  // An event's type says which fields its data has.
  const telling = tellings[eventType as keyof Told](eventData as never)
  if (!telling) return []
  const [mark, style, text, more] = telling
  const name = subject === null ? [] : [styled("bold", subject.name), ": "]
  return [[styled(style, `${mark} `), ...name, text], ...block(more, 12).map((line) => [styled("dim", line)])]
}
