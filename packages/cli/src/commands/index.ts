/** Every command. A new one is a file that exports `command({…})`, and a line here. */
import type { Group } from "../grammar/Command.ts"

export const reeve: Group = {
  summary: "Reeve plans a goal into steps, runs coding agents on them and hands back one verified branch.",
  examples: [
    "reeve demo",
    'reeve run "Add rate limiting to the API" --agent claude',
    "reeve serve --agent codex --allow-path ~/code"
  ],
  commands: {
    run: () => import("./run.ts"),
    demo: () => import("./demo.ts"),
    serve: () => import("./serve.ts"),
    list: () => import("./list.ts"),
    inbox: () => import("./inbox.ts"),
    questions: () => import("./questions.ts"),
    answer: () => import("./answer.ts"),
    approve: () => import("./approve.ts"),
    deny: () => import("./deny.ts"),
    logs: () => import("./logs.ts"),
    review: () => import("./review.ts"),
    directive: () => import("./directive/index.ts"),
    mcp: () => import("./mcp.ts"),
    worker: () => import("./worker.ts"),
    export: () => import("./export.ts"),
    import: () => import("./import.ts"),
    doctor: () => import("./doctor.ts"),
    schema: () => import("./schema.ts"),
    completions: () => import("./completions.ts"),
    "demo-agent": () => import("./demo-agent.ts")
  }
}
