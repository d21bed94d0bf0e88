/** How a step, or one of the nodes that Reeve adds around a plan, is named and rated wherever it appears. */
import { type GraphNode, type SystemStepType, systemStepTypes } from "@reeve/core"
import { BrushCleaning, Eye, GitMerge, ListChecks, type LucideIcon, Waypoints } from "lucide-react"
import type { ReactNode } from "react"
import { Confidence } from "../ui/marks.tsx"

const systemNodes: Record<SystemStepType, { readonly name: string; readonly icon: LucideIcon }> = {
  planning: { name: "Planning", icon: Waypoints },
  completion: { name: "Completion", icon: GitMerge },
  cleanup: { name: "Clean-up", icon: BrushCleaning },
  baseline: { name: "Base checks", icon: ListChecks },
  review: { name: "Review", icon: Eye }
}

export function systemNodeOf({ stepType }: GraphNode): (typeof systemNodes)[SystemStepType] | undefined {
  const type = systemStepTypes.find((one) => one === stepType)
  return type && systemNodes[type]
}

export const isSystemNode = (node: GraphNode): boolean => systemNodeOf(node) !== undefined

export const nameOf = (node: GraphNode): string => systemNodeOf(node)?.name ?? node.name

/** Work that has passed always says how well it was verified. Planning and clean-up make no work to verify. */
export function StepConfidence({ of: node }: { of: GraphNode }): ReactNode {
  const isWork = !isSystemNode(node) || node.stepType === "completion"
  if (node.confidenceLevel === null && !(isWork && node.status === "passed")) return null
  return <Confidence level={node.confidenceLevel} score={node.confidenceScore} />
}
