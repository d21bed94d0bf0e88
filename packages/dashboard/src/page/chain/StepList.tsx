/** The graph's nodes as a list that can be searched, which suits a large plan and a small screen. */
import { type ReactNode, useState } from "react"
import { VList } from "virtua"
import { nameOf } from "../step/identity.tsx"
import type { ViewProps } from "./Canvas.tsx"
import { StepLabel } from "./shapes.tsx"

export function StepList({ graph, waiting, openId, open }: ViewProps): ReactNode {
  const [sought, setSought] = useState("")
  const found = graph.nodes.filter((step) =>
    `${nameOf(step)} ${step.status}`.toLowerCase().includes(sought.toLowerCase())
  )
  return (
    <div className="step-list">
      <input
        type="search"
        aria-label="Find a step"
        placeholder="Find a step by its name or status"
        onChange={({ target }) => setSought(target.value)}
      />
      {found.length === 0 && <p className="muted">No step matches.</p>}
      <VList data={found}>
        {(step) => (
          <button key={step.id} type="button" aria-current={step.id === openId} onClick={() => open(step.id)}>
            <StepLabel step={step} needsPerson={waiting.has(step.id)} />
          </button>
        )}
      </VList>
    </div>
  )
}
