/** Decides an ACP agent's requests for permission. Agents differ in what they ask about, so routine ones pass here. */
import { existsSync, readlinkSync, realpathSync } from "node:fs"
import { basename, dirname, join, relative, resolve, sep } from "node:path"
import type { ToolCallUpdate } from "@agentclientprotocol/sdk"
import { type Patience, toolsFor, type Turn } from "@reeve/core"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import { bridgeName } from "../bridge/bridge.ts"
import { decide, isRoutine, type Permissions, type Verdict } from "../turn/permission.ts"

export interface Rules {
  readonly folder: string
  readonly deny: ReadonlyArray<string>
  readonly permissions: Permissions
  readonly patience: Patience
}

export const changesFiles = (kind: ToolCallUpdate["kind"]): boolean =>
  kind === "edit" || kind === "delete" || kind === "move"

/** Where a path leads through links, though its end may not exist yet. A link to nowhere leads to the root. */
function realPath(path: string): string {
  if (existsSync(path)) return realpathSync(path)
  const entry = join(realPath(dirname(path)), basename(path))
  const isLink = Result.isSuccess(Result.try(() => readlinkSync(entry)))
  return isLink ? sep : entry
}

function isBridgeCall({ name, title, kind }: ToolCallUpdate, turn: Turn): boolean {
  const spellings = toolsFor(turn.role).flatMap((tool) => [
    `${bridgeName}_${tool.name}`,
    `mcp__${bridgeName}__${tool.name}`
  ])
  return (kind ?? "other") === "other" && spellings.includes(name ?? title ?? "")
}

export function decideCall(turn: Turn, call: ToolCallUpdate, rules: Rules): Effect.Effect<Verdict> {
  const { kind, rawInput, title } = call
  const folder = realPath(rules.folder)
  const paths = (call.locations ?? []).map(({ path }) => realPath(resolve(folder, path)))
  const isDenied = (path: string): boolean => rules.deny.some((denied) => `${path}/`.startsWith(`${realPath(denied)}/`))
  if (paths.some(isDenied)) return Effect.succeed({ type: "refused", message: "That path is closed to agents." })

  const isOwn = (path: string): boolean =>
    !relative(folder, path)
      .split(sep)
      .some((part) => part === ".." || part === ".git")
  const routine = kind === "read" || kind === "search" || (changesFiles(kind) && !turn.readOnly)
  if (isBridgeCall(call, turn) || kind === "think" || (routine && paths.length > 0 && paths.every(isOwn))) {
    return Effect.succeed({ type: "allowed" })
  }
  const given = kind === "execute" && Predicate.hasProperty(rawInput, "command") ? rawInput.command : undefined
  const command = Predicate.isString(given) ? given : undefined
  if (command !== undefined && !turn.readOnly && isRoutine(turn, command)) return Effect.succeed({ type: "allowed" })
  const request = { tool: title ?? kind ?? "a tool", command, input: rawInput ?? paths }
  return decide(turn, request, rules.permissions, rules.patience)
}
