/**
 * Branches in the user's repository. A step's branch there follows its checkpoints, except while a person has it
 * checked out or has added commits that the step lacks.
 */
import type { Place } from "@reeve/core"
import * as Effect from "effect/Effect"
import { existsSync } from "node:fs"
import type { Checkpoint } from "./checkpoints.ts"
import { type Call, refusal } from "./failure.ts"
import { type Git, text } from "./git.ts"
import { checkpointRef, folderRefs, stepBranch } from "./names.ts"
import { contains } from "./objects.ts"

export interface Branch {
  readonly tip: string | null
  /** The folder that has it checked out. */
  readonly checkout: string | null
}

const readBranches = Effect.fnUntraced(function* (git: Git, refs: ReadonlyArray<string>) {
  const output = yield* text(git, ["for-each-ref", "--format=%(refname)%00%(objectname)%00%(worktreepath)%00", ...refs])
  const rows = `${output}\n`.split("\0\n").map((row) => row.split("\0"))
  return (ref: string): Branch => {
    const [, tip = null, folder = ""] = rows.find(([name]) => name === ref) ?? []
    return { tip, checkout: existsSync(folder) ? folder : null }
  }
})

export const readBranch = (git: Git, branch: string): Call<Branch> =>
  Effect.map(readBranches(git, [`refs/heads/${branch}`]), (find) => find(`refs/heads/${branch}`))

/** Holds where Reeve last put the step's branch. */
const markOf = (place: Place): string => `${folderRefs(place)}/branch`

export interface StepBranch extends Branch {
  /** True when it is not where Reeve left it. */
  readonly moved: boolean
}

export const readStepBranch = Effect.fnUntraced(function* (git: Git, place: Place) {
  const ref = `refs/heads/${stepBranch(place)}`
  const find = yield* readBranches(git, [ref, markOf(place)])
  const branch = find(ref)
  return { ...branch, moved: branch.tip !== find(markOf(place)).tip } satisfies StepBranch
})

export const requireFree = (place: Place, { checkout }: Branch): Call<void> =>
  checkout === null
    ? Effect.void
    : Effect.fail(
        refusal(`The branch ${stepBranch(place)} is checked out in ${checkout}. Switch to another there, then retry.`)
      )

/** The commands that move the step's checkpoint ref, and its branch if that is free to follow. */
export const commandsFor = Effect.fnUntraced(function* (git: Git, place: Place, saved: Checkpoint, known?: StepBranch) {
  const commands = [`update ${checkpointRef(place)} ${saved.id}`]
  const { tip, checkout, moved } = known ?? (yield* readStepBranch(git, place))
  if (!saved.removed && checkout === null && (tip === null || !moved || (yield* contains(git, saved.tip, tip)))) {
    const ref = `refs/heads/${stepBranch(place)}`
    commands.push(
      tip === null ? `create ${ref} ${saved.tip}` : `update ${ref} ${saved.tip} ${tip}`,
      `update ${markOf(place)} ${saved.tip}`
    )
  }
  return commands
})
