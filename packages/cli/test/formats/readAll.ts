// All that a user can read of a database, in the fields that must never change.
import type { Client } from "@reeve/core/promise"

export async function readAll(reeve: Client) {
  const { directives } = await reeve.directives.list({ limit: 1_000 })
  const read = async ({ id, title, status, totalSteps, completedSteps, waitingFor }: (typeof directives)[number]) => {
    const { steps, totalCostUsd, unpricedRuns, prBranch, version, chain } = await reeve.directives.get(id)
    const runs = await reeve.runs.list(id, { limit: 1_000 })
    const questions = await reeve.questions.list({ directiveId: id, status: "answered" })
    return {
      listed: [id, title, status, totalSteps, completedSteps, waitingFor.map(({ kind }) => kind)],
      directive: [totalCostUsd, unpricedRuns, prBranch, version, chain?.generation ?? null],
      steps: steps.map((step) => [step.name, step.status, step.summary, step.confidenceLevel, step.dependsOn]),
      events: (await reeve.events.list(id, { after: 0, limit: 1_000 })).map(({ eventType }) => eventType).join(" "),
      runs: runs.map((run) => `${run.job} ${run.status}`).join(", "),
      log: (await reeve.runs.output(id, runs[0]!.id)).map(({ text }) => text),
      answers: questions.map(({ response }) => response),
      evaluations: (await reeve.steps.evaluations(id)).map(({ confidenceLevel }) => confidenceLevel),
      reviews: (await reeve.supervisor.reviews(id)).map(({ state }) => state),
      verifiers: (await reeve.verifiers.list(id)).map(({ name }) => name),
      memory: await reeve.memory.list(id)
    }
  }
  return { supervisor: await reeve.supervisor.settings(), directives: await Promise.all(directives.map(read)) }
}
