/** Where a person goes to act on a notice: a link, or else a command. */
import { InvalidInput, type Notice, NotifyError } from "@reeve/core"
import * as Effect from "effect/Effect"
import { parseWebUrl } from "./endpoint.ts"

/** The dashboard's base URL, or a function that gives each notice its own URL, or null for none. */
export type Link = string | ((notice: Notice) => string | null)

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
const callLink = (link: Exclude<Link, string>, notice: Notice): Effect.Effect<string | null, NotifyError> => {
  const failure = (what: string) => new NotifyError({ message: `The link function ${what}.`, retryable: true })
  return Effect.flatMap(Effect.try({ try: () => link(notice), catch: () => failure("threw an error") }), (text) => {
    const href = text === null ? null : parseWebUrl(text)?.href
    return href === undefined ? Effect.fail(failure("gave no http:// or https:// URL")) : Effect.succeed(href)
  })
}

export const makeActionFinder = Effect.fnUntraced(function* (
  link: Link | undefined
): Effect.fn.Return<(notice: Notice) => Effect.Effect<Action, NotifyError>, InvalidInput> {
  const base = typeof link === "string" ? parseWebUrl(link) : null
  // A sign-in link carries a key after its path, which must not go out with every notice.
  if (typeof link === "string" && (base === null || base.search + base.hash !== "")) {
    return yield* new InvalidInput({
      message: "The link must be the dashboard's http:// or https:// URL, with no password, query or fragment."
    })
  }
  return (notice) =>
    Effect.map(
      typeof link === "function" ? callLink(link, notice) : Effect.succeed(base && dashboardLink(base, notice)),
      (found) => ({ link: found, command: commandFor(notice) })
    )
})
