/**
 * The `Workspace` port on git: a branch and a folder for each step, checkpoints on refs of their own, and the
 * result on one branch, pushed or proposed as a pull request if asked. It needs git 2.38 or newer.
 */
import { type Place, type Repository, Workspace, type WorkspaceError, type WorkspaceService } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { resolve } from "node:path"
import { defaultDataDir } from "./data-dir.ts"
import { latestCheckpoint, localCheckpoint, share } from "./internal/checkpoints.ts"
import { cleanUp } from "./internal/clean-up.ts"
import { commit } from "./internal/commit.ts"
import { type Call, refusal } from "./internal/failure.ts"
import { checkpoint, hold } from "./internal/folder.ts"
import { publicApi } from "./internal/github.ts"
import { type GitHub, type Host, makeLocks } from "./internal/host.ts"
import { listTree, readFiles } from "./internal/objects.ts"
import { open } from "./internal/open.ts"
import { toRaw, toText } from "./internal/paths.ts"
import { lend, prepare, takeBack } from "./internal/prepare.ts"
import { publish } from "./internal/publish.ts"
import { splitLogin } from "./internal/remotes.ts"
import { changes, inspect, nothingKnown } from "./internal/report.ts"
import { locate, type Repo, requireCommits } from "./internal/repositories.ts"
import { heldNotes, type Step, stepOf } from "./internal/step.ts"
import { view } from "./internal/view.ts"

export interface Options {
  /** Holds `worktrees`, `repositories` and `rescued`. The default is `defaultDataDir()`. */
  readonly dataDir?: string | undefined
  readonly github?:
    | {
        /** For pull requests, and git over HTTP to that server. For github.com the default is `GITHUB_TOKEN`. */
        readonly token?: string | undefined
        /** The API of a GitHub Enterprise server, such as `https://github.example.com/api/v3`. */
        readonly baseUrl?: string | undefined
      }
    | undefined
  /** A git URL, an absolute path or a remote's name. Checkpoints and step branches go there for other machines. */
  readonly checkpointRemote?: string | undefined
}

function githubFrom({ token, baseUrl = publicApi }: NonNullable<Options["github"]> = {}): Call<GitHub> {
  const api = URL.parse(baseUrl)
  if (api === null || !/^https?:$/.test(api.protocol)) {
    return Effect.fail(refusal(`github.baseUrl must be an HTTP address, but is "${baseUrl}".`))
  }
  const address = api.origin + api.pathname.replace(/\/+$/, "")
  const given = token ?? (address === publicApi ? process.env["GITHUB_TOKEN"] : undefined)
  // GitHub's own hosts serve the API from a subdomain, and a company's server from a path.
  const origin = api.origin.replace(/^https:\/\/api\.(?=github\.com$|[^.]+\.ghe\.com$)/, "https://")
  return Effect.succeed({ token: given?.trim() || null, baseUrl: address, origin })
}

function serviceOn(host: Host): WorkspaceService {
  const stepAt = (place: Place): Call<Step> => Effect.map(locate(host, place.repository), (repo) => stepOf(repo, place))
  const alone = <A>(step: Step, call: Call<A>): Call<A> => host.exclusive(step.worktree.folder)(call)
  const changing = <A>(place: Place, change: (step: Step) => Call<A>): Call<A> =>
    Effect.flatMap(stepAt(place), (step) => alone(step, change(step)))
  const having = (repository: Repository, wanted: string): Call<Repo> =>
    Effect.tap(locate(host, repository), (repo) => requireCommits(repo, [wanted]))

  return {
    open: (source) => open(host, source),

    listFiles: Effect.fnUntraced(function* (repository, at) {
      const { git } = yield* having(repository, at)
      return [...(yield* listTree(git, at)).keys()].map(toText)
    }),

    readFiles: Effect.fnUntraced(function* (repository, at, paths) {
      if (paths.length === 0) return new Map<string, string>()
      const { git } = yield* having(repository, at)
      const contents = yield* readFiles(git, at, paths.map(toRaw))
      return new Map([...contents].map(([path, content]) => [toText(path), content]))
    }),

    prepare: (preparation) =>
      changing(preparation.place, (step) =>
        Effect.map(prepare(step, preparation), ({ saved: { merge } }) => ({
          folder: step.worktree.folder,
          conflict: merge && { source: merge.name, files: merge.files.map(toText) }
        }))
      ),

    commit: (place, message) =>
      changing(
        place,
        Effect.fnUntraced(function* (step) {
          const found = (yield* localCheckpoint(step.repo, place)) ?? (yield* latestCheckpoint(step.repo, place))
          if (found === null) return yield* refusal(`The step "${place.stepName}" has no workspace to commit.`)
          const { saved, outcome } = yield* commit(step, yield* hold(step, found), message)
          yield* share(step.repo, place, saved)
          return outcome
        })
      ),

    checkpoint: (place) =>
      changing(
        place,
        Effect.fnUntraced(function* (step) {
          const saved = yield* localCheckpoint(step.repo, place)
          const notes = saved && (yield* heldNotes(step, saved))
          if (saved && notes) yield* checkpoint(step, { saved, notes })
        })
      ),

    inspect: (place) => Effect.orElseSucceed(Effect.flatMap(stepAt(place), inspect), () => nothingKnown),

    checkout: Effect.fnUntraced(function* (preparation, at) {
      const step = yield* stepAt(preparation.place)
      // If this fails the folder stays behind its checkpoint, and the next call brings it back.
      yield* Effect.addFinalizer(() => Effect.ignore(alone(step, takeBack(step)), { log: "Warn" }))
      yield* alone(step, lend(step, preparation, at))
      return step.worktree.folder
    }),

    view: (place, sources) => Effect.flatMap(locate(host, place.repository), (repo) => view(repo, sources)),

    changes: (place, at, from) => Effect.flatMap(stepAt(place), (step) => changes(step, at, from)),

    publish: (publication) =>
      Effect.flatMap(locate(host, publication.repository), (repo) => publish(repo, publication)),

    cleanUp: (cleanup) => Effect.flatMap(locate(host, cleanup.repository), (repo) => cleanUp(repo, cleanup)),

    secrets: secretsOf(host)
  }
}

function secretsOf({ github, checkpointRemote }: Host): Array<string> {
  const { login } = splitLogin(checkpointRemote ?? "")
  return [github.token ?? "", login?.password ?? ""].filter((secret) => secret !== "")
}

/** Nothing is created or run until the first call. */
export const make = (options: Options = {}): Effect.Effect<WorkspaceService, WorkspaceError> =>
  Effect.map(
    Effect.suspend(() => githubFrom(options.github)),
    (github) =>
      serviceOn({
        dataDir: resolve(options.dataDir ?? defaultDataDir()),
        github,
        login:
          github.token === null ? null : { origin: github.origin, username: "x-access-token", password: github.token },
        checkpointRemote: options.checkpointRemote || null,
        stores: new Map(),
        exclusive: makeLocks()
      })
  )

export const layer = (options?: Options): Layer.Layer<Workspace, WorkspaceError> =>
  Layer.effect(Workspace, make(options))
