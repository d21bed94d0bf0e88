/** `RunTools` described for a model: the names, wording and schemas that any tool protocol carries. */
import * as Effect from "effect/Effect"
import type * as JsonSchema from "effect/JsonSchema"
import * as Schema from "effect/Schema"
import { decoder } from "../model/decode.ts"
import type { ReeveError } from "../model/errors.ts"
import { jsonSchemaOf } from "../model/json-schema.ts"
import { MemoryEntry } from "../model/memory.ts"
import { type AskResult, QuestionInput } from "../model/question.ts"
import type { Role } from "../model/run.ts"
import { StepInputs } from "../model/step.ts"
import type { Patience, RunTools } from "./RunTools.ts"

export interface Tool {
  readonly name: string
  readonly description: string
  readonly roles: ReadonlyArray<Role>
  inputSchema(): JsonSchema.JsonSchema
  /** Checks the model's input and gives JSON for the model. `patience` must be less than the agent's tool timeout. */
  call(tools: RunTools, input: unknown, patience: Patience): Effect.Effect<unknown, ReeveError>
}

function tool<S extends Schema.ConstraintDecoder<unknown>>(
  about: Pick<Tool, "name" | "description" | "roles">,
  input: S,
  call: (tools: RunTools, input: S["Type"], patience: Patience) => Effect.Effect<unknown, ReeveError>
): Tool {
  const decode = decoder(input, "The input")
  return {
    ...about,
    inputSchema: () => jsonSchemaOf(input),
    call: (tools, raw, patience) =>
      Effect.flatMap(Effect.fromResult(decode(raw ?? {})), (value) => call(tools, value, patience))
  }
}

function advise(result: AskResult, blocking: boolean): AskResult & { readonly note?: string } {
  if (result.timedOut) return { ...result, note: "Nobody answered in time. Go on by your own judgement." }
  if (result.status !== "pending") return result
  const note = blocking
    ? "Still waiting: end your turn now. Do not guess or ask again. You will be resumed with the answer."
    : "Not answered yet. Go on with other work, and check later with get_answer."
  return { ...result, note }
}

const roles: ReadonlyArray<Role> = ["planner", "worker"]
const Nothing = Schema.Record(Schema.String, Schema.Never)
const Key = Schema.Struct({ key: Schema.String })

const all: ReadonlyArray<Tool> = [
  tool(
    {
      name: "ask",
      roles,
      description:
        "Ask the person in charge a question and wait for the answer. Use it for real ambiguity, a choice between " +
        "real alternatives, or knowledge that only they have. Never ask what the code or common practice settles."
    },
    QuestionInput,
    (tools, input, patience) => Effect.map(tools.ask(input, patience), (result) => advise(result, !input.nonBlocking))
  ),
  tool(
    { name: "get_answer", roles, description: "Fetch the answer to a non-blocking question, if there is one yet." },
    Schema.Struct({ questionId: Schema.String }),
    (tools, { questionId }) => Effect.map(tools.answerTo(questionId), (result) => advise(result, false))
  ),
  tool({ name: "status", roles, description: "Show the goal, and each step's status and summary." }, Nothing, (tools) =>
    Effect.map(tools.status(), ({ goal, status, totalCostUsd, steps }) => ({
      goal,
      status,
      totalCostUsd,
      steps: steps.map(({ id, name, status, dependsOn, summary }) => ({ id, name, status, dependsOn, summary }))
    }))
  ),
  tool({ name: "memory_list", roles, description: "List the notes kept for this goal." }, Nothing, (tools) =>
    tools.listMemory()
  ),
  tool({ name: "memory_get", roles, description: "Read one note." }, Key, (tools, { key }) => tools.getMemory(key)),
  tool(
    { name: "memory_set", roles, description: "Keep a decision or discovery that later steps will need." },
    MemoryEntry,
    (tools, entry) => tools.setMemory(entry)
  ),
  tool({ name: "memory_delete", roles, description: "Delete a note that is no longer true." }, Key, (tools, { key }) =>
    Effect.as(tools.deleteMemory(key), { deleted: true })
  ),
  tool(
    { name: "add_steps", roles: ["planner"], description: "Add steps to the draft plan. `dependsOn` takes names." },
    Schema.Struct({ steps: StepInputs }),
    (tools, { steps }) => Effect.map(tools.addSteps(steps), (added) => added.map(({ id, name }) => ({ id, name })))
  ),
  tool(
    { name: "remove_step", roles: ["planner"], description: "Remove a step from the draft plan." },
    Schema.Struct({ stepId: Schema.String }),
    (tools, { stepId }) => Effect.as(tools.removeStep(stepId), { deleted: true })
  )
]

/** The judge and the supervisor have none. */
export const toolsFor = (role: Role): ReadonlyArray<Tool> => all.filter((item) => item.roles.includes(role))
