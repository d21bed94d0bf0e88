/** The wait that follows a question. It is apart from the asking, so that a repeated request asks once and waits again. */
import { type AskResult, askResultOf, limits, type QuestionInput, type Reeve, type ReeveError } from "@reeve/core"
import * as Effect from "effect/Effect"

type Questions = Reeve.Services["questions"]

export function awaitAnswer(
  questions: Pick<Questions, "get">,
  { nonBlocking }: QuestionInput,
  asked: AskResult,
  { onlyUntilDeadline, waitSeconds = limits.seconds }: NonNullable<Parameters<Questions["ask"]>[2]> = {}
): Effect.Effect<AskResult, ReeveError> {
  const isDone = asked.status !== "pending" || nonBlocking || (onlyUntilDeadline && asked.reconcilePaused)
  return isDone || waitSeconds === 0
    ? Effect.succeed(asked)
    : Effect.map(questions.get(asked.questionId, { waitSeconds }), askResultOf)
}
