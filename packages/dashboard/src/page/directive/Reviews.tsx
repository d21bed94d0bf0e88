/** The supervisor's reviews of a directive's blocked steps, and what it decided. */
import type { Directive, Review } from "@reeve/core"
import { Eye } from "lucide-react"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { reeve } from "../api/client.ts"
import { usePart } from "../api/queries.ts"
import { pathTo } from "../paths.ts"
import { ActionButton } from "../ui/Button.tsx"
import { wording } from "../ui/format.ts"
import { Loaded } from "../ui/Loaded.tsx"
import { Badge } from "../ui/marks.tsx"
import { Facts, Section } from "../ui/parts.tsx"
import { Ago } from "../ui/Time.tsx"
import { isEditable } from "./Controls.tsx"

export function ReviewAgain({ directiveId, look }: { directiveId: string; look?: "quiet" }): ReactNode {
  return (
    <ActionButton icon={Eye} look={look} action={() => reeve.supervisor.review(directiveId)}>
      Review again
    </ActionButton>
  )
}

function ReviewCard({ review }: { review: Review }): ReactNode {
  const { decision, state, open } = review
  return (
    <article className="card">
      <header>
        <Link to={pathTo(review.directiveId, "step", review.stepId)}>{review.stepName}</Link>
        <Badge tone={open ? (state === "held" ? "yellow" : "blue") : "neutral"}>
          {open ? wording(state) : "Closed"}
        </Badge>
        <span className="end">
          <Ago time={review.updatedAt} />
        </span>
      </header>
      {decision ? (
        <Facts
          facts={{ Decision: wording(decision.decision), Reason: decision.reason, "Next action": decision.next_action }}
        />
      ) : (
        <p className="text">{review.message}</p>
      )}
      {review.error && <p className="text muted">{review.error}</p>}
    </article>
  )
}

export function Reviews({ directive }: { directive: Directive }): ReactNode {
  const { id } = directive
  const reviews = usePart(id, ["reviews"], ({ supervisor }) => supervisor.reviews(id))
  const isOn = usePart(id, ["supervisor"], ({ supervisor }) => supervisor.settings()).data?.enabled
  return (
    <Section
      title="Supervisor"
      actions={isOn && isEditable(directive) && <ReviewAgain directiveId={id} look="quiet" />}
    >
      {isOn === false && <p className="muted">The supervisor is off, so a blocked step waits for you.</p>}
      <Loaded query={reviews}>
        {(all) =>
          all.length > 0
            ? all.map((review) => <ReviewCard key={review.id} review={review} />)
            : isOn && (
                <p className="muted">No reviews yet. It looks at a step that is blocked, and decides what to try.</p>
              )
        }
      </Loaded>
    </Section>
  )
}
