/** The orchestration under test: a release that is built, then rolled out unless someone objects within an hour. */
import type { DirectiveInput } from "@reeve/core"
import type { AgentFunction } from "@reeve/core/promise"

export const release: DirectiveInput = {
  goal: "Release version 2",
  steps: [{ name: "build" }, { name: "roll out", dependsOn: ["build"] }]
}

export interface Pipeline {
  build(): void
  deploy(): void
}

export const releaseAgent =
  (pipeline: Pipeline): AgentFunction =>
  async ({ step, ask }) => {
    if (step.name === "build") {
      pipeline.build()
      return "Built."
    }
    const { response, timedOut } = await ask({ question: "Roll out?", choices: ["Yes", "No"], timeoutSeconds: 3600 })
    if (!timedOut && response !== "Yes") return "Held back."
    pipeline.deploy()
    return "Rolled out."
  }
