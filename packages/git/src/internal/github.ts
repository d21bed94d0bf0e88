/** Opens or updates a result's one pull request. The token goes to the configured API and nowhere else. */
import type { Publication, WorkspaceError } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Schema from "effect/Schema"
import { type Call, failure, refusal } from "./failure.ts"
import type { GitHub } from "./host.ts"
import { oneLine } from "./names.ts"
import { isPath } from "./remotes.ts"

export const publicApi = "https://api.github.com"

const maxTitleLength = 256
const maxBodyLength = 65_536
const timeoutMilliseconds = 60_000

interface Project {
  readonly owner: string
  readonly repo: string
}

/** Which repository on GitHub a remote is. It fails for what would make any pull request fail. */
export function projectAt(github: GitHub, url: string): Call<Project> {
  if (github.token === null) {
    const how =
      github.baseUrl === publicApi ? "Set GITHUB_TOKEN or the github.token option" : "Set the github.token option"
    return Effect.fail(refusal(`A pull request needs a GitHub token. ${how}, then retry.`))
  }
  const expected = new URL(github.origin).hostname
  const host = /^(?:\w+:\/\/)?(?:[^/]*@)?([^/:]*)/.exec(url)?.[1]?.toLowerCase() ?? ""
  // An ssh host may be an alias from the user's own configuration, and a path a mirror of the host's own server.
  const fits = /^https?:/i.test(url)
    ? host === expected || host === `www.${expected}`
    : isPath(url) || url.startsWith("file:")
      ? github.baseUrl !== publicApi
      : host.includes(expected) || !host.includes(".")
  const [, owner, repo] = /([\w.-]+)\/([\w.-]+?)(?:\.git)?\/*$/.exec(url) ?? []
  return fits && owner && repo
    ? Effect.succeed({ owner, repo })
    : Effect.fail(
        refusal(`The remote ${url} is not a repository on ${expected}. Set github.baseUrl, or set publish to "push".`)
      )
}

const Pull = Schema.Struct({
  number: Schema.Int,
  state: Schema.String,
  html_url: Schema.String,
  head: Schema.Struct({ sha: Schema.String })
})

/** Octokit's error for a reply, whose message holds GitHub's own. */
const decodeRejection = Schema.decodeUnknownOption(
  Schema.Struct({
    status: Schema.Int,
    response: Schema.Struct({ headers: Schema.Record(Schema.String, Schema.Unknown) })
  })
)

function describe(cause: unknown, { owner, repo }: Project, token: string): WorkspaceError {
  const said = (cause instanceof Error ? cause.message : String(cause)).replaceAll(token, "***").slice(0, 1000)
  const rejection = Option.getOrNull(decodeRejection(cause))
  if (rejection === null) return failure(`Could not reach GitHub: ${said}`, true)
  const { status, response } = rejection
  const limited =
    "retry-after" in response.headers || response.headers["x-ratelimit-remaining"] === "0" || /rate limit/i.test(said)
  const reply = `GitHub answered ${status} for ${owner}/${repo}: ${said}`
  if (status >= 500 || status === 429 || (status === 403 && limited)) return failure(reply, true)
  const advice =
    status === 401
      ? "Give Reeve a token that is valid, then retry."
      : status !== 422
        ? "Check that the repository exists and that the token may write its pull requests, then retry."
        : said.includes('"field":"base"')
          ? "Push the base branch to GitHub, then retry."
          : ""
  return refusal(`${reply}\n${advice}`)
}

const cut = (text: string, length: number): string =>
  (text.length <= length ? text : `${text.slice(0, length - 1)}…`).toWellFormed()

/** The pull request's address. When the base branch already has everything there is none to open. */
export const proposePullRequest = Effect.fnUntraced(function* (
  github: GitHub,
  project: Project,
  publication: Publication
) {
  const { repository, commit } = publication
  const { Octokit } = yield* Effect.promise(() => import("@octokit/core"))
  const token = github.token ?? ""
  const octokit = new Octokit({ auth: token, baseUrl: github.baseUrl, userAgent: "reeve" })
  const call = <A>(route: string, parameters: object, reply: Schema.Codec<A>): Call<A> =>
    Effect.tryPromise({
      try: (interrupted) => {
        const signal = AbortSignal.any([interrupted, AbortSignal.timeout(timeoutMilliseconds)])
        return octokit.request(route, { ...project, ...parameters, request: { signal } })
      },
      catch: (cause) => describe(cause, project, token)
    }).pipe(
      Effect.flatMap(({ data }) => Schema.decodeUnknownEffect(reply)(data)),
      Effect.catchTag("SchemaError", () =>
        Effect.fail(refusal(`${github.baseUrl} does not answer as GitHub's API does. Check github.baseUrl.`))
      )
    )

  const text = {
    title: cut(oneLine(publication.title) || repository.resultBranch, maxTitleLength),
    body: cut(publication.body, maxBodyLength)
  }
  // The branch, and not a stored address, identifies the pull request, so one opened just before a crash is found.
  const updateExisting = Effect.gen(function* () {
    const query = { head: `${project.owner}:${repository.resultBranch}`, state: "all", per_page: 100 }
    const pulls = yield* call("GET /repos/{owner}/{repo}/pulls", query, Schema.Array(Pull))
    const open = pulls.find(({ state }) => state === "open")
    if (open === undefined) return pulls.find(({ head }) => head.sha === commit)?.html_url ?? null
    const parameters = { pull_number: open.number, ...text }
    return (yield* call("PATCH /repos/{owner}/{repo}/pulls/{pull_number}", parameters, Pull)).html_url
  })

  const existing = yield* updateExisting
  if (existing !== null) return existing
  const base =
    repository.baseBranch ??
    (yield* call("GET /repos/{owner}/{repo}", {}, Schema.Struct({ default_branch: Schema.String }))).default_branch
  return yield* call("POST /repos/{owner}/{repo}/pulls", { head: repository.resultBranch, base, ...text }, Pull).pipe(
    Effect.map((pull) => pull.html_url),
    Effect.catch((error): Call<string | null> => {
      if (error.message.includes("No commits between")) return Effect.succeed(publication.prUrl)
      if (!error.message.includes("A pull request already exists")) return Effect.fail(error)
      return Effect.filterOrFail(
        updateExisting,
        (url) => url !== null,
        () => failure(error.message, true)
      )
    })
  )
})
