/** Reaches Temporal as the flags say. Its SDK has native parts, so it is not in the bundle and is installed apart. */
import type * as Temporal from "@reeve/temporal"
import * as Effect from "effect/Effect"
import type { SharingFlags } from "../commands/flags.ts"
import { type CliError, usageError } from "../exit.ts"

export const loadTemporal: Effect.Effect<typeof Temporal, CliError> = Effect.tryPromise({
  try: () => import("@reeve/temporal"),
  catch: (cause) => {
    const install = "npm install @temporalio/activity @temporalio/client @temporalio/worker"
    return usageError(`Temporal's SDK could not be loaded. Install it beside reeve: ${install} (${String(cause)})`)
  }
})

export const connectionOf = ({ temporal, taskQueue }: SharingFlags): Temporal.TemporalExecutor.Options => ({
  address: temporal,
  taskQueue,
  namespace: process.env["TEMPORAL_NAMESPACE"] || undefined,
  apiKey: process.env["TEMPORAL_API_KEY"] || undefined
})
