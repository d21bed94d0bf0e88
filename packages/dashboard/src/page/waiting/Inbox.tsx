/** All that waits for a person, across directives, oldest first. */
import { CheckCheck } from "lucide-react"
import type { ReactNode } from "react"
import { useInbox } from "../api/queries.ts"
import { LoadedList } from "../ui/Loaded.tsx"
import { Waiting } from "./Waiting.tsx"

/** Some cards read more for themselves, so a long inbox is worked through from its top. */
const mostShown = 50

export function Inbox(): ReactNode {
  return (
    <>
      <header className="page-head">
        <h1>Inbox</h1>
      </header>
      <div className="scroll">
        <LoadedList
          query={useInbox()}
          empty={{
            icon: CheckCheck,
            title: "Nothing needs you",
            text: "Questions, approvals, blocked steps and held reviews from every directive gather here."
          }}
        >
          {(items) => (
            <div className="column">
              <Waiting items={items.slice(0, mostShown)} place="inbox" />
              {items.length > mostShown && <p className="muted">Newer ones appear as you settle these.</p>}
            </div>
          )}
        </LoadedList>
      </div>
    </>
  )
}
