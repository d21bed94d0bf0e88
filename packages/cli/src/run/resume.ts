/** Finds the directive that `--resume` means, and makes sure that no other process is running it. */
import { randomUUID } from "node:crypto"
import { type DirectiveDetail, Directives, limits, Reeve, type ReeveError, Storage } from "@reeve/core"
import * as Effect from "effect/Effect"
import { CliError, usageError } from "../exit.ts"

interface Wanted {
  /** Empty for the latest unfinished one. */
  readonly id: string
  readonly repository: string | null
  readonly goal: string | undefined
}

export const nothingToResume = ({ id, repository, goal }: Wanted): CliError =>
  usageError(
    id === ""
      ? `There is no unfinished directive${goal === undefined ? "" : " with that goal"} for ${repository}. See reeve list.`
      : `There is no directive "${id}". See reeve list.`
  )

const latestUnfinished = Effect.fnUntraced(function* (wanted: Wanted) {
  const directives = yield* Directives
  for (let offset = 0, total = 1; offset < total; offset += limits.pageSize) {
    const page = yield* directives.list({ limit: limits.pageSize, offset })
    const found = page.directives.find(
      ({ status, localPath, goal }) =>
        ["planning", "active", "paused"].includes(status) &&
        localPath === wanted.repository &&
        goal.trim() === (wanted.goal ?? goal).trim()
    )
    if (found) return found.id
    total = page.total
  }
  return yield* Effect.fail(nothingToResume(wanted))
})

/** Storage alone knows whether a holder is alive, and shows it by refusing a claim. The claim is given up at once. */
const isHeld = Effect.fnUntraced(function* (id: string) {
  const storage = yield* Storage
  const holder = Effect.map(storage.heads([id]), ([head]) => head?.holder ?? null)
  if ((yield* holder) === null) return false
  const processId = `probe_${randomUUID()}`
  yield* storage.renew(processId, 5_000)
  yield* Effect.ensuring(
    storage.claim({ processId, directiveIds: [id], now: Date.now(), limit: 1 }),
    Effect.ignore(storage.renew(processId, 0))
  )
  const now = yield* holder
  return now !== null && now !== processId
})

export const findResumable = Effect.fnUntraced(
  function* (wanted: Wanted): Effect.fn.Return<DirectiveDetail, CliError | ReeveError, Directives | Storage> {
    const id = wanted.id || (yield* latestUnfinished(wanted))
    const directive = yield* Directives.use((directives) => directives.get(id)).pipe(
      Effect.catchTag("NotFound", () => Effect.fail(nothingToResume(wanted)))
    )
    if (directive.goal.trim() !== (wanted.goal ?? directive.goal).trim()) {
      return yield* Effect.fail(usageError(`Directive ${id} has another goal. Leave the goal out to resume it.`))
    }
    if (yield* isHeld(id)) {
      const message = `Another process is running directive ${id}. Follow it with: reeve logs -f ${id}`
      return yield* Effect.fail(new CliError(message))
    }
    return directive
  },
  Effect.provide(Reeve.layer({ concurrency: 0 }))
)
