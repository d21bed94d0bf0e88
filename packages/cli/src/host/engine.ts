/** Wires the adapters that the flags ask for into an engine, for `reeve run` and `reeve serve`. */
import { CommandVerifier } from "@reeve/agents"
import {
  AgentRunner,
  type AgentUnavailable,
  Executor,
  type InvalidInput,
  Notifier,
  Reeve,
  type Storage,
  type StorageError,
  Workspace,
  type WorkspaceError
} from "@reeve/core"
import { GitWorkspace } from "@reeve/git"
import type { ReeveServer } from "@reeve/http"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Scope from "effect/Scope"
import { type HostFlags, type SharingFlags } from "../commands/flags.ts"
import { CliError, usageError } from "../exit.ts"
import { makeRunner, variablesOf } from "./agents.ts"
import type { Place } from "./place.ts"
import { selfOnPath } from "./self.ts"
import { connectionOf, loadTemporal } from "./temporal.ts"

interface Opening {
  /** The only directives that it runs. Any, unless given. */
  readonly directiveIds?: ReadonlyArray<string>
  /** The API for people. Without it, only a command agent gets one: on loopback, and for run tokens alone. */
  readonly server?: ReeveServer.Options
  /** Where people reach the dashboard, if that is not where it listens. */
  readonly publicUrl?: string | undefined
  readonly secrets?: ReadonlyArray<string>
}

interface Opened {
  readonly services: Reeve.Services
  /** Null when nothing is served. */
  readonly url: string | null
}

/** Starts the engine, which runs until the scope closes. */
type Open = (opening: Opening) => Effect.Effect<Opened, InvalidInput | StorageError, Storage | Scope.Scope>

const notifierFor = Effect.fnUntraced(function* (url: string, link: Effect.Effect<string | null>) {
  const secret = process.env["REEVE_WEBHOOK_SECRET"]
  if (!secret) {
    const make = 'export REEVE_WEBHOOK_SECRET="whsec_$(openssl rand -base64 32)"'
    return yield* Effect.fail(usageError(`--webhook needs a secret to sign with. Make one with: ${make}`))
  }
  const { WebhookNotifier } = yield* Effect.promise(() => import("@reeve/notify"))
  return Layer.succeed(Notifier, yield* WebhookNotifier.make({ url, secret, link }))
})

/** GitHub Actions sets these same two variables, on an Enterprise server too. */
const github = (): GitWorkspace.Options["github"] => ({
  baseUrl: process.env["GITHUB_API_URL"] || undefined,
  token: process.env["GITHUB_TOKEN"]
})

export const workspaceFor = (
  { checkpointRemote }: SharingFlags,
  { dataDir }: Place
): Effect.Effect<Layer.Layer<Workspace>, WorkspaceError> =>
  Effect.map(GitWorkspace.make({ dataDir, checkpointRemote, github: github() }), Layer.succeed(Workspace))

const executorFor = Effect.fnUntraced(function* (flags: SharingFlags) {
  const { TemporalExecutor } = yield* loadTemporal
  const connecting = TemporalExecutor.make(connectionOf(flags))
  return Layer.succeed(Executor, yield* Effect.mapError(connecting, ({ message }) => new CliError(message)))
})

/** An address that stands for every interface cannot be connected to everywhere. */
const reachable = (url: string): string => url.replace("//0.0.0.0:", "//127.0.0.1:").replace("//[::]:", "//[::1]:")

/** Checks the flags and finds the agents' programs, before any data is touched. */
export const prepareEngine = Effect.fnUntraced(function* (
  flags: HostFlags,
  place: Place,
  repository: string | null
): Effect.fn.Return<Open, CliError | AgentUnavailable | InvalidInput | WorkspaceError, Scope.Scope> {
  const address = yield* Deferred.make<string>()
  const dashboard = yield* Deferred.make<string | null>()
  let agentsCallBack = false
  const callback = yield* selfOnPath.pipe(
    Effect.map((bin) => ((agentsCallBack = true), { apiUrl: Deferred.await(address), bin })),
    Scope.provide(yield* Effect.scope),
    Effect.cached
  )
  const runner =
    flags.concurrency === 0 || flags.temporal !== undefined ? null : yield* makeRunner(flags, { repository, callback })
  const ports = Layer.mergeAll(
    runner === null ? Layer.empty : Layer.succeed(AgentRunner, runner),
    flags.webhook === undefined ? Layer.empty : yield* notifierFor(flags.webhook, Deferred.await(dashboard)),
    flags.temporal === undefined ? Layer.empty : yield* executorFor(flags),
    yield* workspaceFor(flags, place),
    CommandVerifier.layer({ env: variablesOf(flags) })
  )

  return Effect.fnUntraced(function* ({ directiveIds, server, publicUrl, secrets = [] }) {
    if (!server?.staticFiles) yield* Deferred.succeed(dashboard, null)
    const http = server || agentsCallBack ? yield* Effect.promise(() => import("@reeve/http")) : null
    // The server outlives the engine, or an agent that is about to be stopped would first see its calls fail.
    const serverScope = yield* Scope.fork(yield* Effect.scope)
    const engine = Reeve.layer({
      concurrency: flags.concurrency,
      directiveIds,
      supervisor: { enabled: flags.supervisor },
      secrets
    })
    const context = yield* Layer.build(Layer.provide(engine, ports))
    const services = yield* Effect.provide(Reeve.services, context)
    if (http === null) return { services, url: null }
    const served = yield* http.ReeveServer.serve(server).pipe(Scope.provide(serverScope), Effect.provide(context))
    const url = reachable(served.url)
    yield* Deferred.succeed(address, url)
    // A server on every interface does not know the name that others reach it by, and no link is better than a wrong one.
    yield* Deferred.succeed(dashboard, publicUrl ?? (url === served.url ? url : null))
    return { services, url }
  })
})
