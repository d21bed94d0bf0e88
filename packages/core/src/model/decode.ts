/** Checks input against a schema and words the first fault for a person. */
import * as Result from "effect/Result"
import * as Schema from "effect/Schema"
import * as SchemaJITCompiler from "effect/schema/SchemaJITCompiler"
import * as SchemaIssue from "effect/SchemaIssue"
import { InvalidInput } from "./errors.ts"

const format = SchemaIssue.makeFormatterStandardSchemaV1({
  leafHook: (issue) => {
    if (issue._tag === "MissingKey") return "is required"
    return issue._tag === "UnexpectedKey" ? "is not a known field" : SchemaIssue.defaultLeafHook(issue)
  }
})

/** Names the field at fault, as in `steps[2].name is empty`. `subject` stands in when the whole input is at fault. */
function describeIssue(issue: SchemaIssue.Issue, subject: string): string {
  const [first] = format(issue).issues
  const path = (first?.path ?? [])
    .map((part) => (typeof part === "object" ? part.key : part))
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key).slice(0, 100)}`))
    .join("")
    .replace(/^\./, "")
  const fault = (first?.message ?? "is not valid").slice(0, 400)
  return `${path || subject}${/^[a-z]/.test(fault) ? " " : ": "}${fault}`
}

/** A decoder that refuses unknown fields, unless told to ignore them. */
export function decoder<S extends Schema.ConstraintDecoder<unknown>>(
  schema: S,
  subject: string,
  unknownFields: "error" | "ignore" = "error"
): (input: unknown) => Result.Result<S["Type"], InvalidInput> {
  const options = { onExcessProperty: unknownFields, reportInput: true }
  let decode: ((input: unknown) => Result.Result<S["Type"], Schema.SchemaError>) | undefined
  return (input) => {
    // Compiled on first use, so that importing Reeve has no effect.
    if (decode === undefined) {
      SchemaJITCompiler.enable(schema.ast)
      decode = Schema.decodeUnknownResult(schema, options)
    }
    return Result.mapError(decode(input), ({ issue }) => new InvalidInput({ message: describeIssue(issue, subject) }))
  }
}
