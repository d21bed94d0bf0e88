/** What became of the question or approval that a link names, once it waits no longer. */
import type { DirectiveDetail } from "@reeve/core"
import type { ReactNode } from "react"
import { usePart } from "../api/queries.ts"
import { useAddress } from "../ui/address.ts"
import { Callout } from "../ui/parts.tsx"

type Kind = "question" | "approval"

const endings: Readonly<Record<string, string>> = { timed_out: "timed out, and the agent went on by itself" }

function Ending({ directiveId, kind, id }: { directiveId: string; kind: Kind; id: string }): ReactNode {
  const { data, error } = usePart(directiveId, [kind, id], async ({ questions, approvals }) =>
    kind === "question" ? questions.get(id) : approvals.get(directiveId, id)
  )
  if (data === undefined) return error && <Callout tone="neutral" title={error.message} />
  if (data.status === "pending") return null
  const ending = endings[data.status] ?? `was ${data.status}`
  return (
    <Callout tone="neutral" title={`This ${kind === "question" ? kind : "request"} ${ending}`}>
      {"question" in data ? data.question : data.description}
      {data.response && <blockquote>{data.response}</blockquote>}
    </Callout>
  )
}

export function Settled({ directive, kind }: { directive: DirectiveDetail; kind: Kind }): ReactNode {
  const id = useAddress().query.get(kind)
  if (id === null || directive.waitingFor.some((item) => item.id === id)) return null
  return <Ending directiveId={directive.id} kind={kind} id={id} />
}
