/** One directive: how it stands, its controls and its six tabs. */
import type { DirectiveDetail } from "@reeve/core"
import type { ReactNode } from "react"
import { useHotkeys } from "react-hotkeys-hook"
import { Navigate, useNavigate, useParams } from "react-router"
import { useDirective } from "../api/queries.ts"
import { Chain } from "../chain/Chain.tsx"
import { directivePath, tabOf } from "../paths.ts"
import { useAddress } from "../ui/address.ts"
import { costOf } from "../ui/format.ts"
import { Loaded } from "../ui/Loaded.tsx"
import { Confidence, Progress, Status } from "../ui/marks.tsx"
import { Tabs } from "../ui/Tabs.tsx"
import { Ago } from "../ui/Time.tsx"
import { Approvals } from "./Approvals.tsx"
import { Controls } from "./Controls.tsx"
import { Evaluations } from "./Evaluations.tsx"
import { Events } from "./Events.tsx"
import { Overview } from "./Overview.tsx"
import { Verifiers } from "./Verifiers.tsx"

const tabs = ["overview", "chain", "events", "evaluations", "approvals", "verifiers"] as const
type Tab = (typeof tabs)[number]

const views = {
  overview: Overview,
  chain: Chain,
  events: Events,
  evaluations: Evaluations,
  approvals: Approvals,
  verifiers: Verifiers
}

function Page({ directive, tab }: { directive: DirectiveDetail; tab: Tab }): ReactNode {
  const navigate = useNavigate()
  const pathOf = (name: Tab): string => `${directivePath(directive.id)}/${name}`
  useHotkeys("1,2,3,4,5,6", (_event, { hotkey }) => void navigate(pathOf(tabs[Number(hotkey) - 1] ?? tab)))
  const View = views[tab]
  const counts = { overview: directive.waitingFor.length, approvals: directive.pendingApprovals.length }
  return (
    <>
      <header className="page-head">
        <h1>{directive.title}</h1>
        <Controls directive={directive} />
        <div className="meta">
          <Status status={directive.status} />
          {(directive.status === "completed" || directive.confidenceLevel) && (
            <Confidence level={directive.confidenceLevel} />
          )}
          {directive.chain && <Progress of={directive.chain} />}
          {directive.startedAt && <span>{costOf(directive)}</span>}
          <span className="created">
            Created <Ago time={directive.createdAt} />
          </span>
        </div>
        <Tabs label="Directive" names={tabs} current={tab} to={pathOf} counts={counts} />
      </header>
      <div key={tab} className={tab === "chain" ? "fill" : "scroll"}>
        <View directive={directive} />
      </div>
    </>
  )
}

export function DirectivePage(): ReactNode {
  const [{ id = "", tab }, { query }] = [useParams(), useAddress()]
  const directive = useDirective(id)
  // A link from a notice names no tab, only the thing that it is about.
  const [, implied] = Object.entries(tabOf).find(([kind]) => query.has(kind)) ?? []
  if (tab === undefined && implied) {
    return <Navigate replace to={`${directivePath(id)}/${implied}?${query.toString()}`} />
  }
  const known = tabs.find((name) => name === tab) ?? "overview"
  return <Loaded query={directive}>{(data) => <Page key={id} directive={data} tab={known} />}</Loaded>
}
