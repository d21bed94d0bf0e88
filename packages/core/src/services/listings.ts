/** Lists across directives. They come from what each commit stores beside the journal, and load no directive. */
import * as Effect from "effect/Effect"
import type { Description, ListedProgress } from "../machines/views/directive.ts"
import { decoder } from "../model/decode.ts"
import { type DirectiveList, DirectiveQuery, type DirectiveSummary } from "../model/directive.ts"
import type { StorageError } from "../model/errors.ts"
import { defaultPageSize, Page } from "../model/fields.ts"
import type { InboxItem, WaitingItem } from "../model/inbox.ts"
import { limits } from "../model/limits.ts"
import type { ItemQuery, Listing, StorageService } from "../ports/Storage.ts"
import { type Call, given } from "./calls.ts"

const decodeQuery = decoder(DirectiveQuery, "The query")
export const decodePage = decoder(Page, "The page")

export const pageOf = ({ limit, offset }: Page): { limit: number; offset: number } => ({
  limit: limit ?? defaultPageSize,
  offset: offset ?? 0
})

export const readItems = (storage: StorageService, query: ItemQuery): Effect.Effect<Array<InboxItem>, StorageError> =>
  Effect.map(storage.items(query), (bodies) => bodies.map((body) => JSON.parse(body) as InboxItem))

export const progressIn = ({ progress }: Listing): ListedProgress => JSON.parse(progress) as ListedProgress

const waitingItemOf = ({ kind, id, stepId, stepName, message, createdAt }: InboxItem): WaitingItem => ({
  kind,
  id,
  stepId,
  stepName,
  message,
  createdAt
})

export const listDirectives = (
  storage: StorageService,
  ownerId: string,
  raw: DirectiveQuery | undefined
): Call<DirectiveList> =>
  given(
    decodeQuery(raw ?? {}),
    Effect.fnUntraced(function* (query) {
      const { listings, total } = yield* storage.list({ ownerId, status: query.status ?? null, ...pageOf(query) })
      const directiveIds = listings.map(({ directiveId }) => directiveId)
      const all = { ownerId, status: "pending", kind: null, directiveIds, limit: limits.steps, offset: 0 }
      const waiting = Map.groupBy(
        listings.length === 0 ? [] : yield* readItems(storage, all),
        ({ directiveId }) => directiveId
      )
      const directives = listings.map((listing): DirectiveSummary => {
        const { sequence: _sequence, ...progress } = progressIn(listing)
        const waitingFor = waiting.get(listing.directiveId)?.map(waitingItemOf) ?? []
        return { id: listing.directiveId, ...(JSON.parse(listing.description) as Description), ...progress, waitingFor }
      })
      return { directives, total }
    })
  )

export const listInbox = (storage: StorageService, ownerId: string, raw: Page | undefined): Call<Array<InboxItem>> =>
  given(decodePage(raw ?? {}), (page) =>
    readItems(storage, { ownerId, status: "pending", kind: null, directiveIds: null, ...pageOf(page) })
  )
