/** What a plan file holds: core's plan, with the directive's settings that belong to the work rather than the machine. */
import { DirectiveInput, jsonSchemaOf, Plan } from "@reeve/core"
import * as Schema from "effect/Schema"
import * as Struct from "effect/Struct"

export const PlanFile = Schema.Struct({
  $schema: Schema.optional(Schema.String),
  goal: Schema.optional(DirectiveInput.fields.goal),
  ...Plan.fields,
  ...Struct.omit(DirectiveInput.fields, ["id", "goal", "title", "steps", "localPath", "repositoryUrl", "publish"])
})
export type PlanFile = typeof PlanFile.Type

export const planJsonSchema = (): object => ({
  $schema: "https://json-schema.org/draft/2020-12/schema",
  title: "Reeve plan",
  ...jsonSchemaOf(PlanFile)
})
