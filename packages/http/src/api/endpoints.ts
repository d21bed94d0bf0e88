/** The API's endpoints by name, with the types of what each takes and gives. */
import type * as HttpApiEndpoint from "effect/http-api/HttpApiEndpoint"
import type * as HttpApiGroup from "effect/http-api/HttpApiGroup"
import * as Schema from "effect/Schema"
import type * as Stream from "effect/Stream"
import { Api } from "./Api.ts"

type Groups = (typeof Api.groups)[keyof typeof Api.groups]
type ByName = { readonly [E in HttpApiGroup.Endpoints<Groups> as E["identifier"]]: E }

export type Name = keyof ByName
export type StreamName = keyof (typeof Api.groups)["streams"]["endpoints"]
export type CallName = Exclude<Name, StreamName>

type Part<K extends string, S extends { readonly Type: unknown }> = [S] extends [never]
  ? unknown
  : { readonly [_ in K]: S["Type"] }

export type Input<N extends Name> = Part<"params", ByName[N]["~Params"]> &
  Part<"query", ByName[N]["~Query"]> &
  Part<"payload", ByName[N]["~Payload"]>

export type Output<N extends Name> = ByName[N]["~Success"]["Type"]
export type Entry<N extends StreamName> = Stream.Success<Output<N>>

export type Shape = Schema.Codec<Readonly<Record<string, unknown>>, unknown>

/** An endpoint with its types erased, for the code that treats all alike. */
export interface Endpoint {
  readonly name: Name
  readonly method: "GET" | "POST" | "PUT" | "DELETE"
  readonly path: `/${string}`
  readonly isStream: boolean
  readonly params: Shape | undefined
  /** Decodes from the text of a query string. */
  readonly query: Shape | undefined
  readonly payload: Shape | undefined
  readonly annotations: HttpApiEndpoint.Top["annotations"]
}

const erased = (group: HttpApiGroup.Top): Array<Endpoint> =>
  Object.values(group.endpoints).map(({ identifier, method, path, params, query, payload, annotations }) => {
    const body = payload.get("application/json")?.schemas[0]
    const isStream = group.identifier === "streams"
    return {
      name: identifier,
      method,
      path,
      isStream,
      params,
      query,
      payload: body && Schema.toType(body),
      annotations
    } as Endpoint
  })

export const endpoints = Object.fromEntries(
  Object.values(Api.groups as unknown as Record<string, HttpApiGroup.Top>)
    .flatMap(erased)
    .map((endpoint) => [endpoint.name, endpoint])
) as Readonly<Record<Name, Endpoint>>
