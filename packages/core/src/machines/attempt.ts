/** Inside the machines a refusal is thrown, which keeps their checks flat. This is where it becomes a value. */
import * as Result from "effect/Result"
import { isRejection, type Rejection } from "../model/errors.ts"

export function attempt<A>(check: () => A): Result.Result<A, Rejection> {
  try {
    return Result.succeed(check())
  } catch (thrown) {
    if (isRejection(thrown)) return Result.fail(thrown)
    throw thrown
  }
}
