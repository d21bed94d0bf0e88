/** The live graph. Moving a node, and drawing, moving or deleting an edge, are each an edit of a step on the server. */
import "@xyflow/react/dist/style.css"
import type { Graph, GraphNode } from "@reeve/core"
import { Background, Controls, Panel, ReactFlow, useReactFlow, useViewportStore, type XYPosition } from "@xyflow/react"
import { Unlink } from "lucide-react"
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from "react"
import { useAction } from "../api/actions.ts"
import { reeve } from "../api/client.ts"
import { isSystemNode, nameOf } from "../step/identity.tsx"
import { ActionButton } from "../ui/Button.tsx"
import { edgeId, type Layout, layOut, nodeSize, smallGraphNodes } from "./layout.ts"
import { type Dependency, edgeTypes, geometry, nodeTypes, type StepNode } from "./shapes.tsx"

export interface ViewProps {
  readonly graph: Graph
  /** The steps that wait for a person. */
  readonly waiting: ReadonlySet<string | null>
  readonly openId: string | null
  readonly open: (stepId: string) => void
}

type Ends = Graph["edges"][number]

/** The step is read just before it is written, so that a dependency that someone else has added is kept. */
async function setDependency(directiveId: string, { source, target }: Ends, isWanted: boolean): Promise<void> {
  const others = (await reeve.steps.get(directiveId, target)).dependsOn.filter((id) => id !== source)
  await reeve.steps.update(directiveId, target, { dependsOn: isWanted ? [...others, source] : others })
}

/** A change of status leaves the layout as it is. */
function useLayout(graph: Graph): Layout {
  const shape = useMemo(() => JSON.stringify([graph.nodes.map(({ id }) => id), graph.edges]), [graph])
  return useMemo(() => layOut(graph), [shape])
}

const savedCorner = ({ editorX: x, editorY: y }: GraphNode): XYPosition | undefined =>
  x === null || y === null ? undefined : { x, y }

/** Keeps a node's object while nothing about it has changed, which is what lets React Flow leave it undrawn. */
function useStable(nodes: ReadonlyArray<StepNode>): Array<StepNode> {
  const earlier = useRef(new Map<string, StepNode>())
  const partsOf = ({ data, position, selected }: StepNode): Array<unknown> => [
    data.step,
    data.needsPerson,
    position.x,
    position.y,
    selected
  ]
  const stable = nodes.map((node) => {
    const was = earlier.current.get(node.id)
    return was && partsOf(was).every((part, index) => part === partsOf(node)[index]) ? was : node
  })
  useEffect(() => void (earlier.current = new Map(stable.map((node) => [node.id, node]))))
  return stable
}

/** A small graph is shown whole. A large one, which would be unreadable so, is shown where the work is. */
function useFraming({ graph: { nodes }, openId }: ViewProps): void {
  const flow = useReactFlow()
  const width = useViewportStore((viewport) => viewport.width)
  const isSmall = nodes.length <= smallGraphNodes
  const frame = useEffectEvent(() => {
    if (isSmall) return void flow.fitView({ maxZoom: 1, minZoom: 0.4, padding: "24px" })
    const focus = nodes.find(({ id }) => id === openId) ?? nodes.find(({ status }) => !/passed|skipped/.test(status))
    const { x, y } = flow.getNode((focus ?? nodes[0])?.id ?? "")?.position ?? { x: 0, y: 0 }
    void flow.setCenter(x + nodeSize.width / 2, y + nodeSize.height / 2, { zoom: 0.8 })
  })
  const shownWhole = isSmall ? nodes.length : 0
  useEffect(() => frame(), [shownWhole, width, flow.viewportInitialized])
}

export function Canvas(props: ViewProps & { editable: boolean }): ReactNode {
  const { graph, waiting, openId, open, editable } = props
  const { directiveId } = graph
  const { mutate } = useAction()
  const layout = useLayout(graph)
  const [dragged, setDragged] = useState<ReadonlyMap<string, XYPosition>>(new Map())
  const [pickedId, setPickedId] = useState<string | null>(null)
  useFraming(props)

  const nodes = useStable(
    graph.nodes.map((step) => ({
      ...geometry,
      id: step.id,
      type: "step",
      data: { step, needsPerson: waiting.has(step.id) },
      position: dragged.get(step.id) ?? savedCorner(step) ?? layout.corners.get(step.id) ?? { x: 0, y: 0 },
      selected: step.id === openId,
      deletable: false,
      ...(isSystemNode(step) && { connectable: false }),
      ariaRole: "button"
    }))
  )

  const edges = useMemo(() => {
    const steps = new Map(graph.nodes.map((step) => [step.id, step]))
    return graph.edges.map((ends): Dependency => {
      const [id, both] = [edgeId(ends), [ends.source, ends.target].flatMap((end) => steps.get(end) ?? [])]
      const isOwn = editable && !both.some(isSystemNode)
      return {
        ...ends,
        id,
        type: "dependency",
        data: { lane: both.some(savedCorner) ? [] : (layout.lanes.get(id) ?? []) },
        className: both.some(isSystemNode) ? "system" : "",
        selected: id === pickedId,
        selectable: isOwn,
        deletable: isOwn,
        reconnectable: isOwn && id === pickedId,
        focusable: false,
        ariaLabel: both.map(nameOf).join(" comes before ")
      }
    })
  }, [graph, layout, pickedId, editable])
  const picked = edges.find(({ selected }) => selected)

  function move(id: string, to: XYPosition, isDropped: boolean): void {
    setDragged((all) => new Map(all).set(id, to))
    if (!isDropped) return
    const letGo = (): void => setDragged((all) => new Map([...all].filter(([, corner]) => corner !== to)))
    mutate(() => reeve.steps.update(directiveId, id, { editorX: to.x, editorY: to.y }), { onSettled: letGo })
  }

  return (
    <ReactFlow<StepNode, Dependency>
      {...{ nodes, edges, nodeTypes, edgeTypes }}
      aria-label="Graph of steps"
      onlyRenderVisibleElements={nodes.length > smallGraphNodes}
      minZoom={0.15}
      nodesDraggable={editable}
      nodesConnectable={editable}
      selectNodesOnDrag={false}
      multiSelectionKeyCode={null}
      selectionKeyCode={null}
      deleteKeyCode={["Backspace", "Delete"]}
      onNodesChange={(changes) => {
        for (const change of changes) {
          if (change.type === "select" && change.selected) open(change.id)
          if (change.type === "position" && change.position) move(change.id, change.position, !change.dragging)
        }
      }}
      onEdgeClick={(_event, edge) => setPickedId(edge.selectable ? edge.id : null)}
      onNodeClick={() => setPickedId(null)}
      onPaneClick={() => setPickedId(null)}
      onConnect={(ends) => mutate(() => setDependency(directiveId, ends, true))}
      onEdgesDelete={([ends]) => ends && mutate(() => setDependency(directiveId, ends, false))}
      onReconnect={(old, ends) =>
        edgeId(old) !== edgeId(ends) &&
        mutate(() => setDependency(directiveId, ends, true).then(() => setDependency(directiveId, old, false)))
      }
    >
      <Background gap={20} />
      <Controls showInteractive={false} />
      {picked && (
        <Panel position="top-center">
          <ActionButton icon={Unlink} action={() => setDependency(directiveId, picked, false)}>
            Remove dependency
          </ActionButton>
        </Panel>
      )}
    </ReactFlow>
  )
}
