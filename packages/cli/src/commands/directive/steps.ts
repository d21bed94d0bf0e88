/** The commands that edit a directive's plan, and steer one step. */
import { route } from "../../api/Api.ts"
import { usageError } from "../../exit.ts"
import { argument, type Command, flag } from "../../grammar/Command.ts"
import { fieldsOf, onDirective, orNothing } from "./define.ts"

const step = argument.required("STEP", "The step's id or name")

const control = (action: string, summary: string, message: string): Command =>
  onDirective({
    summary,
    parameters: { step, message: flag.text("TEXT", message) },
    call: (api, directive, input) =>
      api.call("POST", directive + route`/steps/${input.step}/${action}`, { message: input.message })
  })

export const steps: Readonly<Record<string, Command>> = {
  "add-step": onDirective({
    summary: "Add a step to the plan",
    parameters: {
      name: argument.required("NAME", "A name that no other step has"),
      taskPlan: flag.text("TEXT", "What its agent is to do"),
      description: flag.text("TEXT", "What it is for"),
      dependsOn: flag.commas("A,B", "The steps that it builds on, by name or id")
    },
    examples: ['reeve directive add-step api --task-plan "Add the routes" --depends-on schema,auth'],
    call: (api, directive, { name, taskPlan, description, dependsOn }) =>
      api.call("POST", `${directive}/chain/steps`, { name, taskPlan, description, dependsOn: orNothing(dependsOn) })
  }),
  "batch-add-steps": onDirective({
    summary: "Add several steps, all or none",
    parameters: { json: flag.json('A list of steps, or {"steps": […]}') },
    examples: [`reeve directive batch-add-steps --json '[{"name": "a"}, {"name": "b", "dependsOn": ["a"]}]'`],
    call(api, directive, { json }) {
      if (json === undefined) throw usageError("--json is missing. Give the steps as a JSON list.")
      const body = Array.isArray(json) ? { steps: json } : fieldsOf(json, "--json, if it is no list,")
      return api.call("POST", `${directive}/chain/steps/batch`, body)
    }
  }),
  "remove-step": onDirective({
    summary: "Remove a step that nothing depends on",
    parameters: { step },
    call: (api, directive, input) => api.call("DELETE", directive + route`/chain/steps/${input.step}`)
  }),
  "complete-step": control("complete", "Pass a step by hand, as its folder stands", "Its summary"),
  "fail-step": control("fail", "Fail a step", "The reason"),
  "skip-step": control("skip", "Skip a step, and leave its work out", "The reason"),
  "retry-step": control("retry", "Try a blocked or failed step again", "Advice for its agent"),
  "stop-step": control("stop", "Interrupt a step until it is retried", "The reason"),
  "take-over-step": control("take-over", "Stop a step, to work in its folder yourself", "The reason"),
  "hand-back-step": control("hand-back", "Give a step that you took over back to its agent", "What you did")
}
