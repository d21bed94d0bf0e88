/** `reeve directive …`, for agents and scripts. Nothing here may import Effect, or anything but types from core. */
import type { Group } from "../../grammar/Command.ts"
import { ask } from "./ask.ts"
import { lifecycle } from "./lifecycle.ts"
import { memory } from "./memory.ts"
import { steps } from "./steps.ts"

const all = Object.entries({ ...lifecycle, ...steps, ask, ...memory })

export default {
  summary: "Work on one directive from a script or an agent, with JSON out",
  examples: ["reeve directive status", 'reeve directive ask "REST or GraphQL?" --choices "REST,GraphQL"'],
  commands: Object.fromEntries(all.map(([name, found]) => [name, async () => ({ default: found })]))
} satisfies Group
