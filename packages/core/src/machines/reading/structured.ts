/** Reads the structured result of a planner, judge or supervisor. */
import * as Result from "effect/Result"
import { InvalidInput } from "../../model/errors.ts"
import type { Finished } from "../../model/run.ts"
import { lastJson } from "./lastJson.ts"

/** The result that the runner delivered, or else the last JSON value in the final message. */
export function readStructured<A>(
  { result, message }: Finished,
  decode: (value: unknown) => Result.Result<A, InvalidInput>
): Result.Result<A, InvalidInput> {
  const json = result === undefined ? lastJson(message) : { value: result }
  return "value" in json ? decode(json.value) : Result.fail(new InvalidInput({ message: json.error }))
}
