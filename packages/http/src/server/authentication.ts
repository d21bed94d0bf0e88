/** Finds who a request is from: a run by its token, or else whoever the host says. */
import { type Caller, Forbidden, isRunToken, type ReeveError, type RunsService, Unauthorized } from "@reeve/core"
import * as Effect from "effect/Effect"
import type { HttpServerRequest } from "effect/http/HttpServerRequest"

export interface Credentials<Request = unknown> {
  /** From `Authorization: Bearer`, or for a stream from `?token=` or `?api_key=`. */
  readonly key: string | null
  /** All of the request's headers, for cookies or a scheme of the host's own. */
  readonly headers: Headers
  /** The host's own request, with whatever its middleware put there. */
  readonly request: Request
}

/** An owner's id, or that with the person who acts for the owner. Nothing, to refuse the request. */
type Owner = string | Pick<Caller, "ownerId" | "actorId"> | null | undefined

export type Authenticate<Request = unknown> = (credentials: Credentials<Request>) => Owner | Promise<Owner>

function isFromAnotherSite({ headers }: HttpServerRequest): boolean {
  const site = headers["sec-fetch-site"]
  if (site !== undefined) return site !== "same-origin" && site !== "none"
  return headers.origin !== undefined && URL.parse(headers.origin)?.host !== headers.host
}

export const callerOf = Effect.fnUntraced(function* (
  runs: RunsService,
  authenticate: Authenticate,
  request: HttpServerRequest,
  keyInQuery: string | null
): Effect.fn.Return<Caller, ReeveError> {
  const key = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? keyInQuery
  if (key !== null && isRunToken(key)) return yield* runs.authenticate(key)
  const found = authenticate({
    key,
    request: request.source,
    get headers() {
      return new Headers(Object.entries(request.headers))
    }
  })
  const owner = found instanceof Promise ? yield* Effect.promise(() => found) : found
  if (!owner) {
    const message = key === null ? "Send a key, as Authorization: Bearer KEY." : "This key is not known."
    return yield* new Unauthorized({ message })
  }
  // A browser adds its cookies to a form that any site posts, and bodies are read whatever their type.
  if (key === null && request.method !== "GET" && isFromAnotherSite(request)) {
    return yield* new Forbidden({
      message: "A request from another site must carry a key in its Authorization header."
    })
  }
  return typeof owner === "string" ? { ownerId: owner } : { ownerId: owner.ownerId, actorId: owner.actorId }
})

/** Ends once a request's credential no longer stands for its owner. A database that is away proves nothing. */
export function untilRevoked(
  { ownerId }: Caller,
  identify: Effect.Effect<Caller, ReeveError>,
  everySeconds: number
): Effect.Effect<void> {
  return identify.pipe(
    Effect.map((caller) => caller.ownerId === ownerId),
    Effect.catch((error) => Effect.succeed(error._tag === "StorageError")),
    Effect.catchDefect(() => Effect.succeed(false)),
    Effect.delay(everySeconds * 1000),
    Effect.repeat({ while: (isValid) => isValid }),
    Effect.asVoid
  )
}
