/** A directive's memory: strings that agents and people leave for later steps. */
import * as Schema from "effect/Schema"
import { List, Name, Text } from "./fields.ts"
import { limits } from "./limits.ts"

export const MemoryEntry = Schema.Struct({ key: Name, value: Text(limits.memoryValueBytes) }).annotate({
  identifier: "MemoryEntry"
})
export type MemoryEntry = typeof MemoryEntry.Type

export const MemoryEntries = List(MemoryEntry, limits.memoryKeys)
