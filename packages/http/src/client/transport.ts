/** Sends a request to an endpoint of the definition. Input goes as it was given: the server is what checks it. */
import { InvalidInput, type ReeveError, StorageError } from "@reeve/core"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { type CallName, endpoints, type Input, type Name, type Output } from "../api/endpoints.ts"
import { errorOfReply } from "../api/errors.ts"

export interface ClientOptions {
  /** The server's origin, with the prefix that it is mounted under if there is one. In a page, `""` is its own origin. */
  readonly url: string
  /** An API key or a run's token. Leave it out when the host authenticates by cookie. */
  readonly key?: string | undefined
  /** Replaces the global `fetch`, such as to add headers. */
  readonly fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined
  /** Told each time that a stream opens, or loses its connection and begins to reconnect. */
  readonly onConnection?: ((state: "open" | "lost") => void) | undefined
}

/** Provide this around a call to send it with an `Idempotency-Key`. */
export const IdempotencyKey: Context.Reference<string | null> = Context.Reference<string | null>(
  "@reeve/http/IdempotencyKey",
  { defaultValue: () => null }
)

/** A query may hold nulls, as the services' inputs do. They are left out. */
export type Given<N extends Name> = {
  readonly [K in keyof Input<N>]: K extends "query"
    ? { readonly [P in keyof Input<N>[K]]: Input<N>[K][P] | null } | undefined
    : Input<N>[K]
}

interface Parts {
  readonly params?: Readonly<Record<string, string>>
  readonly query?: Readonly<Record<string, string | number | null | undefined>>
  readonly payload?: unknown
}

/** A URL would drop these segments, and the request would reach the route above the one that was meant. */
const vanishing = new Set(["", ".", ".."])

function pathOf(name: Name, { params, query }: Parts): string {
  const path = endpoints[name].path.replaceAll(/:(\w+)/g, (_, key: string) => {
    const value = String(params?.[key] ?? "")
    if (vanishing.has(value)) throw new Error(`${key} cannot be "${value}" in a URL.`)
    return encodeURIComponent(value.toWellFormed())
  })
  const pairs = Object.entries(query ?? {}).filter(([, value]) => value !== undefined && value !== null)
  const search = new URLSearchParams(pairs.map(([key, value]): [string, string] => [key, String(value)]))
  return pairs.length === 0 ? path : `${path}?${search.toString()}`
}

const reasonOf = (thrown: unknown): string =>
  thrown instanceof Error ? (thrown.cause ? reasonOf(thrown.cause) : thrown.message || thrown.name) : String(thrown)

export const unreachable = ({ url }: ClientOptions, thrown: unknown): StorageError =>
  new StorageError({ message: `Could not reach Reeve${url && ` at ${url}`}: ${reasonOf(thrown)}`, retryable: true })

const prepare = Effect.fnUntraced(function* ({ url, key }: ClientOptions, name: Name, parts: Parts) {
  const { method } = endpoints[name]
  const idempotencyKey = method === "POST" ? yield* IdempotencyKey : null
  if (key !== undefined && !/^[ -~]*$/.test(key)) {
    return yield* new InvalidInput({ message: "The key has a line break or another character that no key has." })
  }
  return yield* Effect.try({
    try: () => ({
      address: url.replace(/\/$/, "") + pathOf(name, parts),
      method,
      headers: new Headers({
        ...(key && { authorization: `Bearer ${key}` }),
        ...(idempotencyKey !== null && { "idempotency-key": idempotencyKey }),
        ...(parts.payload !== undefined && { "content-type": "application/json" })
      }),
      body: parts.payload === undefined ? null : JSON.stringify(parts.payload)
    }),
    catch: (thrown) => new InvalidInput({ message: reasonOf(thrown) })
  })
})

const jsonOf = (options: ClientOptions, response: Response): Effect.Effect<unknown, ReeveError> =>
  Effect.flatMap(
    Effect.tryPromise({ try: () => response.text(), catch: (thrown) => unreachable(options, thrown) }),
    (text) => Effect.try({ try: (): unknown => JSON.parse(text), catch: () => errorOfReply(response.status, null) })
  )

/** Gives a successful response with its body unread. The request lasts until the scope closes. */
export const send = Effect.fnUntraced(function* <N extends Name>(options: ClientOptions, name: N, given: Given<N>) {
  const { address, ...init } = yield* prepare(options, name, given as Parts)
  const signal = yield* Effect.abortSignal
  const response = yield* Effect.tryPromise({
    try: () => (options.fetch ?? fetch)(address, { ...init, signal }),
    catch: (thrown) => unreachable(options, thrown)
  })
  if (response.ok || (name === "askQuestion" && response.status === 408)) return response
  return yield* Effect.fail(errorOfReply(response.status, yield* jsonOf(options, response)))
})

export type Call = <N extends CallName>(name: N, given: Given<N>) => Effect.Effect<Output<N>, ReeveError>

export const callsTo =
  (options: ClientOptions): Call =>
  <N extends CallName>(name: N, given: Given<N>) =>
    Effect.scoped(Effect.flatMap(send(options, name, given), (response) => jsonOf(options, response))) as Effect.Effect<
      Output<N>,
      ReeveError
    >
