/** Finds the MCP servers of the user's own Codex configuration, which would act outside the sandbox. */
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { type Launch, launch, LaunchError } from "../process/child.ts"

const decodeList = Schema.decodeUnknownEffect(
  Schema.fromJsonString(Schema.Array(Schema.Struct({ name: Schema.String })))
)

/** Codex can turn a server off only by its name. */
export const configuredServers = Effect.fnUntraced(function* (
  program: string,
  where: Omit<Launch, "argv" | "input">
): Effect.fn.Return<ReadonlyArray<string>, LaunchError, Scope.Scope> {
  const child = yield* launch({ ...where, argv: [program, "mcp", "list", "--json", "--disable=plugins"], input: "" })
  const [list, complaint] = yield* Effect.all([Stream.mkString(child.stdout), Stream.mkString(child.stderr)], {
    concurrency: 2
  })
  const { signal } = yield* child.ended
  const message = `Codex could not list its MCP servers. ${complaint.trim()}`
  const servers = yield* Effect.mapError(
    decodeList(list),
    () => new LaunchError({ message, retryable: signal !== null })
  )
  return servers.map(({ name }) => name)
}, Effect.scoped)
