/** Runs `reeve serve` until a signal comes, then saves running work and hands its directives over. */
import { statSync } from "node:fs"
import { staticFiles } from "@reeve/dashboard"
import { apiKeys, type Authenticate, newApiKey } from "@reeve/http"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { ServeFlags } from "../commands/serve.ts"
import { usageError } from "../exit.ts"
import { print, printJson } from "../terminal/output.ts"
import { prepareEngine } from "./engine.ts"
import { placeOf, storageOn, withoutPassword } from "./place.ts"
import { catchSignals } from "./signals.ts"
import { exporting, logging, recordEvents } from "./telemetry.ts"

const defaultPort = 7700

function allowedFolder(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return path
  throw usageError(`--allow-path names "${path}", which is not a folder.`)
}

function authenticateBy(key: string): Authenticate {
  try {
    return apiKeys([{ key }])
  } catch (error) {
    throw usageError(`REEVE_API_KEY is refused. ${(error as Error).message}`)
  }
}

function publicUrlOf({ publicUrl }: ServeFlags): string | undefined {
  if (publicUrl === undefined) return undefined
  if (/^https?:\/\/[^\s/?#@]+(\/[^\s?#]*)?$/.test(publicUrl)) return publicUrl.replace(/\/+$/, "")
  throw usageError(
    "--public-url must be an address such as https://reeve.example.com, with no login, query or fragment."
  )
}

/** A key that the operator chose is never printed, since this output may be kept in a log. */
function announce(url: string, publicUrl: string | undefined, madeKey: string | null, asJson: boolean): void {
  const signInUrl = madeKey && `${publicUrl ?? url}/#key=${madeKey}`
  if (asJson) return printJson({ url, key: madeKey, signInUrl })
  print([`Reeve is listening on ${url}`, signInUrl ? `Sign in: ${signInUrl}` : "The key is REEVE_API_KEY."])
}

const run = Effect.fnUntraced(function* (flags: ServeFlags) {
  const signal = yield* catchSignals
  const place = placeOf(flags)
  const publicUrl = publicUrlOf(flags)
  const givenKey = process.env["REEVE_API_KEY"]?.trim()
  const key = givenKey || newApiKey()
  const server = {
    host: flags.host,
    port: flags.port ?? defaultPort,
    authenticate: authenticateBy(key),
    allowPaths: flags.allowPath.map(allowedFolder),
    allowRemotes: flags.allowRemote,
    staticFiles,
    logRequests: true
  }
  const open = yield* prepareEngine(flags, place, null)
  const storage = yield* Layer.build(storageOn(place.db))
  const { services, url } = yield* Effect.provide(open({ server, publicUrl, secrets: [key] }), storage)
  yield* Effect.forkScoped(recordEvents(services), { startImmediately: true })
  yield* Effect.annotateLogs(Effect.log("Listening"), { url, database: withoutPassword(place.db) })
  announce(url ?? "", publicUrl, givenKey ? null : key, flags.json)
  yield* signal
  yield* Effect.log("Shutting down")
})

export const serve = (flags: ServeFlags): Promise<void> =>
  Effect.scoped(run(flags)).pipe(
    Effect.provide(Layer.provideMerge(exporting(), logging(flags.json || !process.stderr.isTTY))),
    Effect.runPromise
  )
