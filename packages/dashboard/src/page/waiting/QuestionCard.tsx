/** An open question: one click on a choice answers it, or several are ticked, or the answer is typed. */
import type { AnswerInput, Question } from "@reeve/core"
import { MessageCircleQuestion } from "lucide-react"
import { type ReactNode, useState } from "react"
import { useAction } from "../api/actions.ts"
import { reeve } from "../api/client.ts"
import { Button } from "../ui/Button.tsx"
import { Checkbox, submitOnControlEnter } from "../ui/Form.tsx"
import { Countdown } from "../ui/Time.tsx"
import { Card, type CardProps } from "./Card.tsx"

function consequenceOf({ deadline, nonBlocking }: Question): string {
  if (nonBlocking) return "The agent goes on meanwhile."
  return deadline ? "When the time is up, the agent decides by itself." : "The step waits until you answer."
}

export function QuestionCard({ question, ...card }: CardProps & { question: Question }): ReactNode {
  const { choices, multiSelect, deadline } = question
  const { mutate, isPending } = useAction()
  const [ticked, setTicked] = useState<ReadonlyArray<string>>([])
  const [words, setWords] = useState("")
  const hasWords = words.trim() !== ""
  const selected = choices.filter((choice) => ticked.includes(choice))
  const canSend = hasWords || selected.length > 0
  const answer = (response: AnswerInput["response"]): void => {
    if (!isPending) mutate(() => reeve.questions.answer(question.questionId, { response }))
  }
  const toggle = (choice: string): void =>
    setTicked(ticked.includes(choice) ? ticked.filter((other) => other !== choice) : [...ticked, choice])

  return (
    <Card {...card} icon={MessageCircleQuestion} kind="Question" badge={deadline && <Countdown deadline={deadline} />}>
      <p className="text lead">{question.question}</p>
      {question.context && <p className="text muted">{question.context}</p>}
      <form
        className="answer"
        aria-busy={isPending}
        onKeyDown={submitOnControlEnter}
        onSubmit={(event) => {
          event.preventDefault()
          // An answer is choices or text, so words take the ticked choices along as text.
          if (canSend) answer(hasWords ? [selected.join(", "), words].filter(Boolean).join("\n\n") : selected)
        }}
      >
        {choices.length > 0 && (
          <div className="choices" role="group" aria-label="Choices">
            {choices.map((choice) =>
              multiSelect ? (
                <Checkbox
                  key={choice}
                  label={choice}
                  checked={ticked.includes(choice)}
                  onChange={() => toggle(choice)}
                />
              ) : (
                <Button key={choice} onClick={() => answer(choice)}>
                  {choice}
                </Button>
              )
            )}
          </div>
        )}
        <div className="reply">
          <textarea
            aria-label="Your answer"
            placeholder={choices.length > 0 ? "Or answer in your own words" : "Your answer"}
            value={words}
            onChange={({ target }) => setWords(target.value)}
          />
          <Button type="submit" look="primary" disabled={!canSend}>
            Send answer
          </Button>
        </div>
        <small>{consequenceOf(question)}</small>
      </form>
    </Card>
  )
}
