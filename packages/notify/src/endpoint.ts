/**
 * Posts JSON to a URL that is itself a secret. It uses `fetch` directly, since Effect's HTTP client puts the URL in its
 * spans and errors.
 */
import { InvalidInput, NotifyError } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Redacted from "effect/Redacted"

export type Secret = string | Redacted.Redacted

interface Reply {
  readonly status: number
  /** The start of the body. */
  readonly text: string
}

interface Endpoint {
  /** Makes one attempt, and follows no redirect. Any status is a reply. */
  post(body: string, headers?: Readonly<Record<string, string>>): Effect.Effect<Reply, NotifyError>
  readonly secrets: ReadonlyArray<string>
}

const defaultTimeoutSeconds = 15

/** A variable that was never set arrives as `undefined`, and is then refused as empty. */
export const reveal = (secret: Secret | undefined): string =>
  (Redacted.isRedacted(secret) ? Redacted.value(secret) : (secret ?? "")).trim()

export const parseWebUrl = (text: string): URL | null => {
  const url = URL.parse(text)
  return url !== null && /^https?:$/.test(url.protocol) && url.username + url.password === "" ? url : null
}

export const isSuccess = ({ status }: Reply): boolean => status >= 200 && status < 300

export const describeStatus = ({ status }: Reply): string =>
  status >= 300 && status < 400 ? `${status}, a redirect, which is not followed; give the final URL` : `${status}`

/** Only the code of a network error is told, because its message can name the address. */
const codeOf = (error: unknown): string => {
  const cause = error instanceof Error ? error.cause : undefined
  return Predicate.hasProperty(cause, "code") && Predicate.isString(cause.code) ? ` (${cause.code})` : ""
}

/** The status has already told the result, so a body that breaks off changes nothing. */
const firstChunk = async ({ body }: Response): Promise<string> => {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader()
  const chunk = await reader?.read().catch(() => undefined)
  await reader?.cancel().catch(() => undefined)
  return chunk?.value ?? ""
}

export const makeEndpoint = Effect.fnUntraced(function* (options: {
  /** How errors name it, such as "Slack". */
  readonly name: string
  readonly option: string
  readonly url: Secret
  readonly timeoutSeconds: number | undefined
}): Effect.fn.Return<Endpoint, InvalidInput> {
  const { name, option, timeoutSeconds = defaultTimeoutSeconds } = options
  const given = reveal(options.url)
  const url = parseWebUrl(given)
  if (url === null) {
    return yield* new InvalidInput({
      message: `${name}'s ${option} must be a whole http:// or https:// URL, with no user name or password in it.`
    })
  }
  if (!(Number.isFinite(timeoutSeconds) && timeoutSeconds > 0)) {
    return yield* new InvalidInput({ message: `${name}'s timeoutSeconds must be above 0, but is ${timeoutSeconds}.` })
  }
  const failure = (what: string): NotifyError => new NotifyError({ message: `${name} ${what}.`, retryable: true })
  return {
    secrets: [...new Set([given, url.href])],
    post: (body, headers) =>
      Effect.tryPromise({
        async try(signal) {
          const response = await fetch(url, {
            method: "POST",
            headers: { "content-type": "application/json", ...headers },
            body,
            redirect: "manual",
            signal
          })
          if (!response.ok) return { status: response.status, text: await firstChunk(response) }
          await response.body?.cancel().catch(() => undefined)
          return { status: response.status, text: "" }
        },
        catch: (error) => failure(`could not be reached${codeOf(error)}`)
      }).pipe(
        Effect.timeoutOrElse({
          duration: timeoutSeconds * 1000,
          orElse: () => Effect.fail(failure(`did not reply within ${timeoutSeconds} seconds`))
        })
      )
  }
})
