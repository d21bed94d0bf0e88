/** Places a graph's nodes in layers from top to bottom, with lanes for the edges that cross a layer. */
import type { Graph } from "@reeve/core"
import type { XYPosition } from "@xyflow/react"
import { coordGreedy, coordSimplex, decrossDfs, graph, layeringLongestPath, sugiyama } from "d3-dag"

export const nodeSize = { width: 216, height: 62 } as const
const gap = [24, 40] as const

/** Past this size the slower passes, which straighten edges and untangle them, are left out. */
export const smallGraphNodes = 60

export interface Layout {
  /** Each node's top left corner. */
  readonly corners: ReadonlyMap<string, XYPosition>
  /** By `edgeId`, the middle of each layer that an edge crosses. */
  readonly lanes: ReadonlyMap<string, ReadonlyArray<XYPosition>>
}

type Edge = Graph["edges"][number]

export const edgeId = ({ source, target }: Edge): string => `${source} ${target}`

function dagOf(ids: ReadonlyArray<string>, edges: ReadonlyArray<Edge>): ReturnType<typeof graph<string, Edge>> {
  const dag = graph<string, Edge>()
  const nodes = new Map(ids.map((id) => [id, dag.node(id)]))
  for (const edge of edges) {
    const [source, target] = [nodes.get(edge.source), nodes.get(edge.target)]
    if (source && target) dag.link(source, target, edge)
  }
  return dag
}

/** A lane costs a node in each layer that it crosses, so a large graph is laid out by its shortest edges alone. */
function betweenNeighbours(ids: ReadonlyArray<string>, edges: ReadonlyArray<Edge>): Array<Edge> {
  const depths = new Map<string, number>()
  const depthOf = (id: string): number => depths.get(id) ?? 0
  for (const node of dagOf(ids, edges).topological()) {
    for (const child of node.children()) depths.set(child.data, Math.max(depthOf(child.data), depthOf(node.data) + 1))
  }
  return edges.filter(({ source, target }) => depthOf(target) === depthOf(source) + 1)
}

export function layOut({ nodes, edges }: Graph): Layout {
  const ids = nodes.map(({ id }) => id)
  const isSmall = ids.length <= smallGraphNodes && edges.length <= 2 * smallGraphNodes
  const dag = dagOf(ids, isSmall ? edges : betweenNeighbours(ids, edges))
  const layered = sugiyama().layering(layeringLongestPath()).nodeSize([nodeSize.width, nodeSize.height]).gap(gap)
  const place = isSmall ? layered.coord(coordSimplex()) : layered.decross(decrossDfs()).coord(coordGreedy())
  place(dag)
  return {
    corners: new Map(
      [...dag.nodes()].map(({ data, x, y }) => [data, { x: x - nodeSize.width / 2, y: y - nodeSize.height / 2 }])
    ),
    lanes: new Map(
      [...dag.links()].map(({ data, points }) => [edgeId(data), points.slice(1, -1).map(([x, y]) => ({ x, y }))])
    )
  }
}
