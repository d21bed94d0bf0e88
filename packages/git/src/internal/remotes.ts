/**
 * Talks to other repositories. A password reaches git through its environment, for one origin only, so it is in no
 * command line or configuration file, and does not follow a redirect to another host.
 */
import * as Effect from "effect/Effect"
import { resolve } from "node:path"
import querystring from "node:querystring"
import { type Call, refusal } from "./failure.ts"
import { asLines, type Git, lines, run, withEnv } from "./git.ts"
import { absentCommits, parseRefs } from "./objects.ts"

export interface Login {
  readonly origin: string
  readonly username: string
  readonly password: string
}

export interface Remote {
  /** A URL without its credentials, a path, or the name of one of the repository's remotes. */
  readonly address: string
  readonly git: Git
}

/** Takes the credentials out of an HTTP address. */
export function splitLogin(address: string): { readonly address: string; readonly login: Login | null } {
  const url = /^https?:/i.test(address) ? URL.parse(address) : null
  if (url === null || url.username + url.password === "") return { address, login: null }
  const [username = "", password = ""] = [url.username, url.password].map((part) => querystring.unescape(part))
  url.username = url.password = ""
  return { address: url.href, login: { origin: url.origin, username, password } }
}

/** To git, an address with no colon before its first slash is a path. */
export const isPath = (address: string): boolean => !/^[^/]*:/.test(address)

/** Refuses an address that git would take for an option or a command, and makes a path independent of the folder. */
export function checkedUrl(url: string): Call<string> {
  if (isPath(url) && !url.startsWith("-")) return Effect.succeed(resolve(url))
  if (/^(ssh|git|file):\/\/(?!-)|^(?!-)[^/:]+:(?!:|\/\/)/.test(url)) return Effect.succeed(url)
  const parsed = /^https?:/i.test(url) ? URL.parse(url) : null
  if (parsed !== null) return Effect.succeed(parsed.href)
  // In a malformed address, anything before an `@` may be a password.
  const shown = url.replace(/.*@/, "…")
  return Effect.fail(
    refusal(`repositoryUrl must be an https, http, ssh, git or file address, or a path, but is "${shown}".`)
  )
}

const helper = `!f() { test "$1" != get || printf 'username=%s\\npassword=%s\\n' "$REEVE_GIT_USER" "$REEVE_GIT_PASSWORD"; }; f`

export function remoteAt(git: Git, url: string, fallback: Login | null): Remote {
  const { address, login: own } = splitLogin(url)
  const login = own ?? fallback
  if (login === null) return { address, git }
  const key = `credential.${login.origin}`
  // A user name alone is left for the user's own credential helper to complete.
  if (own?.password === "") return { address: url, git }
  return {
    address,
    git: {
      ...withEnv(git, { REEVE_GIT_USER: login.username, REEVE_GIT_PASSWORD: login.password }),
      // The empty value drops the user's helpers for this origin, which would otherwise store the credential.
      config: [`${key}.helper=`, `${key}.helper=${helper}`]
    }
  }
}

export const remoteRefs = ({ git, address }: Remote, ...patterns: ReadonlyArray<string>): Call<Map<string, string>> =>
  Effect.map(lines(git, ["ls-remote", "--", address, ...patterns]), parseRefs)

/** Moves only the refs that the refspecs name: no tag, remote-tracking branch or `FETCH_HEAD`. */
export function fetch({ git, address }: Remote, refspecs: ReadonlyArray<string>): Call<void> {
  const quietly = ["--quiet", "--no-tags", "--no-prune", "--no-write-fetch-head", "--no-recurse-submodules"]
  return Effect.asVoid(
    run(git, ["fetch", ...quietly, "--refmap=", "--stdin", "--", address], { input: asLines(refspecs) })
  )
}

export const fetchCommit = (remote: Remote, commit: string): Call<void> =>
  Effect.flatMap(absentCommits(remote.git, [commit]), (absent) =>
    absent.length > 0 ? fetch(remote, absent) : Effect.void
  )

/** The commit at the tip of one of the remote's branches, fetched. */
export const fetchBranch = Effect.fnUntraced(function* (remote: Remote, branch: string) {
  const ref = `refs/heads/${branch}`
  const tip = (yield* remoteRefs(remote, ref)).get(ref) ?? null
  if (tip !== null) yield* fetchCommit(remote, tip)
  return tip
})

export interface Update {
  readonly ref: string
  /** Where the remote has the ref. If it has moved since, nothing is pushed. */
  readonly from: string | null
  readonly to: string | null
}

export function push({ git, address }: Remote, updates: ReadonlyArray<Update>): Call<void> {
  const only = ["--quiet", "--no-follow-tags", "--no-signed", "--recurse-submodules=no"]
  const leases = updates.map(({ ref, from }) => `--force-with-lease=${ref}:${from ?? ""}`)
  const refspecs = updates.map(({ ref, to }) => `${to ?? ""}:${ref}`)
  const together = updates.length > 1 ? ["--atomic"] : []
  return Effect.asVoid(run(git, ["push", ...only, ...together, ...leases, "--", address, ...refspecs]))
}
