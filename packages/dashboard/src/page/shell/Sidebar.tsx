/** The list of directives, with the way to the inbox and to a new one. */
import { DirectiveStatus, type DirectiveSummary } from "@reeve/core"
import { Hand, Inbox, LogOut, Plus } from "lucide-react"
import { type ReactNode, useState } from "react"
import { useHotkeys } from "react-hotkeys-hook"
import { Link, NavLink, useMatch, useNavigate } from "react-router"
import { storedKey } from "../api/client.ts"
import type { Connection } from "../api/live.ts"
import { useDirectives } from "../api/queries.ts"
import { signOut } from "../api/session.ts"
import icon from "../icon.svg"
import { directivePath } from "../paths.ts"
import { Button } from "../ui/Button.tsx"
import { costOf, percent, wording } from "../ui/format.ts"
import { Loaded, More } from "../ui/Loaded.tsx"
import { Badge, Progress, Status } from "../ui/marks.tsx"

function Row({ directive }: { directive: DirectiveSummary }): ReactNode {
  const { status, currentConfidence, totalCostUsd, unpricedRuns, waitingFor } = directive
  return (
    <NavLink to={directivePath(directive.id)} className="directive-row">
      <span className="title">{directive.title}</span>
      {waitingFor.length > 0 && (
        <Badge tone="yellow">
          <Hand /> Needs you
        </Badge>
      )}
      <span className="meta">
        <Status status={status} />
        <Progress of={directive} />
        {currentConfidence === null ? (
          directive.completedSteps > 0 && <span>Unverified</span>
        ) : (
          <span title="The mean score of its verified steps">Score {percent(currentConfidence)}</span>
        )}
        {(totalCostUsd > 0 || unpricedRuns > 0) && <span>{costOf(directive)}</span>}
      </span>
    </NavLink>
  )
}

function Directives(): ReactNode {
  const [status, setStatus] = useState<DirectiveStatus | null>(null)
  const pages = useDirectives(status)
  const openId = useMatch("/directives/:id/*")?.params.id
  const navigate = useNavigate()
  useHotkeys("j,k", (_event, { hotkey }) => {
    const all = pages.data ?? []
    const next = all[all.findIndex(({ id }) => id === openId) + (hotkey === "j" ? 1 : -1)]
    if (next) void navigate(directivePath(next.id))
  })
  return (
    <>
      <div className="list-head">
        <h2>Directives</h2>
        <select
          aria-label="Filter by status"
          onChange={({ target }) => setStatus(DirectiveStatus.literals.find((one) => one === target.value) ?? null)}
        >
          <option value="">All</option>
          {DirectiveStatus.literals.map((one) => (
            <option key={one} value={one}>
              {wording(one)}
            </option>
          ))}
        </select>
      </div>
      <nav className="directives" aria-label="Directives">
        <Loaded query={pages}>
          {(all) =>
            all.length > 0 ? (
              all.map((directive) => <Row key={directive.id} directive={directive} />)
            ) : (
              <p className="muted">
                {status ? (
                  `None is ${status}.`
                ) : (
                  <>
                    None yet. <Link to="/new">Describe a goal</Link> to make the first.
                  </>
                )}
              </p>
            )
          }
        </Loaded>
        <More pages={pages} />
      </nav>
    </>
  )
}

const connectionWords: Record<Connection, string> = { connecting: "Connecting", open: "Live", lost: "Offline" }

export function Sidebar({ waiting }: { waiting: number }): ReactNode {
  return (
    <aside className="sidebar" aria-label="Sidebar">
      <header>
        <Link to="/" className="brand">
          <img src={icon} alt="" /> Reeve
        </Link>
        <Link to="/new" className="button" aria-keyshortcuts="n">
          <Plus /> New directive
        </Link>
      </header>
      <NavLink to="/inbox" className="inbox-link" aria-keyshortcuts="i">
        <Inbox /> Inbox {waiting > 0 && <span className="count">{waiting}</span>}
      </NavLink>
      <Directives />
    </aside>
  )
}

export function SidebarFoot({ connection }: { connection: Connection }): ReactNode {
  return (
    <footer className="sidebar-foot">
      <span className="connection" data-state={connection}>
        {connectionWords[connection]}
      </span>
      {storedKey() !== null && (
        <Button look="quiet" icon={LogOut} onClick={signOut}>
          Sign out
        </Button>
      )}
    </footer>
  )
}
