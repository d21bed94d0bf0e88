/** An owner's supervisor settings: the host's, with whatever the owner has changed. */
import * as Effect from "effect/Effect"
import type { StorageError } from "../model/errors.ts"
import type { SupervisorSettings, SupervisorUpdate } from "../model/review.ts"
import type { Runtime } from "./Runtime.ts"

type Source = Pick<Runtime, "storage" | "supervisor">

export const supervisorKey = "supervisor"

const parse = (stored: string | null): Partial<SupervisorSettings> =>
  JSON.parse(stored ?? "{}") as Partial<SupervisorSettings>

export const readSupervisor = (
  { storage, supervisor }: Source,
  ownerId: string
): Effect.Effect<SupervisorSettings, StorageError> =>
  Effect.map(storage.readValue(ownerId, supervisorKey), (stored) => ({ ...supervisor, ...parse(stored) }))

export const updateSupervisor = Effect.fnUntraced(function* (
  { storage, supervisor }: Source,
  ownerId: string,
  update: SupervisorUpdate
): Effect.fn.Return<SupervisorSettings, StorageError> {
  for (;;) {
    const stored = yield* storage.readValue(ownerId, supervisorKey)
    const changed = JSON.stringify({ ...parse(stored), ...parse(JSON.stringify(update)) })
    if (yield* storage.swapValue(ownerId, supervisorKey, stored, changed)) return { ...supervisor, ...parse(changed) }
  }
})
