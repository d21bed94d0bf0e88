/** Where a person goes to act on a notice: a link, or else a command. */
import { InvalidInput, type Notice, NotifyError } from "@reeve/core"
import * as Effect from "effect/Effect"
import { parseWebUrl } from "./endpoint.ts"

type LinkFunction = (notice: Notice) => string | null

/**
 * The dashboard's base URL; an Effect that gives it when a notice is sent, for a server that is not yet listening; or a
 * function that gives each notice its own URL. Null means no link.
 */
export type Link = string | Effect.Effect<string | null> | LinkFunction

export interface Action {
  readonly link: string | null
  /** Null when the notice asks for no answer or approval. */
  readonly command: string | null
}

const commandFor = ({ approval, question }: Notice): string | null => {
  if (question !== null) return `reeve answer ${question.questionId} "…"`
  return approval === null ? null : `reeve approve ${approval.id}`
}

const dashboardLink = (base: URL, { approval, directiveId, question, stepId }: Notice): string => {
  const subjects = { question: question?.questionId, approval: approval?.id, step: stepId }
  const [name, id] = Object.entries(subjects).find(([, value]) => value) ?? []
  const query = id ? `?${name}=${encodeURIComponent(id)}` : ""
  return `${base.origin}${base.pathname.replace(/\/+$/, "")}/#/directives/${encodeURIComponent(directiveId)}${query}`
}

/** The host's function may be put right before the next attempt, so its failure is worth a retry. */
const callLink = (link: LinkFunction, notice: Notice): Effect.Effect<string | null, NotifyError> => {
  const failure = (what: string) => new NotifyError({ message: `The link function ${what}.`, retryable: true })
  return Effect.flatMap(Effect.try({ try: () => link(notice), catch: () => failure("threw an error") }), (text) => {
    const href = text === null ? null : parseWebUrl(text)?.href
    return href === undefined ? Effect.fail(failure("gave no http:// or https:// URL")) : Effect.succeed(href)
  })
}

/** A sign-in link carries a key after its path, which must not go out with every notice. */
function baseOf(text: string | null): Effect.Effect<URL | null, InvalidInput> {
  if (text === null) return Effect.succeed(null)
  const base = parseWebUrl(text)
  if (base !== null && base.search + base.hash === "") return Effect.succeed(base)
  const message = "The link must be the dashboard's http:// or https:// URL, with no password, query or fragment."
  return Effect.fail(new InvalidInput({ message }))
}

const linkFrom = (address: Effect.Effect<string | null>, notice: Notice): Effect.Effect<string | null, NotifyError> =>
  Effect.flatMap(address, baseOf).pipe(
    Effect.map((base) => base && dashboardLink(base, notice)),
    Effect.mapError(({ message }) => new NotifyError({ message, retryable: true }))
  )

export const makeActionFinder = Effect.fnUntraced(function* (
  link: Link = Effect.succeed(null)
): Effect.fn.Return<(notice: Notice) => Effect.Effect<Action, NotifyError>, InvalidInput> {
  if (typeof link === "string") yield* baseOf(link)
  const source = typeof link === "string" ? Effect.succeed(link) : link
  return (notice) =>
    Effect.map(Effect.isEffect(source) ? linkFrom(source, notice) : callLink(source, notice), (found) => ({
      link: found,
      command: commandFor(notice)
    }))
})
