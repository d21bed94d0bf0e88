/** The client for programs that do not use Effect. */
import { type Promisified, promisify } from "@reeve/core/promise"
import * as Context from "effect/Context"
import type { Services } from "../api/Services.ts"
import { type Client, makeClient } from "./makeClient.ts"
import { type ClientOptions, IdempotencyKey } from "./transport.ts"

type PromisedServices = { readonly [K in keyof Services]: Promisified<Services[K]> }

export interface PromiseClient extends PromisedServices, Promisified<Pick<Client, "caller">> {
  /** The same client, with every call and stream ended when the signal aborts. */
  withSignal(signal: AbortSignal): PromiseClient
  /** The same client, for one `POST` that has one effect however often it is made. */
  withIdempotencyKey(key: string): PromiseClient
}

function promised(client: Client, context: Context.Context<never>, signal?: AbortSignal): PromiseClient {
  const { caller, ...services } = client
  const entries = Object.entries(services).map(([name, service]) => [name, promisify(service, context, signal)])
  return {
    ...(Object.fromEntries(entries) as PromisedServices),
    ...promisify({ caller }, context, signal),
    withSignal: (other) => promised(client, context, signal ? AbortSignal.any([signal, other]) : other),
    withIdempotencyKey: (key) => promised(client, Context.add(context, IdempotencyKey, key), signal)
  }
}

export const createClient = (options: ClientOptions): PromiseClient => promised(makeClient(options), Context.empty())
