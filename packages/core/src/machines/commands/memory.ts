/** Commands on a directive's memory. */
import { LimitExceeded } from "../../model/errors.ts"
import { limits } from "../../model/limits.ts"
import type { Handlers } from "../Command.ts"
import { find } from "../find.ts"

export const memoryHandlers: Handlers<"setMemory" | "deleteMemory"> = {
  setMemory({ memory }, { entries }) {
    const added = new Set(entries.map(({ key }) => key).filter((key) => !memory.has(key)))
    if (memory.size + added.size > limits.memoryKeys) {
      throw new LimitExceeded({ message: `Memory holds at most ${limits.memoryKeys} keys. Delete some first.` })
    }
    return entries.length === 0 ? [] : [{ type: "memory_set", entries }]
  },

  deleteMemory({ memory }, { key }) {
    if (key !== null) find("memory key", memory, key)
    return memory.size === 0 ? [] : [{ type: "memory_deleted", keys: key === null ? [...memory.keys()] : [key] }]
  }
}
