/** A directive's memory. It lasts across generations, and reaches prompts when `memoryEnabled` is on. */
import * as Context from "effect/Context"
import * as Schema from "effect/Schema"
import type { Engine } from "../engine/Engine.ts"
import { find } from "../machines/find.ts"
import { decoder } from "../model/decode.ts"
import { MemoryEntries, MemoryEntry } from "../model/memory.ts"
import { type Call, callsOn, given, nothing } from "./calls.ts"

export interface MemoryService {
  list(directiveId: string): Call<ReadonlyArray<MemoryEntry>>
  get(directiveId: string, key: string): Call<MemoryEntry>
  set(directiveId: string, entry: MemoryEntry): Call<MemoryEntry>
  /** All or none. */
  setMany(directiveId: string, entries: ReadonlyArray<MemoryEntry>): Call<ReadonlyArray<MemoryEntry>>
  delete(directiveId: string, key: string): Call<void>
  clear(directiveId: string): Call<void>
}

export class Memory extends Context.Service<Memory, MemoryService>()("@reeve/core/Memory") {}

const decodeEntry = decoder(MemoryEntry, "The entry")
const decodeEntries = decoder(Schema.Struct({ entries: MemoryEntries }), "The entries")

export function makeMemory(engine: Engine): MemoryService {
  const calls = callsOn(engine)
  return {
    list: (id) => calls.read(id, ({ memory }) => [...memory].map(([key, value]) => ({ key, value }))),
    get: (id, key) => calls.read(id, ({ memory }) => ({ key, value: find("memory key", memory, key) })),
    set: (id, raw) =>
      given(decodeEntry(raw), (entry) => calls.command(id, { type: "setMemory", entries: [entry] }, () => entry)),
    setMany: (id, raw) =>
      given(decodeEntries({ entries: raw }), ({ entries }) =>
        calls.command(id, { type: "setMemory", entries }, () => entries)
      ),
    delete: (id, key) => calls.command(id, { type: "deleteMemory", key: String(key) }, nothing),
    clear: (id) => calls.command(id, { type: "deleteMemory", key: null }, nothing)
  }
}
