/** Starts a directive on a repository: checks that it is usable, pins the base commit and chooses the branch names. */
import type { Repository, RepositorySource } from "@reeve/core"
import * as Effect from "effect/Effect"
import { tmpdir } from "node:os"
import { resolve } from "node:path"
import { explain, refusal } from "./failure.ts"
import { type Git, lines, text } from "./git.ts"
import type { Host } from "./host.ts"
import { freeResultBranch, ownRefs } from "./names.ts"
import { listRefs, parseRefs } from "./objects.ts"
import { checkedUrl, fetchCommit, push, remoteAt, remoteRefs } from "./remotes.ts"
import { checkpointRemote, clonedStore, discover, localStore, pinBase } from "./repositories.ts"

const anywhere = (): Git => ({ cwd: tmpdir(), env: {} })

const requireVersion = Effect.gen(function* () {
  const version = yield* text(anywhere(), ["version"])
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? []
  if (major * 1000 + minor < 2038) return yield* refusal(`Reeve needs git 2.38 or newer, but found ${version}.`)
})

const noSuchBranch = (branch: string, where: string): string =>
  `There is no branch "${branch}" in ${where}. Set baseBranch to a branch that has a commit.`

const openLocal = Effect.fnUntraced(function* (host: Host, localPath: string, wanted: string | null) {
  const given = resolve(localPath)
  const inCheckout = (yield* discover(given, "--is-inside-work-tree")) === "true"
  const path = yield* discover(given, inCheckout ? "--show-toplevel" : "--git-dir")
  const store = yield* localStore(host, path)
  if (wanted !== null) {
    const names = [`refs/heads/${wanted}`, `refs/remotes/origin/${wanted}`]
    const refs = yield* listRefs(store.git, ...names)
    const baseCommit = names.map((name) => refs.get(name)).find((commit) => commit !== undefined)
    if (baseCommit === undefined) return yield* refusal(noSuchBranch(wanted, path))
    return { store, path, baseBranch: wanted, baseCommit, refs: [] }
  }
  const checkout: Git = { cwd: path, env: {} }
  const baseCommit = yield* text(checkout, ["rev-parse", "--quiet", "--verify", "HEAD^{commit}"], { accept: [1] })
  if (baseCommit === "") return yield* refusal(`${path} has no commits on its current branch. Make a first commit.`)
  const baseBranch = (yield* text(checkout, ["branch", "--show-current"])) || null
  return { store, path, baseBranch, baseCommit, refs: [] }
})

const openUrl = Effect.fnUntraced(function* (host: Host, url: string, wanted: string | null) {
  const unreachable = explain(`Could not read ${url}\nCheck repositoryUrl, and that git can reach it without asking.`)
  const { git, address } = remoteAt(anywhere(), url, host.login)
  const rows = yield* unreachable(lines(git, ["ls-remote", "--symref", "--", address, "HEAD", "refs/heads/*"]))
  const refs = parseRefs(rows.filter((row) => !row.startsWith("ref: ")))
  if (refs.size === 0) return yield* refusal(`${url} has no commits. Push a first commit.`)
  const baseBranch = wanted ?? /^ref: refs\/heads\/(.*)\tHEAD$/m.exec(rows.join("\n"))?.[1] ?? null
  const baseCommit = refs.get(baseBranch === null ? "HEAD" : `refs/heads/${baseBranch}`)
  if (baseCommit === undefined) return yield* refusal(noSuchBranch(baseBranch ?? "HEAD", url))
  const store = yield* clonedStore(host, url, baseCommit)
  const fetching = fetchCommit(remoteAt(store.git, url, host.login), baseCommit)
  yield* fetching.pipe(unreachable, host.exclusive(`fetch ${store.gitDir}`))
  return { store, path: null, baseBranch, baseCommit, refs: [...refs.keys()] }
})

export const open = Effect.fnUntraced(function* (host: Host, source: RepositorySource) {
  yield* requireVersion
  const url = source.repositoryUrl === null ? null : yield* checkedUrl(source.repositoryUrl)
  const { store, refs, ...base } =
    source.localPath !== null
      ? yield* openLocal(host, source.localPath, source.baseBranch)
      : url !== null
        ? yield* openUrl(host, url, source.baseBranch)
        : yield* refusal("The directive names no repository. Give it a localPath or a repositoryUrl.")

  const unusable = explain("Could not use the checkpoint remote. Check checkpointRemote, and that git can push to it.")
  const remote = checkpointRemote(host, store)
  const shared = remote && (yield* unusable(remoteRefs(remote, "refs/heads/reeve*", "refs/reeve/*")))
  const local = yield* listRefs(store.git, "refs/heads", "refs/reeve")
  // An id can come back after its directive was purged. The new directive must not find the old one's work.
  const resultBranch = freeResultBranch(source, [...refs, ...local.keys(), ...(shared?.keys() ?? [])])

  const repository: Repository = { directiveId: source.directiveId, url, ...base, resultBranch }
  yield* pinBase({ ...store, host, repository })
  const ref = `${ownRefs(repository)}/base`
  if (remote) yield* unusable(push(remote, [{ ref, from: shared?.get(ref) ?? null, to: base.baseCommit }]))
  return repository
})
