/** Finds a directive's repository on this machine, cloning it if need be, and fetches the commits that it lacks. */
import type { Repository } from "@reeve/core"
import * as Effect from "effect/Effect"
import { existsSync } from "node:fs"
import { mkdir, mkdtemp, rename, stat } from "node:fs/promises"
import { basename, dirname, join, resolve } from "node:path"
import { type Call, disk, explain, refusal } from "./failure.ts"
import { type Git, lines, run, text, withEnv } from "./git.ts"
import type { Host, Store } from "./host.ts"
import { digest, ownRefs, slug } from "./names.ts"
import { absentCommits, reeveIdentity, updateRefs } from "./objects.ts"
import { removeAll } from "./paths.ts"
import { fetch, fetchCommit, type Remote, remoteAt, splitLogin } from "./remotes.ts"

/** A directive's repository, ready for use. */
export interface Repo extends Store {
  readonly host: Host
  readonly repository: Repository
}

const storeAt = Effect.fnUntraced(function* (gitDir: string, cwd: string) {
  const git: Git = { cwd, env: { GIT_DIR: gitDir } }
  const strict = { ...git, config: ["user.useConfigOnly=true"] }
  const identities = yield* Effect.forEach(["GIT_AUTHOR_IDENT", "GIT_COMMITTER_IDENT"], (name) =>
    run(strict, ["var", name], { accept: [128] })
  )
  const lfsStorage = resolve(gitDir, (yield* text(git, ["config", "--get", "lfs.storage"], { accept: [1] })) || "lfs")
  return { gitDir, lfsStorage, git: identities.every(({ code }) => code === 0) ? git : withEnv(git, reeveIdentity) }
})

const remembered = (host: Host, key: string, find: Call<Store>): Call<Store> =>
  Effect.suspend(() => {
    const known = host.stores.get(key)
    if (known && existsSync(known.gitDir)) return Effect.succeed(known)
    return Effect.tap(find, (store) => Effect.sync(() => host.stores.set(key, store)))
  }).pipe(host.exclusive(key))

/** Asks git about the repository that a folder is in. */
export const discover = Effect.fnUntraced(function* (path: string, question: string) {
  const found = yield* Effect.option(disk(() => stat(path)))
  if (found._tag === "None" || !found.value.isDirectory()) {
    return yield* refusal(`localPath must be a git repository, but there is no folder ${path}.`)
  }
  const args = ["rev-parse", "--path-format=absolute", question]
  const { code, stdout, stderr } = yield* run({ cwd: path, env: {} }, args, { accept: [128] })
  if (code === 0) return stdout.toString().replace(/\n$/, "")
  return yield* refusal(
    stderr.includes("not a git repository")
      ? `${path} is not a git repository. Run \`git init\` and commit there, or name another folder.`
      : `git cannot use the repository at ${path}: ${stderr}`
  )
})

export const localStore = (host: Host, path: string): Call<Store> =>
  remembered(
    host,
    path,
    Effect.flatMap(discover(path, "--git-common-dir"), (gitDir) => storeAt(gitDir, path))
  )

/** The bare repository that stands for a URL. `commit` is any of its commits, and tells its kind of hash. */
export function clonedStore(host: Host, url: string, commit: string): Call<Store> {
  const { address } = splitLogin(url)
  const name = `${slug(basename(address.replace(/\?.*/, ""), ".git"), "repository")}-${digest(address)}.git`
  const gitDir = join(host.dataDir, "repositories", name)
  const create = Effect.gen(function* () {
    yield* disk(() => mkdir(dirname(gitDir), { recursive: true, mode: 0o700 }))
    const draft = yield* disk(() => mkdtemp(`${gitDir}.`))
    const format = `--object-format=${commit.length === 64 ? "sha256" : "sha1"}`
    yield* run({ cwd: draft, env: {} }, ["init", "--quiet", "--bare", "--template=", format])
    // Another process may have put its own in place first.
    yield* disk(() => rename(draft, gitDir)).pipe(
      Effect.catch((error) => (existsSync(gitDir) ? removeAll([draft]) : Effect.fail(error)))
    )
  })
  const ensure = Effect.suspend(() => (existsSync(gitDir) ? Effect.void : create))
  return remembered(host, gitDir, Effect.andThen(ensure, storeAt(gitDir, gitDir)))
}

export const checkpointRemote = (host: Host, { git }: Store): Remote | null =>
  host.checkpointRemote === null ? null : remoteAt(git, host.checkpointRemote, host.login)

/** Where results are pushed: the directive's URL, else the checkout's `origin` or only remote. */
export const upstream = Effect.fnUntraced(function* ({ host, git, repository }: Repo) {
  if (repository.url !== null) return { ...remoteAt(git, repository.url, host.login), url: repository.url }
  const names = yield* lines(git, ["remote"])
  const name = names.length === 1 ? names[0] : names.find((remote) => remote === "origin")
  if (name === undefined) return null
  const url = yield* text(git, ["config", "--get", `remote.${name}.url`], { accept: [1] })
  return { ...remoteAt(git, name, host.login), url }
})

/** Fetches all that other machines have saved for this directive. */
export function fetchCheckpoints(repo: Repo): Call<void> {
  const remote = checkpointRemote(repo.host, repo)
  const refs = ownRefs(repo.repository)
  if (remote === null) return Effect.void
  return fetch(remote, [`+${refs}/*:${refs}/fetched/*`]).pipe(
    explain("Could not fetch from the checkpoint remote."),
    repo.host.exclusive(refs)
  )
}

/** Makes sure that these are commits of the repository. */
export const requireCommits = Effect.fnUntraced(function* (repo: Repo, commits: ReadonlyArray<string>) {
  const malformed = commits.find((commit) => !/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(commit))
  if (malformed !== undefined) return yield* refusal(`"${malformed}" is not the full id of a commit.`)
  if (commits.length === 0 || (yield* absentCommits(repo.git, commits)).length === 0) return
  yield* fetchCheckpoints(repo)
  const [absent] = yield* absentCommits(repo.git, commits)
  if (absent === undefined) return
  return yield* refusal(
    `The commit ${absent} is not in ${repo.gitDir}. If another machine made it, give all machines one checkpointRemote.`
  )
})

export const pinBase = ({ git, repository }: Repo): Call<void> =>
  updateRefs(git, [`update ${ownRefs(repository)}/base ${repository.baseCommit}`])

const recoverBase = Effect.fnUntraced(function* (repo: Repo) {
  const { host, git, repository } = repo
  const { url, baseCommit } = repository
  const fromUrl = url === null ? Effect.void : fetchCommit(remoteAt(git, url, host.login), baseCommit)
  // The branch may have been rewritten since, and the commit be left only among the checkpoints.
  const tried = host.checkpointRemote === null ? fromUrl : Effect.ignore(fromUrl)
  yield* tried.pipe(explain(`Could not fetch the base commit from ${url}`))
  yield* requireCommits(repo, [baseCommit])
  yield* pinBase(repo)
})

export const locate = Effect.fnUntraced(function* (host: Host, repository: Repository) {
  const { path, url, baseCommit } = repository
  const store = yield* path === null ? clonedStore(host, url ?? "", baseCommit) : localStore(host, path)
  const repo: Repo = { ...store, host, repository }
  const travels = path === null || host.checkpointRemote !== null
  if (travels && (yield* absentCommits(repo.git, [baseCommit])).length > 0) {
    yield* recoverBase(repo).pipe(host.exclusive(`fetch ${repo.gitDir}`))
  }
  return repo
})
