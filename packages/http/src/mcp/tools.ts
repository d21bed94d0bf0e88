/** The tools that a caller has: for an owner the API's operations, and for a run those of its role. */
import {
  type Caller,
  Forbidden,
  jsonSchemaOf,
  type ReeveError,
  type RunIdentity,
  type RunTools,
  runToolsOver,
  toolsFor
} from "@reeve/core"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Function from "effect/Function"
import * as OpenApi from "effect/http-api/OpenApi"
import type { JsonSchema } from "effect/JsonSchema"
import * as Schema from "effect/Schema"
import * as Text from "effect/String"
import * as Struct from "effect/Struct"
import { type CallName, type Endpoint, endpoints, type Shape } from "../api/endpoints.ts"
import type { Services } from "../api/Services.ts"
import { perform } from "../operations/calls.ts"
import { type Fields, inputDecoder } from "../operations/input.ts"

export interface McpTool {
  readonly name: string
  readonly description: string
  readonly isReadOnly?: boolean
  inputSchema(): JsonSchema
  call(services: Services, input: Fields): Effect.Effect<unknown, ReeveError>
}

/** MCP clients commonly give a tool one minute. */
const patience = { waitSeconds: 45 }

interface ObjectSchema {
  readonly properties?: Fields
  readonly required?: ReadonlyArray<string>
}

const described = (shape: Shape | undefined): ObjectSchema => (shape ? jsonSchemaOf(shape) : {})

/** A tool takes an endpoint's path parameters, query and body as one object. */
function toolOf({ name, method, annotations, params, query: inText, payload }: Endpoint): McpTool {
  const query = inText && Schema.toType(inText)
  const decode = inputDecoder({ params, query, payload })
  const parts = [params, query, payload].map(described)
  const [inPath = [], inQuery = []] = parts.map(({ properties }) => Object.keys(properties ?? {}))
  return {
    name: Text.camelToSnake(name),
    description: Context.getUnsafe(annotations, OpenApi.Description),
    isReadOnly: method === "GET",
    inputSchema: () => ({
      properties: Object.fromEntries(parts.flatMap(({ properties }) => Object.entries(properties ?? {}))),
      required: parts.flatMap(({ required }) => required ?? []),
      additionalProperties: false
    }),
    call(services, input) {
      const given = {
        params: Struct.pick(input, inPath),
        // A tool's schema, being JSON, offers null for what may be left out.
        query: Struct.pick(
          input,
          inQuery.filter((key) => input[key] !== null)
        ),
        payload: Struct.omit(input, [...inPath, ...inQuery])
      }
      return Effect.flatMap(Effect.fromResult(decode(given)), (checked) => perform(name as CallName, services, checked))
    }
  }
}

/** Only a run can ask, and a tool has no way to stream. */
const ownerTools = Function.memoize((all: typeof endpoints): ReadonlyArray<McpTool> =>
  Object.values(all)
    .filter(({ name, isStream }) => !isStream && name !== "askQuestion")
    .map(toolOf)
)

const onlyForRunners = () => Effect.fail(new Forbidden({ message: "Only the run's own runner can do this." }))

const runToolsOf = (services: Services, { directiveId }: RunIdentity): RunTools => ({
  ...runToolsOver(services, directiveId),
  requestPermission: onlyForRunners,
  issueToken: onlyForRunners
})

export const toolsOf = ({ run }: Caller): ReadonlyArray<McpTool> =>
  run === undefined
    ? ownerTools(endpoints)
    : toolsFor(run.role).map((tool) => ({
        ...tool,
        call: (services, input) => tool.call(runToolsOf(services, run), input, patience)
      }))
