/** Reeve as a layer. */
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { InvalidInput, StorageError } from "../model/errors.ts"
import type { Storage } from "../ports/Storage.ts"
import { open, type Options } from "./open.ts"
import { contextOf, type ReeveServices } from "./Services.ts"

export type { Options } from "./open.ts"
export { type ReeveServices as Provided, services, type Services } from "./Services.ts"

/**
 * Provides the services and runs the engine for as long as the layer lives. It needs `Storage` and, unless `concurrency`
 * is 0, an `AgentRunner` or an `Executor`. It uses `Workspace`, `Verifier` and `Notifier` if they are provided.
 * Closing it saves running work and hands its directives over at once.
 */
export const layer = (options: Options = {}): Layer.Layer<ReeveServices, InvalidInput | StorageError, Storage> =>
  Layer.effectContext(Effect.map(open(options), ({ services }) => contextOf(services)))
