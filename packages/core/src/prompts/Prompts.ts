/** The prompt of each role. A host can replace any, and can build on the default by calling it. */
import type { AnyBrief, JudgeBrief, PlannerBrief, SupervisorBrief, WorkerBrief } from "./Brief.ts"
import { judgePrompt } from "./judge.ts"
import { plannerPrompt } from "./planner.ts"
import { supervisorPrompt } from "./supervisor.ts"
import { workerPrompt } from "./worker.ts"

export interface Prompts {
  readonly planner: (brief: PlannerBrief) => string
  readonly worker: (brief: WorkerBrief) => string
  readonly judge: (brief: JudgeBrief) => string
  readonly supervisor: (brief: SupervisorBrief) => string
}

export const defaultPrompts: Prompts = {
  planner: plannerPrompt,
  worker: workerPrompt,
  judge: judgePrompt,
  supervisor: supervisorPrompt
}

export function render(prompts: Prompts, brief: AnyBrief): string {
  switch (brief.role) {
    case "planner":
      return prompts.planner(brief)
    case "worker":
      return prompts.worker(brief)
    case "judge":
      return prompts.judge(brief)
    case "supervisor":
      return prompts.supervisor(brief)
  }
}
