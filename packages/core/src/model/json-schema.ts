/** JSON Schema for agents and editors. */
import * as Arr from "effect/Array"
import type * as JsonSchema from "effect/JsonSchema"
import * as Schema from "effect/Schema"

/** JSON has one null for both `null` and `undefined`, so a field that takes both would offer it twice. */
const withoutRepeats = (key: string, value: unknown): unknown =>
  key === "anyOf" && Array.isArray(value) ? Arr.dedupe(value) : value

/** One self-contained schema, with no references and no `$schema`, which some agents refuse. */
export function jsonSchemaOf(schema: Schema.Constraint): JsonSchema.JsonSchema {
  const document = Schema.toJsonSchemaDocument(schema, { referencePolicy: () => undefined, onExcessProperty: "error" })
  return JSON.parse(JSON.stringify(document.schema, withoutRepeats)) as JsonSchema.JsonSchema
}
