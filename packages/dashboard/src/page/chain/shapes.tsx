/** How the graph draws a step and a dependency. */
import type { GraphNode } from "@reeve/core"
import {
  BaseEdge,
  type Edge,
  type EdgeProps,
  Handle,
  type Node,
  type NodeProps,
  Position,
  type XYPosition
} from "@xyflow/react"
import { Hand } from "lucide-react"
import type { ReactNode } from "react"
import { isSystemNode, nameOf, StepConfidence, systemNodeOf } from "../step/identity.tsx"
import { Status, toneOf } from "../ui/marks.tsx"
import { nodeSize } from "./layout.ts"

export type StepNode = Node<{ step: GraphNode; needsPerson: boolean }, "step">
export type Dependency = Edge<{ lane: ReadonlyArray<XYPosition> }, "dependency">

export function StepLabel({ step, needsPerson }: StepNode["data"]): ReactNode {
  const Icon = systemNodeOf(step)?.icon
  return (
    <>
      <span className="name">
        {Icon && <Icon />}
        <span title={nameOf(step)}>{nameOf(step)}</span>
        {needsPerson && <Hand role="img" aria-label="Needs you" data-tone="yellow" />}
      </span>
      <span className="marks">
        <Status status={step.status} level={step.confidenceLevel} />
        <StepConfidence of={step} />
      </span>
    </>
  )
}

function StepShape({ data, isConnectable }: NodeProps<StepNode>): ReactNode {
  const { step } = data
  return (
    <div className="node" data-tone={toneOf(step.status, step.confidenceLevel)} data-system={isSystemNode(step)}>
      <Handle type="target" position={Position.Top} isConnectable={isConnectable} />
      <StepLabel {...data} />
      <Handle type="source" position={Position.Bottom} isConnectable={isConnectable} />
    </div>
  )
}

/** It curves between layers, and runs straight down its lane through each layer that it crosses. */
function DependencyShape({ sourceX, sourceY, targetX, targetY, data, markerEnd }: EdgeProps<Dependency>): ReactNode {
  let [path, from] = [`M${sourceX},${sourceY}`, { x: sourceX, y: sourceY }]
  const curveTo = (x: number, y: number): string => {
    const bend = Math.max(Math.abs(y - from.y) * 0.7, 24)
    return `C${from.x},${from.y + bend} ${x},${y - bend} ${x},${y}`
  }
  for (const { x, y } of data?.lane ?? []) {
    path += `${curveTo(x, y - nodeSize.height / 2)}v${nodeSize.height}`
    from = { x, y: y + nodeSize.height / 2 }
  }
  return <BaseEdge path={path + curveTo(targetX, targetY)} {...(markerEnd && { markerEnd })} />
}

export const nodeTypes = { step: StepShape }
export const edgeTypes = { dependency: DependencyShape }

/** With its size and handles given, React Flow need not draw a node to measure it, and so draws only those in view. */
export const geometry: Pick<StepNode, "width" | "height" | "measured" | "handles"> = {
  ...nodeSize,
  measured: nodeSize,
  handles: [
    { type: "target", position: Position.Top, x: nodeSize.width / 2, y: 0 },
    { type: "source", position: Position.Bottom, x: nodeSize.width / 2, y: nodeSize.height }
  ]
}
