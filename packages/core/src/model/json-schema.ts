/** JSON Schema for agents and editors. */
import * as Arr from "effect/Array"
import type * as JsonSchema from "effect/JsonSchema"
import * as Schema from "effect/Schema"

/** JSON has one null for both `null` and `undefined`, so a field that takes both would offer it twice. */
export const withoutRepeatedChoices = <A extends object>(document: A): A =>
  JSON.parse(JSON.stringify(document), (key, value: unknown) =>
    key === "anyOf" && Array.isArray(value) ? Arr.dedupe(value) : value
  ) as A

/** One self-contained schema, with no references and no `$schema`, which some agents refuse. */
export function jsonSchemaOf(schema: Schema.Constraint): JsonSchema.JsonSchema {
  const document = Schema.toJsonSchemaDocument(schema, { referencePolicy: () => undefined, onExcessProperty: "error" })
  return withoutRepeatedChoices(document.schema)
}
