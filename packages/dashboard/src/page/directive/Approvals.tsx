/** The Approvals tab: the pending ones, each with its evidence open. */
import type { DirectiveDetail } from "@reeve/core"
import { Stamp } from "lucide-react"
import type { ReactNode } from "react"
import { Empty } from "../ui/parts.tsx"
import { Settled } from "../waiting/Settled.tsx"
import { Waiting, waitingIn } from "../waiting/Waiting.tsx"

export function Approvals({ directive }: { directive: DirectiveDetail }): ReactNode {
  const items = waitingIn(directive).filter(({ approval }) => approval !== null)
  return (
    <div className="column wide">
      <Settled directive={directive} kind="approval" />
      <Waiting items={items} place="approvals" />
      {items.length === 0 && (
        <Empty
          icon={Stamp}
          title="Nothing to approve"
          text="Work, plans and actions that need your yes appear here. Past decisions are under Evaluations and Events."
        />
      )}
    </div>
  )
}
