/** A pending approval, with the evidence for it: the diff and failing checks, the plan, or the action. */
import { type Approval, type ApprovalContext, type ApprovalType, ConfidenceLevel } from "@reeve/core"
import { Check, Stamp, X } from "lucide-react"
import { type ReactNode, useState } from "react"
import { reeve } from "../api/client.ts"
import { Diff } from "../step/Diff.tsx"
import { ActionButton } from "../ui/Button.tsx"
import { shortCommit } from "../ui/format.ts"
import { Confidence } from "../ui/marks.tsx"
import { Disclosure, Output } from "../ui/parts.tsx"
import { Card, type CardProps } from "./Card.tsx"

const kinds: Record<ApprovalType, string> = {
  step: "Step approval",
  completion: "Result approval",
  plan: "Plan approval",
  replan: "Proposal to replan",
  permission: "Permission request"
}

function ProposedSteps({ steps }: { steps: NonNullable<ApprovalContext["steps"]> }): ReactNode {
  return (
    <ol className="plan">
      {steps.map(({ id, name, taskPlan, dependsOn }) => (
        <li key={id}>
          <strong>{name}</strong> {dependsOn.length > 0 && <small>after {dependsOn.join(", ")}</small>}
          {taskPlan && <p className="text muted">{taskPlan}</p>}
        </li>
      ))}
    </ol>
  )
}

export function ApprovalCard({ approval, ...card }: CardProps & { approval: Approval }): ReactNode {
  const { id, directiveId, approvalType, context } = approval
  const [words, setWords] = useState("")
  const resolve = (how: "approve" | "deny") => () =>
    reeve.approvals[how](directiveId, id, { response: words.trim() || null })
  const isOfWork = approvalType === "step" || approvalType === "completion"
  const level = ConfidenceLevel.literals.find((one) => one === context.confidenceLevel) ?? null

  return (
    <Card {...card} icon={Stamp} kind={kinds[approvalType]} badge={isOfWork && <Confidence level={level} />}>
      <p className="text lead">{approval.description}</p>
      {context.summary && <p className="text">{context.summary}</p>}
      {context.detail &&
        (isOfWork || approvalType === "permission" ? (
          <Output text={context.detail} />
        ) : (
          <p className="text">{context.detail}</p>
        ))}
      {context.steps && <ProposedSteps steps={context.steps} />}
      {context.commit && card.place !== "step" && (
        <Disclosure
          open={card.place === "approvals"}
          summary={
            <span>
              Changes at <code>{shortCommit(context.commit)}</code>
            </span>
          }
        >
          <Diff directiveId={directiveId} stepId={approval.stepId} version={id} />
        </Disclosure>
      )}
      <div className="reply">
        <textarea
          aria-label="Feedback"
          placeholder="If you deny it, say what to change"
          value={words}
          onChange={({ target }) => setWords(target.value)}
        />
        <ActionButton icon={X} action={resolve("deny")}>
          Deny
        </ActionButton>
        <ActionButton icon={Check} look="primary" action={resolve("approve")}>
          Approve
        </ActionButton>
      </div>
    </Card>
  )
}
