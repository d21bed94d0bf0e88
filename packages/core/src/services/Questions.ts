/** Questions from agents to people, and their answers. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import type { Engine } from "../engine/Engine.ts"
import { find, notFound } from "../machines/find.ts"
import type { State } from "../machines/state/State.ts"
import { askResultOf, questionView } from "../machines/views/requests.ts"
import { decoder } from "../model/decode.ts"
import {
  AnswerInput,
  type AskResult,
  directiveOfQuestion,
  type Question,
  QuestionInput,
  QuestionQuery
} from "../model/question.ts"
import type { Patience } from "../ports/RunTools.ts"
import { asOwner, type Call, callsOn, given, withCaller } from "./calls.ts"
import { pageOf, readItems } from "./listings.ts"
import { requestIdIn, settled, withPatience } from "./waiting.ts"

export interface AskOptions extends Patience {
  /** Return at once from a question that has no deadline, for a caller that will poll for the answer. */
  readonly onlyUntilDeadline?: boolean | undefined
}

export interface QuestionsService {
  /** The open ones unless `status` says otherwise, oldest first. */
  list(query?: QuestionQuery): Call<ReadonlyArray<Question>>
  /** With `waitSeconds`, waits that long for the question to be settled. */
  get(questionId: string, patience?: Patience): Call<Question>
  /** The first answer wins. */
  answer(questionId: string, answer: AnswerInput): Call<Question>
  /** For a caller that is a run. Waits for the answer or the deadline, unless the question is non-blocking. */
  ask(directiveId: string, question: QuestionInput, options?: AskOptions): Call<AskResult>
}

export class Questions extends Context.Service<Questions, QuestionsService>()("@reeve/core/Questions") {}

const decodeQuery = decoder(QuestionQuery, "The query")
const decodeQuestion = decoder(QuestionInput, "The question")
const decodeAnswer = decoder(AnswerInput, "The answer")

export function makeQuestions(engine: Engine): QuestionsService {
  const calls = callsOn(engine)
  const viewOf = (questionId: string) => (state: State) =>
    questionView(state, find("question", state.questions, questionId))

  /** Whether it is the question or its directive that is not there, the caller asked for a question. */
  const about = <A>(questionId: string, use: (directiveId: string) => Call<A>): Call<A> =>
    Effect.mapError(use(directiveOfQuestion(String(questionId))), (error) =>
      error._tag === "NotFound" ? notFound("question", questionId) : error
    )

  const waitFor = (first: Question, waitSeconds: number | undefined): Call<Question> =>
    withCaller((caller) => {
      const { directiveId, questionId: requestId } = first
      return settled(engine, { directiveId, requestId, caller, first, view: viewOf(requestId) }, waitSeconds)
    })

  return {
    list: (raw) =>
      given(decodeQuery(raw ?? {}), (query) => {
        const status = query.status ?? "pending"
        const { limit, offset } = pageOf(query)
        if (typeof query.directiveId === "string") {
          return calls.read(query.directiveId, (state) =>
            [...state.questions.values()]
              .filter((question) => question.status === status)
              .slice(offset, offset + limit)
              .map((question) => questionView(state, question))
          )
        }
        return asOwner("list questions across directives", ({ ownerId }) =>
          readItems(engine.runtime.storage, { ownerId, status, kind: "question", directiveIds: null, limit, offset })
        ).pipe(Effect.map((items) => items.flatMap(({ question }) => question ?? [])))
      }),
    get: (questionId, patience) =>
      withPatience(patience, (waitSeconds) =>
        about(questionId, (id) =>
          Effect.flatMap(calls.read(id, viewOf(questionId)), (first) => waitFor(first, waitSeconds ?? 0))
        )
      ),
    answer: (questionId, raw) =>
      given(decodeAnswer(raw), (input) =>
        about(questionId, (id) => calls.command(id, { type: "answer", questionId, input }, viewOf(questionId)))
      ),
    ask: (id, raw, { onlyUntilDeadline, ...patience } = {}) =>
      withPatience(patience, (waitSeconds) =>
        given(decodeQuestion(raw), (input) =>
          calls.command(id, { type: "ask", input }, (state, facts) => viewOf(requestIdIn(facts))(state))
        ).pipe(
          Effect.flatMap((first) =>
            waitFor(first, first.nonBlocking || (onlyUntilDeadline && first.deadline === null) ? 0 : waitSeconds)
          ),
          Effect.map(askResultOf)
        )
      )
  }
}
