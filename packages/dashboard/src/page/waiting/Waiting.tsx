/** Shows each thing that waits for a person with the controls that settle it. */
import type { DirectiveDetail, InboxItem } from "@reeve/core"
import { Eye, Gauge, OctagonAlert } from "lucide-react"
import type { ReactNode } from "react"
import { useDirective, usePart } from "../api/queries.ts"
import { BudgetButton, Budgets } from "../directive/Budgets.tsx"
import { ReviewAgain } from "../directive/Reviews.tsx"
import { StepControls } from "../step/StepControls.tsx"
import { Loaded } from "../ui/Loaded.tsx"
import { ApprovalCard } from "./ApprovalCard.tsx"
import { Card, type CardProps, type Place } from "./Card.tsx"
import { QuestionCard } from "./QuestionCard.tsx"

function BudgetCard(card: CardProps): ReactNode {
  return (
    <Card {...card} icon={Gauge} kind="Limit reached">
      <Loaded query={useDirective(card.item.directiveId)}>
        {(directive) => (
          <>
            <p className="lead">
              The directive stopped at its {directive.pausedReason === "cost_limit" ? "cost" : "time"} limit. Its work
              is saved.
            </p>
            <Budgets directive={directive} />
            <div className="row">
              <BudgetButton directive={directive} thenResume />
            </div>
          </>
        )}
      </Loaded>
    </Card>
  )
}

function BlockedCard({ stepId, ...card }: CardProps & { stepId: string }): ReactNode {
  const { directiveId, kind, message } = card.item
  const step = usePart(directiveId, ["step", stepId], ({ steps }) => steps.get(directiveId, stepId)).data
  const isHeld = kind === "review"
  return (
    <Card {...card} icon={isHeld ? Eye : OctagonAlert} kind={isHeld ? "Held review" : "Blocked step"}>
      <p className="text">{message}</p>
      <div className="row">
        {step && card.place !== "step" && <StepControls directiveId={directiveId} step={step} />}
        {isHeld && <ReviewAgain directiveId={directiveId} />}
      </div>
    </Card>
  )
}

export function Waiting({ items, place }: { items: ReadonlyArray<InboxItem>; place: Place }): ReactNode {
  return items.map((item) => {
    const [key, card] = [`${item.directiveId} ${item.id}`, { item, place }]
    if (item.question) return <QuestionCard key={key} {...card} question={item.question} />
    if (item.approval) return <ApprovalCard key={key} {...card} approval={item.approval} />
    return item.stepId ? <BlockedCard key={key} {...card} stepId={item.stepId} /> : <BudgetCard key={key} {...card} />
  })
}

/** What waits in one directive, in the shape that the inbox has. */
export const waitingIn = (directive: DirectiveDetail): Array<InboxItem> =>
  directive.waitingFor.map((item) => ({
    ...item,
    directiveId: directive.id,
    directiveTitle: directive.title,
    question: directive.pendingQuestions.find(({ questionId }) => questionId === item.id) ?? null,
    approval: directive.pendingApprovals.find(({ id }) => id === item.id) ?? null
  }))
