/** Every read that the page makes. A query's key says which events make it stale. */
import {
  type Changes,
  type Cursor,
  type DirectiveDetail,
  type DirectiveStatus,
  type DirectiveSummary,
  type Evaluation,
  type Event,
  type InboxItem,
  limits,
  type Run,
  type Step
} from "@reeve/core"
import type { Identity, PromiseClient } from "@reeve/http/client"
import {
  keepPreviousData,
  type QueryKey,
  useInfiniteQuery,
  type UseInfiniteQueryResult,
  useQuery,
  type UseQueryResult
} from "@tanstack/react-query"
import { keys } from "./cache.ts"
import { reeve } from "./client.ts"

export type Pages<A> = UseInfiniteQueryResult<ReadonlyArray<A>>

const pageSize = 100
/** For what changes with no event to this tab: the clock, and the inbox while the tab is out of view. */
const pollMillis = 20_000

export const useCaller = (): UseQueryResult<Identity> =>
  useQuery({ queryKey: keys.caller, queryFn: () => reeve.caller(), refetchOnWindowFocus: false })

export const useDirectives = (status: DirectiveStatus | null): Pages<DirectiveSummary> =>
  useInfiniteQuery({
    queryKey: [...keys.lists, "directives", status],
    queryFn: ({ pageParam }) => reeve.directives.list({ status, limit: pageSize, offset: pageParam }),
    initialPageParam: 0,
    getNextPageParam: ({ total }, _pages, offset) => (offset + pageSize < total ? offset + pageSize : null),
    // A directive made between two pages moves one across their border.
    select: ({ pages }) => [...new Map(pages.flatMap((page) => page.directives).map((one) => [one.id, one])).values()]
  })

export const useInbox = (): UseQueryResult<ReadonlyArray<InboxItem>> =>
  useQuery({
    queryKey: [...keys.lists, "inbox"],
    queryFn: () => reeve.directives.inbox({ limit: limits.pageSize }),
    refetchInterval: pollMillis,
    refetchIntervalInBackground: true
  })

export const useDirective = (id: string): UseQueryResult<DirectiveDetail> =>
  useQuery({ queryKey: keys.directive(id), queryFn: () => reeve.directives.get(id), refetchInterval: pollMillis })

/** Any part of a directive, read again whenever the directive changes. */
export const usePart = <A>(
  id: string,
  part: QueryKey,
  read: (client: PromiseClient) => Promise<A>
): UseQueryResult<A> => useQuery({ queryKey: [...keys.directive(id), ...part], queryFn: () => read(reeve) })

const useHistory = <A extends { readonly sequence: number }>(
  queryKey: QueryKey,
  read: (cursor: Cursor) => Promise<ReadonlyArray<A>>
): Pages<A> =>
  useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => read({ before: pageParam || null, limit: pageSize }),
    initialPageParam: 0,
    getNextPageParam: (page) => page[pageSize - 1]?.sequence,
    select: ({ pages }) => pages.flat()
  })

export const useEvents = (id: string): Pages<Event> =>
  useHistory([...keys.directive(id), "events"], (cursor) => reeve.events.list(id, cursor))

export const useEvaluations = (id: string, stepId?: string): Pages<Evaluation> =>
  useHistory([...keys.directive(id), "evaluations", stepId], (cursor) =>
    reeve.steps.evaluations(id, { ...cursor, stepId })
  )

/** Oldest first. This and a diff are costly to read, so they follow one step rather than its whole directive. */
export const useRuns = (id: string, step: Step): UseQueryResult<ReadonlyArray<Run>> =>
  useQuery({
    queryKey: ["runs", id, step.id, step.runId, step.status, step.updatedAt],
    queryFn: async () => (await reeve.runs.list(id, { stepId: step.id, limit: limits.pageSize })).toReversed(),
    placeholderData: keepPreviousData
  })

/** `version` is anything that changes when the step's work does. */
export const useChanges = (id: string, stepId: string, version: string): UseQueryResult<Changes> =>
  useQuery({ queryKey: ["changes", id, stepId, version], queryFn: () => reeve.steps.diff(id, stepId) })
