/** Keeps the repositories that callers name within what the host allowed. */
import { existsSync } from "node:fs"
import { realpath } from "node:fs/promises"
import { dirname, join, resolve, sep } from "node:path"
import { fileURLToPath, pathToFileURL } from "node:url"
import { type DirectivesService, type DirectiveUpdate, Forbidden, InvalidInput } from "@reeve/core"
import * as Effect from "effect/Effect"
import type { Settings } from "./options.ts"

type Checked = Effect.Effect<string, Forbidden | InvalidInput>
type Source = Pick<DirectiveUpdate, "localPath" | "repositoryUrl">

const real = (path: string): Effect.Effect<string | null> => Effect.promise(() => realpath(path).catch(() => null))

const isWithin = (roots: ReadonlyArray<string>, path: string): boolean =>
  roots.some((root) => join(path, sep).startsWith(join(root, sep)))

/** Git looks upwards from a folder for its repository, so that is the folder which must be allowed. */
function checkoutOf(path: string): string {
  for (let folder = path; ; folder = dirname(folder)) {
    const isBare = existsSync(join(folder, "HEAD")) && existsSync(join(folder, "objects"))
    if (isBare || existsSync(join(folder, ".git"))) return folder
    if (folder === dirname(folder)) return path
  }
}

/** Gives the path with its links resolved. That is what is stored, so a link that is moved later leads nowhere new. */
const checkPath = Effect.fnUntraced(function* (
  roots: ReadonlyArray<string>,
  field: keyof Source,
  given: string
): Effect.fn.Return<string, Forbidden | InvalidInput> {
  const refuse = (fault: string) => new Forbidden({ message: `${field} ${fault} the folders that this server allows.` })
  const path = yield* real(given)
  // What exists outside the allowed folders is not the caller's to learn.
  if (!isWithin(roots, path ?? resolve(given))) return yield* refuse("is outside")
  if (path === null) return yield* new InvalidInput({ message: `${field} does not exist on the server.` })
  // Asked to fetch from a folder that is no repository, git tries that name with ".git" added.
  const twin = field === "repositoryUrl" ? yield* real(`${path}.git`) : null
  if (!isWithin(roots, checkoutOf(path)) || !isWithin(roots, twin ?? path)) {
    return yield* refuse("belongs to a repository that is outside")
  }
  return path
})

/** An address as the part that names its host, and its path. */
const halvesOf = (address: string): ReadonlyArray<string> =>
  /^(\w+:\/\/[^/]*\/|[^/:]*:(?!\/\/|:))(.*)$/.exec(address)?.slice(1) ?? [address, ""]

const glob = (pattern: string, wildcard: string): string =>
  pattern
    .split(/\*+/)
    .map((text) => RegExp.escape(text))
    .join(wildcard)

/** A `*` in the host stays within the host. In the path it also crosses slashes. */
function matcherOf(pattern: string): RegExp {
  const [host = "", path = ""] = halvesOf(pattern)
  return pattern === "*" ? /^/ : new RegExp(`^${glob(host, "[\\w.-]*")}${glob(path, ".*")}(\\.git)?/?$`)
}

function checkRemote(matchers: ReadonlyArray<RegExp>, given: string): Checked {
  const url = /^https?:/i.test(given) ? URL.parse(given) : null
  const address = url ? url.origin + url.pathname + url.search + url.hash : given
  // A server may read these as a way out of the path that the pattern names.
  const mayEscape = /[\\?#;]|%(2e|2f|5c|25)|[/:]\.\.(\/|$)/i.test(address)
  return !mayEscape && matchers.some((matcher) => matcher.test(address))
    ? Effect.succeed(url?.href ?? given)
    : Effect.fail(new Forbidden({ message: "repositoryUrl is not among the remotes that this server allows." }))
}

export const confine = Effect.fnUntraced(function* (
  directives: DirectivesService,
  { allowPaths, allowRemotes }: Settings
): Effect.fn.Return<DirectivesService, InvalidInput> {
  const roots: Array<string> = []
  for (const path of allowPaths) {
    const found = yield* real(path)
    if (found === null) return yield* new InvalidInput({ message: `The allowed folder ${path} does not exist.` })
    roots.push(found, resolve(path))
  }
  const matchers = allowRemotes.map(matcherOf)

  function checkUrl(url: string): Checked {
    // To git, an address with no colon before its first slash is a path.
    if (!/^[^/]*:/.test(url)) return checkPath(roots, "repositoryUrl", url)
    if (!/^file:/i.test(url)) return checkRemote(matchers, url)
    return Effect.try({
      try: () => fileURLToPath(url),
      catch: () => new InvalidInput({ message: "repositoryUrl is not a valid file address." })
    }).pipe(
      Effect.flatMap((path) => checkPath(roots, "repositoryUrl", path)),
      Effect.map((path) => pathToFileURL(path).href)
    )
  }

  const checked = Effect.fnUntraced(function* <A extends Source>(input: A) {
    const { localPath, repositoryUrl } = input
    return {
      ...input,
      ...(localPath && { localPath: yield* checkPath(roots, "localPath", localPath) }),
      ...(repositoryUrl && { repositoryUrl: yield* checkUrl(repositoryUrl) })
    }
  })

  return {
    ...directives,
    create: (input) => Effect.flatMap(checked(input), (allowed) => directives.create(allowed)),
    update: (id, input) => Effect.flatMap(checked(input), (allowed) => directives.update(id, allowed))
  }
})
