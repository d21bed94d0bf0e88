/** The paths that are kept from an agent. */
import type { TurnRequest } from "@reeve/core"
import { resolve } from "node:path"

/** Those that the host named, made absolute, and Reeve's own. */
export const deniedPaths = (
  { deny = [] }: { readonly deny?: ReadonlyArray<string> | undefined },
  turn: TurnRequest
): ReadonlyArray<string> => [...new Set([...deny.map((path) => resolve(path)), ...turn.deny])]
