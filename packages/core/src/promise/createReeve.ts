/** Reeve for programs that do not use Effect. */
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Layer from "effect/Layer"
import * as Scope from "effect/Scope"
import { Caller } from "../model/caller.ts"
import { InvalidInput } from "../model/errors.ts"
import { AgentRunner } from "../ports/AgentRunner.ts"
import type { Executor } from "../ports/Executor.ts"
import { Notifier } from "../ports/Notifier.ts"
import type { Storage } from "../ports/Storage.ts"
import { Verifier } from "../ports/Verifier.ts"
import type { Workspace } from "../ports/Workspace.ts"
import type { Options } from "../services/open.ts"
import { layer } from "../services/Reeve.ts"
import { type ReeveServices, type Services, services } from "../services/Services.ts"
import { type AgentFunction, functionAgent, type FunctionAgentOptions } from "./functionAgent.ts"
import { functionNotifier, functionVerifier, type NotifierFunction, type VerifierFunction } from "./functionPorts.ts"
import { type Promisified, promisify } from "./promisify.ts"

type Port<S> = Layer.Layer<S, unknown>

export interface Adapters extends FunctionAgentOptions {
  /** A function, or a runner such as `ClaudeCode.layer()`. Not needed when `concurrency` is 0. */
  readonly agent?: AgentFunction | Port<AgentRunner> | undefined
  readonly workspace?: Port<Workspace> | undefined
  /** A function, or `CommandVerifier.layer()`. */
  readonly verifier?: VerifierFunction | Port<Verifier> | undefined
  readonly notifier?: NotifierFunction | Port<Notifier> | undefined
  readonly executor?: Port<Executor> | undefined
}

export type ReeveOptions = Options & Adapters & { readonly storage: Port<Storage> }

export type Client = { readonly [K in keyof Services]: Promisified<Services[K]> } & {
  /** The same services, acting for an owner. */
  as(owner: string | Caller): Client
  /** The same services, with every call and stream ended when the signal aborts. */
  withSignal(signal: AbortSignal): Client
}

export interface Reeve extends Client, AsyncDisposable {
  /** The Effect services and ports behind it, for adapters such as the HTTP handler. */
  readonly context: Context.Context<ReeveServices | Storage>
  /** Closes with it, and before it. An adapter keeps its own resources here. */
  readonly scope: Scope.Scope
  /** Saves running work, hands its directives over, and closes the storage. */
  close(): Promise<void>
}

export function clientOf(made: Services, context: Context.Context<never>, signal?: AbortSignal): Client {
  const entries = Object.entries(made).map(([name, service]) => [name, promisify(service, context, signal)])
  return {
    ...(Object.fromEntries(entries) as Omit<Client, "as" | "withSignal">),
    as: (owner) =>
      clientOf(made, Context.add(context, Caller, typeof owner === "object" ? owner : { ownerId: owner }), signal),
    withSignal: (other) => clientOf(made, context, signal ? AbortSignal.any([signal, other]) : other)
  }
}

/** Sorts what a host gave into the engine's options and one layer of its optional ports. */
export function split<O extends Adapters>(given: O): { ports: Port<never>; options: Omit<O, keyof Adapters> } {
  const { agent, reportsCost, workspace, verifier, notifier, executor, ...options } = given
  const all: Array<Port<never> | undefined> = [
    typeof agent === "function" ? Layer.succeed(AgentRunner, functionAgent(agent, { reportsCost })) : agent,
    typeof verifier === "function" ? Layer.succeed(Verifier, functionVerifier(verifier)) : verifier,
    typeof notifier === "function" ? Layer.succeed(Notifier, functionNotifier(notifier)) : notifier,
    workspace,
    executor
  ]
  return { ports: Layer.mergeAll(Layer.empty, ...all.filter((port) => port !== undefined)), options }
}

export async function createReeve({ storage, ...given }: ReeveOptions): Promise<Reeve> {
  if (!Layer.isLayer(storage as unknown)) {
    throw new InvalidInput({ message: "storage must be a layer, such as SqliteStorage.layer({ filename })." })
  }
  const { ports, options } = split(given)
  const scope = Scope.makeUnsafe()
  const close = (): Promise<void> => Effect.runPromise(Scope.close(scope, Exit.void))
  const building = Layer.buildWithScope(Layer.provideMerge(layer(options), Layer.merge(storage, ports)), scope)
  const context = await Effect.runPromise(Effect.onError(building, () => Scope.close(scope, Exit.void)))
  const made = Effect.runSyncWith(context)(services)
  return { ...clientOf(made, context), context, scope, close, [Symbol.asyncDispose]: close }
}
