/** JSON Schema for agents and editors. */
import type * as JsonSchema from "effect/JsonSchema"
import * as Schema from "effect/Schema"

/** One self-contained schema, with no references and no `$schema`, which some agents refuse. */
export function jsonSchemaOf(schema: Schema.Constraint): JsonSchema.JsonSchema {
  return Schema.toJsonSchemaDocument(schema, { referencePolicy: () => undefined, onExcessProperty: "error" }).schema
}
