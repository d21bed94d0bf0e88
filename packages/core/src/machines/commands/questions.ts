/** Asking and answering. */
import { Conflict, Forbidden, InvalidInput, LimitExceeded } from "../../model/errors.ts"
import type { Fact } from "../../model/facts.ts"
import { limits } from "../../model/limits.ts"
import { type AnswerInput, makeQuestionId, type QuestionInput } from "../../model/question.ts"
import { few, quote } from "../../model/text.ts"
import type { Handlers } from "../Command.ts"
import { find } from "../find.ts"
import { actorIdOf, type Moment } from "../Moment.ts"
import { liftDeadline } from "../moves.ts"
import { isQuestion, must, requestOf, stepOf } from "../state/queries.ts"
import type { ApprovalState, QuestionState, State, StepState } from "../state/State.ts"

interface Asker {
  readonly step: StepState
  readonly runId: string
  readonly parkAt: number
}

export function askerOf(state: State, { caller, now, policy }: Moment): Asker {
  if (!caller?.run) throw new Forbidden({ message: "Only an agent can do this, with its run's token." })
  const { stepId, runId } = caller.run
  return { step: stepOf(state, stepId), runId, parkAt: now + Math.ceil(policy.parkAfterSeconds * 1000) }
}

/**
 * A resumed run that asks what the step asked before gets that request back, once. So does a run that asks again while
 * its request is still open. Otherwise the request is new, and must fit within the limit.
 */
export function repeatOrAdmit(
  state: State,
  { step, runId, parkAt }: Asker,
  isSame: (request: QuestionState | ApprovalState) => boolean
): Fact<"request_repeated"> | undefined {
  const requests = step.requests.map((id) => requestOf(state, id))
  const earlier = requests.find(
    (request) =>
      request.status !== "cancelled" && (request.status === "pending" || request.askedBy !== runId) && isSame(request)
  )
  if (earlier) return { type: "request_repeated", stepId: step.id, runId, requestId: earlier.id, parkAt }
  if (requests.filter(({ status }) => status === "pending").length < limits.openQuestionsPerRun) return undefined
  throw new LimitExceeded({ message: `A run may have at most ${limits.openQuestionsPerRun} open questions.` })
}

function deadlineOf({ settings }: State, input: QuestionInput, now: number): number | null {
  if (input.phaseguard || settings.reconcileMode) return null
  const seconds = input.timeoutSeconds ?? (input.nonBlocking ? null : settings.questionTimeoutSeconds)
  return seconds === null ? null : now + Math.ceil(seconds * 1000)
}

const fold = (text: string): string => text.trim().normalize().toLowerCase()

/** Reads a response as choices where it can, and otherwise as free text. */
function readAnswer(
  { asked }: QuestionState,
  { response }: AnswerInput
): { response: string; selected: Array<string> } {
  const { choices, multiSelect } = asked
  const match = (text: string): string | undefined =>
    choices.find((choice) => choice === text) ?? choices.find((choice) => fold(choice) === fold(text))
  const isText = typeof response === "string"
  const parts = isText ? (multiSelect && !match(response) ? response.split(",") : [response]) : response
  if (parts.length === 0) throw new InvalidInput({ message: "response is an empty list. Pick a choice, or give text." })
  if (parts.length > 1 && !multiSelect) {
    throw new InvalidInput({ message: `response has ${parts.length} entries, but this question takes one answer.` })
  }
  const matches = parts.map(match)
  const selected = [...new Set(matches.filter((choice) => choice !== undefined))]
  const unknown = parts[matches.indexOf(undefined)]
  if (unknown === undefined) return { response: selected.join(","), selected }
  if (isText || parts.length === 1) return { response: isText ? response : unknown, selected: [] }
  const known = few(choices.map(quote)) || "none"
  throw new InvalidInput({ message: `response has ${quote(unknown)}, which is not among the choices (${known}).` })
}

function whyClosed({ status, resolvedBy, resolvedAt }: QuestionState): string {
  if (status === "answered") return `The question has already been answered, by ${JSON.stringify(resolvedBy)}.`
  if (status === "cancelled") return "The question was cancelled: its step has moved on, or its directive is archived."
  return `The question timed out at ${new Date(resolvedAt ?? 0).toISOString()}, and the agent went on without an answer.`
}

export const questionHandlers: Handlers<"ask" | "answer" | "deliver"> = {
  ask(state, { input }, moment) {
    const asker = askerOf(state, moment)
    const { question } = input
    const choices = [...new Set(input.choices)]
    const nonBlocking = input.nonBlocking ?? false
    const repeated = repeatOrAdmit(
      state,
      asker,
      (request) =>
        isQuestion(request) &&
        request.asked.gate === null &&
        request.asked.question === question &&
        request.asked.nonBlocking === nonBlocking &&
        request.asked.choices.join("\n") === choices.join("\n") &&
        !(input.phaseguard && request.status === "timed_out")
    )
    if (repeated && input.phaseguard) return [repeated, ...liftDeadline(must(state.questions, repeated.requestId))]
    if (repeated) return [repeated]
    return [
      {
        type: "question_asked",
        stepId: asker.step.id,
        questionId: makeQuestionId(moment.newId("q"), state.id),
        runId: asker.runId,
        question,
        choices,
        context: input.context ?? null,
        multiSelect: input.multiSelect ?? false,
        nonBlocking,
        questionType: input.questionType ?? "directive",
        deadline: deadlineOf(state, input, moment.now),
        parkAt: asker.parkAt,
        gate: null
      }
    ]
  },

  answer(state, { questionId, input }, moment) {
    const question = find("question", state.questions, questionId)
    if (question.status !== "pending") throw new Conflict({ message: whyClosed(question) })
    const { stepId } = question
    return [{ type: "question_answered", stepId, questionId, ...readAnswer(question, input), by: actorIdOf(moment) }]
  },

  deliver(state, { requestId }, moment) {
    const { step, runId } = askerOf(state, moment)
    const request = state.questions.get(requestId) ?? state.approvals.get(requestId)
    if (request?.askedBy !== runId || request.status === "pending" || request.delivered) return []
    return [{ type: "reply_delivered", stepId: step.id, runId, requestId }]
  }
}
