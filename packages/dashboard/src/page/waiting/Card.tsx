/** The frame of anything that waits for a person. The one that the address names is brought into view. */
import type { InboxItem } from "@reeve/core"
import type { LucideIcon } from "lucide-react"
import { type ReactNode, useEffect, useRef } from "react"
import { Link } from "react-router"
import { directivePath, pathTo } from "../paths.ts"
import { useAddress } from "../ui/address.ts"
import { Ago } from "../ui/Time.tsx"

/** Where a card is shown, which says what it need not repeat. */
export type Place = "inbox" | "overview" | "approvals" | "step"

export interface CardProps {
  readonly item: InboxItem
  readonly place: Place
}

interface Props extends CardProps {
  readonly icon: LucideIcon
  readonly kind: string
  readonly badge?: ReactNode
  readonly children: ReactNode
}

export function Card({ item, place, icon: Icon, kind, badge, children }: Props): ReactNode {
  const { directiveId, stepId } = item
  const isLinked = useAddress().query.get(item.kind) === item.id
  const card = useRef<HTMLElement>(null)
  useEffect(() => {
    if (isLinked) card.current?.focus()
  }, [isLinked])
  return (
    <article ref={card} className="card waiting" aria-label={kind} tabIndex={-1} data-linked={isLinked}>
      <header>
        <span className="status" data-tone="yellow">
          <Icon /> {kind}
        </span>
        {place === "inbox" && <Link to={directivePath(directiveId)}>{item.directiveTitle}</Link>}
        {place !== "step" && stepId && <Link to={pathTo(directiveId, "step", stepId)}>{item.stepName}</Link>}
        <span className="end">
          {badge} <Ago time={item.createdAt} />
        </span>
      </header>
      {children}
    </article>
  )
}
