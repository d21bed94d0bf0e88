/** Follows whose work each workspace and commit holds, to check that a published result holds every passed step's. */
import assert from "node:assert/strict"
import { defaultPolicy } from "@reeve/core"
import { taskOf } from "../../../src/engine/activities/tasks.ts"
import type { Runtime } from "../../../src/engine/Runtime.ts"
import { liveSteps, stepOf } from "../../../src/machines/state/queries.ts"
import type { State } from "../../../src/machines/state/State.ts"
import type { Fact } from "../../../src/model/facts.ts"

export function landing() {
  const inWorkspace = new Map<string, ReadonlySet<string>>()
  const inCommit = new Map<string, ReadonlySet<string>>()

  function merge(state: State, stepId: string) {
    const step = stepOf(state, stepId)
    const work = step.run && taskOf(state, step, step.run, { policy: defaultPolicy, storage: {} } as Runtime).work
    const sources = work && "site" in work ? (work.site?.sources ?? []) : []
    const merged = sources.flatMap(({ stepId: id, commit }) => [
      id,
      ...((commit === null ? inWorkspace.get(id) : inCommit.get(commit)) ?? [])
    ])
    inWorkspace.set(stepId, new Set([...(inWorkspace.get(stepId) ?? []), ...merged]))
  }

  return (state: State, facts: ReadonlyArray<Fact>) => {
    for (const fact of facts) {
      if (fact.type === "run_started" && (fact.job === "turn" || fact.job === "merge")) merge(state, fact.stepId)
      if (fact.type === "run_ended" && fact.commit) inCommit.set(fact.commit, inWorkspace.get(fact.stepId)!)
      if (fact.type !== "result_published") continue
      const lost = liveSteps(state).filter(
        ({ id, status }) => status === "passed" && !inCommit.get(fact.commit)?.has(id)
      )
      assert.equal(lost.map(({ id }) => id).join(), "", "The result lacks a passed step's work.")
    }
  }
}
