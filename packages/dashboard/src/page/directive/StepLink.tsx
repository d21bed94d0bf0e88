/** Links to a step by its name, for lists whose entries know only its id. */
import type { DirectiveDetail } from "@reeve/core"
import type { ReactNode } from "react"
import { Link } from "react-router"
import { usePart } from "../api/queries.ts"
import { pathTo } from "../paths.ts"

interface Props {
  readonly directive: DirectiveDetail
  readonly stepId: string
}

/** Reeve's own nodes and the steps of earlier plans are not among the directive's steps. */
function OtherName({ directive: { id }, stepId }: Props): ReactNode {
  return usePart(id, ["step", stepId], ({ steps }) => steps.get(id, stepId)).data?.name ?? stepId
}

export const StepName = (props: Props): ReactNode =>
  props.directive.steps.find(({ id }) => id === props.stepId)?.name ?? <OtherName {...props} />

export function StepLink(props: Props): ReactNode {
  return (
    <Link to={pathTo(props.directive.id, "step", props.stepId)}>
      <StepName {...props} />
    </Link>
  )
}
