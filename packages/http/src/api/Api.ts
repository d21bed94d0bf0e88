/** The one definition of Reeve's HTTP API. The server, the client, the OpenAPI document and the MCP tools follow from it. */
import * as HttpApi from "effect/http-api/HttpApi"
import * as HttpApiMiddleware from "effect/http-api/HttpApiMiddleware"
import * as HttpApiSecurity from "effect/http-api/HttpApiSecurity"
import * as OpenApi from "effect/http-api/OpenApi"
import { errorBodies } from "./errors.ts"
import { directives, history, streams } from "./routes/directives.ts"
import { approvals, questions, supervisor } from "./routes/people.ts"
import { memory, plan, steps, verifiers } from "./routes/plan.ts"

export const apiPrefix = "/api/v1"

/** `EventSource` sends no headers, so a stream also takes its key from these query parameters. */
export const keyParameters = ["token", "api_key"] as const

export class KeyInHeader extends HttpApiMiddleware.Service<KeyInHeader>()("@reeve/http/KeyInHeader", {
  security: { bearer: HttpApiSecurity.bearer },
  error: errorBodies
}) {}

export class KeyInHeaderOrQuery extends HttpApiMiddleware.Service<KeyInHeaderOrQuery>()(
  "@reeve/http/KeyInHeaderOrQuery",
  {
    security: {
      bearer: HttpApiSecurity.bearer,
      ...Object.fromEntries(keyParameters.map((key) => [key, HttpApiSecurity.apiKey({ in: "query", key })]))
    },
    error: errorBodies
  }
) {}

export const Api = HttpApi.make("reeve")
  .add(directives, plan, steps, questions, approvals, verifiers, memory, supervisor, history)
  .middleware(KeyInHeader)
  .add(streams.middleware(KeyInHeaderOrQuery))
  .prefix(apiPrefix)
  .annotateMerge(
    OpenApi.annotations({
      title: "Reeve",
      version: "1",
      description: "Plan a goal into steps, run agents on them, and answer their questions."
    })
  )
