/** `reeve answer`: answers one question. */
import * as Effect from "effect/Effect"
import { withServices } from "../api/services.ts"
import { argument, command } from "../grammar/Command.ts"
import { print, printJson } from "../terminal/output.ts"
import { jsonFlag, placeFlags } from "./flags.ts"

export default command({
  summary: "Answer a question",
  parameters: {
    question: argument.required("QUESTION", "Its id, from reeve questions"),
    words: argument.rest("ANSWER", "A choice, several where that is allowed, or your own words"),
    ...jsonFlag,
    ...placeFlags
  },
  examples: ["reeve answer QUESTION Postgres", 'reeve answer QUESTION "Neither: keep the files"'],
  run: ({ question: id, words, json, ...place }) =>
    withServices(
      place,
      Effect.fnUntraced(function* ({ questions }) {
        const { multiSelect } = yield* questions.get(id)
        const answered = yield* questions.answer(id, {
          response: multiSelect && words.length > 1 ? words : words.join(" ")
        })
        return json ? printJson(answered) : print([`Answered ${answered.stepName}: ${answered.response}`])
      })
    )
})
