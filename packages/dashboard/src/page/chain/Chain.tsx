/** The Chain tab: one generation of the plan, as a graph or a list, beside the open step. */
import type { DirectiveDetail } from "@reeve/core"
import { ReactFlowProvider } from "@xyflow/react"
import { Waypoints } from "lucide-react"
import type { ReactNode } from "react"
import { useNavigate } from "react-router"
import { usePart } from "../api/queries.ts"
import { isEditable } from "../directive/Controls.tsx"
import { StepButton } from "../step/StepForm.tsx"
import { StepPanel } from "../step/StepPanel.tsx"
import { useAddress } from "../ui/address.ts"
import { Loaded } from "../ui/Loaded.tsx"
import { Badge } from "../ui/marks.tsx"
import { Disclosure, Empty } from "../ui/parts.tsx"
import { Tabs } from "../ui/Tabs.tsx"
import { Canvas } from "./Canvas.tsx"
import { StepList } from "./StepList.tsx"

function Generations({ latest, shown }: { latest: number; shown: number }): ReactNode {
  const [navigate, { changed }] = [useNavigate(), useAddress()]
  if (latest < 2) return null
  return (
    <select
      aria-label="Generation"
      value={shown}
      onChange={({ target: { value } }) =>
        void navigate(changed({ generation: Number(value) === latest ? null : value, step: null }))
      }
    >
      {Array.from({ length: latest }, (_, index) => latest - index).map((number) => (
        <option key={number} value={number}>
          {`Generation ${number}${number === latest ? " (current)" : ""}`}
        </option>
      ))}
    </select>
  )
}

export function Chain({ directive }: { directive: DirectiveDetail }): ReactNode {
  const { id } = directive
  const [navigate, { query, changed }] = [useNavigate(), useAddress()]
  const latest = directive.chain?.generation ?? 0
  const asked = Number(query.get("generation"))
  const generation = asked >= 1 && asked < latest ? asked : undefined
  const graphQuery = usePart(id, ["graph", generation], ({ directives }) => directives.graph(id, { generation }))
  const earlier = usePart(id, ["chain", generation], async ({ directives }) =>
    generation ? (await directives.chain(id, { generation })).chain : null
  )
  const chain = generation ? earlier.data : directive.chain
  const view = query.get("view") === "list" ? "list" : "graph"
  const editable = isEditable(directive) && generation === undefined
  const shared = {
    waiting: new Set(directive.waitingFor.map(({ stepId }) => stepId)),
    openId: query.get("step"),
    open: (step: string) => void navigate(changed({ step }))
  }

  return (
    <div className="chain" data-open={shared.openId !== null}>
      <div className="board">
        <div className="toolbar row">
          <Tabs
            look="segments"
            label="View"
            names={["graph", "list"]}
            current={view}
            to={(name) => changed({ view: name })}
          />
          <Generations latest={latest} shown={generation ?? latest} />
          {generation && <Badge>Superseded</Badge>}
          <span className="end">{editable && <StepButton directive={directive} />}</span>
          {chain?.rationale && (
            <Disclosure summary={`Why this plan: ${chain.name}`}>
              <p className="text">{chain.rationale}</p>
            </Disclosure>
          )}
        </div>
        <Loaded query={graphQuery}>
          {(graph) => {
            if (graph.nodes.length === 0) {
              return (
                <Empty
                  icon={Waypoints}
                  title="No plan yet"
                  text="Start the directive to have an agent plan it, or add steps of your own."
                />
              )
            }
            if (view === "list") return <StepList graph={graph} {...shared} />
            return (
              <ReactFlowProvider key={graph.chainId}>
                <Canvas graph={graph} editable={editable} {...shared} />
              </ReactFlowProvider>
            )
          }}
        </Loaded>
      </div>
      {shared.openId !== null && <StepPanel key={shared.openId} directive={directive} stepId={shared.openId} />}
    </div>
  )
}
