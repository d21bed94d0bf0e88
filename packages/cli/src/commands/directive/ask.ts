/** `reeve directive ask`: an agent's question to a person, waited for until the answer or the deadline. */
import type { AskResult, Question } from "@reeve/core"
import { type Api, ApiError, route } from "../../api/Api.ts"
import { argument, type Command, flag } from "../../grammar/Command.ts"
import { onDirective, orNothing } from "./define.ts"

const pollSeconds = 25
/** A second apart, which outlasts a server's restart or a short database outage. */
const mostFailures = 60

const isPassing = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === null || error.status === 429 || error.status >= 502)

async function settled(api: Api, questionId: string): Promise<Question> {
  for (let failures = 0; ;) {
    try {
      const question = (await api.call("GET", route`/questions/${questionId}?wait=${pollSeconds}`)) as Question
      if (question.status !== "pending") return question
      failures = 0
    } catch (error) {
      if (!isPassing(error) || ++failures > mostFailures) throw error
      await new Promise((resolve) => setTimeout(resolve, 1000))
    }
  }
}

export const ask: Command = onDirective({
  summary: "Ask a person, and wait for the answer",
  details: "It needs a run's token. It exits 0 whether the question was answered or timed out: read timedOut.",
  parameters: {
    question: argument.required("QUESTION", "A question that stands alone"),
    choices: flag.commas("A,B", "The alternatives"),
    choice: flag.list("TEXT", "One alternative, which may have commas in it"),
    context: flag.anyText("TEXT", "What the person needs to know"),
    timeout: flag.number("SECONDS", "How long to wait. Default: the directive's"),
    phaseguard: flag.switch("The work cannot go on without it, so it has no deadline"),
    multiSelect: flag.switch("Several choices may be picked"),
    nonBlocking: flag.switch("Return at once; the answer reaches later prompts"),
    questionType: flag.choice(["general", "directive", "phase_confirmation", "contract_complete"], "Its kind")
  },
  examples: ['reeve directive ask "Which database?" --choices "Postgres,SQLite" --phaseguard'],
  async call(api, directive, input) {
    const { question, context, phaseguard, multiSelect, nonBlocking, questionType = "general" } = input
    const choices = orNothing([...input.choices, ...input.choice])
    const body = { question, choices, context, phaseguard, multiSelect, nonBlocking, questionType }
    // The wait is a poll of its own, which a lost connection does not end.
    const first = (await api.call("POST", `${directive}/ask-question?wait=0`, {
      ...body,
      timeoutSeconds: input.timeout
    })) as AskResult
    if (first.status !== "pending" || nonBlocking) return first
    const { status, response, selected } = await settled(api, first.questionId)
    return {
      ...first,
      status,
      response,
      selected,
      timedOut: status === "timed_out",
      reconcilePaused: false
    } satisfies AskResult
  }
})
