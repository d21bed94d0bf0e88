/** The notices beside every page: open questions that are not already in view, and commands that were refused. */
import type { InboxItem, Question } from "@reeve/core"
import { useMutationState } from "@tanstack/react-query"
import { CircleAlert, MessageCircleQuestion, X } from "lucide-react"
import { type ReactNode, useState } from "react"
import { Link, useLocation } from "react-router"
import { noticed } from "../api/actions.ts"
import { directivePath, pathTo } from "../paths.ts"
import { useAddress } from "../ui/address.ts"
import { Button } from "../ui/Button.tsx"
import { Countdown } from "../ui/Time.tsx"

const mostShown = 2

function QuestionNotice(props: { item: InboxItem; question: Question; dismiss: ReactNode }): ReactNode {
  const { directiveId, questionId, stepId, deadline, question } = props.question
  return (
    <div className="notice" data-tone="yellow">
      <header>
        <MessageCircleQuestion /> <span className="title">{props.item.directiveTitle}</span> {props.dismiss}
      </header>
      <p className="text">{question}</p>
      <div className="row">
        <Link className="button" data-look="primary" to={pathTo(directiveId, "question", questionId)}>
          View directive
        </Link>
        <Link className="button" to={pathTo(directiveId, "step", stepId)}>
          View task
        </Link>
        {deadline && <Countdown deadline={deadline} />}
      </div>
    </div>
  )
}

/** The inbox, a directive's overview and a step's panel each show their own questions. */
function useIsInView(): (item: InboxItem) => boolean {
  const [{ pathname }, { query }] = [useLocation(), useAddress()]
  return ({ directiveId, stepId }) => {
    const path = directivePath(directiveId)
    if (query.has("step")) return pathname.startsWith(path) && query.get("step") === stepId
    return ["/inbox", path, `${path}/overview`].includes(pathname) && !query.has("approval")
  }
}

export function Notices({ waiting }: { waiting: ReadonlyArray<InboxItem> }): ReactNode {
  const [dismissed, setDismissed] = useState<ReadonlySet<string | number>>(new Set())
  const isInView = useIsInView()
  const questions = waiting.filter((item) => item.question && !dismissed.has(item.id) && !isInView(item))
  const latest = useMutationState({
    filters: { mutationKey: noticed },
    select: ({ mutationId, state }) => ({ id: mutationId, message: state.error?.message })
  }).at(-1)
  const dismiss = (id: string | number): ReactNode => (
    <Button look="quiet" icon={X} label="Dismiss" onClick={() => setDismissed(new Set([...dismissed, id]))} />
  )
  return (
    <section className="notices" aria-label="Notices" aria-live="polite">
      {questions.length > mostShown && (
        <Link className="button" to="/inbox">
          {questions.length - mostShown} more in the inbox
        </Link>
      )}
      {questions
        .slice(-mostShown)
        .map(
          (item) =>
            item.question && (
              <QuestionNotice key={item.id} item={item} question={item.question} dismiss={dismiss(item.id)} />
            )
        )}
      {latest?.message && !dismissed.has(latest.id) && (
        <div className="notice" data-tone="red" role="alert">
          <header>
            <CircleAlert /> <span className="title">That did not go through</span> {dismiss(latest.id)}
          </header>
          <p>{latest.message}</p>
        </div>
      )}
    </section>
  )
}
