/** Shows what a query has read, or why it has nothing. What was read stays in view while the server is away. */
import type { UseQueryResult } from "@tanstack/react-query"
import { CircleAlert } from "lucide-react"
import type { ComponentProps, ReactNode } from "react"
import type { Pages } from "../api/queries.ts"
import { Button } from "./Button.tsx"
import { Empty } from "./parts.tsx"

interface Props<A> {
  readonly query: Pick<UseQueryResult<A>, "data" | "error"> & { refetch(): Promise<unknown> }
  readonly children: (data: A) => ReactNode
}

export function Loaded<A>({ query, children }: Props<A>): ReactNode {
  if (query.data !== undefined) return children(query.data)
  if (query.error === null) return <p className="loading">Loading…</p>
  return (
    <Empty icon={CircleAlert} title="This could not be loaded" text={query.error.message}>
      <Button onClick={() => void query.refetch()}>Try again</Button>
    </Empty>
  )
}

/** The same for a list, with what to say when it has nothing in it. */
export function LoadedList<A extends ReadonlyArray<unknown>>({
  query,
  empty,
  children
}: Props<A> & { empty: ComponentProps<typeof Empty> }): ReactNode {
  return <Loaded query={query}>{(all) => (all.length > 0 ? children(all) : <Empty {...empty} />)}</Loaded>
}

export function More({ pages }: { pages: Pages<unknown> }): ReactNode {
  if (!pages.hasNextPage) return null
  return (
    <Button className="more" disabled={pages.isFetchingNextPage} onClick={() => void pages.fetchNextPage()}>
      Show older
    </Button>
  )
}
